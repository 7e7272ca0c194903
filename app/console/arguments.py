"""An agent's values, made fit for a person to review."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from markupsafe import Markup, escape

from app.values.jsontext import canonical, to_text
from app.values.visible import visible

# Past this, indenting and highlighting could multiply a page's size. The value is still shown whole.
ROOMY_CHARACTERS = 200_000
MAX_CHANGES = 100

_KEPT = "\n\t"
_ABSENT: Any = object()


class Change(NamedTuple):
    path: str
    before: list[Any]
    """The value, or empty where there is none. So too `after`."""
    after: list[Any]


def marked(text: str) -> Markup:
    """Highlights each hidden character, which tells it from an escape that the agent merely typed."""
    form = "<mark>{}</mark>" if len(text) <= ROOMY_CHARACTERS else "{}"
    spelt = {ord(char): form.format(visible(char)) for char in _hidden_in(text)}
    return Markup(str(escape(text)).translate(spelt).replace("</mark><mark>", ""))


def hides_characters(value: object) -> bool:
    texts, pending = [], [value]
    while pending:
        item = pending.pop()
        if isinstance(item, str):
            texts.append(item)
        elif isinstance(item, list):
            pending += item
        elif isinstance(item, dict):
            pending += [*item, *item.values()]
    return bool(_hidden_in("".join(texts)))


def _hidden_in(text: str) -> set[str]:
    return {char for char in set(text) if visible(char, keep=_KEPT) != char}


def as_json(value: object) -> str:
    compact = to_text(value)
    return compact if len(compact) > ROOMY_CHARACTERS else json.dumps(value, ensure_ascii=False, indent=2)


def brief(value: object, length: int = 48) -> str:
    """For lists only. Nothing is decided from it."""
    text = value if isinstance(value, str) else to_text(value)
    return visible(text[:length].replace("\n", " ")) + (
        "\N{HORIZONTAL ELLIPSIS}" if len(text) > length else ""
    )


def changes(before: dict[str, Any], after: dict[str, Any]) -> list[Change]:
    found = list(islice(_changes("", before, after), MAX_CHANGES + 1))
    return found if len(found) <= MAX_CHANGES else [Change("All arguments", [before], [after])]


def _changes(path: str, before: Any, after: Any) -> Iterator[Change]:
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            inner = f"{path}.{key}" if path else key
            yield from _changes(inner, before.get(key, _ABSENT), after.get(key, _ABSENT))
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for index, pair in enumerate(zip(before, after, strict=True)):
            yield from _changes(f"{path}[{index}]", *pair)
    elif before is _ABSENT or after is _ABSENT or canonical(before) != canonical(after):
        yield Change(path, *([] if side is _ABSENT else [side] for side in (before, after)))
