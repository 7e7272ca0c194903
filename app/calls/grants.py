"""Finds, lists and revokes standing approvals."""

import sqlalchemy as sa

from app.audit.events import Event, EventType
from app.calls.call import Call
from app.calls.eligibility import check_may_decide
from app.calls.grant import Grant
from app.calls.log import readable_by
from app.calls.store import CallStore
from app.db.cursors import id_cursor
from app.db.database import Database, attempts
from app.db.writes import put
from app.errors import Code, Refusal
from app.identity.principal import Actor
from app.journal import Entry, Journal
from app.models import CALLS
from app.models.grants import GRANTS
from app.models.principals import Role
from app.values.fields import Name, PageQuery
from app.values.ids import is_id
from app.values.pages import Page, page_of
from app.values.times import utcnow


class GrantQuery(PageQuery):
    agent: Name | None = None
    run_id: Name | None = None
    ended: bool = False
    """Also lists those that have expired or been revoked."""


def _live() -> sa.ColumnElement[bool]:
    return sa.and_(GRANTS.c.revoked_at.is_(None), GRANTS.c.expires_at > utcnow())


class Grants:
    def __init__(self, database: Database, journal: Journal, calls: CallStore) -> None:
        self._database = database
        self._journal = journal
        self._calls = calls

    async def covering(self, call: Call) -> list[Grant]:
        scope = [
            GRANTS.c[name] == getattr(call, name) for name in ("run_id", "agent", "tool", "policy_version")
        ]
        query = sa.select(GRANTS).where(*scope, GRANTS.c.rule == call.rule, _live()).order_by(GRANTS.c.id)
        return [Grant(**row) for row in await self._database.rows(query)]

    async def read(self, id: str) -> Grant:
        row = await self._database.get(GRANTS, Grant._fields, id=id) if is_id(id) else None
        if row is None:
            raise Refusal(Code.NOT_FOUND, "There is no such standing approval.")
        return Grant(**row)

    async def page(self, actor: Actor, query: GrantQuery) -> Page[Grant]:
        """Newest first. Whoever can read the call that made a grant can read the grant."""
        found = sa.select(GRANTS).join(CALLS, CALLS.c.id == GRANTS.c.call).where(readable_by(actor.principal))
        for name, value in query.model_dump(include={"agent", "run_id"}, exclude_none=True).items():
            found = found.where(GRANTS.c[name] == value)
        if not query.ended:
            found = found.where(_live())
        if query.cursor:
            found = found.where(GRANTS.c.id < id_cursor(query.cursor))
        rows = await self._database.rows(found.order_by(GRANTS.c.id.desc()).limit(query.limit + 1))
        return page_of([Grant(**row) for row in rows], query.limit, lambda grant: grant.id)

    async def revoke(self, actor: Actor, id: str) -> None:
        actor.require(Role.APPROVER, Role.ADMIN)
        for _ in attempts():
            grant = await self.read(id)
            call = await self._calls.read(grant.call)
            if grant.granted_by != actor.name:
                check_may_decide(actor, call, rejecting=True)
            now = utcnow()
            event = Event(EventType.GRANT_REVOKED, now, actor.source, call, {"grant": id})
            entry = Entry([put(GRANTS, grant, grant._replace(revoked_at=now))], [event])
            if grant.revoked_at or await self._journal.commit(entry):
                return
