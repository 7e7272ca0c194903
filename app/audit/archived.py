"""Archived events, of which the tree keeps only the hash. An `audit.archived` accounts for each."""

from collections import Counter
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any

import sqlalchemy as sa

from app.audit.sealed_events import SCAN, ArchivedEvent, Exported, SealedEvent, batches
from app.audit.sealer import Sealer
from app.db.database import Database
from app.errors import Refusal
from app.events import EventType
from app.models import EVENTS
from app.models.events import ARCHIVED_CALLS, ARCHIVES
from app.models.tree import LEAVES


def as_spans(indexes: Iterable[int]) -> list[tuple[int, int]]:
    """Each stretch of neighbours, as its first index and the one after its last."""
    stretches = groupby(enumerate(sorted(indexes)), lambda pair: pair[1] - pair[0])
    return [(some[0][1], some[-1][1] + 1) for some in ([*stretch] for _, stretch in stretches)]


def spans_in(event: Mapping[str, Any]) -> Iterator[range]:
    """The indexes that an event accounts for, which are none unless it is an `audit.archived`."""
    if event["type"] == EventType.AUDIT_ARCHIVED:
        for start, stop in event["payload"]["indexes"]:
            yield range(start, min(stop, event["index"]))


async def with_archived(database: Database, indexes: range, stored: Sequence[SealedEvent]) -> list[Exported]:
    """The events at `indexes`, with a hash in the place of each that is not among those `stored`."""
    if len(stored) == len(indexes):
        return [*stored]
    found = {event.position: event for event in stored}
    hashes = sa.select(LEAVES.c.position, LEAVES.c.hash).order_by(LEAVES.c.position)
    rows = await database.rows(hashes.where(LEAVES.c.position.between(indexes[0], indexes[-1])))
    return [found.get(row["position"]) or ArchivedEvent(**row) for row in rows]


class ArchivedIndexes:
    """What the log says has been archived, for checking the database."""

    def __init__(self, database: Database, sealer: Sealer) -> None:
        self._database = database
        self._sealer = sealer
        self._flags = bytearray()
        self._calls: Counter[int] = Counter()

    def __contains__(self, index: int) -> bool:
        return index < len(self._flags) and bool(self._flags[index])

    async def catch_up(self) -> None:
        with suppress(Refusal):
            await self._sealer.seal()
        unread = range(len(self._flags), self._sealer.head.size)
        self._flags += bytes(len(unread))
        async for batch in batches(self._database, unread, EVENTS.c.type == EventType.AUDIT_ARCHIVED):
            for event in batch:
                # One that has been altered accounts for nothing, and is itself reported.
                with suppress(Refusal, ValueError, KeyError, TypeError):
                    fields = event.fields()
                    self._calls[fields["archive"]] += fields["calls"]
                    for span in spans_in(fields):
                        self._flags[span.start : span.stop] = b"\1" * len(span)

    async def miscounted(self) -> AsyncIterator[tuple[int, int, int]]:
        """Each archive with another number of rows in `archived_calls` than was logged, and both numbers."""
        archives = await self._database.rows(sa.select(ARCHIVES.c.id, ARCHIVES.c.finished_at))
        kept, after = Counter[int](), ""
        calls = sa.select(ARCHIVED_CALLS.c.id, ARCHIVED_CALLS.c.archive).order_by(ARCHIVED_CALLS.c.id)
        while True:
            some = calls.where(ARCHIVED_CALLS.c.id > after).limit(SCAN).subquery()
            counts = sa.select(
                some.c.archive, sa.func.count().label("n"), sa.func.max(some.c.id).label("last")
            )
            if not (rows := await self._database.rows(counts.group_by(some.c.archive))):
                break
            kept.update({row["archive"]: row["n"] for row in rows})
            after = max(row["last"] for row in rows)
        for id in sorted(row["id"] for row in archives if row["finished_at"]):
            if kept[id] != self._calls[id]:
                await self.catch_up()
            if kept[id] != self._calls[id]:
                yield id, kept[id], self._calls[id]
