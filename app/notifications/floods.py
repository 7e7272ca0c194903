"""Floods: so many of one agent's calls waiting that people should get one line for them, and one action.

A run with more than the limit of pending calls is a flood. So is a tool, if the agent's other runs together
have that many calls of it. The agent's other calls are left out, so that they still reach people one by one.
Only the calls that ask the same people count together: a hundred owners with one call each have no flood.
"""

import time
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from app.call_log.selection import Conditions
from app.calls.approvers.requesters import is_requesters_turn
from app.calls.call import Call
from app.db.database import Database
from app.db.writes import Row
from app.models import CALLS
from app.models.calls import CallStatus as Status

# An agent with more flooded runs than this is grouped by tool, or its floods would be a flood.
MOST_RUNS = 3
KEPT_SECONDS = 1.0
FLOODING = "It sent a flood of calls."
REJECTED = "It was one of a flood of calls, which were rejected together."

_IS_PENDING = CALLS.c.status == Status.PENDING


class Flood(NamedTuple):
    """The pending calls of an agent: those of one run, those of one tool, or else all."""

    agent: str
    run_id: str | None = None
    tool: str | None = None
    audience: str | None = None
    """Narrows it to the calls that ask exactly these people. An inbox is one person's already."""

    @property
    def filters(self) -> dict[str, str]:
        """Those that the inbox and the call log take, so not `audience`."""
        return {name: value for name, value in self._asdict().items() if value and name != "audience"}

    @property
    def condition(self) -> sa.ColumnElement[bool]:
        return sa.and_(*(CALLS.c[name] == value for name, value in self._asdict().items() if value))

    def includes(self, call: Call) -> bool:
        return all(getattr(call, name) == value for name, value in self.filters.items())


class Floods:
    """It does not check who asks."""

    def __init__(self, database: Database, limit: int) -> None:
        self._database = database
        self.limit = limit
        self._lately: dict[str | None, list[Flood]] = {}
        self._since = 0.0

    async def among(self, where: Conditions) -> list[Flood]:
        """The floods among the pending calls that match, such as those in one person's inbox."""
        if not self.limit or not (agents := await self._crowded(where, "agent")):
            return []
        where = [*where, CALLS.c.agent.in_([row["agent"] for row in agents])]
        runs = [Flood(**row) for row in await self._crowded(where, "agent", "run_id")]
        counts = Counter(flood.agent for flood in runs)
        runs = [flood for flood in runs if counts[flood.agent] <= MOST_RUNS]
        tools = await self._crowded([*where, *(~flood.condition for flood in runs)], "agent", "tool")
        return [*runs, *(Flood(**row) for row in tools)]

    async def of(self, call: Call) -> Flood | None:
        """The flood that the call was part of a moment ago. A channel can ask this for each call."""
        if time.monotonic() - self._since > KEPT_SECONDS:
            self._lately, self._since = {}, time.monotonic()
        lately = self._lately
        if call.audience not in lately:
            lately[call.audience] = await self.among([CALLS.c.audience == call.audience])
        # Requesters all have one audience, but only the calls of one run ask the same person.
        found = (one for one in lately[call.audience] if one.run_id or not is_requesters_turn(call))
        return next((one._replace(audience=call.audience) for one in found if one.includes(call)), None)

    async def count(self, flood: Flood, where: Sequence[sa.ColumnElement[bool]] = ()) -> int:
        query = sa.select(sa.func.count().label("n")).where(_IS_PENDING, flood.condition, *where)
        return int((await self._database.rows(query))[0]["n"])

    def is_over(self, count: int) -> bool:
        """For a flood that people were told of. One that hovers at the limit must not keep beginning."""
        return not self.limit or count <= self.limit // 2

    async def _crowded(self, where: Conditions, *names: str) -> Sequence[Row]:
        columns = [CALLS.c[name] for name in names]
        groups = sa.select(*columns).where(_IS_PENDING, *where).group_by(*columns).order_by(*columns)
        return await self._database.rows(groups.having(sa.func.count() > self.limit))
