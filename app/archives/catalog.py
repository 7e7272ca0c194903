"""The archives that have been written, so that no answer reads as if their calls had never been."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from app.db.cached import Cached
from app.db.database import Database
from app.errors import Code, Refusal
from app.identity.principal import Actor
from app.models.events import ARCHIVED_CALLS, ARCHIVES
from app.models.principals import Role
from app.values.times import rfc3339, rfc3339_or_none


class Archive(NamedTuple):
    id: int
    """Archives are numbered from 1."""
    version: int
    """Changes when a command takes the archive up, which stops any earlier one."""
    file: str
    """Its name when it was written, without the folder."""
    ended_before: datetime
    log_size: int | None = None
    """The file has every event of its calls below this index."""
    sha256: str | None = None
    """Of the file. None until that is written and checked, and nothing is dropped until then."""
    finished_at: datetime | None = None

    def __str__(self) -> str:
        return f"archive {self.id} ({self.file}, of calls that ended before {rfc3339(self.ended_before)})"


class Archives:
    def __init__(self, database: Database) -> None:
        self._database = database
        is_written = ARCHIVES.c.sha256.is_not(None)
        self._query = sa.select(ARCHIVES).where(is_written).order_by(ARCHIVES.c.id)
        self.written = Cached(database, sa.select(sa.func.count(ARCHIVES.c.id)).where(is_written), self._load)

    async def before(self, since: datetime | None = None) -> str | None:
        """The time before which calls may be archived, if a period that starts at `since` reaches it."""
        return _latest(
            each for each in await self.written.get() if since is None or since < each.ended_before
        )

    async def before_for_events(self, start: int) -> str | None:
        """The same, for the log from the index `start` on."""
        return _latest(each for each in await self.written.get() if start < (each.log_size or 0))

    async def refuse_if_archived(self, actor: Actor, **key: object) -> None:
        """For a call that has no row. Someone who could not have known of it is told nothing."""
        call = await self._database.get(ARCHIVED_CALLS, ("agent", "archive"), **key)
        if not call or not _may_know(actor, call["agent"]):
            return
        for archive in await self.written.fresh():
            if archive.id == call["archive"]:
                raise Refusal(Code.ARCHIVED, f"This call has ended, and has been moved to {archive}.")

    async def _load(self) -> list[Archive]:
        return [Archive(**row) for row in await self._database.rows(self._query)]


def _latest(archives: Iterable[Archive]) -> str | None:
    return rfc3339_or_none(max((archive.ended_before for archive in archives), default=None))


def _may_know(actor: Actor, agent: str) -> bool:
    if Role.AGENT in actor.principal.roles:
        return actor.name == agent
    return actor.principal.has(Role.APPROVER, Role.AUDITOR, Role.ADMIN) and actor.principal.sees(agent)
