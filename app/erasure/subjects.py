"""Erases everything on behalf of one person, or in one thread."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple, Self

import sqlalchemy as sa
from pydantic import StrictBool, model_validator

from app.calls.run_lease import run_key
from app.calls.store import CallStore
from app.db.cached import Cached
from app.db.database import Database
from app.erasure.operations import SWEEP_BATCH, Erasure
from app.erasure.report import Report
from app.erasure.run_data import RunData, erasing, obstacle_of
from app.errors import Code, Refusal
from app.identity.directory import Directory
from app.identity.principal import Actor
from app.models import CALLS, RUNS
from app.models.principals import Role
from app.values.fields import Command, Name, Reason, ShortText

WORKING_SECONDS = 20
"""One request stops after about so long, well before a proxy would give up on it."""
CANCELLED = "Its data is being erased."

CancelRun = Callable[[Actor, str, str, str], Awaitable[object]]
"""Takes the run's agent, its id and a reason."""


class Subject(Command):
    on_behalf_of: ShortText | None = None
    """As agents send it. An email matches in any case, and a principal's name and email match each other."""
    thread_id: Name | None = None
    agent: Name | None = None
    """Only this agent's. Needed if several have a thread of that id."""

    @model_validator(mode="after")
    def _names_one(self) -> Self:
        if bool(self.on_behalf_of) == bool(self.thread_id):
            raise ValueError("give either on_behalf_of or thread_id")
        return self


class EraseAll(Subject):
    reason: Reason
    """Stays in the log for good, so it should not name the person."""
    cancel: StrictBool = False
    """First cancels their pending and approved calls, and the runs that they have a call in."""
    dry_run: StrictBool = False
    """Changes nothing, and says what would happen without `cancel`."""


class _Found(NamedTuple):
    calls: list[str]
    runs: dict[str, str | None]
    """Each run's key, and whom its call was for."""
    threads: set[tuple[str, str]]


