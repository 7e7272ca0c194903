"""Reads runs, commits their changes, and keeps each in step with the calls that it waits on."""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

import sqlalchemy as sa

from app.calls.call import UNCLAIMED, Call
from app.calls.commands import Cancel
from app.calls.run_lease import run_key
from app.calls.store import SWEEP_BATCH, CallStore, change_set_for
from app.calls.transitions import decisions
from app.db.database import Database, attempts
from app.db.keyed_lock import KeyedLock
from app.db.wakeups import Topic, Wakeups
from app.db.writes import put
from app.errors import InDoubt
from app.events import Source
from app.models import CALLS, RUNS
from app.models.runs import RunStatus as Status
from app.pauses.pause import paused_periods
from app.runs import transitions
from app.runs.run import Run
from app.runs.transitions import Cancellation, RunChange
from app.unit_of_work import ChangeSet, UnitOfWork, Wake
from app.values.pages import in_batches
from app.values.times import ago, utcnow

# Spelt out, so that the planner can match the partial index.
IS_READY = sa.text("runs.status = 'ready'")
_FAILED_WITH_STATE = sa.text("runs.status = 'failed' AND runs.state_hash IS NOT NULL")


class RunStore:
    def __init__(
        self, database: Database, unit_of_work: UnitOfWork, wakeups: Wakeups, calls: CallStore
    ) -> None:
        self._database = database
        self._unit_of_work = unit_of_work
        self._calls = calls
        self._run_locks = KeyedLock()
        calls.follower = self._following
        wakeups.add_probe("run", lambda ids: database.versions(RUNS, ids))
        wakeups.add_probe("ready", self._last_ready)

    async def find(self, id: str) -> Run | None:
        """Reads a run.

        A lease that has lapsed is applied first, so no answer depends on the sweeper's timing.
        """
        for _ in attempts():
            run = await self._get(id)
            if run is None or not (change := transitions.lapse(run, utcnow())).changed:
                break
            await self.commit(
                transitions.lapse(run, utcnow(), counts=False) if await self._was_paused(run) else change
            )
        return run

    async def _was_paused(self, run: Run) -> bool:
        """During the lease that has lapsed. A worker that does not know of pauses gives up at one."""
        assert run.due_at
        pauses = [pause for pause in await self._calls.pauses.history() if pause.names(run.agent)]
        return bool(
            paused_periods(pauses, run.due_at - timedelta(seconds=run.lease_seconds or 0), run.due_at)
        )

    async def find_swept(self, id: str) -> Run | None:
        """As `find`, and first applies the deadlines of the calls that the run waits on."""
        run = await self.find(id)
        if run and run.status is Status.SUSPENDED and await self._calls.sweep(CALLS.c.id.in_(run.blocked_by)):
            return await self.find(id)
        return run

    async def state(self, run: Run) -> str | None:
        """The run's saved state, or None if it has saved another since `run` was read."""
        row = await self._database.get(RUNS, ("state",), id=run.id, state_hash=run.state_hash)
        return row["state"] if row else None

    async def commit(self, change: RunChange, *others: ChangeSet) -> bool:
        if change.cancellation:
            return await self._commit_with_calls(change, change.events[0].source, change.cancellation)
        return await self._unit_of_work.commit(_change_set(change), *others)

    async def _commit_with_calls(self, change: RunChange, source: Source, cancellation: Cancellation) -> bool:
        """Commits a change to a run, and cancels its unclaimed calls."""
        cancels = await self._cancels(change.run, source, cancellation)
        if (change.changed or cancels) and not await self._unit_of_work.commit(_change_set(change), *cancels):
            return False
        # There may have been many, or one more may have arrived meanwhile.
        while rest := await self._cancels(change.run, source, cancellation):
            await self._unit_of_work.commit(*rest)
        return True

    async def _cancels(self, run: Run, source: Source, cancellation: Cancellation) -> list[ChangeSet]:
        reason, only_tied = cancellation
        its = CALLS.c.run_id == run.run_id, CALLS.c.agent == run.agent, CALLS.c.status.in_(UNCLAIMED)
        rows = await self._database.rows(sa.select(CALLS.c.id, CALLS.c.size, CALLS.c.terms).where(*its))
        wanted = (row for row in rows if not only_tied or row["terms"].get("tied_to_lease"))
        return [
            change_set_for(
                decisions.cancel(call, source, Cancel(expected_status=call.status, reason=reason), utcnow())
            )
            for call in await self._calls.read_all(next(in_batches(wanted, SWEEP_BATCH), []))
            if call.status in UNCLAIMED
        ]

    async def discard(self, run: Run) -> None:
        """Deletes a run that nobody holds, unless one has started it again. Its events stay in the log."""
        unused = (
            RUNS.c.id == run.id,
            RUNS.c.status == Status.INTERRUPTED,
            RUNS.c.released_hash == run.released_hash,
        )
        await self._database.transact(
            lambda connection: connection.execute(sa.delete(RUNS).where(*unused)).close()
        )

    async def drop_old_states(self) -> None:
        """Drops the state of the failed runs that nobody has retried in time."""
        old = RUNS.c.updated_at < ago(transitions.FAILED_STATE_KEPT)
        due = sa.select(RUNS.c.id).where(_FAILED_WITH_STATE, old).limit(SWEEP_BATCH)
        for row in await self._database.rows(due):
            if run := await self._get(row["id"]):
                await self.commit(transitions.drop_state(run))

    async def sweep(self) -> None:
        due = sa.select(RUNS.c.id).where(RUNS.c.due_at <= utcnow()).order_by(RUNS.c.due_at)
        with suppress(InDoubt):
            while rows := await self._database.rows(due.limit(SWEEP_BATCH)):
                await asyncio.gather(*(self.find(row["id"]) for row in rows))

    async def ready_mark(self, agent: str) -> object:
        """Changes whenever one of the agent's runs becomes ready."""
        return (await self._last_ready([agent])).get(agent)

    async def _last_ready(self, agents: Collection[str]) -> dict[str, object]:
        last = sa.select(RUNS.c.agent, sa.func.count().label("n"), sa.func.max(RUNS.c.updated_at).label("at"))
        rows = await self._database.rows(
            last.where(IS_READY, RUNS.c.agent.in_(agents)).group_by(RUNS.c.agent)
        )
        return {row["agent"]: (row["n"], row["at"]) for row in rows}

    async def _get(self, id: str) -> Run | None:
        row = await self._database.get(RUNS, Run._fields, id=id)
        return Run(**row) if row else None

    @asynccontextmanager
    async def _following(self, call: Call) -> AsyncIterator[ChangeSet]:
        """A suspend raises the version of each call that it waits on, so neither can miss the other."""
        id = run_key(call.agent, call.run_id)
        async with self._run_locks.lock(id):
            run = await self._get(id)
            yield _change_set(transitions.follow(run, call, utcnow())) if run else ChangeSet()


def _change_set(change: RunChange) -> ChangeSet:
    before, run = change.before, change.run
    if not change.changed:
        return ChangeSet()
    wakes = []
    if before and before.status is not run.status:
        wakes.append(Wake(Topic("run", run.id), before.status is Status.SUSPENDED))
    if change.events and run.status is Status.READY:
        wakes.append(Wake(Topic("ready", run.agent)))
    return ChangeSet([put(RUNS, before, run, **change.more)], change.events, wakes)
