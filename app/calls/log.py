"""The call log's queries."""

from collections.abc import AsyncIterator
from typing import Annotated, Literal

import sqlalchemy as sa
from pydantic import BeforeValidator, Field

from app.audit.events import EventType
from app.calls.call import ANYONE, Call
from app.calls.eligibility import APPROVING
from app.calls.store import CallStore
from app.db.cursors import id_cursor
from app.db.database import Database
from app.identity.principal import Actor, Principal
from app.identity.verbs import Principals
from app.models import CALLS, EVENTS
from app.models.calls import CallStatus as Status
from app.models.principals import Role
from app.values.fields import Command, Label, Moment, Name, PageQuery, ShortText
from app.values.ids import lowest_id
from app.values.pages import Page, fitting

_WAS_APPROVED = sa.exists().where(EVENTS.c.call == CALLS.c.id, EVENTS.c.type == EventType.CALL_APPROVED)


def _split(given: object) -> object:
    listed = given if isinstance(given, list) else [given]
    return [part.strip() for item in listed for part in str(item).split(",")]


class CallFilter(Command):
    status: Annotated[list[Status], BeforeValidator(_split), Field(max_length=32)] = Field(
        default_factory=list
    )
    """Any of these: repeat the parameter, or join them with commas."""
    agent: Name | None = None
    tool: Label | None = None
    run_id: Name | None = None
    framework: Label | None = None
    rule: Label | None = None
    decided_by: Name | None = None
    """This person voted on the call, whichever way."""
    approved_by: Name | None = None
    """This person approved or edited it, and no later edit voided that vote."""
    on_behalf_of: ShortText | None = None
    since: Moment | None = None
    """Submitted at or after this date or time."""
    until: Moment | None = None
    """Submitted before this date or time. A date means its first instant, in UTC."""
    edited: bool | None = None
    approved: bool | None = None
    """It was approved at some time, by the policy or by people."""
    started: bool | None = None
    """Its tool was allowed to start."""
    eligible: bool | None = None
    """The caller is among its approvers."""


class CallQuery(CallFilter, PageQuery):
    order: Literal["newest", "oldest"] = "newest"


def _asks(principal: Principal) -> sa.ColumnElement[bool]:
    if not principal.has(Role.APPROVER, Role.ADMIN):
        return sa.false()
    audience = sa.func.coalesce(CALLS.c.audience, "")
    return sa.or_(*(audience.contains(f" {one} ", autoescape=True) for one in [ANYONE, *principal.selectors]))


def readable_by(principal: Principal) -> sa.ColumnElement[bool]:
    if principal.has(Role.AUDITOR, Role.ADMIN):
        return sa.true()
    return CALLS.c.agent == principal.name if principal.has(Role.AGENT) else _asks(principal)


class CallLog:
    def __init__(self, database: Database, store: CallStore, principals: Principals) -> None:
        self._database = database
        self._store = store
        self._directory = principals.directory

    async def page(self, actor: Actor, query: CallQuery) -> Page[Call]:
        """Unmasked. A page of large calls holds fewer than `limit`, and then has a cursor."""
        where = await self.conditions(actor, query)
        oldest_first = query.order == "oldest"
        if query.cursor:
            where.append(
                CALLS.c.id > id_cursor(query.cursor) if oldest_first else CALLS.c.id < id_cursor(query.cursor)
            )
        order = CALLS.c.id.asc() if oldest_first else CALLS.c.id.desc()
        sizes = sa.select(CALLS.c.id, CALLS.c.size).where(*where).order_by(order).limit(query.limit + 1)
        ids = fitting(await self._database.rows(sizes), query.limit, lambda row: row["id"])
        rows = await self._database.rows(sa.select(CALLS).where(CALLS.c.id.in_(ids.items)).order_by(order))
        return Page([Call(**row) for row in rows], ids.next_cursor)

    async def pages(self, actor: Actor, query: CallQuery) -> AsyncIterator[list[Call]]:
        """All matches, from the query's cursor on."""
        query = query.model_copy(update={"limit": 500})
        while True:
            page = await self.page(actor, query)
            yield page.items
            if page.next_cursor is None:
                return
            query = query.model_copy(update={"cursor": page.next_cursor})

    async def conditions(self, actor: Actor, wanted: CallFilter) -> list[sa.ColumnElement[bool]]:
        """Deadlines that have passed are applied first, so that a filter by status is true."""
        await self._store.sweep()
        directory = await self._directory.get()

        def spelt(name: str) -> str:
            principal = directory.named(name)
            return principal.name if principal else name

        where = [readable_by(actor.principal)]
        for name in ("tool", "run_id", "framework", "rule", "on_behalf_of"):
            if (value := getattr(wanted, name)) is not None:
                where.append(CALLS.c[name] == value)
        if wanted.agent:
            where.append(CALLS.c.agent == spelt(wanted.agent))
        if wanted.status:
            where.append(CALLS.c.status.in_(wanted.status))
        if wanted.since:
            where.append(CALLS.c.id >= lowest_id("call", wanted.since))
        if wanted.until:
            where.append(CALLS.c.id < lowest_id("call", wanted.until))
        for voter in filter(None, (wanted.decided_by, wanted.approved_by)):
            # Spelt out, so that the planner can match the partial index.
            voted = sa.text("events.type = 'call.voted'")
            where.append(
                CALLS.c.id.in_(sa.select(EVENTS.c.call).where(voted, EVENTS.c.actor == spelt(voter)))
            )
        if wanted.approved_by:
            # A reason cannot forge this text: inside a JSON string its quotes would be escaped.
            votes = sa.type_coerce(CALLS.c.votes, sa.Text)
            texts = (f'"by":"{spelt(wanted.approved_by)}","action":"{action}"' for action in APPROVING)
            where.append(sa.or_(*(votes.contains(text, autoescape=True) for text in texts)))
        for flag, condition in (
            (wanted.edited, CALLS.c.original_arguments.is_not(None)),
            (wanted.started, CALLS.c.started_at.is_not(None)),
            (wanted.approved, _WAS_APPROVED),
            (wanted.eligible, _asks(actor.principal)),
        ):
            if flag is not None:
                where.append(condition if flag else ~condition)
        return where
