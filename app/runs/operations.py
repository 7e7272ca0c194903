"""The operations of runs.

Like those of calls, each reads, decides, and commits guarded by the row's version.
"""

import time
from collections.abc import Callable
from datetime import datetime

import sqlalchemy as sa

from app.calls.admission import StandingApprovalHooks
from app.calls.evaluator import check_size
from app.calls.run_lease import RUN_CANCELLED, run_key
from app.calls.store import CallStore, change_set_for
from app.calls.transitions.change import CallChange
from app.config import Settings
from app.db.cached import Cached
from app.db.cursors import bad_cursor
from app.db.database import Database, attempts
from app.db.wakeups import Topic, Wakeups
from app.errors import Code, Refusal
from app.identity.directory import Directory
from app.identity.principal import Actor
from app.models import CALLS, RUNS
from app.models.principals import Role
from app.models.runs import RunStatus as Status
from app.runs import transitions
from app.runs.commands import (
    CancelRun,
    ExtendLease,
    Finish,
    Release,
    RetryRun,
    RunQuery,
    Start,
    Suspend,
    TakeEnded,
)
from app.runs.holding import Holding
from app.runs.resumption import CANDIDATES, Resumption, no_such_run
from app.runs.run import Run
from app.runs.store import RunStore
from app.runs.transitions import RunChange
from app.values.pages import Page, fitting
from app.values.times import SKEW, rfc3339, utcnow


