"""A span that says that a tool ran, by the GenAI conventions, OpenInference's or OpenLLMetry's."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from app.traces.wrappers import Given, as_given, decoded, unwrapped_arguments, unwrapped_result
from app.values.times import rfc3339

MAX_NAME = 256


class RawSpan(NamedTuple):
    trace_id: str
    span_id: str
    name: str
    scope: str
    service: object
    start: datetime
    end: datetime
    attributes: Mapping[str, Any]
    error: str | None


class ToolSpan(NamedTuple):
    trace_id: str
    span_id: str
    tool: str
    tool_call_id: str | None
    framework: str | None
    arguments: Given | None
    """None if the harness does not record content."""
    result: Any
    error: str | None
    context: dict[str, Any]
    start: datetime
    end: datetime


_WRAPPING = {"openinference.span.kind": "tool", "traceloop.span.kind": "tool"}
MARKS = {"gen_ai.operation.name": "execute_tool", **_WRAPPING}
"""A span with any of these attributes is a tool's."""

# Pydantic AI also makes a span for a tool that was put off, and so did not run.
DEFERRED = "pydantic_ai.tool.deferral.name"


def tool_span(raw: RawSpan) -> ToolSpan:
    def first(*names: str) -> Any:
        return next((raw.attributes[name] for name in names if raw.attributes.get(name) is not None), None)

    context = {
        "service": _label(raw.service),
        "agent_name": _label(first("gen_ai.agent.name", "agent.name")),
        "conversation": _label(first("gen_ai.conversation.id", "session.id")),
        "span_start": rfc3339(raw.start),
        "span_end": rfc3339(raw.end),
    }
    tool = first("gen_ai.tool.name", "tool.name", "traceloop.entity.name")
    sent = decoded(
        first("gen_ai.tool.call.arguments", "tool_arguments", "input.value", "traceloop.entity.input")
    )
    result = decoded(
        first("gen_ai.tool.call.result", "tool_response", "output.value", "traceloop.entity.output")
    )
    if first(*_WRAPPING):
        arguments, result = unwrapped_arguments(sent, raw.attributes), unwrapped_result(result)
    else:
        arguments = as_given(sent)
    id = first("gen_ai.tool.call.id", "tool.id", "tool_call.id") or (
        arguments.tool_call_id if arguments else None
    )
    return ToolSpan(
        raw.trace_id,
        raw.span_id,
        tool=_label(tool or raw.name.removeprefix("execute_tool ")) or "unnamed",
        tool_call_id=_label(id),
        framework=_label(raw.scope),
        arguments=arguments,
        result=result,
        error=raw.error,
        context={name: value for name, value in context.items() if value},
        start=raw.start,
        end=max(raw.start, raw.end),
    )


def _label(value: object) -> str | None:
    """Makes a valid label of any name, since an odd one must not keep a tool out of the log."""
    text = "" if value is None else str(value)[:MAX_NAME]
    return "".join(char if char.isprintable() else "\ufffd" for char in text) or None
