"""Sends one batch to a destination: leases its queue, sends the deliveries, and records the outcomes."""

import asyncio
import logging
from collections.abc import Sequence
from datetime import datetime, timedelta

from app.db.database import Database
from app.db.writes import Write, put
from app.errors import Code, Refusal
from app.models.deliveries import DELIVERIES, DESTINATION_QUEUES
from app.models.deliveries import DeliveryStatus as Status
from app.outbox.delivery import Delivery
from app.outbox.outcomes import pause, settle
from app.outbox.queue import DestinationQueue, duplicates, next_batch
from app.outbox.sender import Outcome, Retry, Sender, Skipped
from app.values.times import utcnow

LEASE_SECONDS = 12.0
SEND_SECONDS = 60.0
RECORD_RETRY_SECONDS = (0.5, 1, 2, 4, 8, 16)

log = logging.getLogger(__name__)


class QueueLost(Exception):
    """Another process has taken the queue."""


class BatchSender:
    def __init__(self, database: Database, sender: Sender, queue: DestinationQueue) -> None:
        self._database = database
        self._sender = sender
        self._queue = queue

    async def send_next(self) -> bool:
        """Sends one batch, and says whether another may follow at once."""
        # Read before the lease is taken: had another process sent a batch since, the lease would miss.
        queued, last_party = await next_batch(self._database, self._queue, self._sender.parallel)
        if not queued:
            return False
        batch = [each._replace(version=each.version + 1, attempts=each.attempts + 1) for each in queued]
        writes = [put(DELIVERIES, before, after) for before, after in zip(queued, batch, strict=True)]
        for duplicate in await duplicates(self._database, queued):
            merged = settle(duplicate, Skipped("Merged with another delivery."), (), utcnow())
            writes.append(put(DELIVERIES, duplicate, merged))
        await self._keep_until(_lease_end(), last_party, writes)

        outcomes = await self._send_under_lease(batch)
        await self._record(batch, outcomes)
        return self._queue.free_at <= utcnow()

    async def _keep_until(self, free_at: datetime, last_party: str, writes: Sequence[Write] = ()) -> None:
        queue = DestinationQueue(self._queue.id, self._queue.version + 1, free_at, last_party, utcnow())
        before = self._queue if self._queue.version else None
        lease = put(DESTINATION_QUEUES, before, queue, written_version=queue.version)
        if not await self._database.commit([lease, *writes]):
            raise QueueLost
        self._queue = queue

    async def _send_under_lease(self, batch: Sequence[Delivery]) -> list[Outcome]:
        sends = [asyncio.create_task(self._send(delivery)) for delivery in batch]
        try:
            while (await asyncio.wait(sends, timeout=LEASE_SECONDS / 3))[1]:
                async with asyncio.timeout(LEASE_SECONDS / 2):
                    await self._keep_until(_lease_end(), self._queue.last_party)
            return [send.result() for send in sends]
        finally:
            for send in sends:
                send.cancel()
            await asyncio.wait(sends)

    async def _send(self, delivery: Delivery) -> Outcome:
        try:
            async with asyncio.timeout(SEND_SECONDS):
                return await self._sender.send(delivery)
        except TimeoutError:
            return Retry("No answer in time.")
        except Refusal as refusal:
            # A card can outlive its call, if a failover loses that.
            return (Skipped if refusal.code is Code.NOT_FOUND else Retry)(refusal.detail)
        except Exception as error:
            log.exception("The sender of %s raised an error", delivery.id)
            # The error's own text can quote a secret.
            return Retry(f"{type(error).__name__}: see the server's log.")

    async def _record(self, batch: Sequence[Delivery], outcomes: Sequence[Outcome]) -> None:
        now = utcnow()
        settled = [
            settle(delivery, outcome, self._sender.schedule, now)
            for delivery, outcome in zip(batch, outcomes, strict=True)
        ]
        for each in settled:
            if each.status in (Status.FAILED, Status.UNDELIVERABLE):
                log.warning("%s to %s is %s: %s", each.id, each.lane, each.status, each.detail)
        writes = [put(DELIVERIES, before, after) for before, after in zip(batch, settled, strict=True)]
        free_at = now + pause(outcomes, self._sender.pace)
        # Outlasting a short outage of the database spares the destination a duplicate.
        for seconds in RECORD_RETRY_SECONDS:
            try:
                return await self._keep_until(free_at, self._queue.last_party, writes)
            except Refusal:
                await asyncio.sleep(seconds)
        raise QueueLost


def _lease_end() -> datetime:
    return utcnow() + timedelta(seconds=LEASE_SECONDS)