class Runs:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        wakeups: Wakeups,
        store: RunStore,
        calls: CallStore,
        directory: Cached[Directory],
        standing_approvals: StandingApprovalHooks,
    ) -> None:
        self._settings = settings
        self._database = database
        self._wakeups = wakeups
        self._store = store
        self._calls = calls
        self._directory = directory
        self._standing_approvals = standing_approvals
        self._holding = Holding(database, calls.pauses)
        self.resume = Resumption(database, wakeups, store, calls, self._holding).resume

    async def get(
        self,
        actor: Actor,
        run_id: str,
        wait: float = 0,
        status: Status = Status.SUSPENDED,
        agent: str | None = None,
    ) -> Run:
        actor.require(Role.AGENT, Role.AUDITOR, Role.ADMIN)
        id, end = run_key(await self._whose(actor, run_id, agent), run_id), time.monotonic() + wait
        with self._wakeups.watch(Topic("run", id)) as watch:
            while True:
                run = await self._holding.as_told(_found(await self._store.find_swept(id)))
                left = end - time.monotonic()
                if run.status is not status or left <= 0 or self._wakeups.closing:
                    return run.shown_to(actor)
                await watch.wait(run.version, left)

    async def page(self, actor: Actor, query: RunQuery) -> Page[Run]:
        """Newest first. An output can quote redacted values, so only the agent is given it."""
        actor.require(Role.AGENT, Role.AUDITOR, Role.ADMIN)
        await self._calls.sweep()
        await self._store.sweep()
        own = actor.principal.has(Role.AGENT)
        wanted = query.model_dump(exclude={"limit", "cursor"}, exclude_none=True)
        told = dict(RUNS.c.items()) | {
            "status": await self._holding.status_as_told(actor.name if own else query.agent)
        }
        where = [told[name] == value for name, value in wanted.items()]
        if own:
            where.append(RUNS.c.agent == actor.name)
        if actor.principal.is_confined:
            where.append(RUNS.c.agent.in_((await self._directory.get()).agents_seen_by(actor.principal)))
        if query.cursor:
            where.append(_before(query.cursor))
        order = RUNS.c.created_at.desc(), RUNS.c.id.desc()
        sizes = sa.select(RUNS.c.id, RUNS.c.size, RUNS.c.created_at).where(*where).order_by(*order)
        found = await self._database.rows(sizes.limit(query.limit + 1))
        ids = fitting(found, query.limit, lambda row: f"{rfc3339(row['created_at'])}/{row['id']}")
        columns = [
            told[name].label(name)
            for name in Run._fields
            if own or name not in ("output", "error", "metadata")
        ]
        rows = await self._database.rows(sa.select(*columns).where(RUNS.c.id.in_(ids.items)).order_by(*order))
        return Page([Run(**row) for row in rows], ids.next_cursor)

    async def start(self, actor: Actor, run_id: str, command: Start) -> RunChange:
        name, source = actor.name, actor.source
        return await self._apply(
            actor, run_id, lambda run, now: transitions.start(run, name, run_id, source, command, now)
        )

    async def heartbeat(self, actor: Actor, run_id: str, command: ExtendLease) -> RunChange:
        return await self._apply(
            actor, run_id, lambda run, now: transitions.heartbeat(_found(run), actor.source, command, now)
        )

    async def release(self, actor: Actor, run_id: str, command: Release) -> RunChange:
        change = await self._apply(
            actor, run_id, lambda run, now: transitions.release(_found(run), actor.source, command, now)
        )
        if command.discard and not await self._has_calls(actor.name, run_id):
            await self._store.discard(change.run)
        return change

    async def finish(self, actor: Actor, run_id: str, command: Finish) -> RunChange:
        size = check_size("output", command.output, self._settings.max_result_bytes)
        return await self._apply(
            actor, run_id, lambda run, now: transitions.finish(_found(run), actor.source, command, size, now)
        )

    async def suspend(self, actor: Actor, run_id: str, command: Suspend) -> RunChange:
        actor.require(Role.AGENT)
        size, limit = (
            len(command.state) // 4 * 3 - command.state[-2:].count("="),
            self._settings.max_state_bytes,
        )
        if size > limit:
            raise Refusal(Code.TOO_LARGE, f"state: is {size:,} bytes, and the limit is {limit:,}")
        ids = list(dict.fromkeys(command.waiting_on))
        for _ in attempts():
            calls = [call for call in await self._calls.read_outlines(ids) if call.agent == actor.name]
            if len(calls) < len(ids):
                raise Refusal(Code.NOT_FOUND, "waiting_on: names a call that does not exist")
            if any(call.run_id != run_id for call in calls):
                raise Refusal(Code.INVALID, "waiting_on: names a call of another run")
            run = await self._store.find(run_key(actor.name, run_id))
            change = transitions.suspend(run, actor.name, run_id, actor.source, command, calls, utcnow())
            marks = [
                change_set_for(CallChange.of(call).update(awaited=True)) for call in calls if not call.ended
            ]
            if not change.changed or await self._store.commit(change, *marks):
                break
        return change._replace(run=await self._holding.as_told(change.run))

    async def cancel(self, actor: Actor, run_id: str, command: CancelRun) -> Run:
        """The run's own row commits first and alone, so that no claim can make it miss. It bars them all.

        Its calls and standing approvals are ended afterwards. If that is cut short, a repeat finishes it.
        """
        actor.require(Role.AGENT, Role.ADMIN)
        agent, source = await self._whose(actor, run_id, command.agent), actor.source
        for _ in attempts():
            run = await self._store.find(run_key(agent, run_id))
            if run is None and not await self._has_calls(agent, run_id):
                raise no_such_run()
            change = transitions.cancel(run, agent, run_id, source, utcnow())
            if not change.changed or await self._store.commit(change):
                break
        its = [CALLS.c.run_id == run_id, CALLS.c.agent == agent]
        async for _cancelled in self._calls.cancel_all(its, source, command.reason or RUN_CANCELLED):
            pass
        await self._standing_approvals.revoke_in_run(agent, run_id, source)
        return change.run.shown_to(actor)

    async def retry(self, actor: Actor, run_id: str, command: RetryRun) -> Run:
        actor.require(Role.AGENT, Role.ADMIN)
        id = run_key(await self._whose(actor, run_id, command.agent), run_id)
        for _ in attempts():
            change = transitions.retry(_found(await self._store.find(id)), actor.source, utcnow())
            if await self._store.commit(change):
                break
        return change.run.shown_to(actor)

    async def take_ended(self, actor: Actor, command: TakeEnded) -> Run | None:
        actor.require(Role.AGENT)
        now = utcnow()
        due = sa.select(RUNS.c.id).where(
            RUNS.c.agent == actor.name,
            RUNS.c.queue == command.queue,
            RUNS.c.report_at >= now - transitions.FAILED_STATE_KEPT,
            # A time further off than this was set by a clock that was wrong.
            (RUNS.c.report_at <= now) | (RUNS.c.report_at > now + transitions.REPORT_AGAIN_AFTER + SKEW),
            RUNS.c.status.in_(command.statuses),
        )
        for row in await self._database.rows(due.order_by(RUNS.c.report_at).limit(CANDIDATES)):
            run = await self._store.find(row["id"])
            if run and (change := transitions.report(run, now)) and await self._store.commit(change):
                return change.run
        return None

    async def acknowledge(self, actor: Actor, run_id: str) -> RunChange:
        return await self._apply(actor, run_id, lambda run, _: transitions.acknowledge(_found(run)))

    async def _whose(self, actor: Actor, run_id: str, agent: str | None) -> str:
        """The agent whose run is meant: an agent's own, the one that a person names, or the only one."""
        if actor.principal.has(Role.AGENT):
            if agent not in (None, actor.name):
                raise no_such_run()
            return actor.name
        directory = await self._directory.get()
        if agent:
            if not actor.principal.sees(agent):
                raise no_such_run()
            return named.name if (named := directory.named(agent)) else agent
        keys = {run_key(one.name, run_id): one.name for one in directory.principals.values()}
        with_calls = await self._database.rows(sa.select(CALLS.c.agent).filter_by(run_id=run_id).distinct())
        agents = {keys[key] for key in await self._database.versions(RUNS, keys)} | {
            row["agent"] for row in with_calls
        }
        agents = {*filter(actor.principal.sees, agents)}
        if len(agents) > 1:
            some = ", ".join(sorted(agents)[:5])
            raise Refusal(
                Code.INVALID, f"agent: must say whose run it is, since several have one with this id: {some}"
            )
        if not agents:
            raise no_such_run()
        return agents.pop()

    async def _has_calls(self, agent: str, run_id: str) -> bool:
        query = sa.select(CALLS.c.id).where(CALLS.c.run_id == run_id, CALLS.c.agent == agent).limit(1)
        return bool(await self._database.rows(query))

    async def _apply(
        self, actor: Actor, run_id: str, transition: Callable[[Run | None, datetime], RunChange]
    ) -> RunChange:
        actor.require(Role.AGENT)
        for _ in attempts():
            change = transition(await self._store.find(run_key(actor.name, run_id)), utcnow())
            if not change.changed or await self._store.commit(change):
                break
        return change


def _found(run: Run | None) -> Run:
    if run is None:
        raise no_such_run()
    return run


def _before(cursor: str) -> sa.ColumnElement[bool]:
    text, _, id = cursor.partition("/")
    try:
        at = datetime.strptime(text, "%Y-%m-%dT%H:%M:%S.%f%z")
        rfc3339(at)
    except (ValueError, OverflowError):
        raise bad_cursor() from None
    return sa.and_(RUNS.c.created_at <= at, sa.or_(RUNS.c.created_at < at, RUNS.c.id < id))
