"""An earlier call of the same thread, as far as facts are concerned."""

from contextlib import suppress
from datetime import datetime
from enum import Enum, auto
from typing import Any, NamedTuple

from app.values.jsontext import parse

MAX_FACT_BYTES = 256 * 1024
"""The most JSON that a fact's arguments and result may hold together."""


class Standing(Enum):
    REPORTED = auto()
    """The agent reported that it succeeded, so its result can be a fact."""
    TOO_LARGE = auto()
    """As `REPORTED`, but past `MAX_FACT_BYTES`. A rule that needs it denies the call."""
    IN_DOUBT = auto()
    """It is running, unknown or settled by a person: it may have changed things, and gives no result."""
    ERASED = auto()
    """It is in doubt, and nothing shows any longer what it was about."""


class EarlierCall(NamedTuple):
    id: str
    tool: str
    standing: Standing
    arguments: dict[str, Any]
    result: Any
    """As `result_as_json` gives it."""
    started_at: datetime
    """A result says how things stood no earlier than this."""
    finished_at: datetime | None
    redact: tuple[str, ...] = ()
    """The paths that were redacted when it was submitted."""
    version: int = 0
    start: int = 0
    """The id of the event that started it, if that was read. It overrules `started_at`."""

    @property
    def order(self) -> tuple[int, datetime, str]:
        return self.start, self.started_at, self.id

    def as_fact(self) -> dict[str, Any] | None:
        """What an expression sees under `facts.NAME`."""
        if self.standing is not Standing.REPORTED:
            return None
        return {
            "id": self.id,
            "tool": self.tool,
            "args": self.arguments,
            "result": self.result,
            "at": self.finished_at,
        }


def result_as_json(result: Any) -> Any:
    """Takes a tool's data out of what MCP or a client wrapped it in, and parses text that is JSON."""
    match result:
        case {"structuredContent": {"result": str() as text} as content} if len(content) == 1:
            # An MCP server wraps a tool's text like this, since structured content must be an object.
            parsed = _parsed(text, otherwise=content)
            return parsed if isinstance(parsed, dict | list) else content
        case {"structuredContent": dict() as content}:
            return content
        case {"content": [{"type": "text", "text": str() as text}]} | [
            {"type": "text", "text": str() as text}
        ]:
            return _parsed(text, otherwise=result)
        case {"sayso_text": str(), "data": data} | {"sayso_media": _, "data": data}:
            return result_as_json(data)
        case {"sayso_media": content}:
            return result_as_json(content)
        case {"langgraph_command_1": {"update": {"messages": [{"tool_call_id": _, "content": content}]}}}:
            return result_as_json(content)
        case str():
            return _parsed(result, otherwise=result)
    return result


def _parsed(text: str, otherwise: Any) -> Any:
    with suppress(ValueError):
        return parse(text)
    return otherwise
