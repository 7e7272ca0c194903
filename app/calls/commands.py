"""What agents and people can ask about a call."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, StrictBool, model_validator

from app.calls.call import Action
from app.models.calls import CallStatus as Status
from app.policy.format.value_types import People
from app.values.fields import Command, Label, LeaseSeconds, LongText, Name, ShortText, Text, Token

MAX_EXPIRES_IN = 10 * 365 * 24 * 3600


class Submit(Command):
    run_id: Name
    """The job, or the turn of a chat, that the call belongs to."""
    call_id: Label
    """Unique in the run. Submitting it again returns the call as it stands."""
    tool: Label
    arguments: dict[str, Any]
    """As the tool will get them."""
    thread_id: Name | None = None
    """The conversation that the run is a turn of. Facts are found in it."""
    framework: Label | None = None
    tool_call_id: ShortText | None = None
    """The model's own id for the call."""
    summary: Text | None = None
    """The agent's word on why, shown as such."""
    on_behalf_of: ShortText | None = None
    """A name or an email. That person can approve the call only where a rule asks the `requester`."""
    context: dict[str, Any] | None = None
    """More for the policy's conditions to read."""
    actions: Annotated[list[Action], Field(max_length=16)] | None = None
    """The decisions that the client can carry out. `approve` and `reject` are always on offer."""
    expires_in: Annotated[float, Field(gt=0, le=MAX_EXPIRES_IN, strict=True)] | None = None
    """Seconds after which the call can no longer be approved or claimed."""
    claim_token: Token | None = None
    """Claims the call too, if it is approved."""
    lease_seconds: LeaseSeconds | None = None
    lease_token: Token | None = None
    """The run's lease. Refused if another worker has taken the run over."""
    tied_to_lease: StrictBool = False
    """Cancels the call if the run's lease lapses or is released first: no resume would come back to it."""
    question: StrictBool = False
    """Asks one person for an answer, and never runs. `choices` among the arguments limits the answers."""


class Decision(Command):
    action: Action
    expected_status: Status = Status.PENDING
    """`approved`, with `reject`, withdraws an approval that nobody has claimed."""
    expected_digest: ShortText | None = None
    """The `digest` that the person reviewed. Needed to approve an edited call."""
    reason: Text | None = None
    """Goes to the model, and into the log."""
    arguments: dict[str, Any] | None = None
    """With `edit`: all the arguments to run with."""
    response: Any = None
    """With `respond`: what the model gets in place of the tool's result."""
    remember: StrictBool | None = None
    """With `approve`: also approves the run's later calls of this tool, whatever their arguments."""
    user: ShortText | None = None
    """From a front end only: the requester who decides, exactly as in the call's `on_behalf_of`."""

    @model_validator(mode="after")
    def _fits_the_action(self) -> Self:
        for action, field in ((Action.EDIT, "arguments"), (Action.RESPOND, "response")):
            given = getattr(self, field) is not None
            if given != (self.action is action):
                raise ValueError(
                    f"{field}: goes only with {action}" if given else f"{field}: {action} needs it"
                )
        return self


def _as_selectors(given: object) -> object:
    def selector(one: object) -> object:
        return f"user:{one}" if isinstance(one, str) and not one.startswith(("user:", "group:")) else one

    return [*map(selector, given)] if isinstance(given, list) else given


class Reassign(Command):
    approvers: Annotated[People, BeforeValidator(_as_selectors)]
    """`user:NAME` and `group:NAME`; a bare name is a user. They give the approvals that are still lacking."""
    reason: Text

    @model_validator(mode="after")
    def _gives_a_reason(self) -> Self:
        if not self.reason.strip():
            raise ValueError("reason: must say why the call is reassigned")
        return self


class Heartbeat(Command):
    claim_token: Token
    """Made up by the client, one for each attempt."""
    lease_seconds: LeaseSeconds | None = None
    """How long the attempt may stay silent before its outcome is `unknown`. At first, 60."""


class Claim(Heartbeat):
    lease_token: Token | None = None
    """The run's lease. Refused if another worker has taken the run over."""


class Report(Command):
    claim_token: Token
    status: Literal["succeeded", "failed", "unknown"]
    """`unknown` is for a tool that timed out and may still be running."""
    result: Any = None
    error: LongText | None = None
    ran_with: dict[str, Any] | None = None
    """The arguments that the tool really got. If they are not the call's, that raises an alarm."""


class ReleaseClaim(Command):
    claim_token: Token
    waits_for: ShortText
    """The id of the call, made inside this one's tool, for which the run is about to be suspended."""
    delegates: StrictBool = False
    """The tool only runs a sub-agent, whose calls are gated. Any other tool must be `idempotent`."""


class Presence(Command):
    waiting: StrictBool
    """False once nothing waits for the call's outcome, and true if something does again."""


class Cancel(Command):
    expected_status: Status = Status.PENDING
    reason: Text | None = None


class Reconcile(Command):
    status: Literal["succeeded", "failed"]
    reason: Text
    """How the person knows."""
    result: Any = None
    """What the model gets as the tool's result."""

    @model_validator(mode="after")
    def _gives_a_reason(self) -> Self:
        if not self.reason.strip():
            raise ValueError("reason: must say how you know the outcome")
        return self
