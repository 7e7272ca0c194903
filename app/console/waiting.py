"""The inbox's queries: the calls that wait on one person."""

from typing import Any

import sqlalchemy as sa

from app.calls.log import CallFilter
from app.core import Core
from app.identity.principal import Actor
from app.models import CALLS
from app.models.calls import CallStatus as Status
from app.models.principals import Role

PAGE = 50

Conditions = list[sa.ColumnElement[bool]]


async def voted(core: Core, actor: Actor) -> Conditions:
    """The person has approved, and others have yet to."""
    return await core.log.conditions(actor, CallFilter(status=[Status.PENDING], approved_by=actor.name))


async def undecided(core: Core, actor: Actor) -> Conditions:
    asked = await core.log.conditions(actor, CallFilter(status=[Status.PENDING], eligible=True))
    return [*asked, ~sa.and_(*await voted(core, actor))]


async def unsettled(core: Core, actor: Actor) -> Conditions:
    eligible = None if actor.principal.has(Role.ADMIN) else True
    return await core.log.conditions(actor, CallFilter(status=[Status.UNKNOWN], eligible=eligible))


async def count(core: Core, where: Conditions) -> int:
    rows = await core.database.rows(sa.select(sa.func.count().label("n")).select_from(CALLS).where(*where))
    return int(rows[0]["n"])


async def count_waiting(core: Core, actor: Actor) -> int:
    return await count(core, await undecided(core, actor)) + await count(core, await unsettled(core, actor))


async def soonest(core: Core, where: Conditions, limit: int = PAGE, skip: int = 0) -> list[Any]:
    """Only ids and versions, since an open inbox asks every few seconds."""
    query = sa.select(CALLS.c.id, CALLS.c.version).where(*where).order_by(CALLS.c.expires_at, CALLS.c.id)
    return list(await core.database.rows(query.limit(limit).offset(skip)))
