"""Waiting for a change without holding a connection: register, read, wait, read again.

A wake-up is only a hint. It reaches this process directly and others through the database; a
poll that covers all waiters at once makes up for any that is lost.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import NamedTuple

from app.db.database import Database

# Even if no other process has written: a request that is cancelled during its commit wakes nobody.
SLOWEST_POLL_SECONDS = 2
ANNOUNCE_SECONDS = 0.02
"""The rest after each `announce`. Under load, one for every commit would cost a tenth of the process."""
# A hint holds 8,000 bytes, and a topic is under 500.
TOPICS_A_HINT = 15

Probe = Callable[[Collection[str]], Awaitable[Mapping[str, object]]]
"""Gives a mark for each key, such as its row's version. A key without one is marked None."""


class Topic(NamedTuple):
    kind: str
    key: str
    """Such as a call's id. It must hold no space."""

    def __str__(self) -> str:
        return f"{self.kind}:{self.key}"


class Watch:
    def __init__(self) -> None:
        self.woken = asyncio.Event()
        self.seen: object = None

    async def wait(self, seen: object, seconds: float) -> None:
        """Returns once the topic may have changed from the mark `seen`, or after `seconds`."""
        self.seen = seen
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self.woken.wait()
        self.woken.clear()


class Wakeups:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._probes: dict[str, Probe] = {}
        self._watches: dict[str, dict[str, set[Watch]]] = defaultdict(dict)
        self._unsent: set[str] = set()
        self._has_unsent = asyncio.Event()
        self._polled: object = None
        self.closing = False
        """Once set, waiters answer with what they have, so that the process can stop."""

    def add_probe(self, kind: str, probe: Probe) -> None:
        self._probes[kind] = probe

    @contextmanager
    def watch(self, topic: Topic) -> Iterator[Watch]:
        watch = Watch()
        watches = self._watches[topic.kind].setdefault(topic.key, set())
        watches.add(watch)
        try:
            yield watch
        finally:
            watches.remove(watch)
            if not watches:
                del self._watches[topic.kind][topic.key]

    def wake(self, topic: Topic, *, everywhere: bool = False) -> None:
        for watch in self._watches[topic.kind].get(topic.key, ()):
            watch.woken.set()
        if everywhere:
            self._unsent.add(str(topic))
            self._has_unsent.set()

    def wake_all(self, *kinds: str) -> None:
        for kind in kinds:
            for key in self._watches[kind]:
                self.wake(Topic(kind, key))

    def close(self) -> None:
        self.closing = True
        self.wake_all(*self._watches)

    async def announce(self) -> None:
        """Sends the hints that did not go with their own commits."""
        await self._has_unsent.wait()
        self._has_unsent.clear()
        topics, self._unsent = [*self._unsent], set()
        starts = range(0, len(topics), TOPICS_A_HINT)
        await self._database.announce([" ".join(topics[at : at + TOPICS_A_HINT]) for at in starts])

    async def listen(self) -> None:
        await self._database.listen(self._heard)

    def _heard(self, hint: str) -> None:
        for topic in hint.split():
            self.wake(Topic(*topic.partition(":")[::2]))

    async def poll(self) -> None:
        if not any(self._watches[kind] for kind in self._probes):
            return
        outside = await self._database.outside_mark(), time.monotonic() // SLOWEST_POLL_SECONDS
        if outside != self._polled:
            await self._probe()
            self._polled = outside

    async def _probe(self) -> None:
        for kind, probe in self._probes.items():
            if keys := list(self._watches[kind]):
                marks = await probe(keys)
                for key in keys:
                    for watch in self._watches[kind].get(key, ()):
                        if marks.get(key) != watch.seen:
                            watch.woken.set()
