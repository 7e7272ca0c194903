"""Reads calls, unmasked, and commits their changes.

What people and agents ask for goes through `operations`.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, suppress
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from app.archives.catalog import Archives
from app.calls.call import BLOCKING, UNCLAIMED, Call
from app.calls.eligibility import asked_seat, check_may_read, may_read, no_such_call
from app.calls.facts.index import FactIndex
from app.calls.own_copies import OwnCopies
from app.calls.transitions.change import ENTERED, CallChange
from app.calls.transitions.deadlines import apply_deadlines
from app.calls.transitions.redaction import take_on_redactions
from app.calls.transitions.stopping import leave_out_pauses
from app.db.cached import Cached
from app.db.database import Database, attempts
from app.db.wakeups import Topic, Wakeups
from app.db.writes import Write, put
from app.errors import Code, InDoubt, Refusal
from app.events import EventType, Source
from app.identity.directory import Directory
from app.identity.principal import Actor
from app.models import CALLS, EVENTS
from app.models.calls import CallStatus as Status
from app.pauses.operations import Pauses
from app.pauses.pause import Pause
from app.policy.versions import Policies
from app.unit_of_work import ChangeSet, UnitOfWork, Wake
from app.values.ids import is_id
from app.values.pages import in_batches
from app.values.times import is_in_future, utcnow

SWEEP_BATCH = 200
SIZES = sa.select(CALLS.c.id, CALLS.c.size)
"""For `in_batches`. A call can hold 17 MiB, so no count of calls is safe to read at once."""
_WITHOUT_VALUES: dict[str, Any] = {"arguments": {}, "original_arguments": None, "context": {}, "result": None}
_OUTLINE = tuple(name for name in Call._fields if name not in _WITHOUT_VALUES)

Where = Sequence[sa.ColumnElement[bool]]

# People take long over these, so other processes are told of a change at once. The poll covers the rest.
_WAITED_ON = (Status.PENDING, Status.UNKNOWN)

Follower = Callable[[Call], AbstractAsyncContextManager[ChangeSet]]
"""What must change with a call that a run waits on. The commit happens inside the context."""


class CallStore:
    def __init__(
        self,
        database: Database,
        unit_of_work: UnitOfWork,
        wakeups: Wakeups,
        fact_index: FactIndex,
        directory: Cached[Directory],
        pauses: Pauses,
        policies: Policies,
        archives: Archives,
    ) -> None:
        self.archives = archives
        self._policies = policies
        self._directory = directory
        self.pauses = pauses
        self._fact_index = fact_index
        self._database = database
        self._unit_of_work = unit_of_work
        self._wakeups = wakeups
        self.follower: Follower | None = None
        self._copies = OwnCopies()
        pauses.after_lift = self._move_deadlines
        wakeups.add_probe("call", lambda ids: database.versions(CALLS, ids))

    async def find(self, **key: object) -> Call | None:
        """A deadline that has passed and a new redaction are applied first, so none depends on a sweeper."""
        for _ in attempts():
            row = await self._database.get(CALLS, Call._fields, **key)
            if row is None:
                return None
            call, now = Call._make(row.values()), utcnow()
            change = apply_deadlines(call, now)
            if change.changed and (moved := await self._without_pauses(call, now)).changed:
                change = moved
            if not call.ended and (redacted := await self.with_new_redactions(call)).changed:
                change = redacted
            if not change.changed:
                break
            await self.commit(change)
        return call

    async def read(self, id: str, asker: Actor | None = None) -> Call:
        """It checks no rights, except that an `asker` who may know is told of a call that is archived."""
        call = await self.find(id=id) if is_id(id) else None
        if call is None:
            if asker and is_id(id):
                await self.archives.refuse_if_archived(asker, id=id)
            raise no_such_call()
        return call

    async def own_copy(self, id: str) -> Call | None:
        """See `app.calls.own_copies`. None if `find` would first apply a deadline or a redaction."""
        call = self._copies.get(id)
        if call and call.due_at and utcnow() < call.due_at:
            return None if (await self.with_new_redactions(call)).changed else call
        return None

    async def read_as(self, actor: Actor, id: str) -> Call:
        """As `read`, but refuses someone who may not read the call. It is still unmasked."""
        call = await self.read(id, actor)
        await self.check_may_read(actor, call)
        return call

    async def check_may_read(self, actor: Actor, call: Call) -> None:
        """An approver may also read the facts of a call that they are asked about."""
        try:
            check_may_read(actor, call, await self._directory.get(), utcnow())
        except Refusal as refusal:
            if refusal.code is not Code.NOT_ELIGIBLE or not await self.asking_about(actor, call):
                raise

    async def is_only_a_fact_to(self, actor: Actor, call: Call) -> bool:
        """Whether they may not read the call for its own sake."""
        return not may_read(actor, call, await self._directory.get(), utcnow())

    async def asking_about(self, actor: Actor, lookup: Call) -> list[Call]:
        """The calls that have the look-up as a fact, and this person among their approvers.

        An erased one does not count, since its secrets could no longer be masked in the look-up.
        """
        ids = await self.using_as_fact(lookup, CALLS.c.audience.is_not(None), CALLS.c.erased_at.is_(None))
        calls = await self.read_outlines(ids)
        directory, now = await self._directory.get(), utcnow()
        asked = [one.id for one in calls if asked_seat(actor.principal, one, directory, now)]
        return [one for one in await self.read_together(asked) if not one.erased_at]

    async def using_as_fact(self, call: Call, *where: sa.ColumnElement[bool]) -> list[str]:
        """The ids of the calls that have this one among their facts."""
        if not call.can_be_a_fact:
            return []
        rows = await self._database.rows(
            sa.select(CALLS.c.id, CALLS.c.facts).where(is_near(call), CALLS.c.facts.is_not(None), *where)
        )
        return [row["id"] for row in rows if call.id in row["facts"].values()]

    async def settler_of(self, call: Call) -> str | None:
        """The person who said how an unknown call ended, if one did. Only the log names them."""
        if call.status not in (Status.SUCCEEDED, Status.FAILED) or call.claim_hash is not None:
            return None
        return await self.last_to(call, ENTERED[call.status])

    async def last_to(self, call: Call, did: EventType) -> str | None:
        """Who caused the call's latest event of that type."""
        actors = sa.select(EVENTS.c.actor).filter_by(call=call.id, type=did.value)
        rows = await self._database.rows(actors.order_by(EVENTS.c.id.desc()).limit(1))
        return rows[0]["actor"] if rows else None

    async def read_all(self, ids: Sequence[str]) -> list[Call]:
        """The calls with these ids that exist, in the order given."""
        found = await asyncio.gather(*(self.find(id=id) for id in ids if is_id(id)))
        return [call for call in found if call]

    async def read_together(self, ids: Sequence[str]) -> list[Call]:
        """As `read_all`, for a list: it takes one query, unless a deadline has passed."""
        wanted, now = {*filter(is_id, ids)}, utcnow()
        rows = await self._database.get_all(CALLS, Call._fields, wanted) if wanted else []
        found = {call.id: call for call in map(Call._make, rows)}
        overdue = [id for id, call in found.items() if call.due_at and call.due_at <= now]
        with suppress(InDoubt):
            found |= {call.id: call for call in await self.read_all(overdue)}
        return [found[id] for id in ids if id in found]

    async def read_outlines(self, ids: Sequence[str]) -> list[Call]:
        """As `read_together` for any number, but without arguments, context and results.

        A change to one of these must record no event with a payload, since it could not be masked.
        """
        wanted, now = {*filter(is_id, ids)}, utcnow()
        rows = await self._database.get_all(CALLS, _OUTLINE, wanted) if wanted else []
        found = {row[0]: Call(**dict(zip(_OUTLINE, row, strict=True)), **_WITHOUT_VALUES) for row in rows}
        for id in [id for id, call in found.items() if call.due_at and call.due_at <= now]:
            found[id] = (await self.read(id))._replace(**_WITHOUT_VALUES)
        return [found[id] for id in ids if id in found]

    async def batches_of(self, ids: Sequence[str]) -> list[list[str]]:
        """The ids that exist, in the order given, in batches that are safe to read at once."""
        sizes = dict(await self._database.get_all(CALLS, ("id", "size"), ids) if ids else [])
        return [*in_batches(({"id": id, "size": sizes[id]} for id in ids if id in sizes), SWEEP_BATCH)]

    async def wait_as(self, actor: Actor, id: str, status: Status, seconds: float) -> Call:
        """As `read_as`, once the call has left `status`, or as it stands after `seconds`."""
        end = time.monotonic() + seconds
        with self._wakeups.watch(Topic("call", id)) as watch:
            call = await self.read_as(actor, id)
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

    async def commit(
        self, change: CallChange, *guards: Write, together_with: Sequence[CallChange] = ()
    ) -> bool:
        """Stores the change. Returns False, and stores nothing, if a row that it depends on has changed.

        It does the same for a payload that was masked before the policy came to redact more of the call.
        """
        if change.before and any(event.payload for event in change.events):
            as_masked = change.before._replace(terms=change.call.terms)
            if (await self.with_new_redactions(as_masked)).changed:
                return False
        if change.changed:
            change = await self._fact_index.updated(change)
        others = [*map(change_set_for, together_with)]
        before, call = change.before, change.call
        change_set = change_set_for(change.with_writes(*guards) if guards else change)
        if (
            before
            and call.awaited
            and self.follower
            and (before.status in BLOCKING) != (call.status in BLOCKING)
        ):
            async with self.follower(call) as following:
                committed = await self._unit_of_work.commit(change_set, following, *others)
        else:
            committed = await self._unit_of_work.commit(change_set, *others)
        self._copies.follow(change, committed=committed)
        if committed:
            self._fact_index.committed(change)
        return committed

    async def commit_index(self, change: CallChange) -> bool:
        """Stores a change that only indexes a call, under definitions of facts that the caller has chosen."""
        return await self._unit_of_work.commit(change_set_for(change))

    async def sweep(self, *where: sa.ColumnElement[Any]) -> bool:
        """Applies every deadline that has passed, and says whether there was any."""
        swept = False
        due = SIZES.where(CALLS.c.due_at <= utcnow(), *where).order_by(CALLS.c.due_at)
        with suppress(InDoubt):
            while rows := await self._database.rows(due.limit(SWEEP_BATCH)):
                for ids in in_batches(rows, SWEEP_BATCH):
                    await self.read_all(ids)
                swept = True
        return swept

    async def id_batches(self, where: Where) -> AsyncIterator[list[str]]:
        """The ids of the calls that match now, oldest first."""
        rows = await self._database.rows(SIZES.where(*where))
        for ids in in_batches(sorted(rows, key=lambda row: row["id"]), SWEEP_BATCH):
            yield ids

    async def change_all(
        self, where: Where, transition: Callable[[Call], Awaitable[CallChange]]
    ) -> AsyncIterator[CallChange]:
        """Changes each call that matches, and yields the changes. One that loses a race holds up no other."""

        async def commit(call: Call) -> CallChange:
            for _ in attempts():
                change = await transition(call)
                if not change.changed or await self.commit(change):
                    break
                call = await self.read(call.id)
            return change

        async for ids in self.id_batches(where):
            for change in await asyncio.gather(*map(commit, await self.read_together(ids))):
                if change.changed:
                    yield change

    async def cancel_all(self, where: Where, source: Source, reason: str) -> AsyncIterator[CallChange]:
        """Cancels the pending and approved calls that match. The approved go first, since they could run."""

        async def cancel(call: Call) -> CallChange:
            change, is_open = CallChange.of(call), call.status in UNCLAIMED
            return change.enter(Status.CANCELLED, utcnow(), source, reason=reason) if is_open else change

        for statuses in ([Status.APPROVED], UNCLAIMED):
            async for change in self.change_all([*where, CALLS.c.status.in_(statuses)], cancel):
                yield change

    async def with_new_redactions(self, call: Call) -> CallChange:
        try:
            today = (await self._policies.current()).redactions(call.tool)
        except Refusal:
            # A result must be stored even while the policy cannot be read.
            today = ()
        return take_on_redactions(call, today, utcnow()) if today else CallChange.of(call)

    async def _without_pauses(self, call: Call, now: datetime) -> CallChange:
        if call.status is not Status.APPROVED:
            return CallChange.of(call)
        pauses, tools = (
            [pause for pause in await self.pauses.history() if pause.names(call.agent)],
            {call.tool},
        )
        if (call.awaited or call.started_at) and any(pause.tools for pause in pauses):
            # It waits for a resume, which a pause of any of the run's approved calls holds up.
            beside = sa.select(CALLS.c.tool, CALLS.c.status).filter_by(run_id=call.run_id, agent=call.agent)
            rows = await self._database.rows(beside.distinct())
            tools |= {row["tool"] for row in rows if row["status"] is Status.APPROVED}
        holding = [pause for pause in pauses if any(pause.covers(call.agent, tool) for tool in tools)]
        # One that was lifted in the future would seem to go on.
        holding = [pause for pause in holding if not (pause.lifted_at and is_in_future(pause.lifted_at))]
        return leave_out_pauses(call, holding, now)

    async def _move_deadlines(self, lifted: Pause) -> None:
        """So that `expires_at` is true again. A deadline that this misses is moved when it comes."""
        approved = CALLS.c.status == Status.APPROVED
        rows = await self._database.rows(sa.select(CALLS.c.agent).where(approved).distinct())
        where = [approved, CALLS.c.agent.in_([row["agent"] for row in rows if lifted.names(row["agent"])])]
        async for _ in self.change_all(where, lambda call: self._without_pauses(call, utcnow())):
            pass


def is_near(call: Call) -> sa.ColumnElement[bool]:
    """Selects the calls of its run and its thread. As a subquery, or SQLite would follow a wider index."""
    near = CALLS.c.run_id == call.run_id
    if call.thread_id:
        near |= CALLS.c.thread_id == call.thread_id
    return CALLS.c.id.in_(sa.select(CALLS.c.id).where(near).correlate(None))


def change_set_for(change: CallChange) -> ChangeSet:
    before = change.before
    if not change.changed:
        return ChangeSet(change.writes, change.events)
    wakes = [Wake(Topic("call", before.id), before.status in _WAITED_ON)] if before else []
    # To end it is to say that it never ran, but its claim may be among the writes that were lost.
    ends_unclaimed = bool(before and before.status in UNCLAIMED and change.call.ended)
    return ChangeSet([put(CALLS, before, change.call), *change.writes], change.events, wakes, ends_unclaimed)
