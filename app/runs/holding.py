"""The ready runs that a pause holds back. No worker is given one, and everyone is told that it is suspended.

A pause of all an agent's tools holds all its runs. A pause of some tools holds the runs that have an approved
call of one of them. The stored status stays `ready`, so that lifting a pause has no run to change.
"""

import sqlalchemy as sa

from app.db.database import Database
from app.models import CALLS, RUNS
from app.models.calls import CallStatus
from app.models.runs import RunStatus as Status
from app.pauses.operations import Pauses
from app.runs.run import Run
from app.runs.store import IS_READY

_IS_APPROVED = CALLS.c.status == CallStatus.APPROVED


class Holding:
    def __init__(self, database: Database, pauses: Pauses) -> None:
        self._database = database
        self._pauses = pauses

    async def condition(self, agent: str | None = None) -> sa.ColumnElement[bool] | None:
        """For the runs that are held, among this agent's or among all. None if no pause can hold any."""
        pauses = [pause for pause in await self._pauses.in_force() if agent is None or pause.names(agent)]
        if not pauses:
            return None
        ready = sa.select(RUNS.c.agent).where(IS_READY).distinct()
        agents = [agent] if agent else [row["agent"] for row in await self._database.rows(ready)]
        whole = [name for name in agents if any(pause.covers_all_of(name) for pause in pauses)]
        held: list[sa.ColumnElement[bool]] = [RUNS.c.agent.in_(whole)]
        if rest := {*agents} - {*whole}:
            approved = sa.select(CALLS.c.agent, CALLS.c.tool).where(_IS_APPROVED, CALLS.c.agent.in_(rest))
            found = [(row["agent"], row["tool"]) for row in await self._database.rows(approved.distinct())]
            covered = [pair for pair in found if any(pause.covers(*pair) for pause in pauses)]
            runs = sa.select(CALLS.c.agent, CALLS.c.run_id).where(
                _IS_APPROVED, sa.tuple_(CALLS.c.agent, CALLS.c.tool).in_(covered)
            )
            held += [sa.tuple_(RUNS.c.agent, RUNS.c.run_id).in_(runs)] if covered else []
        return sa.and_(RUNS.c.status == Status.READY, sa.or_(*held))

    async def holds(self, run: Run) -> bool:
        if run.status is not Status.READY or (held := await self.condition(run.agent)) is None:
            return False
        return bool(await self._database.rows(sa.select(RUNS.c.id).where(RUNS.c.id == run.id, held)))

    async def as_told(self, run: Run) -> Run:
        return run._replace(status=Status.SUSPENDED) if await self.holds(run) else run

    async def status_as_told(self, agent: str | None) -> sa.ColumnElement[Status]:
        """The status column, for a list."""
        if (held := await self.condition(agent)) is None:
            return RUNS.c.status
        return sa.type_coerce(
            sa.case((held, Status.SUSPENDED.value), else_=RUNS.c.status), RUNS.c.status.type
        )
