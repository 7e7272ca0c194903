"""What time alone does to a call: escalation, expiry and the end of a lease."""

from collections.abc import Iterable
from datetime import datetime

from app.audit.events import CLOCK, EventType
from app.calls.call import Call, Requirement
from app.calls.eligibility import audience_of
from app.calls.step import Step
from app.models.calls import CallStatus as Status

UNDECIDED = "Nobody decided in time."
UNUSED = "It was approved, but not run in time."
SILENT = "The worker stopped answering while the tool ran, so nobody knows whether it took effect."


def next_due(expires_at: datetime, requirements: Iterable[Requirement]) -> datetime:
    """For a pending call."""
    escalations = (datetime.fromisoformat(at) for each in requirements if (at := each["escalate_at"]))
    return min([expires_at, *escalations])


def lapse(call: Call, now: datetime) -> Step:
    """Each event bears the time at which it came to hold, however much later it is stored."""
    step = Step.of(call)
    while (due := step.call.due_at) and due <= now:
        call = step.call
        if call.status is Status.RUNNING:
            step = step.enter(Status.UNKNOWN, due, CLOCK, {"error": SILENT}, error=SILENT)
        elif call.expires_at and due < call.expires_at:
            step = _escalate(step, due, call.expires_at)
        else:
            reason = UNDECIDED if call.status is Status.PENDING else UNUSED
            step = step.enter(Status.EXPIRED, due, CLOCK, {"reason": reason}, reason=reason)
    return step


def _escalate(step: Step, at: datetime, expires_at: datetime) -> Step:
    requirements: list[Requirement] = []
    told: list[str] = []
    for each in step.call.requirements:
        if each["escalate_at"] and datetime.fromisoformat(each["escalate_at"]) <= at:
            told += each["escalate_to"]
            # An empty list means anyone, and names added to it would narrow it.
            approvers = each["approvers"] and list(dict.fromkeys(each["approvers"] + each["escalate_to"]))
            each = {**each, "approvers": approvers, "escalate_at": None}
        requirements.append(each)
    return step.change(
        requirements=requirements,
        audience=audience_of(requirements),
        due_at=next_due(expires_at, requirements),
    ).note(EventType.CALL_ESCALATED, at, CLOCK, {"to": told})
