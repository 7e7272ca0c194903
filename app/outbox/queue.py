"""The queries that find work. Each steps through an index, so a long queue does not slow it."""

from collections.abc import Sequence
from datetime import datetime
from itertools import chain, zip_longest
from typing import NamedTuple

import sqlalchemy as sa

from app.db.database import Database
from app.models.deliveries import DELIVERIES, DESTINATION_QUEUES
from app.models.deliveries import DeliveryStatus as Status
from app.outbox.delivery import Delivery

CHUNK = 1000
MAX_PARTIES_A_BATCH = 16
MAX_DUPLICATES = 200


class DestinationQueue(NamedTuple):
    id: str
    version: int
    """0 until it is first stored."""
    free_at: datetime
    last_party: str
    kept_at: datetime | None = None


def has_status(status: Status) -> sa.ColumnElement[bool]:
    """A condition with the status written into the SQL, since a planner cannot match a parameter with a
    partial index.
    """
    return sa.literal_column("status") == sa.literal_column(f"'{status}'")


def _distinct(column: sa.Column[str], *where: sa.ColumnElement[bool]) -> sa.CTE:
    """The column's values among queued deliveries, one index step each, and then a NULL."""
    first = sa.select(column).where(has_status(Status.QUEUED), *where).order_by(column).limit(1)
    found = sa.select(first.scalar_subquery().label("value")).cte("found", recursive=True)
    following = first.where(column > found.c.value).correlate(found).scalar_subquery()
    return found.union_all(sa.select(following).where(found.c.value.is_not(None)))


_QUEUES = DESTINATION_QUEUES.c
_BUSY = _distinct(DELIVERIES.c.lane)
_NEXT_DUE = sa.select(sa.func.min(DELIVERIES.c.due_at)).where(has_status(Status.SCHEDULED))
_SURVEY = sa.select(
    _BUSY.c.value,
    DESTINATION_QUEUES.c.version,
    DESTINATION_QUEUES.c.free_at,
    DESTINATION_QUEUES.c.last_party,
    sa.case((_QUEUES.written_version == _QUEUES.version, _QUEUES.kept_at)).label("kept_at"),
    _NEXT_DUE.label("next_due"),
).outerjoin_from(_BUSY, DESTINATION_QUEUES, DESTINATION_QUEUES.c.id == _BUSY.c.value)


async def survey(database: Database, now: datetime) -> tuple[list[DestinationQueue], datetime | None]:
    """The queues that have queued deliveries, and when the next scheduled delivery falls due."""
    rows = await database.rows(_SURVEY)
    queues = [
        DestinationQueue(
            row["value"], row["version"] or 0, row["free_at"] or now, row["last_party"] or "", row["kept_at"]
        )
        for row in rows
        if row["value"]
    ]
    return queues, rows[0]["next_due"]


async def queue_due(database: Database, now: datetime) -> None:
    due = (
        sa.select(DELIVERIES.c.id)
        .where(has_status(Status.SCHEDULED), DELIVERIES.c.due_at <= now)
        .order_by(DELIVERIES.c.due_at)
        .limit(CHUNK)
        .with_for_update(skip_locked=True)
    )
    update = sa.update(DELIVERIES).where(DELIVERIES.c.id.in_(due))
    update = update.values(status=Status.QUEUED, version=DELIVERIES.c.version + 1)
    await database.transact(lambda connection: connection.execute(update))


async def next_batch(database: Database, queue: DestinationQueue, size: int) -> tuple[list[Delivery], str]:
    """Up to `size` deliveries with different subjects, and the last party that they serve."""
    in_queue = DELIVERIES.c.lane == queue.id
    found = _distinct(DELIVERIES.c.party, in_queue)
    rows = await database.rows(
        sa.select(found.c.value)
        .where(found.c.value.is_not(None))
        .order_by(found.c.value <= queue.last_party, found.c.value)
        .limit(min(size, MAX_PARTIES_A_BATCH))
    )
    parties = [row["value"] for row in rows]
    shares = [
        await database.rows(
            sa.select(DELIVERIES)
            .where(has_status(Status.QUEUED), in_queue, DELIVERIES.c.party == party)
            .order_by(DELIVERIES.c.due_at, DELIVERIES.c.id)
            .limit(size)
        )
        for party in parties
    ]
    by_subject: dict[str, Delivery] = {}
    for row in filter(None, chain.from_iterable(zip_longest(*shares))):
        if len(by_subject) < size and row["subject"] not in by_subject:
            by_subject[row["subject"]] = Delivery(**row)
    return list(by_subject.values()), parties[-1] if parties else queue.last_party


async def duplicates(database: Database, batch: Sequence[Delivery]) -> list[Delivery]:
    """The other queued deliveries for which those of this batch can stand."""
    found: list[Delivery] = []
    for delivery in batch:
        if delivery.coalesce:
            # "Queued" is said the long way round, or the planner may walk the destination's whole queue.
            rows = await database.rows(
                sa.select(DELIVERIES)
                .filter_by(subject=delivery.subject, lane=delivery.lane, body=delivery.body, coalesce=True)
                .where(DELIVERIES.c.finished_at.is_(None), ~has_status(Status.SCHEDULED))
                .where(DELIVERIES.c.id != delivery.id)
                .limit(MAX_DUPLICATES)
            )
            found += (Delivery(**row) for row in rows)
    return found
