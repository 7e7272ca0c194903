"""A call as it stands, and the statuses that it can move between."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple, NotRequired, cast

from pydantic import with_config
from typing_extensions import TypedDict

from app.models.calls import CallStatus as Status
from app.policy.captions.caption import Caption
from app.policy.verdict import DEFAULT_TARGETS, REQUESTER
from app.values.fields import DOCUMENTED, Time

NEXT: dict[Status, frozenset[Status]] = {
    Status.PENDING: frozenset(
        {Status.APPROVED, Status.REJECTED, Status.ANSWERED, Status.EXPIRED, Status.CANCELLED}
    ),
    Status.APPROVED: frozenset(
        {Status.RUNNING, Status.REJECTED, Status.DENIED, Status.EXPIRED, Status.CANCELLED}
    ),
    Status.RUNNING: frozenset({Status.SUCCEEDED, Status.FAILED, Status.UNKNOWN, Status.APPROVED}),
    Status.UNKNOWN: frozenset({Status.SUCCEEDED, Status.FAILED}),
}

UNCLAIMED = (Status.PENDING, Status.APPROVED)
# A run that waits on a call in one of these cannot go on.
BLOCKING = frozenset({Status.PENDING, Status.RUNNING, Status.UNKNOWN})

# In an audience: any approver or admin.
ANYONE = "*"
# In an audience, before those who were asked in another stage than the open one.
EARLIER = "was:"

# Why an approved call is denied at its claim.
NOW_ASKS = "On the latest facts this call needs a person's approval. Make it again to ask for that."
REVOKED = "The standing approval was revoked."


class Action(StrEnum):
    APPROVE = "approve"
    EDIT = "edit"
    REJECT = "reject"
    RESPOND = "respond"


APPROVING = (Action.APPROVE, Action.EDIT)


@with_config(DOCUMENTED)
class Vote(TypedDict):
    by: str
    action: Action
    via: str
    """How it was cast: `api`, `console` or a channel's name, or `grant` for a standing approval."""
    reason: str | None
    at: Time
    stage: NotRequired[int]
    """The stage in which it was cast, if the call has several."""
    deputy_for: NotRequired[str]
    """The person who was away, and for whom `by` stood in."""
    vouched_by: NotRequired[str]
    """The front end that says that `by`, who is no principal, cast it."""


class Requirement(TypedDict):
    """Whose approval one rule asks for."""

    rule: str | None
    approvers: list[str]
    """Empty means any approver or admin."""
    quorum: int
    escalate_at: str | None
    """Cleared when that time comes, and `escalate_to` joins the approvers."""
    escalate_to: list[str]
    escalate_after: NotRequired[float]
    """Seconds from the opening of its stage to `escalate_at`. Removed once it has escalated."""
    stage: NotRequired[int]
    """From 1, and only where a call has several."""
    waits: NotRequired[bool]
    """Its stage has never been open, so its people do not know of the call."""
    added: NotRequired[bool]
    """An edit brought it in."""
    named: NotRequired[list[str]]
    """Whom the policy named, if an escalation or an admin has changed `approvers` since."""
    barred: NotRequired[list[str]]
    """The admins who reassigned it, and so cannot meet it."""


def stage_of(requirement: Requirement) -> int:
    return requirement.get("stage", 1)


def is_requesters(requirement: Requirement) -> bool:
    return requirement["approvers"] == [REQUESTER]


class OverLimit(TypedDict):
    """The limit that had no room for a call, which is why people are asked."""

    rule: str | None
    used: str | None
    """What earlier calls had used of it. None if that is a sum of redacted values."""


class Terms(TypedDict, total=False):
    """What else the policy said when it judged the call. A later policy does not change it.

    It also holds the rule's options for channels, such as `notify`, which only channels read.
    """

    valid_for: float
    remember: float
    redact: list[str]
    redact_in_lookups: dict[str, list[str]]
    """By a look-up's id, the paths that were redacted in it after this call's caption had quoted it."""
    tied_to_lease: bool
    """This one and the next are the agent's wish: see `Submit`."""
    question: bool
    over_limit: OverLimit
    ask_again_after: float
    rejected_before: str
    """The id of the rejected call because of which this one was denied."""
    stage: int
    """The stage that is open, if there are several. Votes and edits move it."""
    pauses_counted_to: str
    """The moment up to which paused time has been added to `expires_at`."""
    left_at: str
    """When the agent said that it had stopped waiting, unless it has come back since."""


