"""Reads runs, commits their steps, and keeps each in step with the calls that it waits on."""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from typing import Any

import sqlalchemy as sa

from app.audit.events import Source
from app.calls import decisions
from app.calls.call import Call
from app.calls.commands import Cancel
from app.calls.fence import run_key
from app.calls.store import SWEEP_BATCH, CallStore, entry_for
from app.db.database import Database, attempts
from app.db.turns import Turns
from app.db.wakeups import Topic, Wakeups
from app.db.writes import put
from app.journal import Entry, Journal, Wake
from app.models import CALLS, RUNS
from app.models.calls import CallStatus
from app.models.runs import RunStatus as Status
from app.runs import transitions
from app.runs.run import Run
from app.runs.transitions import RunStep
from app.values.times import utcnow

# Spelt out, so that the planner can match the partial index.
IS_READY = sa.text("runs.status = 'ready'")
_UNCLAIMED = (CallStatus.PENDING, CallStatus.APPROVED)


class RunStore:
    def __init__(self, database: Database, journal: Journal, wakeups: Wakeups, calls: CallStore) -> None:
        self._database = database
        self._journal = journal
        self._calls = calls
        self._turns = Turns()
        calls.follower = self._following
        wakeups.add_probe("run", lambda ids: database.versions(RUNS, ids))
        wakeups.add_probe("ready", self._last_ready)

    async def find(self, id: str) -> Run | None:
        """A lease that has lapsed is applied first, so none depends on the sweeper."""
        for _ in attempts():
            run = await self._get(id)
            if run is None or not (step := transitions.lapse(run, utcnow())).changed:
                break
            await self.commit(step)
        return run

    async def find_swept(self, id: str) -> Run | None:
        """As `find`, and so too for the deadlines of the calls that it waits on."""
        run = await self.find(id)
        if run and run.status is Status.SUSPENDED and await self._calls.sweep(CALLS.c.id.in_(run.blocked_by)):
            return await self.find(id)
        return run

    async def state(self, run: Run) -> str | None:
        """None if the run has moved on to another state."""
        row = await self._database.get(RUNS, ("state",), id=run.id, state_hash=run.state_hash)
        return row["state"] if row else None

    async def commit(self, step: RunStep, *others: Entry) -> bool:
        if step.run.status is Status.FAILED and step.events:
            return await self.commit_with_calls(step, step.events[0].source, "The run failed.")
        return await self._journal.commit(_entry(step), *others)

    async def commit_with_calls(self, step: RunStep, source: Source, reason: str) -> bool:
        """Ends a run and cancels its unclaimed calls, so that nobody decides what will never run."""
        cancels = await self._cancels(step.run, source, reason)
        if (step.changed or cancels) and not await self._journal.commit(_entry(step), *cancels):
            return False
        # There may have been many, or one more may have arrived meanwhile.
        while rest := await self._cancels(step.run, source, reason):
            await self._journal.commit(*rest)
        return True

    async def _cancels(self, run: Run, source: Source, reason: str) -> list[Entry]:
        its = CALLS.c.run_id == run.run_id, CALLS.c.agent == run.agent, CALLS.c.status.in_(_UNCLAIMED)
        rows = await self._database.rows(sa.select(CALLS.c.id).where(*its).limit(SWEEP_BATCH))
        return [
            entry_for(
                decisions.cancel(call, source, Cancel(expected_status=call.status, reason=reason), utcnow())
            )
            for call in await self._calls.read_all([row["id"] for row in rows])
            if call.status in _UNCLAIMED
        ]

    async def sweep(self, *where: sa.ColumnElement[Any]) -> None:
        due = sa.select(RUNS.c.id).where(RUNS.c.due_at <= utcnow(), *where).order_by(RUNS.c.due_at)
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
    async def _following(self, call: Call) -> AsyncIterator[Entry]:
        """A suspend raises the version of each call that it waits on, so neither can miss the other."""
        id = run_key(call.agent, call.run_id)
        async with self._turns.at(id):
            run = await self._get(id)
            yield _entry(transitions.follow(run, call, utcnow())) if run else Entry()


def _entry(step: RunStep) -> Entry:
    before, run = step.before, step.run
    if not step.changed:
        return Entry()
    wakes = []
    if before and before.status is not run.status:
        wakes.append(Wake(Topic("run", run.id), before.status is Status.SUSPENDED))
    if step.events and run.status is Status.READY:
        wakes.append(Wake(Topic("ready", run.agent)))
    return Entry([put(RUNS, before, run, **step.more)], step.events, wakes)
