"""What time alone does to a call: escalation, expiry and the end of a lease."""

from collections.abc import Iterable
from datetime import datetime

from app.calls.approvers.requirements import audience_of, with_approvers
from app.calls.call import Call, Requirement
from app.calls.transitions.change import CallChange
from app.errors import Code, Refusal
from app.events import CLOCK, EventType
from app.models.calls import CallStatus as Status
from app.values.times import SKEW

UNDECIDED = "Nobody decided in time."
UNUSED = "It was approved, but not run in time."
STEPPED = "The server's clock has just stepped past this call's deadline. Try again in a minute."
SILENT = "The worker stopped answering while the tool ran, so nobody knows whether it took effect."


def next_due(expires_at: datetime, requirements: Iterable[Requirement]) -> datetime:
    """When the clock next changes a pending call: at its first escalation, or when it expires."""
    escalations = (datetime.fromisoformat(at) for each in requirements if (at := each["escalate_at"]))
    return min([expires_at, *escalations])


def asking(change: CallChange, requirements: list[Requirement], stage: int) -> CallChange:
    """Sets a pending call's requirements and its open stage, with all that follows from them."""
    call = change.call
    assert call.expires_at
    return change.update(
        requirements=requirements,
        terms={**call.terms, "stage": stage} if "stage" in requirements[0] else call.terms,
        audience=audience_of(requirements, stage),
        due_at=next_due(call.expires_at, requirements),
    )


def apply_deadlines(call: Call, now: datetime) -> CallChange:
    """Applies every deadline up to `now`.

    Each event bears its deadline's time, however much later it is stored.
    """
    change = CallChange.of(call)
    while (due := change.call.due_at) and due <= now:
        call = change.call
        if call.status is Status.RUNNING:
            change = change.enter(Status.UNKNOWN, due, CLOCK, error=SILENT)
        elif call.expires_at and due < call.expires_at:
            change = _escalate(change, due)
        else:
            reason = UNDECIDED if call.status is Status.PENDING else UNUSED
            change = change.enter(Status.EXPIRED, due, CLOCK, reason=reason)
    return change


def check_in_time(call: Call, now: datetime, latest_now: datetime) -> None:
    """Refuses to let a call go ahead while the clock's two readings disagree on whether it has expired."""
    if call.expires_at and latest_now > now + SKEW and now < call.expires_at <= latest_now:
        raise Refusal(Code.UNAVAILABLE, STEPPED)


def _escalate(change: CallChange, at: datetime) -> CallChange:
    requirements: list[Requirement] = []
    told: list[str] = []
    for each in change.call.requirements:
        if each["escalate_at"] and datetime.fromisoformat(each["escalate_at"]) <= at:
            told += each["escalate_to"]
            # An empty list means anyone, and names added to it would narrow it.
            each = with_approvers(each, each["approvers"] and each["approvers"] + each["escalate_to"])
            each["escalate_at"] = None
            each.pop("escalate_after", None)
        requirements.append(each)
    return asking(change, requirements, change.call.stage).record(
        EventType.CALL_ESCALATED, at, CLOCK, to=told
    )
