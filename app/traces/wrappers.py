"""Takes a tool's arguments and result out of what OpenInference and OpenLLMetry wrap them in."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from app.values.jsontext import parse

# The last is an option of smolagents, and no argument of the tool.
_PYTHON_CALL = {"args", "kwargs", "sanitize_inputs_outputs"}


class Given(NamedTuple):
    """What a tool was called with."""

    named: dict[str, Any]
    unnamed: Any = None
    """What the span gives no names for, so that neither a rule nor a redaction can find it."""
    tool_call_id: object = None


def decoded(value: Any) -> Any:
    """Parses the value if it is JSON in a string, which is how most instrumentations send it."""
    try:
        return parse(value) if isinstance(value, str) else value
    except ValueError:
        return value


def as_given(arguments: Any) -> Given | None:
    if arguments is None:
        return None
    return Given(arguments) if isinstance(arguments, dict) else Given({}, arguments)


def unwrapped_arguments(arguments: Any, attributes: Mapping[str, Any]) -> Given | None:
    parameters = _parameters(decoded(attributes.get("tool.parameters")))
    match arguments:
        case {"input_str": text, "inputs": inputs, **rest}:
            given = as_given(decoded(text) if inputs is None else inputs) or Given({})
            more = rest.get("kwargs")
            return given._replace(tool_call_id=more.get("tool_call_id") if isinstance(more, dict) else None)
        case {"args": list(), "kwargs": dict()} | {"kwargs": dict()} if _is_wrapper(arguments, parameters):
            return _bound(arguments, parameters)
        case {"args": list()} if parameters and _is_wrapper(arguments, parameters):
            return _bound(arguments, parameters)
    return as_given(arguments)


def unwrapped_result(result: Any) -> Any:
    match result:
        case {"output": output, "kwargs": dict()} if len(result) == 2:
            return unwrapped_result(output)
        case (
            {"lc": 1, "id": [*_, "ToolMessage"], "kwargs": {"content": content}}
            | {"type": "tool", "data": {"content": content, "tool_call_id": _}}
            | {"tool_name": _, "raw_input": _, "raw_output": content}
        ):
            return decoded(content)
    return result


def _is_wrapper(arguments: dict[str, Any], parameters: list[str]) -> bool:
    """A tool can have a parameter of its own that is called `args`."""
    return arguments.keys() <= _PYTHON_CALL and not arguments.keys() <= {*parameters}


def _bound(call: dict[str, Any], parameters: list[str]) -> Given:
    by_position, by_name = call.get("args") or [], call.get("kwargs", {})
    match by_position:
        case []:
            return Given(by_name)
        case [dict() as whole] if not by_name and parameters and whole.keys() <= {*parameters}:
            # smolagents takes one such object for the arguments themselves.
            return Given(whole)
        case list() if len(by_position) <= len(parameters):
            return Given(dict(zip(parameters, by_position, strict=False)) | by_name)
    return Given(by_name, by_position)


def _parameters(schema: Any) -> list[str]:
    """The names in order, from a JSON Schema or from only its properties."""
    match schema:
        case {"type": "object", "properties": dict() as properties} | (dict() as properties):
            return [*properties]
    return []
