"""Spells JSON data as text. It imports little, so that `sayso-hook` starts quickly."""

import hashlib
import json
from typing import Any


def encode(value: Any) -> str:
    # The standard library's ASCII escapes carry NUL and lone surrogates, which faster encoders refuse.
    return json.dumps(value, allow_nan=False, separators=(",", ":"))


def to_bytes(value: Any) -> bytes:
    """Encodes a request's body as UTF-8. ASCII escapes would triple the size of text in other scripts."""
    text = json.dumps(value, allow_nan=False, ensure_ascii=False, separators=(",", ":"))
    # A lone surrogate becomes \udXXX, which is also how JSON spells it.
    return text.encode("utf-8", "backslashreplace")


def canonical(data: Any) -> str:
    """Returns the same text for equal JSON data, whatever the key order, and for 129 and 129.0."""
    return json.dumps(json.loads(encode(data), parse_float=_number), sort_keys=True, separators=(",", ":"))


def hash_of(value: Any) -> str:
    """Returns a hash of JSON data that is the same in every process and in the TypeScript client."""
    return hashlib.sha256(canonical(value).encode()).hexdigest()[:32]


def _number(text: str) -> int | float:
    number = float(text)
    return int(number) if number.is_integer() else number
