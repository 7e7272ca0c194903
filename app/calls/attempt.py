"""The one attempt that an approval allows: its claim, its lease and its outcome."""

from datetime import datetime, timedelta

from app.audit.events import POLICY
from app.calls.call import Call
from app.calls.commands import Heartbeat, Reconcile, Report
from app.calls.eligibility import check_may_decide
from app.calls.step import Step, conflict
from app.errors import Code, Refusal
from app.identity.principal import Actor
from app.models.calls import CallStatus as Status
from app.values.fields import DEFAULT_LEASE_SECONDS
from app.values.jsontext import canonical, to_bytes
from app.values.secrets import fingerprint


def is_granted(call: Call, token: str | None) -> bool:
    """The one test by which a tool may run."""
    return token is not None and call.status is Status.RUNNING and call.claim_hash == fingerprint(token)


def claim(step: Step, actor: Actor, token: str, seconds: float | None, now: datetime) -> Step:
    seconds = seconds or DEFAULT_LEASE_SECONDS
    return step.enter(
        Status.RUNNING,
        now,
        actor.source,
        claim_hash=fingerprint(token),
        lease_seconds=seconds,
        started_at=now,
        due_at=now + timedelta(seconds=seconds),
    )


def stop(step: Step, reason: str, now: datetime) -> Step:
    """Ends an approval that no longer holds at the moment of its claim."""
    return step.enter(Status.DENIED, now, POLICY, {"reason": reason}, reason=reason)


def heartbeat(call: Call, command: Heartbeat, now: datetime) -> Step:
    if not is_granted(call, command.claim_token):
        raise _lease_lost(call)
    seconds = command.lease_seconds or call.lease_seconds or DEFAULT_LEASE_SECONDS
    return Step.of(call).change(lease_seconds=seconds, due_at=now + timedelta(seconds=seconds))


def report(call: Call, actor: Actor, command: Report, now: datetime) -> Step:
    if call.claim_hash != fingerprint(command.claim_token):
        raise _lease_lost(call)
    step, status = Step.of(call), Status(command.status)
    outcome = {"result": command.result, "error": command.error}
    if status is call.status:
        if call.ended and canonical(outcome) != canonical({"result": call.result, "error": call.error}):
            raise Refusal(Code.STATUS_CONFLICT, "The call has another result already.", call)
        return step
    return step.enter(status, now, actor.source, outcome, size=call.size + len(to_bytes(outcome)), **outcome)


def reconcile(call: Call, actor: Actor, command: Reconcile, now: datetime) -> Step:
    """Forgets the claim, so that a late report cannot overrule the person."""
    check_may_decide(actor, call, settling=True)
    if call.status is not Status.UNKNOWN:
        raise conflict(call)
    status = Status(command.status)
    outcome = {
        "reason": command.reason,
        "result": command.result,
        "error": command.reason if status is Status.FAILED else None,
    }
    size = call.size + len(to_bytes(outcome))
    return Step.of(call).enter(status, now, actor.source, outcome, size=size, claim_hash=None, **outcome)


def _lease_lost(call: Call) -> Refusal:
    return Refusal(Code.LEASE_LOST, f"This token does not hold the call, which is {call.status}.", call)
