"""Spells JSON data as text. It imports little, so that `sayso-hook` starts quickly."""

import hashlib
import json
from typing import Any


def _number(text: str) -> int | float:
    number = float(text)
    return int(number) if number.is_integer() else number


# The standard library's ASCII escapes carry NUL and lone surrogates, which faster encoders refuse.
_ASCII = json.JSONEncoder(allow_nan=False, separators=(",", ":"))
_UNESCAPED = json.JSONEncoder(allow_nan=False, ensure_ascii=False, separators=(",", ":"))
_SORTED = json.JSONEncoder(sort_keys=True, separators=(",", ":"))
_NORMALISING = json.JSONDecoder(parse_float=_number)


def encode(value: Any) -> str:
    return _ASCII.encode(value)


def to_bytes(value: Any) -> bytes:
    """Encodes a request's body as UTF-8. ASCII escapes would triple the size of text in other scripts."""
    # A lone surrogate becomes \udXXX, which is also how JSON spells it.
    return _UNESCAPED.encode(value).encode("utf-8", "backslashreplace")


def canonical(data: Any) -> str:
    """Returns the same text for equal JSON data, whatever the key order, and for 129 and 129.0."""
    return _SORTED.encode(_NORMALISING.decode(encode(data)))


def hash_of(value: Any) -> str:
    """Returns a hash of JSON data that is the same in every process and in the TypeScript client."""
    return hashlib.sha256(canonical(value).encode()).hexdigest()[:32]
