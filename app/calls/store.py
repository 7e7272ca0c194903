"""Reads calls, and commits their steps."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any

import sqlalchemy as sa

from app.calls.call import BLOCKING, Call
from app.calls.clock import lapse
from app.calls.eligibility import no_such_call
from app.calls.recent_claims import RecentClaims
from app.calls.step import Step
from app.db.database import Database, attempts
from app.db.wakeups import Topic, Wakeups
from app.db.writes import Write, put
from app.journal import Entry, Journal, Wake
from app.models import CALLS
from app.models.calls import CallStatus as Status
from app.values.ids import is_id
from app.values.times import utcnow

SWEEP_BATCH = 200

# People take long over these, so other processes are told of a change at once. The poll covers the rest.
_WAITED_ON = (Status.PENDING, Status.UNKNOWN)

Follower = Callable[[Call], AbstractAsyncContextManager[Entry]]
"""What must change with a call that a run waits on. The commit happens inside the context."""


class CallStore:
    def __init__(self, database: Database, journal: Journal, wakeups: Wakeups) -> None:
        self._database = database
        self._journal = journal
        self._wakeups = wakeups
        self.follower: Follower | None = None
        self.recent_claims = RecentClaims()
        wakeups.add_probe("call", lambda ids: database.versions(CALLS, ids))

    async def find(self, **key: object) -> Call | None:
        """A deadline that has passed is applied first, so none depends on the sweeper."""
        for _ in attempts():
            row = await self._database.get(CALLS, Call._fields, **key)
            if row is None:
                return None
            call = Call(**row)
            step = lapse(call, utcnow())
            if not step.changed:
                break
            await self.commit(step)
        return call

    async def read(self, id: str) -> Call:
        call = await self.find(id=id) if is_id(id) else None
        if call is None:
            raise no_such_call()
        return call

    async def read_all(self, ids: Sequence[str]) -> list[Call]:
        """Those that exist, in the order given."""
        found = await asyncio.gather(*(self.find(id=id) for id in ids if is_id(id)))
        return [call for call in found if call]

    async def wait(self, id: str, status: Status, seconds: float, check: Callable[[Call], None]) -> Call:
        """The call once it has left `status`, or as it stands after `seconds`. `check` may refuse it."""
        end = time.monotonic() + seconds
        with self._wakeups.watch(Topic("call", id)) as watch:
            call = await self.read(id)
            check(call)
            while True:
                left = end - time.monotonic()
                if call.status is not status or left <= 0 or self._wakeups.closing:
                    return call
                if call.due_at:
                    left = min(left, (call.due_at - utcnow()).total_seconds())
                version = call.version
                # A waiter must not keep a megabyte of arguments in memory.
                del call
                await watch.wait(version, left)
                call = await self.read(id)

    async def commit(self, step: Step, *guards: Write) -> bool:
        before, call = step.before, step.call
        entry = entry_for(step.adding(*guards) if guards else step)
        if (
            before
            and call.awaited
            and self.follower
            and (before.status in BLOCKING) != (call.status in BLOCKING)
        ):
            async with self.follower(call) as following:
                committed = await self._journal.commit(entry, following)
        else:
            committed = await self._journal.commit(entry)
        if committed:
            self.recent_claims.note(step)
        return committed

    async def sweep(self, *where: sa.ColumnElement[Any]) -> bool:
        """Applies every deadline that has passed, and says whether there was any."""
        swept = False
        due = sa.select(CALLS.c.id).where(CALLS.c.due_at <= utcnow(), *where).order_by(CALLS.c.due_at)
        while rows := await self._database.rows(due.limit(SWEEP_BATCH)):
            await asyncio.gather(*(self.find(id=row["id"]) for row in rows))
            swept = True
        return swept


def entry_for(step: Step) -> Entry:
    before = step.before
    if not step.changed:
        return Entry(step.writes, step.events)
    wakes = [Wake(Topic("call", before.id), before.status in _WAITED_ON)] if before else []
    return Entry([put(CALLS, before, step.call), *step.writes], step.events, wakes)
