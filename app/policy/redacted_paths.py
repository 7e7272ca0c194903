"""Follows redacted paths through a value. A path is keys joined by dots.

It goes through lists, and into text that is JSON, which is how models often pass an object.
"""

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from app.values.jsontext import deeper_than, parse, to_text

MASK = "[redacted]"
UNREADABLE = object()
"""What `opened` gives for text that may hold a redacted value, and does not show where."""

PathTree = dict[str, "PathTree | None"]
"""Redacted paths, merged by their common keys. None marks the end of a path."""

# Deeper text counts as unreadable, which keeps the walk well inside the interpreter's stack.
MAX_TEXTS_IN_TEXTS = 3
MAX_DEPTH_IN_TEXT = 32

_BRANCHES = (dict, list, str)


@lru_cache(maxsize=1024)
def tree_of(paths: tuple[str, ...]) -> PathTree:
    root: PathTree = {}
    # Longest first, so that `card` replaces `card.number`.
    for path in sorted(paths, key=len, reverse=True):
        *parents, last = path.split(".")
        branch: Any = root
        for key in parents:
            branch = branch.setdefault(key, {})
        branch[last] = None
    return root


def parsed(text: str) -> Any:
    """The object, list or string that the text spells. `UNREADABLE` if it only looks like one, else None."""
    start = text.lstrip()[:1]
    if start not in ("{", "[", '"') or text == MASK:
        return None
    try:
        value = parse(text)
        # Of a repeated key, the tool may read the value that parsing drops.
        json.loads(text, object_pairs_hook=_refuse_repeats)
    except ValueError:
        return UNREADABLE if "{" in text else None
    return UNREADABLE if deeper_than(value, MAX_DEPTH_IN_TEXT) else value


def _refuse_repeats(pairs: list[tuple[str, Any]]) -> None:
    if len(dict(pairs)) < len(pairs):
        raise ValueError("a key is repeated")


def opened(tree: PathTree, text: str, texts: int = MAX_TEXTS_IN_TEXTS) -> Any:
    """As `parsed`, but None for text into which no path can lead. Escapes can spell any key."""
    inner = parsed(text) if "\\" in text or any(key in text for key in tree) else None
    return UNREADABLE if inner and not texts else inner


def masked(
    tree: PathTree | None, value: Any, texts: int | None = MAX_TEXTS_IN_TEXTS, below: bool = False
) -> Any:
    """The value with a mask at each path.

    It opens so many `texts` within each other, or with None leaves text alone. Unreadable text is masked
    whole if it is `below` a key of the path.
    """
    if tree is None:
        return MASK
    if isinstance(value, list):
        return [
            masked(tree, item, texts, below) if item and type(item) in _BRANCHES else item for item in value
        ]
    if isinstance(value, dict) and not tree.keys().isdisjoint(value):
        return value | {key: masked(tree[key], value[key], texts, True) for key in tree if key in value}
    if isinstance(value, str) and texts is not None and (inner := opened(tree, value, texts)):
        if inner is UNREADABLE:
            return MASK if below else value
        if (hidden := masked(tree, inner, texts - 1, below)) != inner:
            return to_text(hidden)
    return value


def values_at(
    tree: PathTree | None, value: Any, texts: int | None = MAX_TEXTS_IN_TEXTS, below: bool = False
) -> Iterator[Any]:
    """What `masked` would hide."""
    if tree is None:
        yield value
    elif isinstance(value, list):
        for item in value:
            if item and type(item) in _BRANCHES:
                yield from values_at(tree, item, texts, below)
    elif isinstance(value, dict):
        for key in tree.keys() & value.keys():
            yield from values_at(tree[key], value[key], texts, True)
    elif isinstance(value, str) and texts is not None and (inner := opened(tree, value, texts)):
        if inner is not UNREADABLE:
            yield from values_at(tree, inner, texts - 1, below)
        elif below:
            yield value


def holds_any(tree: PathTree | None, value: Any) -> bool:
    return any(True for _ in values_at(tree, value, below=True))
