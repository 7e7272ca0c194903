"""The calls that wait on one person."""

from collections.abc import Sequence

import sqlalchemy as sa

from app.call_log.filters import CallFilter
from app.call_log.queries import CallQueries
from app.call_log.selection import Conditions
from app.db.database import Database
from app.db.writes import Row
from app.identity.principal import Actor
from app.models import CALLS
from app.models.calls import CallStatus as Status
from app.models.principals import Role

PAGE = 50


class CallList:
    """One of an inbox's lists, not yet read."""

    def __init__(self, database: Database, where: Conditions) -> None:
        self._database = database
        self.where = where

    def narrowed(self, *more: sa.ColumnElement[bool]) -> "CallList":
        return CallList(self._database, [*self.where, *more])

    async def agents_among(self, names: Sequence[str]) -> list[str]:
        """Those of these agents that have a call in the list."""
        query = sa.select(CALLS.c.agent).where(*self.where).distinct().order_by(CALLS.c.agent)
        return (
            [row["agent"] for row in await self._database.rows(query) if row["agent"] in names]
            if names
            else []
        )

    async def count(self) -> int:
        query = sa.select(sa.func.count().label("n")).select_from(CALLS).where(*self.where)
        return int((await self._database.rows(query))[0]["n"])

    async def soonest(self, limit: int = PAGE, skip: int = 0) -> Sequence[Row]:
        """The id and version of those that expire first. An open inbox asks this every few seconds."""
        query = sa.select(CALLS.c.id, CALLS.c.version).where(*self.where)
        return await self._database.rows(
            query.order_by(CALLS.c.expires_at, CALLS.c.id).limit(limit).offset(skip)
        )


class Inbox:
    def __init__(self, database: Database, queries: CallQueries) -> None:
        self._database = database
        self._queries = queries

    async def voted(self, actor: Actor) -> CallList:
        """Pending calls that this person has approved, and that wait for others."""
        return await self._list(actor, CallFilter(status=[Status.PENDING], approved_by=actor.name))

    async def undecided(self, actor: Actor) -> CallList:
        """Pending calls that ask this person, who has not approved them yet."""
        asked = await self._list(actor, CallFilter(status=[Status.PENDING], eligible=True))
        return CallList(self._database, [*asked.where, ~sa.and_(*(await self.voted(actor)).where)])

    async def unsettled(self, actor: Actor) -> CallList:
        """Calls whose outcome is unknown, and which this person may settle."""
        eligible = None if actor.principal.has(Role.ADMIN) else True
        return await self._list(actor, CallFilter(status=[Status.UNKNOWN], eligible=eligible))

    async def count_waiting(self, actor: Actor) -> int:
        return await (await self.undecided(actor)).count() + await (await self.unsettled(actor)).count()

    async def _list(self, actor: Actor, wanted: CallFilter) -> CallList:
        return CallList(self._database, await self._queries.conditions(actor, wanted))
