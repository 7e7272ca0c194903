"""The list of serving processes, and this process's row in it."""

import time
from secrets import token_hex
from typing import NamedTuple

import sqlalchemy as sa

from app.db.database import Database
from app.db.writes import put
from app.errors import Code, Refusal
from app.models.processes import PROCESSES

BEAT_SECONDS = 1.0
GONE_SECONDS = 10


class Process(NamedTuple):
    id: str
    version: int
    instance: str
    """The last one that it vouched for."""
    token: str
    """New for each instance, so that a row in a database which was left behind clears no grant."""


class Roll:
    """Wall clocks play no part. Time counts only while this process is watching one instance."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._me = Process(token_hex(8), 1, "", "")
        self._beat_at = self._looked_at = time.monotonic()
        self._unchanged_since: dict[Process, float] = {}
        self.is_alone = False
        self.watched = 0.0
        """Seconds for which this process has been vouching for the present instance."""

    @property
    def token(self) -> str:
        return self._me.token

    def has_vouched_for(self, instance: str) -> bool:
        return instance == self._me.instance

    async def vouch(self, instance: str) -> list[Process]:
        """Returns the other processes that have not vouched for the instance."""
        now = time.monotonic()
        self.watched += min(now - self._looked_at, 2 * BEAT_SECONDS)
        self._looked_at = now
        if not self.has_vouched_for(instance):
            self._me = self._me._replace(instance=instance, token=token_hex(8))
            self.watched, self._unchanged_since = 0, {}
        rows = await self._database.query("SELECT id, version, instance, token FROM processes", [])
        others = {row.id: row for row in map(Process._make, rows)}
        stored = others.pop(self._me.id, None)
        self.is_alone = not others
        if not stored or stored.token != self.token or now >= self._beat_at + BEAT_SECONDS:
            if not await self._database.commit([put(PROCESSES, stored, self._me)]):
                raise Refusal(Code.UNAVAILABLE, "The database is changing. Try again.")
            self._beat_at = now
        vouching = [row for row in others.values() if row.instance == instance]
        self._unchanged_since = {row: self._unchanged_since.get(row, self.watched) for row in vouching}
        await self.strike(
            [row for row in vouching if self.watched > self._unchanged_since[row] + GONE_SECONDS]
        )
        return [row for row in others.values() if row.instance != instance]

    async def strike(self, gone: list[Process]) -> None:
        """Removes them unless they have stirred since. One that was only frozen puts itself back."""
        if gone:
            which = sa.tuple_(PROCESSES.c.id, PROCESSES.c.version).in_([row[:2] for row in gone])
            await self._delete(which)

    async def leave(self) -> None:
        """The row stays in an instance that this process has not vouched for."""
        await self._delete(PROCESSES.c.id == self._me.id, PROCESSES.c.instance == self._instance)

    async def strike_all_absent(self) -> None:
        await self._delete(PROCESSES.c.instance != self._instance)

    @property
    def _instance(self) -> sa.ColumnElement[str]:
        return sa.literal_column(f"({self._database.instance_sql})")

    async def _delete(self, *where: sa.ColumnElement[bool]) -> None:
        await self._database.transact(lambda connection: connection.execute(PROCESSES.delete().where(*where)))
