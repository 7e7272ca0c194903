"""What the hook knows of a tool call, in the same terms for every product."""

from typing import Any, Literal, NamedTuple

Stage = Literal["before", "after", "turn", "session"]
"""A `turn` event, such as a turn's end, can tell of tools that did not run. `session` is a session's end."""


class ToolEvent(NamedTuple):
    stage: Stage
    name: str
    """The product's name for the event."""
    session_id: str
    tool_name: str
    tool_input: dict[str, Any]
    tool_use_id: str
    """Empty where the product sends none."""
    cwd: str
    subagent: str | None
    """The type of the sub-agent that makes the call, if one does."""
    data: dict[str, Any]
    """The event as it was sent."""


class Grant(NamedTuple):
    """Sayso's leave to run a tool."""

    call: dict[str, Any]
    """As the server gives it."""
    edit_notice: str = ""
    """Empty unless a reviewer has edited the arguments."""

    @property
    def by_person(self) -> bool:
        return bool(self.call["requirements"])


class ToolOutcome(NamedTuple):
    status: Literal["succeeded", "failed", "unknown"]
    result: Any = None
    error: str | None = None
    ran_with: dict[str, Any] | None = None
    """What the tool got, if that was not what had been approved."""
