"""Makes a restored backup safe to serve. What came after the backup is lost, so nothing open is trusted."""

import asyncio
from typing import NamedTuple

import sqlalchemy as sa

from app.audit.events import OPERATOR, Event, EventType
from app.calls.call import Call
from app.calls.grant import Grant
from app.calls.step import Step
from app.calls.store import SWEEP_BATCH
from app.core import Core
from app.db.backup import clear_mark
from app.db.writes import put
from app.journal import Entry
from app.models import CALLS, RUNS
from app.models.calls import CallStatus
from app.models.grants import GRANTS
from app.runs import transitions
from app.runs.run import ENDED
from app.values.times import utcnow

IN_DOUBT = "The database was restored from a backup. This call may have run since the backup was taken."
_OPEN = (CallStatus.PENDING, CallStatus.APPROVED, CallStatus.RUNNING)


class Restored(NamedTuple):
    calls: int
    grants: int
    runs: int
    """Those that were open. They still are, unless they were to be cancelled."""


async def after_restore(core: Core, *, cancel_runs: bool) -> Restored:
    """Safe to run again if it is cut short."""
    done = Restored(await _doubt_calls(core), await _revoke_grants(core), await _open_runs(core, cancel_runs))
    if not core.settings.database_url:
        clear_mark(core.settings.sqlite_file)
    return done


async def _doubt_calls(core: Core) -> int:
    """Reads the rows as they are: one whose deadline has passed since must not be logged as never run."""
    count, query = 0, sa.select(CALLS.c.id).where(CALLS.c.status.in_(_OPEN)).limit(SWEEP_BATCH)

    async def doubt(id: str) -> bool:
        row = await core.database.get(CALLS, Call._fields, id=id)
        if row is None or row["status"] not in _OPEN:
            return False
        # Not `enter`: no command can take a pending or approved call to unknown.
        step = Step.of(Call(**row)).change(
            status=CallStatus.UNKNOWN, error=IN_DOUBT, due_at=None, expires_at=None
        )
        step = step.note(EventType.CALL_UNKNOWN, utcnow(), OPERATOR, payload={"error": IN_DOUBT})
        return await core.call_store.commit(step)

    while rows := await core.database.rows(query):
        count += sum(await asyncio.gather(*(doubt(row["id"]) for row in rows)))
    return count


async def _revoke_grants(core: Core) -> int:
    """One that was revoked after the backup would otherwise be in force again."""
    now = utcnow()
    rows = await core.database.rows(
        sa.select(GRANTS).where(GRANTS.c.revoked_at.is_(None), GRANTS.c.expires_at > now)
    )
    for grant in (Grant(**row) for row in rows):
        event = Event(
            EventType.GRANT_REVOKED, now, OPERATOR, await core.calls.read(grant.call), {"grant": grant.id}
        )
        await core.journal.commit(Entry([put(GRANTS, grant, grant._replace(revoked_at=now))], [event]))
    return len(rows)


async def _open_runs(core: Core, cancel: bool) -> int:
    rows = await core.database.rows(sa.select(RUNS.c.id).where(RUNS.c.status.not_in(ENDED)))
    for row in rows if cancel else ():
        while (run := await core.run_store.find(row["id"])) and run.status not in ENDED:
            await core.run_store.commit(transitions.cancel(run, run.agent, run.run_id, OPERATOR, utcnow()))
    return len(rows)
