"""One turn at a destination: lease its lane, send, record the outcomes."""

import asyncio
import logging
from collections.abc import Sequence
from datetime import datetime, timedelta

from app.db.database import Database
from app.db.writes import Write, put
from app.errors import Refusal
from app.models.deliveries import DELIVERIES, LANES
from app.models.deliveries import DeliveryStatus as Status
from app.outbox.delivery import Delivery
from app.outbox.outcomes import pause, settle
from app.outbox.queue import Lane, next_turn, twins
from app.outbox.sender import Outcome, Retry, Sender, Skipped
from app.values.times import utcnow

LEASE_SECONDS = 12.0
SEND_SECONDS = 60.0
RECORD_RETRY_SECONDS = (0.5, 1, 2, 4, 8, 16)

log = logging.getLogger(__name__)


class LaneLost(Exception):
    """Another process has taken the lane."""


class Turns:
    def __init__(self, database: Database, sender: Sender, lane: Lane) -> None:
        self._database = database
        self._sender = sender
        self._lane = lane

    async def take(self) -> bool:
        """Takes one turn, and says whether another may follow at once."""
        # Read before the lease is taken: had another process had a turn since, the lease would miss.
        queued, last_party = await next_turn(self._database, self._lane, self._sender.parallel)
        if not queued:
            return False
        turn = [each._replace(version=each.version + 1, attempts=each.attempts + 1) for each in queued]
        writes = [put(DELIVERIES, before, after) for before, after in zip(queued, turn, strict=True)]
        for twin in await twins(self._database, queued):
            merged = settle(twin, Skipped("Merged with another delivery."), (), utcnow())
            writes.append(put(DELIVERIES, twin, merged))
        await self._keep_until(_lease_end(), last_party, writes)

        outcomes = await self._send_under_lease(turn)
        await self._record(turn, outcomes)
        return self._lane.free_at <= utcnow()

    async def _keep_until(self, free_at: datetime, last_party: str, writes: Sequence[Write] = ()) -> None:
        lane = Lane(self._lane.id, self._lane.version + 1, free_at, last_party)
        if not await self._database.commit(
            [put(LANES, self._lane if self._lane.version else None, lane), *writes]
        ):
            raise LaneLost
        self._lane = lane

    async def _send_under_lease(self, turn: Sequence[Delivery]) -> list[Outcome]:
        sends = [asyncio.create_task(self._send(delivery)) for delivery in turn]
        try:
            while (await asyncio.wait(sends, timeout=LEASE_SECONDS / 3))[1]:
                async with asyncio.timeout(LEASE_SECONDS / 2):
                    await self._keep_until(_lease_end(), self._lane.last_party)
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
            return Retry(refusal.detail)
        except Exception as error:
            log.exception("The sender of %s raised an error", delivery.id)
            # The error's own text can quote a secret.
            return Retry(f"{type(error).__name__}: see the server's log.")

    async def _record(self, turn: Sequence[Delivery], outcomes: Sequence[Outcome]) -> None:
        now = utcnow()
        settled = [
            settle(delivery, outcome, self._sender.schedule, now)
            for delivery, outcome in zip(turn, outcomes, strict=True)
        ]
        for each in settled:
            if each.status in (Status.FAILED, Status.UNDELIVERABLE):
                log.warning("%s to %s is %s: %s", each.id, each.lane, each.status, each.detail)
        writes = [put(DELIVERIES, before, after) for before, after in zip(turn, settled, strict=True)]
        free_at = now + pause(outcomes, self._sender.pace)
        # Outlasting a short outage of the database spares the destination a duplicate.
        for seconds in RECORD_RETRY_SECONDS:
            try:
                return await self._keep_until(free_at, self._lane.last_party, writes)
            except Refusal:
                await asyncio.sleep(seconds)
        raise LaneLost


def _lease_end() -> datetime:
    return utcnow() + timedelta(seconds=LEASE_SECONDS)
