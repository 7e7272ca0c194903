"""The one way in which a change is stored: with its events and its deliveries, in one commit."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from app.audit.events import Event, append
from app.db.database import Database
from app.db.wakeups import Topic, Wakeups
from app.db.writes import Append, Write
from app.outbox.delivery import DELIVERIES_ADDED


class Wake(NamedTuple):
    topic: Topic
    everywhere: bool = True


class Entry(NamedTuple):
    writes: Sequence[Write] = ()
    events: Sequence[Event] = ()
    wakes: Sequence[Wake] = ()


class Subscriber(Protocol):
    """A channel that tells the outside world of events."""

    async def deliveries(self, events: Sequence[Event]) -> Sequence[Append]:
        """The outbox rows that these events call for. It is on every write's path, so must be quick."""


class Journal:
    def __init__(self, database: Database, wakeups: Wakeups) -> None:
        self._database = database
        self._wakeups = wakeups
        self.subscribers: list[Subscriber] = []

    async def commit(self, *entries: Entry) -> bool:
        """False if a guard missed: nothing was stored, and the caller reads again and decides again."""
        events = [event for entry in entries for event in entry.events]
        deliveries = [row for subscriber in self.subscribers for row in await subscriber.deliveries(events)]
        writes = [write for entry in entries for write in entry.writes]
        if not await self._database.commit([*writes, *map(append, events), *deliveries]):
            return False
        for entry in entries:
            for wake in entry.wakes:
                self._wakeups.wake(wake.topic, everywhere=wake.everywhere)
        if deliveries:
            self._wakeups.wake(DELIVERIES_ADDED)
        return True
