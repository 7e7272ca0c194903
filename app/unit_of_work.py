"""The one way in which a change is stored: with its events and its deliveries, in one commit."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple, Protocol

from app.db.cached import FRESH_SECONDS
from app.db.database import Database, attempts
from app.db.wakeups import Topic, Wakeups
from app.db.writes import Append, Cleared, Hint, Update, Write
from app.events import Event, EventType, Source, append
from app.models.processes import OLD_RELEASES
from app.outbox.delivery import DELIVERIES_ADDED
from app.values.times import utcnow

OLD_RELEASE = "0.1.0"


class Wake(NamedTuple):
    """Waiters to wake once the commit is durable."""

    topic: Topic
    everywhere: bool = True
    """If false, only this process's waiters are told. The others find out when they next poll."""


class ChangeSet(NamedTuple):
    """The rows to write for one change, the events that record it, and who waits for it."""

    writes: Sequence[Write] = ()
    events: Sequence[Event] = ()
    wakes: Sequence[Wake] = ()
    needs_clearance: bool = False
    """Whether the change could be false in a database that has lost writes."""


class LossGuard(Protocol):
    """Keeps such changes out of such a database. `app.continuity` implements it."""

    async def clearance(self) -> Cleared: ...

    async def check(self) -> None: ...


class UnitOfWork:
    def __init__(
        self,
        database: Database,
        wakeups: Wakeups,
        deliveries_for: Callable[[Sequence[Event]], Awaitable[Sequence[Append]]],
    ) -> None:
        self._database = database
        self._wakeups = wakeups
        self._deliveries_for = deliveries_for
        self._old_release_is_out = False
        self.guard: LossGuard | None = None
        """Only a serving process has one."""

    async def commit(self, *change_sets: ChangeSet) -> bool:
        """Stores all of them or none. Returns False if a row has changed since the caller read it."""
        writes: list[Write] = []
        events: list[Event] = []
        wakes: list[Wake] = []
        guard = None
        for change_set in change_sets:
            if change_set.needs_clearance:
                guard = self.guard
            writes += change_set.writes
            events += change_set.events
            wakes += change_set.wakes
        if guard:
            writes.append(await guard.clearance())
        deliveries = await self._deliveries_for(events)
        if is_hinted := bool(wakes) and self._database.takes_hints:
            writes += [Hint(str(wake.topic)) for wake in wakes if wake.everywhere]
        if not await self._database.commit([*writes, *map(append, events), *deliveries]):
            if guard:
                await guard.check()
            return False
        for wake in wakes:
            self._wakeups.wake(wake.topic, everywhere=wake.everywhere and not is_hinted)
        if deliveries:
            self._wakeups.wake(DELIVERIES_ADDED)
        return True

    async def shut_out_old_release(self, by: Source, feature: str) -> None:
        """Call it before a commit that switches on a `feature` which release 0.1.0 would ignore.

        Once it returns, no process of that release can commit a change, send a delivery, authenticate anyone
        or pass its readiness probe, ever again. Only the first call in a deployment changes anything, and
        only the first in a process reads the database. The triggers of migration 0012 do the work.
        """
        if self._old_release_is_out:
            return
        for _ in attempts():
            row, now = (
                await self._database.get(OLD_RELEASES, ("version", "shut_out_at"), id=OLD_RELEASE),
                utcnow(),
            )
            if row is None or row["shut_out_at"]:
                break
            write = Update(OLD_RELEASES, OLD_RELEASE, row["version"], {"shut_out_at": now})
            details = {"release": OLD_RELEASE, "feature": feature}
            await self.commit(ChangeSet([write], [Event(EventType.RELEASE_SHUT_OUT, now, by, None, details)]))
        # Its processes trust their cached keys for this long. The margin is for a commit that was slow.
        if row and (now - row["shut_out_at"]).total_seconds() < 10:
            await asyncio.sleep(FRESH_SECONDS)
        self._old_release_is_out = True
