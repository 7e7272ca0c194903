"""JSON that comes back exactly as it was sent: NUL, lone surrogates and long integers included.

For users' values that rules out `jsonb`, and the faster libraries' parsers, which refuse or round them.
"""

import json
import math
from typing import Any, NoReturn

import orjson

# Well under the interpreter's recursion limit, so that whatever was parsed can be written again.
MAX_DEPTH = 256


def _refuse_constant(text: str) -> NoReturn:
    raise ValueError(f"{text} is not a JSON number")


def _finite(text: str) -> float:
    number = float(text)
    if not math.isfinite(number):
        raise ValueError(f"the number {text[:30]} is out of range")
    return number


def _whole_as_integer(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number


_STRICT = json.JSONDecoder(parse_constant=_refuse_constant, parse_float=_finite)
# The compiled parser holds the interpreter's lock throughout, unless it has a Python function to call.
_YIELDING = json.JSONDecoder(
    parse_constant=_refuse_constant, parse_float=_finite, object_hook=lambda one: one
)
_COMPACT = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":"))
_NORMALISING = json.JSONDecoder(parse_float=_whole_as_integer)
_SORTED = json.JSONEncoder(sort_keys=True, separators=(",", ":"))
# How a float with no fraction is written, inside a container. Other text that matches only costs time.
_WHOLE_FLOAT = (".0,", ".0]", ".0}", "e+")


def parse(text: str, *, on_a_thread: bool = False) -> Any:
    """Reads JSON from outside. Raises a ValueError that names the cause."""
    too_deep = f"it is nested more than {MAX_DEPTH} levels deep"
    try:
        value = (_YIELDING if on_a_thread else _STRICT).decode(text)
    except RecursionError:
        raise ValueError(too_deep) from None
    except ValueError as error:
        # Python's own words go on to advise changing the interpreter's limit.
        raise ValueError(str(error).partition("; use sys.")[0]) from None
    if text.count("[") + text.count("{") > MAX_DEPTH and deeper_than(value, MAX_DEPTH):
        raise ValueError(too_deep)
    return value


def to_bytes(value: object) -> bytes:
    # A lone surrogate becomes \udXXX, which is also how JSON spells it.
    return _COMPACT.encode(value).encode("utf-8", "backslashreplace")


def to_text(value: object) -> str:
    return to_bytes(value).decode()


def quick_bytes(value: object) -> bytes:
    """As `to_bytes`, and several times sooner. It may spell a float otherwise, so do not compare texts."""
    try:
        return orjson.dumps(value)
    except TypeError:
        # It refuses what it cannot keep exact: a lone surrogate, or an integer past 64 bits.
        return to_bytes(value)


def quick_text(value: object) -> str:
    return quick_bytes(value).decode()


def canonical(value: object) -> bytes:
    """The same bytes whatever the key order, and for 129 as for 129.0. Stored digests depend on it."""
    text = _SORTED.encode(value)
    if isinstance(value, float) or any(map(text.__contains__, _WHOLE_FLOAT)):
        text = _SORTED.encode(_NORMALISING.decode(text))
    return text.encode()


def deeper_than(value: object, limit: int) -> bool:
    level = [value]
    for _ in range(limit + 1):
        containers = [item for item in level if type(item) in (dict, list)]
        if not containers:
            return False
        level = []
        for item in containers:
            level.extend(item.values() if isinstance(item, dict) else item)  # type: ignore[arg-type]
    return True
