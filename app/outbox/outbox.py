"""The loop that gives each free queue with queued deliveries a task of its own."""

import asyncio
import logging
import time
from datetime import timedelta

from app.db.database import Database
from app.db.wakeups import Wakeups
from app.errors import Refusal
from app.outbox.batch_sender import BatchSender, QueueLost
from app.outbox.delivery import DELIVERIES_ADDED
from app.outbox.future import FutureTimes
from app.outbox.queue import DestinationQueue, queue_due, survey
from app.outbox.records import KEPT, DeliveryRecords
from app.outbox.sender import Sender
from app.values.times import ago, utcnow

# A process hears of the deliveries that it adds. It looks this often for those of one that died.
POLL_SECONDS = 2.0
# However fast deliveries are added, the queue is surveyed no more often than this.
REST_SECONDS = 0.02
PRUNE_SECONDS = 60.0
GRACE_SECONDS = 2.0

log = logging.getLogger(__name__)


class Outbox:
    def __init__(self, database: Database, wakeups: Wakeups) -> None:
        self._database = database
        self._wakeups = wakeups
        self._senders: dict[str, Sender] = {}
        self._working: dict[str, asyncio.Task[None]] = {}
        self._stopping = False
        self._future = FutureTimes(database, self._senders)
        self.records = DeliveryRecords(database, wakeups)

    def register(self, channel: str, sender: Sender) -> None:
        """Deliveries of a channel without a sender stay queued, for a process that has one."""
        self._senders[channel] = sender

    async def run(self) -> None:
        """Sends deliveries until cancelled. Sends that are then in flight get a moment to end."""
        self._stopping = False
        prune_at = time.monotonic() + PRUNE_SECONDS
        try:
            with self._wakeups.watch(DELIVERIES_ADDED) as watch:
                while True:
                    try:
                        seconds = await self._start_free_queues()
                        if time.monotonic() >= prune_at:
                            more = await self.records.prune(ago(KEPT) + KEPT)
                            prune_at = time.monotonic() + (0 if more else PRUNE_SECONDS)
                            seconds = 0 if more else seconds
                    except Refusal:
                        seconds = POLL_SECONDS
                    await asyncio.sleep(REST_SECONDS)
                    await watch.wait(None, seconds - REST_SECONDS)
        finally:
            await self._stop()

    async def _start_free_queues(self) -> float:
        """Starts sending on each queue that is free, and returns the seconds until there may be more."""
        await self._future.queue_overdue()
        now = utcnow()
        queues, next_due = await survey(self._database, now)
        moments = [now + timedelta(seconds=POLL_SECONDS)]
        for queue in queues:
            sender = self._senders.get(queue.id.partition(":")[0])
            if sender is None or queue.id in self._working:
                continue
            if (free_at := self._future.free_at(queue, now)) <= now:
                self._working[queue.id] = asyncio.create_task(self._work(queue, sender))
            else:
                moments.append(free_at)
        if next_due:
            moments.append(next_due)
            if next_due <= now:
                await queue_due(self._database, now)
        return (min(moments) - utcnow()).total_seconds()

    async def _work(self, queue: DestinationQueue, sender: Sender) -> None:
        batch_sender = BatchSender(self._database, sender, queue)
        try:
            while await batch_sender.send_next() and not self._stopping:
                pass
        except QueueLost:
            pass
        except Exception as error:
            if not isinstance(error, Refusal | TimeoutError):
                log.exception("The batch at %s broke off", queue.id)
            await asyncio.sleep(POLL_SECONDS)
        finally:
            del self._working[queue.id]
            self._wakeups.wake(DELIVERIES_ADDED)

    async def _stop(self) -> None:
        self._stopping = True
        if working := list(self._working.values()):
            try:
                await asyncio.wait(working, timeout=GRACE_SECONDS)
            finally:
                for task in working:
                    task.cancel()
            await asyncio.wait(working)
