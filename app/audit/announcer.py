"""Sends the head out on a schedule, once across all processes.

Only a head that is kept elsewhere can show a rewrite by the holder of the signing key.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Protocol

from app.audit.notes import Head
from app.audit.sealer import Sealer
from app.db.database import Database
from app.db.writes import Append, Update
from app.models.tree import HEAD

# An unchanged head is sent too, less often, so that silence means trouble.
QUIET_INTERVAL = timedelta(days=1)


class HeadChannel(Protocol):
    async def head_deliveries(self, head: Head, at: datetime) -> Sequence[Append]:
        """The outbox rows that carry this head. They are dropped if another process sends it first."""


class Announcer:
    def __init__(self, database: Database, sealer: Sealer, interval_seconds: float) -> None:
        self._database = database
        self._sealer = sealer
        self._interval = timedelta(seconds=interval_seconds)
        self.check_seconds = min(interval_seconds, 30)
        """How often a process should call `announce`."""
        self.channels: list[HeadChannel] = []

    async def announce(self, now: datetime) -> bool:
        """True if it added deliveries, and the outbox should be woken."""
        head = await self._sealer.seal()
        last = await self._database.get(HEAD, ("version", "sent_size", "sent_at"), id="log")
        assert last is not None
        if last["sent_at"]:
            interval = QUIET_INTERVAL if last["sent_size"] == head.size else self._interval
            if now < last["sent_at"] + interval:
                return False
        rows = [row for channel in self.channels for row in await channel.head_deliveries(head, now)]
        sent = Update(HEAD, "log", last["version"], {"sent_size": head.size, "sent_at": now})
        return bool(rows) and await self._database.commit([sent, *rows])
