"""What the gate is told about a call, and about the run that the call belongs to."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from pydantic import BaseModel

from sayso._gate.arguments import Validate, reviewable
from sayso._gate.call_ids import CallIdentity
from sayso._gate.call_result import CallResult
from sayso._protocol import QUESTION_TOOL as QUESTION_TOOL


class Terms(BaseModel, defer_build=True):
    """The fields that are sent with every call of a run."""

    on_behalf_of: str | None = None
    context: dict[str, Any] | None = None
    expires_in: int | None = None
    thread_id: str | None = None


@dataclass(eq=False)
class Proposal:
    """A call that the agent wants to make. Raises TypeError if its arguments cannot be shown as JSON."""

    tool: str
    arguments: dict[str, Any]
    """The arguments as the tool would get them: validated, and with defaults filled in."""
    _: KW_ONLY
    validate: Validate | None = None
    """Turns a reviewer's JSON into such arguments. Without it, the tool gets the approved JSON itself."""
    key: str | None = None
    """Names the model's call. It must be unique in the run, which a model's own ids are not, and the same
    after a resume. Leave it out under `Replay`, which derives it from `asked`."""
    asked: dict[str, Any] | None = None
    """The arguments as the model wrote them."""
    wait: bool = False
    """Whether to wait here for a person. Otherwise an undecided call gives a WAITING result at once."""
    delegates: bool = False
    """Whether the tool is the framework's own way to run a sub-agent, and does nothing else. It can then be
    entered again, so the sub-agent's calls may suspend the run."""
    needs_person: bool = False
    """Whether the framework itself wants approval for this call, so that a policy's allow is not enough."""
    handles_failure: Callable[[CallResult], bool] | None = None
    """Picks out the failures that the integration gets back even under the policy's `on_error: raise`."""
    defer_error: bool = False
    """Under `on_error: raise`, fails the run but returns the result, for a framework in which an exception
    would be swallowed or would cancel the turn's other tools."""
    tool_call_id: str | None = None
    summary: str | None = None
    context: dict[str, Any] = field(default_factory=dict)
    """More for this call's `context`. The run's own keys prevail."""
    actions: Sequence[str] | None = None
    identity: CallIdentity | None = None
    """The call's id and JSON arguments, from a caller that has no run to replay, such as the gateway."""
    reviewed: dict[str, Any] = field(init=False)
    """The arguments as the JSON that the policy and the reviewer see."""

    def __post_init__(self) -> None:
        self.reviewed = self.identity.arguments if self.identity else reviewable(self.tool, self.arguments)
