"""What a call can be found by, and whether it is what a search asks for."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from app.calls.call import Call
from app.policy.captions.caption import Caption
from app.policy.redaction import MASK
from app.values.jsontext import parse

# Nobody can ask for longer ones.
LONGEST_PATH = 256
LONGEST_VALUE = 4_000

_DECIMAL = re.compile(r"-?[0-9]+\.[0-9]*0").fullmatch
# These scripts put no space between words, so each of their characters counts as one.
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"
_WORDS = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+").findall


class Search(NamedTuple):
    path: str | None
    value: str | None
    """As `spelling` gives it."""
    words: frozenset[str]

    def matches(self, call: Call) -> bool:
        """`call` must be masked for the reader already."""
        if not self.words <= title_words(call.caption):
            return False
        return self.value is None or any(
            value == self.value and self.path in (None, path)
            for path, value in values_in([call.arguments, call.original_arguments])
        )


def spelling(value: str | float) -> str:
    """One text for all that count as the same value, such as 12.5 and "12.50", or "Ana" and "ANA"."""
    if not isinstance(value, str):
        return str(int(value) if isinstance(value, float) and value.is_integer() else value).lower()
    text = _folded(value.strip())
    return text.rstrip("0").removesuffix(".") if _DECIMAL(text) else text


def words_in(text: str) -> frozenset[str]:
    return frozenset(_WORDS(_folded(text.replace(MASK, " "))))


def title_words(caption: Caption | None) -> frozenset[str]:
    return words_in(caption["title"]["value"]) if caption and caption["title"] else frozenset()


def values_in(argument_dicts: Iterable[dict[str, Any] | None]) -> Iterator[tuple[str, str]]:
    """Each value's path and spelling. A path goes through lists, and through JSON that is sent as text."""
    waiting = [pair for arguments in argument_dicts if arguments for pair in arguments.items()]
    for path, value in waiting:
        if isinstance(value, dict):
            parent = path[: LONGEST_PATH + 1]
            waiting += [(f"{parent}.{key}", item) for key, item in value.items()]
        elif isinstance(value, list):
            waiting += [(path, item) for item in value]
        elif not isinstance(value, str):
            if value is not None:
                yield path[: LONGEST_PATH + 1], spelling(value)
        elif (text := value.strip()) and text != MASK:
            if len(text) <= LONGEST_VALUE:
                yield path[: LONGEST_PATH + 1], spelling(text)
            if text[0] in "{[":
                with suppress(ValueError):
                    waiting.append((path, parse(text)))


def _folded(text: str) -> str:
    return text.lower() if text.isascii() else unicodedata.normalize("NFC", text.casefold())
