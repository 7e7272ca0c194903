"""What each command does to a run. Nothing here touches the database."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from app.calls.call import BLOCKING, Call
from app.calls.run_lease import run_key
from app.errors import Code, Refusal
from app.events import CLOCK, NOTHING, Event, EventType, Source
from app.models.runs import RunStatus as Status
from app.runs.commands import Described, ExtendLease, Finish, Release, RunHeartbeat, Start, Stopped, Suspend
from app.runs.run import ENDED, WAITING, Run
from app.values.fields import DEFAULT_LEASE_SECONDS
from app.values.secrets import fingerprint
from app.values.times import SKEW

MAX_LAPSES = 5
GAVE_UP = f"Its lease lapsed {MAX_LAPSES} times in a row: every worker that took it went silent."
MAX_ERRORS = 20
LONGEST_BACK_OFF = timedelta(minutes=5)
FAILED_STATE_KEPT = timedelta(days=7)
"""For a retry. So long too a worker can still be told that a run has ended."""
REPORT_AGAIN_AFTER = timedelta(minutes=1)

_DROP_STATE: Mapping[str, object] = {"state": None}
_NO_ERROR: Mapping[str, Any] = {"lapses": 0, "errors": 0, "error": None, "error_type": None}


class Cancellation(NamedTuple):
    """A change also cancels the run's unclaimed calls, so that nobody decides what will never run."""

    reason: str
    only_tied_to_lease: bool = False


_WORKER_GONE = Cancellation("The worker that was waiting for it has gone.", only_tied_to_lease=True)
_ENDINGS = {
    Status.FINISHED: Cancellation("The run ended without it."),
    Status.FAILED: Cancellation("The run failed."),
}


class RunChange(NamedTuple):
    before: Run | None
    run: Run
    events: Sequence[Event] = ()
    more: Mapping[str, object] = NOTHING
    """The `state` column, if it changes."""
    cancellation: Cancellation | None = None

    @property
    def changed(self) -> bool:
        return self.run is not self.before


def start(
    before: Run | None, agent: str, run_id: str, source: Source, command: Start, now: datetime
) -> RunChange:
    if before and before.status is Status.ACTIVE and holds(before, command.lease_token):
        return RunChange(before, before)
    if before and before.status is not Status.INTERRUPTED:
        detail = f"Run {run_id} exists already, and is {before.status}. A new run needs a new id."
        raise Refusal(Code.STATUS_CONFLICT, detail, before)
    run = _described(before or _new(agent, run_id, now), command)._replace(
        framework=command.framework, queue=command.queue
    )
    return _change(before, _leased(run, command, now), source, now, EventType.RUN_STARTED)


def resume(run: Run, source: Source, command: RunHeartbeat, now: datetime) -> RunChange | None:
    """Leases a ready run. Returns None if it is not ready yet."""
    if run.status is Status.READY:
        return _change(run, _leased(run, command, now), source, now, EventType.RUN_RESUMED)
    if run.status is Status.ACTIVE and run.state_hash and holds(run, command.lease_token):
        return RunChange(run, run)
    if run.status is Status.ACTIVE or run.status in ENDED:
        raise conflict(run)
    return None


def heartbeat(run: Run, source: Source, command: ExtendLease, now: datetime) -> RunChange:
    _check_holds(run, command.lease_token)
    seconds = command.lease_seconds or run.lease_seconds or DEFAULT_LEASE_SECONDS
    after = _described(run, command)._replace(
        status=Status.ACTIVE, lease_seconds=seconds, due_at=now + timedelta(seconds=seconds)
    )
    if run.status is Status.ACTIVE:
        return RunChange(run, after)
    return _change(run, after._replace(lapses=0), source, now, EventType.RUN_RESUMED)


