"""Hides the arguments marked `redact`, there and wherever else their values are repeated."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from app.errors import Code, Refusal
from app.policy.facts.earlier_call import result_as_json
from app.policy.redacted_paths import MASK as MASK
from app.policy.redacted_paths import (
    MAX_TEXTS_IN_TEXTS,
    UNREADABLE,
    PathTree,
    holds_any,
    masked,
    opened,
    parsed,
    tree_of,
    values_at,
)
from app.values.jsontext import canonical, to_text

# A shorter secret is masked only where it is the whole value, or every text would be full of holes.
SHORTEST_SOUGHT = 3
# The agent chooses how many secrets there are and how large a result is. Past these, it is masked whole.
MAX_SECRETS = 2_000
SEARCH_BUDGET = 200_000_000  # In characters compared.
PARSING_BUDGET = 8_000_000
VALUE_COST = 1_000
WORD_COST = 50
_HOLE = "\ufdd0"

_WORD = re.compile(r"\w+")
_is_field_name = re.compile(r"[a-z]{1,16}(?:[A-Z_][a-z]{1,16}){0,3}").fullmatch
_QUOTED = re.compile(r"""(["'])([^"'\\]*)(?:\1(\s*:)?|$)|(\d[\d.]*)""")


class _Secrets(NamedTuple):
    values: set[str]
    names: set[str]
    """The keys of a redacted object that are spelt like a field's name. Its other keys count as values.

    Such a key may be a secret, like `alice`, or a word that is everywhere, like `name`.
    """


class _SearchTooCostly(Exception):
    """Searching a value for secrets would take too long."""


def _pieces(text: str) -> list[str]:
    """The values in what only looks like JSON, such as Python's spelling of it, or JSON cut short."""
    return [number or quoted for _, quoted, colon, number in _QUOTED.findall(text) if not colon]


def _spelling(number: float) -> str:
    return repr(number).removesuffix(".0")


class Redactor:
    """Masks one call's secrets: the values at `paths` in its arguments, as submitted and as edited."""

    _thorough = True
    """Whether it looks into text that is JSON, and at a redacted object's keys."""

    def __init__(self, paths: Sequence[str], *argument_dicts: Any) -> None:
        self._tree = tree_of(tuple(paths)) if paths else {}
        self._paths = paths
        self._sources = argument_dicts
        self._budget = 0
        self._texts = MAX_TEXTS_IN_TEXTS if self._thorough else None

    def arguments(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """Masks the paths and nothing else, or an agent could hide any argument by repeating it there."""
        if not self._tree:
            return arguments
        hidden: dict[str, Any] = masked(self._tree, arguments, self._texts)
        return hidden

    def elsewhere(self, value: Any, *, by_agent: bool = True) -> Any:
        """For summaries, context and the like: masks the paths, and the secrets wherever they are.

        A person's words are never masked whole, or an agent could blot them out by sending many secrets.
        """
        return self._also_reading(value)._without_secrets(value, by_agent, set()) if self._tree else value

    def outcome(self, value: Any, *, by_agent: bool = True) -> Any:
        """As `elsewhere`, for the call's own result and error, in which every redacted key is masked too."""
        if not self._tree or not value:
            return value
        return self._also_reading(value)._without_secrets(value, by_agent, self._found.names)

    def _also_reading(self, value: Any) -> "Redactor":
        """A client or MCP may wrap a result's data. What the paths hide in it must go from every form."""
        if not isinstance(value, dict | list):
            return self
        if not (self._thorough or (isinstance(value, dict) and value.keys() & {"sayso_text", "sayso_media"})):
            return self
        data = result_as_json(value)
        return self if data is value else type(self)(self._paths, *self._sources, data)

    def _without_secrets(self, value: Any, by_agent: bool, names: set[str]) -> Any:
        self._budget = SEARCH_BUDGET
        hidden = masked(self._tree, value, self._texts)
        if not hidden or not (self._found.values or names):
            return hidden
        try:
            return self._scrub(hidden, names) if self._occurs_in(hidden, names) else hidden
        except _SearchTooCostly:
            if not by_agent:
                return hidden
            return {MASK: MASK} if isinstance(hidden, dict) else MASK

    @cached_property
    def _found(self) -> _Secrets:
        secrets, keys, left = set[str](), set[str](), PARSING_BUDGET
        values = [one for each in self._sources for one in values_at(self._tree, each, self._texts)]
        for value in values:
            if isinstance(value, dict):
                values.extend(value.values())
                keys.update(value if self._thorough else ())
            elif isinstance(value, list):
                values.extend(value)
            elif isinstance(value, str):
                secrets.add(value)
                if self._thorough and left > 0 and (inner := parsed(value)):
                    left -= len(value)
                    values.append(_pieces(value) if inner is UNREADABLE else inner)
            elif type(value) in (int, float):
                secrets.add(_spelling(value))
        names = {*filter(_is_field_name, keys)}
        return _Secrets((secrets | (keys - names)) - {""}, names - {MASK.strip("[]")})

    @cached_property
    def _search_texts(self) -> list[str]:
        """The texts to search for, longest first: each secret, also as JSON and Python would quote it."""
        long = {secret for secret in self._found.values if len(secret) >= SHORTEST_SOUGHT}
        odd = (one for one in long if not one.isalnum() or not one.isascii())
        quoted = {q[1:-1] for one in odd for q in (to_text(one), json.dumps(one), repr(one))}
        return sorted(long | quoted, key=lambda secret: (-len(secret), secret))

    def _occurs_in(self, value: Any, names: set[str]) -> bool:
        """Whether the value's JSON holds a secret. Most hold none, and this is far quicker than `_scrub`."""
        if len(self._found.values) + len(names) > MAX_SECRETS:
            raise _SearchTooCostly
        text = to_text(value)
        self._spend((len(self._search_texts) + len(names)) * len(text))
        sought = {*self._found.values, *self._search_texts, *names}
        return any(to_text(secret)[1:-1] in text for secret in sought)

    def _scrub(self, value: Any, names: set[str]) -> Any:
        self._spend(VALUE_COST)
        if isinstance(value, list):
            return [self._scrub(item, names) for item in value]
        if isinstance(value, dict):
            keys = [self._scrub(key, names) for key in value]
            items = [self._scrub(item, names) for item in value.values()]
            return dict(zip(_distinct(keys) if self._thorough else keys, items, strict=True))
        if not isinstance(value, str):
            return MASK if type(value) in (int, float) and _spelling(value) in self._found.values else value
        if value == MASK or value in self._found.values or value in names:
            return MASK
        self._spend((len(self._search_texts) + len(names)) * (len(value) + 100))
        holed = value
        for secret in self._search_texts:
            holed = holed.replace(secret, _HOLE)
        if words := {name for name in names if len(name) >= SHORTEST_SOUGHT and name in holed}:
            self._spend(WORD_COST * len(holed))
            holed = _WORD.sub(lambda word: _HOLE if word[0] in words else word[0], holed)
        return value if holed == value else holed.replace(_HOLE, MASK)

    def _spend(self, cost: int) -> None:
        self._budget -= cost
        if self._budget < 0:
            raise _SearchTooCostly


class FirstReleaseRedactor(Redactor):
    """Masks as release 0.1.0 did, to check the events that it wrote."""

    _thorough = False


def _distinct(keys: list[str]) -> list[str]:
    """Numbers the keys that masking has made alike, so that none of their values is lost."""
    if len({*keys}) == len(keys):
        return keys
    seen, numbered = Counter[str](), []
    for key in keys:
        seen[key] += 1
        numbered.append(key if seen[key] == 1 else f"{key} {seen[key]}")
    return numbered


def restore(paths: Sequence[str], edited: dict[str, Any], current: dict[str, Any]) -> dict[str, Any]:
    """The edit, with each redacted path as it is in `current`, there or not.

    Refuses (`invalid`) an edit that leaves it unclear where a hidden value belongs.
    """
    if not paths:
        return edited
    restored: dict[str, Any] = _restored(tree_of(tuple(paths)), edited, current, "arguments")
    return restored


def _restored(tree: PathTree, edited: Any, current: Any, name: str) -> Any:
    if not holds_any(tree, current):
        return _without(tree, edited, name)
    if isinstance(current, dict) and isinstance(edited, dict):
        result = dict(edited)
        for key, branch in tree.items():
            if branch is None and key in current:
                result[key] = current[key]
            elif branch is None:
                result.pop(key, None)
            elif key in edited or holds_any(branch, current.get(key)):
                result[key] = _restored(branch, edited.get(key, {}), current.get(key), f"{name}.{key}")
        return result
    if isinstance(current, list) and isinstance(edited, list) and _keeps_order(tree, edited, current):
        return [_restored(tree, new, old, name) for new, old in zip(edited, current, strict=True)]
    if isinstance(current, str) and isinstance(edited, str):
        if edited in (current, masked(tree, current, below=True)):
            return current
        before, after = parsed(current), parsed(edited)
        if before is not UNREADABLE and type(after) is type(before):
            return to_text(_restored(tree, after, before, name))
    cause = "holds redacted values, so an edit must keep its type, and the number and order of its items"
    raise Refusal(Code.INVALID, f"{name} {cause}.")


def _keeps_order(tree: PathTree, edited: list[Any], current: list[Any]) -> bool:
    """Whether no item has moved. They pair by position, so one that did would get another's secret."""
    if len(edited) != len(current):
        return False
    before, after = (
        [canonical(_without(tree, masked(tree, item, below=True), "")) for item in items]
        for items in (current, edited)
    )
    changed = [(old, new) for old, new in zip(before, after, strict=True) if old != new]
    return not {old for old, _ in changed} & {new for _, new in changed}


def _without(tree: PathTree, value: Any, name: str) -> Any:
    if isinstance(value, list):
        return [_without(tree, item, name) for item in value]
    if isinstance(value, str) and holds_any(tree, value):
        if (inner := opened(tree, value)) is UNREADABLE:
            raise Refusal(Code.INVALID, f"{name} is text that may hold redacted values, so it must be JSON.")
        return to_text(_without(tree, inner, name))
    if not isinstance(value, dict):
        return value
    kept = {key: item for key, item in value.items() if tree.get(key, {}) is not None}
    return kept | {
        key: _without(branch, value[key], f"{name}.{key}")
        for key, branch in tree.items()
        if branch and key in value
    }
