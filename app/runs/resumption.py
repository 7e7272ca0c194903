"""Hands a ready run to one worker, waiting for one if asked."""

import math
import time
from typing import NamedTuple

import sqlalchemy as sa

from app.calls.call import Call
from app.calls.run_lease import run_key
from app.calls.store import CallStore
from app.db.database import Database
from app.db.wakeups import Topic, Wakeups
from app.errors import Code, Refusal
from app.identity.principal import Actor
from app.models import RUNS
from app.models.principals import Role
from app.runs import transitions
from app.runs.commands import Resume
from app.runs.holding import Holding
from app.runs.run import Run
from app.runs.store import IS_READY, RunStore
from app.values.secrets import fingerprint
from app.values.times import utcnow

# Workers that wake together each find one of these free, without asking again.
CANDIDATES = 16


class Resumed(NamedTuple):
    run: Run
    state: str
    calls: list[Call]
    """The first of those that it waited on. Mostly they are all."""
    further: list[list[str]]
    """The ids of the rest, in batches that are safe to read at once."""


def no_such_run() -> Refusal:
    return Refusal(Code.NOT_FOUND, "There is no such run.")


class Resumption:
    def __init__(
        self, database: Database, wakeups: Wakeups, store: RunStore, calls: CallStore, holding: Holding
    ) -> None:
        self._holding = holding
        self._database = database
        self._wakeups = wakeups
        self._store = store
        self._calls = calls

    async def resume(self, actor: Actor, command: Resume, *, with_calls: bool = True) -> Resumed | None:
        actor.require(Role.AGENT)
        end = time.monotonic() + command.wait
        id = run_key(actor.name, command.run_id) if command.run_id else None
        with self._wakeups.watch(Topic("run", id) if id else Topic("ready", actor.name)) as watch:
            while True:
                mark, resumed = await (
                    self._named(actor, id, command, with_calls)
                    if id
                    else self._any(actor, command, with_calls)
                )
                left = end - time.monotonic()
                if resumed or left <= 0 or self._wakeups.closing:
                    return resumed
                await watch.wait(mark, left if id else min(left, await self._next_retry(actor, command)))

    async def _named(
        self, actor: Actor, id: str, command: Resume, with_calls: bool
    ) -> tuple[object, Resumed | None]:
        while True:
            run = await self._store.find_swept(id)
            if run is None:
                raise no_such_run()
            change = transitions.resume(run, actor.source, command, utcnow())
            if change is None or await self._holding.holds(run):
                return run.version, None
            # Read first: a failure after the commit would leave the run leased to nobody.
            state = await self._store.state(run)
            first, *further = await self._calls.batches_of(run.waiting_on if with_calls else []) or [[]]
            calls = await self._calls.read_all(first)
            if state is not None and (not change.changed or await self._store.commit(change)):
                return None, Resumed(change.run, state, calls, further)

    async def _any(self, actor: Actor, command: Resume, with_calls: bool) -> tuple[object, Resumed | None]:
        await self._calls.sweep()
        await self._store.sweep()
        mark = await self._store.ready_mark(actor.name)
        mine = sa.select(RUNS.c.id).where(*_in_queue(actor, command))
        # A worker whose reply was lost gets the same run again.
        held = await self._database.rows(mine.where(RUNS.c.lease_hash == fingerprint(command.lease_token)))
        ready = mine.where(~_is_backing_off()).order_by(RUNS.c.updated_at).limit(CANDIDATES)
        while rows := held or await self._database.rows(ready.where(*await self._can_go_on(actor))):
            held = []
            for row in rows:
                try:
                    _, resumed = await self._named(actor, row["id"], command, with_calls)
                except Refusal as refusal:
                    if refusal.code is not Code.STATUS_CONFLICT:
                        raise
                else:
                    if resumed:
                        return None, resumed
        return mark, None

    async def _can_go_on(self, actor: Actor) -> list[sa.ColumnElement[bool] | sa.TextClause]:
        paused = await self._holding.condition(actor.name)
        return [IS_READY] if paused is None else [IS_READY, ~paused]

    async def _next_retry(self, actor: Actor, command: Resume) -> float:
        """Seconds until the first back-off in the queue ends. Nothing wakes a waiter for that."""
        first = sa.select(RUNS.c.retry_at).where(
            *_in_queue(actor, command), *await self._can_go_on(actor), RUNS.c.retry_at.is_not(None)
        )
        rows = await self._database.rows(first.order_by(RUNS.c.retry_at).limit(1))
        return max((rows[0]["retry_at"] - utcnow()).total_seconds(), 0.01) if rows else math.inf


def _in_queue(actor: Actor, command: Resume) -> list[sa.ColumnElement[bool]]:
    return [RUNS.c.agent == actor.name, *([RUNS.c.queue == command.queue] if command.queue else [])]


def _is_backing_off() -> sa.ColumnElement[bool]:
    """A time further off than any back-off was set by a clock that was wrong."""
    now = utcnow()
    return sa.and_(
        RUNS.c.retry_at.is_not(None), RUNS.c.retry_at.between(now, now + transitions.LONGEST_BACK_OFF)
    )
