"""Stores the result of a framework that hands its model a tool's value as `json.dumps` writes it."""

import json
from contextlib import suppress
from typing import Any

from sayso._json import encode, text_with_data


def stored_text(text: str, value: Any) -> Any:
    """Returns the data that `text` spells, if `as_written` gives the same text back.

    Otherwise it returns the text, with the tool's own `value` for the policy to read.
    """
    with suppress(ValueError, RecursionError):
        data = json.loads(text)
        if isinstance(data, dict | list) and not isinstance(value, str) and as_written(data) == text:
            encode(data)  # Refuses NaN, which the server cannot store.
            return data
    return text_with_data(text, value)


def as_written(data: Any) -> str:
    return data if isinstance(data, str) else json.dumps(data, ensure_ascii=False)
