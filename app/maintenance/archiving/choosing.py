"""Finds the calls that can be archived.

The calls of one run or thread go together or not at all. One can be another's fact, hide it, quote it in a
caption or repeat its rejection, so a part of them could be judged or shown in a way that the whole was not.
"""

from collections import defaultdict
from collections.abc import AsyncIterator, Iterable, Sequence
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any, NamedTuple

import sqlalchemy as sa

from app.audit.withholding import Withholding
from app.calls.run_lease import run_key
from app.core import Core
from app.db.writes import Row
from app.models import CALLS, RUNS
from app.models.calls import CallStatus
from app.models.deliveries import DELIVERIES, DeliveryStatus
from app.models.standing_approvals import STANDING_APPROVALS
from app.runs.run import ENDED
from app.values.ids import lowest_id
from app.values.times import utcnow

PAGE = 200
MOST_A_BATCH = 5_000

_NAMES = ("run_id", "thread_id")
_CALLS = sa.select(
    *CALLS.c["id", "version", "agent", "call_id", "tool", "status", "terms", *_NAMES],
    *CALLS.c["created_at", "decided_at", "finished_at", "erased_at"],
)

Name = tuple[str, str, str]
"""A run or a thread: its column, its agent and its id."""


class Hold(StrEnum):
    """Why the calls of a run or a thread stay."""

    LATER = "their run or thread has a call that had not ended by then"
    OPEN_RUN = "their run, or a run of their thread, has not ended or can be retried"
    IN_FORCE = "a standing approval or a rejection in their run or thread is still in force"
    UNSENT = "a message about their run or thread is yet to be sent"
    REDACTED = "their run or thread has a call whose events hold a value that is now redacted: erase it"
    TOO_MANY = f"their run or thread has over {MOST_A_BATCH:,} calls"
    CHANGED = "their run or thread changed after the file was begun"
    ERASED = (
        "their run or thread had an erasure after the file was begun, and THE FILE MAY HOLD WHAT WAS ERASED"
    )


class Group(NamedTuple):
    calls: list[Row]
    hold: Hold | None = None

    @property
    def ids(self) -> list[str]:
        return [call["id"] for call in self.calls]