def suspend(
    before: Run | None,
    agent: str,
    run_id: str,
    source: Source,
    command: Suspend,
    calls: Sequence[Call],
    now: datetime,
) -> RunChange:
    token, state_hash = command.lease_token, fingerprint(command.state)
    waiting_on = [call.id for call in calls]
    run = before or _new(agent, run_id, now)
    repeats = run.status in WAITING and (run.state_hash, run.waiting_on) == (state_hash, waiting_on)
    if repeats and run.lease_hash is None and run.released_hash == (token and fingerprint(token)):
        return RunChange(before, run)
    if before and (token or before.lease_seconds is not None):
        _check_holds(before, token)
    elif run.status in ENDED:
        raise conflict(run)
    blocked_by = [call.id for call in calls if call.status in BLOCKING]
    run = _described(_released(run, token), command)._replace(
        status=Status.SUSPENDED if blocked_by else Status.READY,
        framework=command.framework,
        queue=command.queue or run.queue,
        waiting_on=waiting_on,
        blocked_by=blocked_by,
        state_hash=state_hash,
        **_NO_ERROR,
    )
    kinds = [EventType.RUN_SUSPENDED] if blocked_by else [EventType.RUN_SUSPENDED, EventType.RUN_READY]
    return _change(before, run, source, now, *kinds)._replace(more={"state": command.state})


def release(run: Run, source: Source, command: Release, now: datetime) -> RunChange:
    if _was_released_by(run, command.lease_token):
        return RunChange(run, run)
    _check_holds(run, command.lease_token)
    after = _stopped(run, command)
    if command.back_off:
        if run.errors + 1 >= MAX_ERRORS:
            return _end(run, after, Status.FAILED, source, now)
        wait = min(timedelta(seconds=2**run.errors), LONGEST_BACK_OFF)
        after = after._replace(errors=run.errors + 1, retry_at=now + wait)
    return _change(run, after._replace(status=_unheld(run)), source, now)._replace(cancellation=_WORKER_GONE)


def finish(run: Run, source: Source, command: Finish, size: int, now: datetime) -> RunChange:
    status = Status(command.status)
    if run.status is status and _was_released_by(run, command.lease_token):
        return RunChange(run, run)
    _check_holds(run, command.lease_token)
    return _end(run, _stopped(run, command)._replace(output=command.output, size=size), status, source, now)


def retry(run: Run, source: Source, now: datetime) -> RunChange:
    """Opens a failed run again. If a call still blocks it, the worker that resumes it finds that out."""
    if run.status is not Status.FAILED:
        detail = f"The run is {run.status}. Only a failed one can be retried."
        raise Refusal(Code.STATUS_CONFLICT, detail, run)
    after = run._replace(blocked_by=[], released_hash=None, report_at=None, output=None, size=0, **_NO_ERROR)
    status = _unheld(after)
    kinds = EventType.RUN_RETRIED, EventType(f"run.{status}")
    return _change(run, after._replace(status=status), source, now, *kinds)


def report(run: Run, now: datetime) -> RunChange | None:
    """Gives one worker the news that a run has ended. Returns None if another has just been given it."""
    if run.report_at is None or now < run.report_at <= now + REPORT_AGAIN_AFTER + SKEW:
        return None
    return RunChange(run, run._replace(report_at=now + REPORT_AGAIN_AFTER))


def acknowledge(run: Run) -> RunChange:
    return RunChange(run, run._replace(report_at=None) if run.report_at else run)


def drop_state(run: Run) -> RunChange:
    """Drops what a failed run had kept for a retry."""
    if run.status is not Status.FAILED or run.state_hash is None:
        return RunChange(run, run)
    return RunChange(run, run._replace(state_hash=None, waiting_on=[], blocked_by=[]), more=_DROP_STATE)


def cancel(before: Run | None, agent: str, run_id: str, source: Source, now: datetime) -> RunChange:
    if before and before.status is Status.CANCELLED:
        return RunChange(before, before)
    if before and before.status in ENDED:
        raise conflict(before)
    return _end(before, _released(before or _new(agent, run_id, now), None), Status.CANCELLED, source, now)


