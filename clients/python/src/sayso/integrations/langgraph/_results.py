"""From what a tool returns to what is stored, and from a verdict to what the graph gets."""

from dataclasses import dataclass, replace
from typing import Any

from langchain_core.messages import ToolMessage, convert_to_messages
from langchain_core.tools import BaseTool, ToolException
from langgraph.errors import GraphBubbleUp
from langgraph.prebuilt.tool_node import msg_content_output
from langgraph.types import Command

from sayso._errors import NotApproved
from sayso._json import storable
from sayso._verdict import Kind, Verdict

# The key under which a result holds a `Command`. The number is the version of that form.
COMMAND = "langgraph_command_1"


@dataclass
class Reply:
    """`to_code` is for a tool that another tool's code calls, which would take a refusal for a result."""

    tool: BaseTool
    tool_call_id: str | None
    to_code: bool

    def stored(self, value: Any) -> Any:
        content = self._split(value)[0]
        if isinstance(content, Command):
            return {COMMAND: {"update": content.update, "goto": content.goto, "graph": content.graph}}
        return content.content if isinstance(content, ToolMessage) else content

    def to(self, verdict: Verdict, kept: dict[str, Any], key: str | None) -> Any:
        if verdict.kind is not Kind.RETURNED:
            return self._join(self._no_result(verdict), None)
        if verdict.replayed:
            content, artifact = kept.get(key or "") or (_rebuilt(verdict.value), None)
        else:
            content, artifact = self._split(verdict.value)
            if key and (artifact is not None or not _is_json(content)):
                kept[key] = (content, artifact)
        return self._join(content if self.to_code else self._shown(content, verdict), artifact)

    def _no_result(self, verdict: Verdict) -> Any:
        if verdict.kind is Kind.FAILED:
            handled = isinstance(verdict.raised, ToolException) and self.tool.handle_tool_error
            for_the_graph = isinstance(verdict.raised, GraphBubbleUp)
            if handled or for_the_graph or self.to_code or not verdict.shows_error:
                raise verdict.error
        if self.to_code:
            raise NotApproved(verdict.text, verdict.call)
        if self.tool_call_id is None:
            return verdict.text
        status = "success" if verdict.kind is Kind.ANSWERED else "error"
        return ToolMessage(verdict.text, tool_call_id=self.tool_call_id, name=self.tool.name, status=status)

    def _shown(self, content: Any, verdict: Verdict) -> Any:
        def retold(item: Any) -> Any:
            if isinstance(item, Command) and isinstance(item.update, dict) and "messages" in item.update:
                return replace(item, update=item.update | {"messages": retold(item.update["messages"])})
            if isinstance(item, list):
                return list(map(retold, item))
            # A replayed message has the id under which the model first asked.
            if getattr(item, "tool_call_id", "") not in (self.tool_call_id, verdict.call.tool_call_id):
                return item
            fits = len(str(item.content)) <= (verdict.handling.result_budget or 0)
            text = msg_content_output(
                (replace(verdict, preview=None) if fits else verdict).shown(item.content)
            )
            return item.model_copy(update={"content": text, "tool_call_id": self.tool_call_id})

        parts = content if isinstance(content, list) else [content]
        native = any(isinstance(part, Command | ToolMessage) for part in parts)
        return retold(content) if native else verdict.shown(content)

    def _split(self, value: Any) -> tuple[Any, Any]:
        paired = self.tool.response_format == "content_and_artifact"
        return value if paired and isinstance(value, tuple) and len(value) == 2 else (value, None)

    def _join(self, content: Any, artifact: Any) -> Any:
        return (content, artifact) if self.tool.response_format == "content_and_artifact" else content


def _is_json(value: Any) -> bool:
    # Not ==, which for an array gives an array.
    return repr(storable(value)) == repr(value)


def _rebuilt(stored: Any) -> Any:
    if not (isinstance(stored, dict) and stored.keys() == {COMMAND}):
        return stored
    update, goto, graph = (stored[COMMAND][name] for name in ("update", "goto", "graph"))
    if isinstance(update, dict) and isinstance(update.get("messages"), list):
        update = update | {"messages": convert_to_messages(update["messages"])}
    return Command(update=update, goto=goto, graph=graph)