def with_channel_options(terms: Terms, options: Iterable[tuple[str, object]]) -> Terms:
    return cast("Terms", {**terms, **dict(options)})


def with_more_channels(terms: Terms, options: Iterable[tuple[str, object]]) -> Terms:
    """For an edit, whose rule adds to `notify`: those who were asked before must be asked again."""
    added: dict[str, Any] = dict(options)
    if "notify" in terms or "notify" in added:
        both = [target for each in (terms, added) for target in _targets(each)]
        added["notify"] = list(dict.fromkeys(both))
    return with_channel_options(terms, added.items())


def _targets(options: Mapping[str, Any]) -> list[str]:
    return list(options.get("notify", [DEFAULT_TARGETS]))


Charges = dict[str, tuple[str, str]]
"""By the rule's name: the id of a tally, and an amount."""


class Call(NamedTuple):
    """One row of the calls table. CONTRIBUTING.md lists the places that a new field touches."""

    id: str
    version: int
    agent: str
    run_id: str
    call_id: str
    tool: str
    status: Status
    digest: str
    submitted_digest: str
    """Tells a repeat of the submit from another call, also after an edit."""
    policy_version: int
    """0 while no policy is published."""
    size: int
    """Roughly the bytes of its arguments and result, so that a page of calls can be bounded."""
    created_at: datetime
    arguments: dict[str, Any]
    context: dict[str, Any]
    requirements: list[Requirement]
    """All must be met. Empty if nobody was asked."""
    terms: Terms
    actions: list[Action]
    votes: list[Vote]
    rule: str | None = None
    framework: str | None = None
    on_behalf_of: str | None = None
    tool_call_id: str | None = None
    traceparent: str | None = None
    grant: str | None = None
    """The id of the standing approval that approved it."""
    observed_effect: str | None = None
    """In observe mode, what the policy would have done."""
    audience: str | None = None
    """Those asked so far, in lower case and with a space on each side, for an approver's list."""
    awaited: bool = False
    """A run has suspended on it, and must hear of its changes."""
    claim_hash: str | None = None
    lease_seconds: float | None = None
    due_at: datetime | None = None
    """When the clock next changes it: an escalation, its expiry or the end of its lease."""
    expires_at: datetime | None = None
    latest_start: datetime | None = None
    """The agent's own `expires_in`, which caps every expiry."""
    decided_at: datetime | None = None
    started_at: datetime | None = None
    finished_at: datetime | None = None
    erased_at: datetime | None = None
    reason: str | None = None
    summary: str | None = None
    error: str | None = None
    original_arguments: dict[str, Any] | None = None
    result: Any = None
    thread_id: str | None = None
    facts: dict[str, str | None] | None = None
    """Each fact that was read when it was judged, and the id of the call behind it."""
    caption: Caption | None = None
    charges: Charges | None = None
    """What limits will be charged if people approve it.

    For a call that facts allowed, what they were charged.
    """
    fact_index: str = ""
    """See `app.calls.facts`."""
    deviated_at: datetime | None = None
    """When the agent reported that the tool ran with `ran_with`, and not with `arguments`."""
    ran_with: dict[str, Any] | None = None

    @property
    def ended(self) -> bool:
        return self.status not in NEXT

    @property
    def can_be_a_fact(self) -> bool:
        return self.status is Status.SUCCEEDED

    @property
    def submitted_arguments(self) -> dict[str, Any]:
        """As the agent sent them, before any edit."""
        return self.arguments if self.original_arguments is None else self.original_arguments

    @property
    def stage(self) -> int:
        return self.terms.get("stage", 1)

    @property
    def question(self) -> bool:
        return self.terms.get("question", False)

    @property
    def choices(self) -> list[str]:
        """The answers that a question takes. Empty if it takes any."""
        given = self.arguments.get("choices") if self.question else None
        return given if isinstance(given, list) and all(isinstance(one, str) for one in given) else []
