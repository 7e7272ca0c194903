"""Converts a tool's arguments to the JSON that is reviewed, and the approved JSON back to arguments."""

from collections.abc import Callable, Mapping
from typing import Any

from sayso._json import canonical, jsonable

Validate = Callable[[dict[str, Any]], dict[str, Any]]


def reviewable(tool: str, arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the arguments as JSON, or raises a TypeError that names the one that is not."""
    data = {}
    for name, value in arguments.items():
        try:
            data[name] = jsonable(value)
        except (TypeError, ValueError) as error:
            raise TypeError(f"Argument {name!r} of {tool} cannot be reviewed as JSON: {error}") from error
    return data


def with_defaults(schema: Mapping[str, Any], arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Fills in the defaults from a JSON Schema, so that the reviewer sees what the tool would assume."""
    fields = {
        name: field for name, field in schema.get("properties", {}).items() if isinstance(field, Mapping)
    }
    defaults = {name: field["default"] for name, field in fields.items() if field.get("default") is not None}
    return {**defaults, **arguments}


def approved(given: Mapping[str, Any], granted: dict[str, Any], validate: Validate) -> dict[str, Any]:
    """Returns the approved arguments as the tool takes them. `validate` turns JSON into such values.

    A given value whose JSON equals the approved JSON is passed as it is, because not every value survives a
    round trip. They are compared now, because the caller may have changed a list while the call waited.
    """
    kept = {name: value for name, value in given.items() if name in granted and same(value, granted[name])}
    if kept.keys() == given.keys() == granted.keys():
        return kept
    validated = validate(granted)
    again = validate(jsonable(validated))
    for name in validated.keys() - kept.keys():
        # A validator that turns dollars into cents would multiply the approved amount.
        if not same(validated[name], again.get(name)):
            raise ValueError(f"Validation changes {name!r} every time, so the approved value cannot be used.")
    return validated | kept


def same(left: Any, right: Any) -> bool:
    return canonical(jsonable(left)) == canonical(jsonable(right))
