"""Masks what a span says before it is stored. Nothing will run with it, so no secret is kept at all."""

from collections.abc import Iterator, Sequence
from typing import Any

from app.calls.sensitive import masked_values
from app.errors import Code, Refusal
from app.policy.redacted_paths import MASK, UNREADABLE, holds_any, opened, tree_of
from app.policy.redaction import Redactor

MAX_PARSED = 8_000_000  # In characters.


def without_secrets(paths: Sequence[str], said: dict[str, Any]) -> dict[str, Any]:
    """Masks a call's fields. An unknown wrapper may be around the arguments, so paths start at any depth."""
    arguments, tree = said["arguments"], tree_of(tuple(paths))
    parts = [*_parts(paths, [*arguments.values()])]
    if any(part is UNREADABLE for part in parts):
        raise Refusal(Code.INVALID, "arguments: hold text that is not JSON, and may hold a redacted value")
    wrapped = [part for part in parts if holds_any(tree, part)]
    in_result = [part for part in _parts(paths, [said["result"]]) if part is not UNREADABLE]
    hidden = masked_values(Redactor(paths, arguments, *wrapped, *in_result), said)
    if wrapped:
        hidden["arguments"] = Redactor(paths, *wrapped).elsewhere(hidden["arguments"])
    return hidden


def without_outcome(said: dict[str, Any]) -> dict[str, Any]:
    """Without the arguments, there is no telling where a result or an error repeats a secret."""
    return said | {name: MASK for name in ("result", "error") if said[name] is not None}


def _parts(paths: Sequence[str], values: list[Any]) -> Iterator[Any]:
    """Each object, also in text, that has a path's first key, and `UNREADABLE` for text that may hide one."""
    tree, texts = tree_of(tuple(paths)), 0
    for value in values:
        if isinstance(value, dict):
            if not tree.keys().isdisjoint(value):
                yield value
            values.extend(item for key, item in value.items() if key not in tree)
        elif isinstance(value, list):
            values.extend(value)
        elif isinstance(value, str) and any(key in value for key in tree) and (inner := opened(tree, value)):
            if inner is UNREADABLE or (texts := texts + len(value)) > MAX_PARSED:
                yield UNREADABLE
            else:
                values.append(inner)