class Chooser:
    def __init__(self, core: Core, before: datetime) -> None:
        self._core = core
        self._rows = core.database.rows
        self._before = before
        self._too_large: set[Name] = set()

    async def pages(self, *where: sa.ColumnElement[bool]) -> AsyncIterator[list[Row]]:
        """The calls that were submitted in time, oldest first. A page's `where` is tested when it is read."""
        rest = sa.select(CALLS.c.id).where(CALLS.c.id < lowest_id("call", self._before)).order_by(CALLS.c.id)
        after = ""
        while ids := [row["id"] for row in await self._rows(rest.where(CALLS.c.id > after).limit(PAGE))]:
            after = ids[-1]
            if page := await self._rows(_CALLS.where(CALLS.c.id.in_(ids), *where)):
                yield [*page]

    async def batches(self, calls: Sequence[Row]) -> AsyncIterator[list[Group]]:
        """The calls with all the others of their runs and threads, no more than `MOST_A_BATCH` at a time."""
        pending, seen = [[*calls]], set[str]()
        while pending:
            some = [call for call in pending.pop() if call["id"] not in seen]
            if large := [call for call in some if not self._too_large.isdisjoint(_names(call))]:
                yield [Group(large, Hold.TOO_MANY)]
            some = [call for call in some if self._too_large.isdisjoint(_names(call))]
            if (related := await self._related(some)) is not None:
                seen.update(call["id"] for call in related)
                if related:
                    yield await self._judged(related)
            elif len(some) == 1:
                self._too_large.update(_names(some[0]))
                pending.append(some)
            else:
                pending += [some[len(some) // 2 :], some[: len(some) // 2]]

    async def _related(self, calls: Sequence[Row]) -> list[Row] | None:
        """None if they are too many."""
        found: dict[str, Row] = {}
        searched: set[Name] = set()
        while names := {name for call in calls for name in _names(call)} - searched:
            searched |= names
            calls = []
            for column in _NAMES:
                rows = await self._rows(_CALLS.where(*_among(CALLS, column, names)).limit(MOST_A_BATCH + 1))
                calls += [row for row in rows if (column, row["agent"], row[column]) in names]
                found |= {call["id"]: call for call in calls}
                if max(len(rows), len(found)) > MOST_A_BATCH:
                    return None
        return [*found.values()]

    async def _judged(self, calls: list[Row]) -> list[Group]:
        holds = await self._held_names(calls)
        ids = [call["id"] for call in calls]
        is_unsent = DELIVERIES.c.status.in_([DeliveryStatus.SCHEDULED, DeliveryStatus.QUEUED])
        subjects = sa.select(DELIVERIES.c.subject).where(DELIVERIES.c.subject.in_(ids), is_unsent)
        unsent = {row["subject"] for row in await self._rows(subjects)}

        async def hold_of(group: list[Row]) -> Hold | None:
            if not all(map(self._is_old, group)):
                return Hold.LATER
            if any(call["id"] in unsent for call in group):
                return Hold.UNSENT
            for call in group:
                if hold := next(filter(None, map(holds.get, _names(call))), None) or await self._own(call):
                    return hold
            return None

        return [Group(group, await hold_of(group)) for group in _grouped(calls)]

    def _is_old(self, call: Row) -> bool:
        """After a step of the clock, a call can have ended before it was submitted."""
        return bool(call["finished_at"] and max(call["finished_at"], call["created_at"]) < self._before)

    async def _held_names(self, calls: list[Row]) -> dict[Name, Hold]:
        names, grants = {name for call in calls for name in _names(call)}, STANDING_APPROVALS.c
        in_force = sa.select(grants.agent, grants.run_id).where(
            *_among(STANDING_APPROVALS, "run_id", names),
            grants.revoked_at.is_(None),
            grants.expires_at > utcnow(),
        )
        holds = {("run_id", row["agent"], row["run_id"]): Hold.IN_FORCE for row in await self._rows(in_force)}
        runs = sa.select(*RUNS.c["agent", "status", "state_hash", *_NAMES])
        keys = {run_key(call["agent"], call["run_id"]) for call in calls}
        for where in ([RUNS.c.id.in_(keys)], _among(RUNS, "thread_id", names)):
            for run in await self._rows(runs.where(*where)):
                if run["status"] not in ENDED or run["state_hash"]:
                    holds |= dict.fromkeys(_names(run), Hold.OPEN_RUN)
        return holds

    async def _own(self, call: Row) -> Hold | None:
        policy = await self._core.policies.current()
        if call["status"] is CallStatus.REJECTED and call["decided_at"]:
            by_rule = (rule.ask_again_after or 0 for rule in policy.document.rules)
            seconds = max([call["terms"].get("ask_again_after", 0), *by_rule])
            if utcnow() < call["decided_at"] + timedelta(seconds=seconds):
                return Hold.IN_FORCE
        # A payload may be left out only if an event accounts for that, and none does once a call has ended.
        if not call["erased_at"] and {*policy.redactions(call["tool"])} - {*call["terms"].get("redact", ())}:
            withholding = Withholding(self._core.database, self._core.masking)
            for event in await withholding.applied(await self._core.sealed_log.of_call(call["id"])):
                if event.payload and await withholding.reveals(event):
                    return Hold.REDACTED
        return None


def _names(call: Row) -> list[Name]:
    return [(column, call["agent"], call[column]) for column in _NAMES if call[column]]


def _among(table: sa.Table, column: str, names: Iterable[Name]) -> list[sa.ColumnElement[Any]]:
    """It can match more than `names`. The agent is spelt so that no index on it is followed."""
    names = [name for name in names if name[0] == column]
    return [
        table.c[column].in_({id for _, _, id in names}),
        table.c.agent.concat("").in_({agent for _, agent, _ in names}),
    ]


def _grouped(calls: Sequence[Row]) -> Iterable[list[Row]]:
    """Calls that a chain of runs and threads joins."""
    members: dict[Name, list[Row]] = defaultdict(list)
    for call in calls:
        for name in _names(call):
            members[name].append(call)
    while members:
        group, names = {}, [next(iter(members))]
        while names:
            for call in members.pop(names.pop(), ()):
                group[call["id"]] = call
                names += _names(call)
        yield [*group.values()]