class SubjectErasure:
    def __init__(
        self,
        database: Database,
        store: CallStore,
        directory: Cached[Directory],
        erasure: Erasure,
        runs: RunData,
        cancel_run: CancelRun,
    ) -> None:
        self._database = database
        self._store = store
        self._directory = directory
        self._erasure = erasure
        self._runs = runs
        self._cancel_run = cancel_run

    async def erase(self, actor: Actor, command: EraseAll) -> Report:
        """Safe to repeat. Runs go first, while the calls still say whose they are."""
        actor.require(Role.ADMIN)
        found = await self._find(command)
        report, stop = Report(threads=found.threads), time.monotonic() + WORKING_SECONDS
        for id, person in found.runs.items():
            await self._erase_run(actor, command, id, person, report)
            if report.runs and not command.dry_run and time.monotonic() > stop:
                report.more = True
                return report
        seen = {*found.calls}
        for start in range(0, len(found.calls), SWEEP_BATCH):
            if report.calls and not command.dry_run and time.monotonic() > stop:
                report.more = True
                break
            ids = found.calls[start : start + SWEEP_BATCH]
            if command.cancel and not command.dry_run:
                async for _ in self._store.cancel_all([CALLS.c.id.in_(ids)], actor.source, CANCELLED):
                    pass
            await asyncio.gather(*(self._erase_call(actor, command, id, seen, report) for id in ids))
        if not command.dry_run:
            await self._erasure.erase_forms()
        return report

    async def _erase_run(
        self, actor: Actor, command: EraseAll, id: str, person: str | None, report: Report
    ) -> None:
        run = await self._runs.find(id)
        if command.dry_run:
            if kept := obstacle_of(run):
                report.keep(kept)
            report.runs += bool(erasing(run))
            return
        cancelled = False
        if run and command.cancel and obstacle_of(run):
            try:
                await self._cancel_run(actor, run["agent"], run["run_id"], CANCELLED)
            except Refusal as refusal:
                # It has ended by itself meanwhile.
                if refusal.code not in (Code.STATUS_CONFLICT, Code.NOT_FOUND):
                    raise
            run, cancelled = await self._runs.find(id), True
        if kept := obstacle_of(run):
            await self._runs.note_for_later(id, person)
            report.keep(kept)
        elif run:
            report.runs += await self._runs.erase(id, actor.source, command.reason) or cancelled

    async def _erase_call(
        self, actor: Actor, command: EraseAll, id: str, seen: set[str], report: Report
    ) -> None:
        call = await self._store.read(id)
        # Before the call itself, by which a second try would find them.
        for repeat in await self._erasure.repeats_of(call):
            if repeat not in seen:
                seen.add(repeat)
                await self._erase_call(actor, command, repeat, seen, report)
        if kept := self._erasure.obstacle_of(call):
            report.keep(kept)
        elif not call.erased_at or call.tool_call_id:
            if not command.dry_run:
                await self._erasure.erase_one(id, actor.source, command.reason)
            report.calls += 1

    async def _find(self, subject: Subject) -> _Found:
        agent = subject.agent and await self._agent(subject.agent)
        runs: dict[str, str | None] = {}
        if subject.on_behalf_of:
            names = await self._spellings(subject.on_behalf_of)
            which = CALLS.c.on_behalf_of.in_(names)
            runs |= dict.fromkeys(await self._runs.noted_for(names), subject.on_behalf_of)
        else:
            in_thread = RUNS.c.thread_id == subject.thread_id
            # A run can learn its thread after its first calls.
            by_run = sa.select(CALLS.c.id).join_from(
                RUNS, CALLS, (CALLS.c.run_id == RUNS.c.run_id) & (CALLS.c.agent == RUNS.c.agent)
            )
            own = sa.select(CALLS.c.id).where(CALLS.c.thread_id == subject.thread_id)
            which = CALLS.c.id.in_(sa.union(by_run.where(in_thread).correlate(None), own.correlate(None)))
            rows = await self._database.rows(sa.select(RUNS.c.id).where(in_thread))
            runs |= dict.fromkeys(row["id"] for row in rows)
        columns = CALLS.c["id", "agent", "run_id", "thread_id", "on_behalf_of", "tool_call_id", "erased_at"]
        rows = await self._database.rows(sa.select(*columns).where(which))
        calls = [row for row in rows if agent in (None, row["agent"])]
        runs |= {
            run_key(row["agent"], row["run_id"]): subject.on_behalf_of or row["on_behalf_of"] for row in calls
        }
        runs = {id: person for id, person in sorted(runs.items()) if agent in (None, id.partition("/")[0])}
        agents = sorted({id.partition("/")[0] for id in runs})
        if subject.thread_id and len(agents) > 1:
            raise Refusal(
                Code.INVALID, f"agent: say whose thread it is, since {', '.join(agents)} each have one"
            )
        threads = {
            (row["agent"], row["thread_id"]) for row in calls if row["thread_id"] and subject.on_behalf_of
        }
        return _Found(
            sorted(row["id"] for row in calls if not row["erased_at"] or row["tool_call_id"]), runs, threads
        )

    async def _agent(self, name: str) -> str:
        if principal := (await self._directory.fresh()).named(name):
            return principal.name
        raise Refusal(Code.INVALID, "agent: there is no such agent")

    async def _spellings(self, person: str) -> set[str]:
        """How calls name them. Any other id must match exactly, since ids can differ only in case."""
        names, column = {person}, CALLS.c.on_behalf_of
        if principal := (await self._directory.fresh()).known_as(person):
            names |= {principal.name, principal.email or principal.name}
        elif "@" not in person:
            return names
        lowered = [sa.func.lower(sa.literal(name, column.type)) for name in names]
        alike = sa.select(column).where(column.is_not(None), sa.func.lower(column).in_(lowered)).distinct()
        return names | {row["on_behalf_of"] for row in await self._database.rows(alike)}
