"""Leases, pauses and retries that began in the future. Each lasts its length from when it is first seen."""

import math
from collections.abc import Mapping
from datetime import datetime, timedelta

import sqlalchemy as sa

from app.db.database import Database
from app.db.writes import Row, Update
from app.models.deliveries import DELIVERIES
from app.models.deliveries import DeliveryStatus as Status
from app.outbox.batch_sender import LEASE_SECONDS
from app.outbox.outcomes import JITTER, MAX_HOLD_SECONDS
from app.outbox.queue import CHUNK, DestinationQueue, has_status
from app.outbox.sender import Sender
from app.values.clock import clock
from app.values.times import SKEW, is_in_future, utcnow

SURVEY_SECONDS = 30

_COLUMNS = DELIVERIES.c
_SCHEDULED = (
    sa.select(*_COLUMNS["id", "version", "channel", "failures", "created_at", "due_at"])
    .where(has_status(Status.SCHEDULED))
    .order_by(_COLUMNS.due_at.desc())
    .limit(CHUNK)
)


class FutureTimes:
    def __init__(self, database: Database, senders: Mapping[str, Sender]) -> None:
        self._database = database
        self._senders = senders
        self._queues: dict[str, tuple[int, float]] = {}
        """By the queue's id: the version that was seen, and when it is free."""
        self._deliveries: dict[tuple[str, int], float] = {}
        self._survey_at, self._steps = -math.inf, 0

    def free_at(self, queue: DestinationQueue, now: datetime) -> datetime:
        version, end = self._queues.get(queue.id, (None, 0))
        if version != queue.version:
            # Release 0.1.0 does not say when it set the time.
            began = queue.kept_at or queue.free_at - timedelta(seconds=MAX_HOLD_SECONDS)
            if not is_in_future(began):
                return queue.free_at
            end = clock.elapsed() + (
                (queue.free_at - began).total_seconds() if queue.kept_at else LEASE_SECONDS
            )
            self._queues[queue.id] = queue.version, end
        return min(queue.free_at, now + timedelta(seconds=end - clock.elapsed()))

    async def queue_overdue(self) -> None:
        """Queues the deliveries that were scheduled in the future, and have waited their length."""
        if clock.elapsed() >= self._survey_at or clock.steps != self._steps:
            self._survey_at, self._steps = clock.elapsed() + SURVEY_SECONDS, clock.steps
            soon = utcnow() + SKEW
            may_be = (_COLUMNS.failures > 0) | (_COLUMNS.created_at > soon)
            for row in await self._database.rows(_SCHEDULED.where(_COLUMNS.due_at > soon, may_be)):
                if row["due_at"] - (wait := self._longest_wait(row)) > soon:
                    self._deliveries.setdefault(
                        (row["id"], row["version"]), clock.elapsed() + wait.total_seconds()
                    )
        for key in [key for key, end in self._deliveries.items() if end <= clock.elapsed()]:
            queued = {"status": Status.QUEUED, "due_at": utcnow()}
            await self._database.commit([Update(DELIVERIES, *key, queued)])
            del self._deliveries[key]

    def _longest_wait(self, row: Row) -> timedelta:
        sender = self._senders.get(row["channel"])
        if sender and 0 < row["failures"] <= len(sender.schedule):
            return timedelta(seconds=sender.schedule[row["failures"] - 1] * (1 + JITTER))
        wait: timedelta = row["due_at"] - row["created_at"]
        return wait
