"""Makes a restored backup safe to serve. What came after the backup is lost, so nothing open is trusted."""

import asyncio
from typing import NamedTuple

import sqlalchemy as sa

from app.authority import AS_OPERATOR
from app.calls.call import Call
from app.calls.store import SIZES, SWEEP_BATCH
from app.core import Core
from app.db.sqlite.backup import clear_mark
from app.events import OPERATOR, EventType
from app.models import CALLS, RUNS
from app.models.calls import CallStatus
from app.runs import transitions
from app.runs.run import ENDED
from app.values.pages import in_batches
from app.values.times import utcnow

IN_DOUBT = "The database was restored from a backup. This call may have run since the backup was taken."
ASK_AGAIN = "The database was restored from a backup, which may have lost the answer. Ask again."
_OPEN = (CallStatus.PENDING, CallStatus.APPROVED, CallStatus.RUNNING)


class Restored(NamedTuple):
    calls: int
    standing_approvals: int
    runs: int
    """Those that were open. They still are, unless they were to be cancelled."""


async def after_restore(core: Core, *, cancel_runs: bool) -> Restored:
    """Marks open calls unknown and revokes standing approvals. It is safe to run again if it is cut short."""
    calls = await _mark_calls_unknown(core)
    # One that was revoked after the backup would otherwise be in force again.
    standing_approvals = await core.standing_approvals.revoke_all(AS_OPERATOR)
    done = Restored(calls, standing_approvals, await _open_runs(core, cancel_runs))
    await core.continuity.resume(nothing_lost=False)
    if not core.settings.database_url:
        clear_mark(core.settings.sqlite_file)
    return done


async def _mark_calls_unknown(core: Core) -> int:
    """Reads the rows as they are: one whose deadline has passed since must not be logged as never run."""
    count, query = 0, SIZES.where(CALLS.c.status.in_(_OPEN)).limit(SWEEP_BATCH)

    async def mark(id: str) -> bool:
        row = await core.database.get(CALLS, Call._fields, id=id)
        if row is None or row["status"] not in _OPEN:
            return False
        change = await core.call_store.with_new_redactions(Call(**row))
        if change.call.question:
            # Nothing can have run, so there is nothing to settle.
            return await core.call_store.commit(
                change.enter(CallStatus.CANCELLED, utcnow(), OPERATOR, reason=ASK_AGAIN)
            )
        # Not `enter`: no command can take a pending or approved call to unknown.
        change = change.update(status=CallStatus.UNKNOWN, error=IN_DOUBT, due_at=None, expires_at=None)
        change = change.record(EventType.CALL_UNKNOWN, utcnow(), OPERATOR, error=IN_DOUBT)
        return await core.call_store.commit(change)

    while rows := await core.database.rows(query):
        for ids in in_batches(rows, SWEEP_BATCH):
            count += sum(await asyncio.gather(*map(mark, ids)))
    return count


async def _open_runs(core: Core, cancel: bool) -> int:
    rows = await core.database.rows(sa.select(RUNS.c.id).where(RUNS.c.status.not_in(ENDED)))
    for row in rows if cancel else ():
        while (run := await core.run_store.find(row["id"])) and run.status not in ENDED:
            await core.run_store.commit(transitions.cancel(run, run.agent, run.run_id, OPERATOR, utcnow()))
    return len(rows)
