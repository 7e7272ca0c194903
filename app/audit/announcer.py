"""Sends the head out on a schedule, once across all processes.

Only a head that is kept elsewhere can show a rewrite by the holder of the signing key.
"""

from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime, timedelta

from app.audit.notes import Head
from app.audit.sealer import Sealer
from app.db.database import Database
from app.db.writes import Append, Update
from app.models.tree import HEAD
from app.values.times import SKEW

# An unchanged head is sent too, less often, so that silence means trouble.
QUIET_INTERVAL = timedelta(days=1)


HeadDeliveries = Callable[[Head, datetime], Awaitable[Sequence[Append]]]
"""Gives the outbox rows that carry a head. They are dropped if another process sends it first."""


class Announcer:
    def __init__(
        self, database: Database, sealer: Sealer, interval_seconds: float, deliveries_for: HeadDeliveries
    ) -> None:
        self._database = database
        self._sealer = sealer
        self._deliveries_for = deliveries_for
        self._interval = timedelta(seconds=interval_seconds)
        self.check_seconds = min(interval_seconds, 30)
        """How often a process should call `announce`."""

    async def announce(self, now: datetime) -> bool:
        """Queues the head for the channels if it is due. Returns whether it added any deliveries."""
        head = await self._sealer.seal()
        last = await self._database.get(HEAD, ("version", "sent_size", "sent_at"), id="log")
        assert last is not None
        if last["sent_at"]:
            interval = QUIET_INTERVAL if last["sent_size"] == head.size else self._interval
            if last["sent_at"] - SKEW <= now < last["sent_at"] + interval:
                return False
        rows = await self._deliveries_for(head, now)
        sent = Update(HEAD, "log", last["version"], {"sent_size": head.size, "sent_at": now})
        return bool(rows) and await self._database.commit([sent, *rows])
