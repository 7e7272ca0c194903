"""Turning Python values into JSON that is the same in every process, and back."""

import dataclasses
import json
import math
import reprlib
from collections.abc import Iterator, Mapping, Set
from contextlib import suppress
from enum import Enum
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from sayso._encoding import canonical as canonical
from sayso._encoding import encode as encode
from sayso._encoding import to_bytes as to_bytes

PREVIEW_CHARACTERS = 500


def jsonable(value: Any) -> Any:
    """Returns `value` as plain JSON data, or raises TypeError or ValueError."""
    if isinstance(value, Enum):
        return jsonable(value.value)
    if isinstance(value, float) and not math.isfinite(value):
        # JSON has no such number. Python, JavaScript and Pydantic all read these words as one.
        return "NaN" if math.isnan(value) else "Infinity" if value > 0 else "-Infinity"
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Mapping):
        return {_key(key): jsonable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [jsonable(item) for item in value]
    if isinstance(value, Set):
        # A set's order differs between processes, and a replay must arrive at the same call id.
        return sorted(map(jsonable, value), key=canonical)
    if isinstance(value, BaseModel):
        return jsonable(value.model_dump(by_alias=True))
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {field.name: jsonable(getattr(value, field.name)) for field in dataclasses.fields(value)}
    if isinstance(value, Iterator):
        raise TypeError("reading an iterator would use it up")
    return to_jsonable_python(value, bytes_mode="base64")


def storable(value: Any) -> Any:
    """Returns `value` as JSON data, or a placeholder.

    It never raises, because a tool that ran must be recorded.
    """
    try:
        data = jsonable(value)
        encode(data)
    except Exception:
        return placeholder("not JSON", reprlib.repr(value))
    return data


def placeholder(why: str, text: str) -> dict[str, str]:
    """Returns what is stored in place of a value that cannot be stored."""
    return {"sayso_not_stored": why, "preview": text[:PREVIEW_CHARACTERS]}


def is_placeholder(data: Any) -> bool:
    return isinstance(data, dict) and data.keys() == {"sayso_not_stored", "preview"}


def text_with_data(text: str, data: Any) -> Any:
    """Returns what is stored for a result that the model reads as `text`, and the policy as `data`.

    Data that is no object or list, or that the text already spells as JSON, adds nothing and is left out.
    """
    data = storable(data)
    if not isinstance(data, dict | list) or is_placeholder(data):
        return text
    with suppress(ValueError):
        if json.loads(text) == data:
            return text
    return {"sayso_text": text, "data": data}


def with_media(content: Any, data: Any = None) -> dict[str, Any]:
    """Returns what is stored for a result that holds an image, a sound or a file.

    `content` is the framework's own form of it, from whose JSON the integration can build it again.
    `data` is what the policy's facts read of it.
    """
    return {"sayso_media": content} if data is None else {"sayso_media": content, "data": data}


def has_media(stored: Any) -> bool:
    return isinstance(stored, dict) and stored.keys() - {"data"} == {"sayso_media"}


def without_data(stored: Any) -> Any:
    """Returns the text given to `text_with_data`, the content given to `with_media`, or else `stored`."""
    if has_media(stored):
        return stored["sayso_media"]
    is_pair = isinstance(stored, dict) and stored.keys() == {"sayso_text", "data"}
    return stored["sayso_text"] if is_pair else stored


def as_text(data: Any) -> str:
    """Returns JSON data as the text that a model reads, which is also the text that the server measures."""
    return data if isinstance(data, str) else json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _key(key: Any) -> str:
    data = jsonable(key)
    return data if isinstance(data, str) else encode(data)
