"""Ends the leases, approvals and sessions that began in the future, once they have had their length."""

import math
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

import sqlalchemy as sa

from app.calls.store import CallStore
from app.calls.transitions.deadlines import apply_deadlines
from app.db.database import Database
from app.db.writes import Row
from app.identity.sessions import LINK_LIFE, Sessions
from app.models import CALLS, RUNS
from app.models.calls import CallStatus as Status
from app.models.sessions import SESSIONS
from app.models.standing_approvals import STANDING_APPROVALS
from app.rate_limits.tallies import date_again
from app.runs import transitions
from app.runs.store import RunStore
from app.standing_approvals.operations import StandingApprovals
from app.values.clock import clock
from app.values.times import SKEW, utcnow

TICK_SECONDS = 0.5
# A process also looks when it starts, and when its own clock has stepped. This is for other machines' clocks.
SURVEY_SECONDS = 60


class _Timer(NamedTuple):
    key: Hashable
    length: timedelta
    end: Callable[[], Awaitable[object]]


class Timers:
    def __init__(
        self,
        database: Database,
        calls: CallStore,
        runs: RunStore,
        standing_approvals: StandingApprovals,
        sessions: Sessions,
    ) -> None:
        self._database = database
        self._calls = calls
        self._runs = runs
        self._standing_approvals = standing_approvals
        self._sessions = sessions
        self._running: dict[Hashable, tuple[float, _Timer]] = {}
        self._survey_at, self._steps = -math.inf, 0

    async def tick(self) -> None:
        now, steps = utcnow(), clock.steps
        if clock.elapsed() >= self._survey_at or steps != self._steps:
            await date_again(self._database)
            async for timer in self._beginning_after(now + SKEW):
                self._running.setdefault(timer.key, (clock.elapsed() + timer.length.total_seconds(), timer))
            self._survey_at, self._steps = clock.elapsed() + SURVEY_SECONDS, steps
        ticks = clock.elapsed()
        for timer in [timer for at, timer in self._running.values() if at <= ticks]:
            await timer.end()
            del self._running[timer.key]

    async def _beginning_after(self, soon: datetime) -> AsyncIterator[_Timer]:
        calls = CALLS.c["id", "status", "due_at", "lease_seconds", "created_at", "decided_at"]
        may_have = (
            (CALLS.c.status == Status.RUNNING) | (CALLS.c.created_at > soon) | (CALLS.c.decided_at > soon)
        )
        for row in await self._database.rows(sa.select(*calls).where(CALLS.c.due_at > soon, may_have)):
            is_leased = row["status"] is Status.RUNNING
            began = _lease_start(row) if is_leased else row["decided_at"] or row["created_at"]
            if began > soon:
                key = row["id"], row["due_at"]
                yield _Timer(key, row["due_at"] - began, partial(self._end_call, *key))

        runs = sa.select(*RUNS.c["id", "due_at", "lease_seconds"]).where(RUNS.c.due_at > soon)
        for row in await self._database.rows(runs):
            if (began := _lease_start(row)) > soon:
                key = row["id"], row["due_at"]
                yield _Timer(key, row["due_at"] - began, partial(self._end_lease, *key))

        given = STANDING_APPROVALS.c
        standing = sa.select(*given["id", "created_at", "expires_at"]).where(given.created_at > soon)
        for row in await self._database.rows(standing.where(given.expires_at > soon)):
            end = partial(self._standing_approvals.end, row["id"])
            yield _Timer(row["id"], row["expires_at"] - row["created_at"], end)

        for is_link, life in ((True, LINK_LIFE), (False, self._sessions.life)):
            too_long = SESSIONS.c.is_link == is_link, SESSIONS.c.expires_at > soon + life
            for row in await self._database.rows(sa.select(SESSIONS.c.id).where(*too_long)):
                yield _Timer(row["id"], life, partial(self._sessions.drop, row["id"]))

    async def _end_call(self, id: str, due_at: datetime) -> None:
        while (call := await self._calls.find(id=id)) and call.due_at == due_at:
            # A pause holds an approval's deadline back. The next survey times it afresh.
            if call.status is Status.APPROVED and await self._calls.pauses.covering(call.agent, call.tool):
                return
            await self._calls.commit(apply_deadlines(call, due_at))

    async def _end_lease(self, id: str, due_at: datetime) -> None:
        while (run := await self._runs.find(id)) and run.due_at == due_at:
            change = transitions.lapse(run._replace(due_at=(now := utcnow())), now)
            await self._runs.commit(change._replace(before=run))


def _lease_start(row: Row) -> datetime:
    start: datetime = row["due_at"] - timedelta(seconds=row["lease_seconds"] or 0)
    return start