def lapse(run: Run, now: datetime, *, counts: bool = True) -> RunChange:
    if run.due_at is None or now < run.due_at:
        return RunChange(run, run)
    after = run._replace(lapses=run.lapses + counts, due_at=None)
    if after.lapses >= MAX_LAPSES:
        after = _released(after, None)._replace(error=GAVE_UP, error_type="LeaseLapsed")
        return _end(run, after, Status.FAILED, CLOCK, run.due_at)
    change = _change(run, after._replace(status=_unheld(run)), CLOCK, run.due_at)
    return change._replace(cancellation=_WORKER_GONE)


def follow(run: Run, call: Call, now: datetime) -> RunChange:
    """Updates a run after `call`, which it may wait on, has begun or ceased to block."""
    if call.id not in run.waiting_on or run.status in ENDED:
        return RunChange(run, run)
    others = [id for id in run.blocked_by if id != call.id]
    after = run._replace(blocked_by=[*others, call.id] if call.status in BLOCKING else others)
    if run.status in WAITING and _unheld(after) is not run.status:
        return _change(run, after._replace(status=_unheld(after)), CLOCK, now)
    return RunChange(run, after)


def holds(run: Run, token: str | None) -> bool:
    return token is not None and run.lease_hash == fingerprint(token)


def conflict(run: Run) -> Refusal:
    state = "held by another worker" if run.status is Status.ACTIVE else run.status
    return Refusal(Code.STATUS_CONFLICT, f"The run is {state}.", run)


def _check_holds(run: Run, token: str | None) -> None:
    if not holds(run, token):
        raise Refusal(Code.LEASE_LOST, f"This lease_token does not hold the run, which is {run.status}.", run)


def _was_released_by(run: Run, token: str) -> bool:
    return run.lease_hash is None and run.released_hash == fingerprint(token)


def _new(agent: str, run_id: str, now: datetime) -> Run:
    return Run(run_key(agent, run_id), 1, agent, run_id, Status.INTERRUPTED, now, now, [], [])


def _described(run: Run, command: Described) -> Run:
    metadata = run.metadata if command.metadata is None else command.metadata
    return run._replace(thread_id=command.thread_id or run.thread_id, metadata=metadata)


def _unheld(run: Run) -> Status:
    if run.state_hash is None:
        return Status.INTERRUPTED
    return Status.SUSPENDED if run.blocked_by else Status.READY


def _leased(run: Run, command: RunHeartbeat, now: datetime) -> Run:
    seconds = command.lease_seconds or DEFAULT_LEASE_SECONDS
    return run._replace(
        status=Status.ACTIVE,
        lease_hash=fingerprint(command.lease_token),
        released_hash=None,
        retry_at=None,
        lease_seconds=seconds,
        due_at=now + timedelta(seconds=seconds),
    )


def _released(run: Run, token: str | None) -> Run:
    return run._replace(lease_hash=None, released_hash=fingerprint(token) if token else None, due_at=None)


def _stopped(run: Run, command: Stopped) -> Run:
    return _released(run, command.lease_token)._replace(error=command.error, error_type=command.error_type)


def _end(before: Run | None, run: Run, status: Status, source: Source, at: datetime) -> RunChange:
    """A failed run keeps its state, so that it can be retried."""
    report_at = at if run.queue and status is not Status.FINISHED else None
    run, more = run._replace(status=status, blocked_by=[], retry_at=None, report_at=report_at), NOTHING
    if status is not Status.FAILED:
        run, more = run._replace(state_hash=None, waiting_on=[]), _DROP_STATE
    return _change(before, run, source, at)._replace(more=more, cancellation=_ENDINGS.get(status))


def _change(before: Run | None, run: Run, source: Source, at: datetime, *kinds: EventType) -> RunChange:
    """A change with events of these `kinds`, by default that of the status entered.

    Outputs stay out of the log.
    """
    details = {"agent": run.agent, "run_id": run.run_id, "queue": run.queue}
    details |= {"thread_id": run.thread_id} if run.thread_id else {}
    details |= {"error_type": run.error_type} if run.error_type else {}
    events = [Event(kind, at, source, None, details) for kind in kinds or [EventType(f"run.{run.status}")]]
    return RunChange(before, run._replace(updated_at=at), events)
