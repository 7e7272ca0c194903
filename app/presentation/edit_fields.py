"""An argument as a field of a form, and the way back from what was typed to a value of the same type."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple

from app.errors import Code, Refusal
from app.policy.redaction import restore
from app.presentation.differences import differences
from app.values.jsontext import canonical, parse, to_bytes
from app.values.visible import visible, visible_json

MOST_INDENTED = 3000


class Kind(Enum):
    """The type of a field's value. Each member's value is the hint that the field shows."""

    TEXT = "Text"
    NUMBER = "A number"
    BOOLEAN = "True or false"
    JSON = "JSON"


class Field(NamedTuple):
    name: str
    kind: Kind
    text: str

    @property
    def id(self) -> str:
        """It comes from the name, since the digest does not fix the arguments' order."""
        return hashlib.sha256(to_bytes(self.name)).hexdigest()[:32]


class Edited(NamedTuple):
    changes: dict[str, Any]
    errors: dict[str, str]
    """What is wrong with each field, by its id."""


def field_for(name: str, value: object) -> Field:
    # An input would hide control characters, and may be trimmed.
    if isinstance(value, str) and value == visible(value, keep="\n").strip():
        return Field(name, Kind.TEXT, value)
    kinds = {bool: Kind.BOOLEAN, int: Kind.NUMBER, float: Kind.NUMBER}
    text = visible_json(value)
    if len(text) <= MOST_INDENTED:
        indented = visible_json(value, indent=2)
        # In UTF-16 units, by which forms count.
        text = indented if len(indented.encode("utf-16-le")) <= 2 * MOST_INDENTED else text
    return Field(name, kinds.get(type(value), Kind.JSON), text)


def read_fields(fields: Iterable[Field], arguments: dict[str, Any], typed: Mapping[str, str]) -> Edited:
    """A field that was left alone is not among the changes, so its value stays exactly as it was."""
    edited = Edited({}, {})
    for field in fields:
        text = typed.get(field.id, field.text)
        if text == field.text:
            continue
        try:
            value = _value(field.kind, text)
        except ValueError as error:
            edited.errors[field.id] = str(error)
        else:
            if canonical(value) != canonical(arguments[field.name]):
                edited.changes[field.name] = value
    return edited


def keeping_redacted(paths: Sequence[str], edited: dict[str, Any], masked: dict[str, Any]) -> dict[str, Any]:
    """Refuses an edit of a redacted value.

    The call would keep the old one, and the person would approve what they had meant to change.
    """
    kept = restore(paths, edited, masked)
    if dropped := [one for one in differences(kept, edited) if one.after]:
        detail = (
            f"{dropped[0].path} is redacted, so an edit cannot change it. Put it back, or reject the call."
        )
        raise Refusal(Code.INVALID, detail)
    return kept


def _value(kind: Kind, text: str) -> object:
    if kind is Kind.TEXT:
        return text
    try:
        value = parse(text)
    except ValueError as error:
        if kind is Kind.JSON:
            raise ValueError(f"This is not JSON: {error}") from None
        value = None
    if kind is Kind.NUMBER and type(value) not in (int, float):
        raise ValueError("Enter a number, such as 50 or 49.95, without a unit or commas.")
    if kind is Kind.BOOLEAN and not isinstance(value, bool):
        raise ValueError("Choose true or false.")
    return value
