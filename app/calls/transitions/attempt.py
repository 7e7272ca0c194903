"""The one attempt that an approval allows: its claim, its lease and its outcome."""

from datetime import datetime, timedelta

from app.calls.call import Call
from app.calls.commands import Heartbeat, Reconcile, ReleaseClaim, Report
from app.calls.eligibility import check_may_decide
from app.calls.transitions.change import CallChange, conflict
from app.errors import Code, Refusal
from app.events import POLICY, EventType
from app.identity.directory import Directory
from app.identity.principal import Actor
from app.models.calls import CallStatus as Status
from app.policy.verdict import WEEK
from app.values.fields import DEFAULT_LEASE_SECONDS
from app.values.jsontext import canonical, quick_bytes
from app.values.secrets import fingerprint


def is_granted(call: Call, token: str | None) -> bool:
    """Whether the holder of this token may run the tool. Nothing else ever lets a tool run."""
    return token is not None and call.status is Status.RUNNING and call.claim_hash == fingerprint(token)


def claim(change: CallChange, actor: Actor, token: str, seconds: float | None, now: datetime) -> CallChange:
    seconds = seconds or DEFAULT_LEASE_SECONDS
    return change.enter(
        Status.RUNNING,
        now,
        actor.source,
        claim_hash=fingerprint(token),
        lease_seconds=seconds,
        started_at=now,
        due_at=now + timedelta(seconds=seconds),
    )


def stop(change: CallChange, reason: str, now: datetime) -> CallChange:
    """Ends an approval that no longer holds at the moment of its claim."""
    return change.enter(Status.DENIED, now, POLICY, reason=reason)


def heartbeat(call: Call, command: Heartbeat, now: datetime) -> CallChange:
    if not is_granted(call, command.claim_token):
        raise _lease_lost(call)
    seconds = command.lease_seconds or call.lease_seconds or DEFAULT_LEASE_SECONDS
    return CallChange.of(call).update(lease_seconds=seconds, due_at=now + timedelta(seconds=seconds))


def report(call: Call, actor: Actor, command: Report, now: datetime) -> CallChange:
    if call.claim_hash != fingerprint(command.claim_token):
        raise _lease_lost(call)
    change, status = CallChange.of(call), Status(command.status)
    if _deviates(call, command):
        change = _deviate(change, actor, command.ran_with, now)
    outcome = {"result": command.result, "error": command.error}
    if status is call.status:
        if call.ended and canonical(outcome) != canonical({"result": call.result, "error": call.error}):
            raise Refusal(Code.STATUS_CONFLICT, "The call has another result already.", call)
        return change
    return change.enter(
        status, now, actor.source, size=change.call.size + len(quick_bytes(outcome)), **outcome
    )


def _deviates(call: Call, command: Report) -> bool:
    """Whether the report is the first to say that the tool got other arguments than the call's."""
    if command.ran_with is None or call.deviated_at or call.ended:
        return False
    return canonical(command.ran_with) != canonical(call.arguments)


def _deviate(change: CallChange, actor: Actor, ran_with: object, now: datetime) -> CallChange:
    size = change.call.size + len(quick_bytes(ran_with))
    change = change.update(deviated_at=now, ran_with=ran_with, size=size)
    return change.record(EventType.CALL_DEVIATED, now, actor.source, ran_with=ran_with)


def release(
    call: Call, inner: Call, actor: Actor, command: ReleaseClaim, idempotent: bool, now: datetime
) -> CallChange:
    """Makes a running call approved again while `inner`, a call that its tool made, waits."""
    if call.status is Status.APPROVED and call.claim_hash == fingerprint(command.claim_token):
        return CallChange.of(call)
    if not is_granted(call, command.claim_token):
        raise _lease_lost(call)
    if not (idempotent or command.delegates):
        raise Refusal(Code.ACTION_UNAVAILABLE, "The policy does not mark this tool as idempotent.", call)
    if inner.run_id != call.run_id or inner.id == call.id:
        raise Refusal(Code.INVALID, "waits_for: must name another call of the same run")
    # The approval must outlast the wait that it is released for.
    end = max(now, inner.expires_at or now) + timedelta(seconds=call.terms.get("valid_for", WEEK))
    change = CallChange.of(call).update(status=Status.APPROVED, expires_at=end, due_at=end)
    return change.record(
        EventType.CALL_RELEASED, now, actor.source, waits_for=inner.id, idempotent=idempotent
    )


def reconcile(
    call: Call, actor: Actor, command: Reconcile, directory: Directory, now: datetime
) -> CallChange:
    """Settles an unknown call by a person's word.

    It forgets the claim, so a late report cannot overrule them.
    """
    check_may_decide(actor, call, directory, now, settling=True)
    if call.status is not Status.UNKNOWN:
        raise conflict(call)
    status = Status(command.status)
    outcome = {
        "reason": command.reason,
        "result": command.result,
        "error": command.reason if status is Status.FAILED else None,
    }
    size = call.size + len(quick_bytes(outcome))
    return CallChange.of(call).enter(status, now, actor.source, size=size, claim_hash=None, **outcome)


def _lease_lost(call: Call) -> Refusal:
    return Refusal(Code.LEASE_LOST, f"This token does not hold the call, which is {call.status}.", call)
