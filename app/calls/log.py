"""The call log's queries."""

from collections.abc import AsyncIterator
from typing import Annotated, Any, Literal, TypeVar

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
from app.values.times import utcnow

Conditions = list[sa.ColumnElement[bool]]
Filter = TypeVar("Filter", bound="CallFilter")

_VOTES = EVENTS.alias("votes")
_OTHER = CALLS.alias("other")
_NEXT_DEADLINE = sa.select(sa.func.min(_OTHER.c.due_at)).where(_OTHER.c.due_at.is_not(None)).scalar_subquery()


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
    # The bare column, since the planner has no statistics for an expression.
    audience = CALLS.c.audience
    named = (audience.contains(f" {one} ", autoescape=True) for one in [ANYONE, *principal.selectors])
    return sa.and_(audience.is_not(None), sa.or_(*named))


def readable_by(principal: Principal) -> sa.ColumnElement[bool]:
    if principal.has(Role.AUDITOR, Role.ADMIN):
        return sa.true()
    return CALLS.c.agent == principal.name if principal.has(Role.AGENT) else _asks(principal)


def _in_range(id: sa.ColumnElement[str], wanted: CallFilter) -> Conditions:
    """For each side of a join: PostgreSQL would read the other from its start, however deep the page."""
    bounds = []
    if wanted.since:
        bounds.append(id >= lowest_id("call", wanted.since))
    if wanted.until:
        bounds.append(id < lowest_id("call", wanted.until))
    if isinstance(wanted, CallQuery) and wanted.cursor:
        cursor = id_cursor(wanted.cursor)
        bounds.append(id > cursor if wanted.order == "oldest" else id < cursor)
    return bounds


def _is_vote(voter: str, wanted: CallFilter) -> Conditions:
    # Spelt out, so that the planner can match the partial index.
    voted = _VOTES.c.type == sa.literal_column("'call.voted'")
    return [voted, _VOTES.c.actor == voter, _VOTES.c.call == CALLS.c.id, *_in_range(_VOTES.c.call, wanted)]


def _matching(principal: Principal, wanted: CallFilter) -> Conditions:
    """All but `decided_by`."""
    where = [readable_by(principal)]
    if wanted.run_id:
        # By id: SQLite has no statistics, and would prefer any other filter's index for giving the order.
        of_run = sa.select(_OTHER.c.id).where(_OTHER.c.run_id == wanted.run_id)
        where.append(CALLS.c.id.in_(of_run.where(*_in_range(_OTHER.c.id, wanted))))
    else:
        where += _in_range(CALLS.c.id, wanted)
    for name in ("on_behalf_of", "agent", "tool", "rule", "framework"):
        if (value := getattr(wanted, name)) is not None:
            where.append(CALLS.c[name] == value)
    if wanted.status:
        where.append(CALLS.c.status.in_(wanted.status))
    if wanted.approved_by:
        # A reason cannot forge this text: inside a JSON string its quotes would be escaped.
        votes = sa.type_coerce(CALLS.c.votes, sa.Text)
        texts = (f'"by":"{wanted.approved_by}","action":"{action}"' for action in APPROVING)
        where.append(sa.or_(*(votes.contains(text, autoescape=True) for text in texts)))
    if wanted.edited is not None:
        where.append(_is(wanted.edited, CALLS.c.original_arguments.is_not(None)))
    if wanted.started is not None:
        where.append(_is(wanted.started, CALLS.c.started_at.is_not(None)))
    if wanted.approved is not None:
        approval = (EVENTS.c.call == CALLS.c.id, EVENTS.c.type == EventType.CALL_APPROVED)
        where.append(_is(wanted.approved, sa.exists().where(*approval, *_in_range(EVENTS.c.call, wanted))))
    if wanted.eligible is not None:
        where.append(_is(wanted.eligible, _asks(principal)))
    return where


def _is(flag: bool, condition: sa.ColumnElement[bool]) -> sa.ColumnElement[bool]:
    return condition if flag else ~condition


def _sizes(principal: Principal, query: CallQuery) -> sa.Select[*tuple[Any, ...]]:
    """The page's ids and sizes, and one more if there is a further page."""
    where, id, size = _matching(principal, query), CALLS.c.id, CALLS.c.size.label("size")
    voters = [voter for voter in (query.decided_by, query.approved_by) if voter]
    if voters:
        # A join in the votes' own order can stop at the page's end. A subquery reads all of one side.
        where, id = [*where, *_is_vote(voters[0], query)], _VOTES.c.call
        where += [_has_vote(voter, query) for voter in voters[1:]]
        size = sa.func.max(CALLS.c.size).label("size")
    sizes = sa.select(id.label("id"), size, (utcnow() >= _NEXT_DEADLINE).label("overdue")).where(*where)
    sizes = sizes.order_by(id.asc() if query.order == "oldest" else id.desc()).limit(query.limit + 1)
    # A person can vote twice on a call.
    return sizes.group_by(id) if voters else sizes


def _has_vote(voter: str, wanted: CallFilter) -> sa.ColumnElement[bool]:
    return sa.exists().where(*_is_vote(voter, wanted)).correlate(CALLS)


class CallLog:
    def __init__(self, database: Database, store: CallStore, principals: Principals) -> None:
        self._database = database
        self._store = store
        self._directory = principals.directory

    async def page(self, actor: Actor, query: CallQuery) -> Page[Call]:
        """Unmasked. A page of large calls holds fewer than `limit`, and then has a cursor."""
        sizes = _sizes(actor.principal, await self._spelt(query))
        found = await self._database.rows(sizes)
        # Deadlines that have passed must be applied. Mostly the rows show that there is none.
        if not found or found[0]["overdue"]:
            await self._store.sweep()
            found = await self._database.rows(sizes)
        ids = fitting(found, query.limit, lambda row: row["id"])
        found_calls = map(Call._make, await self._database.get_all(CALLS, Call._fields, ids.items))
        # One may have moved on between the two queries.
        calls = [call for call in found_calls if not query.status or call.status in query.status]
        return Page(sorted(calls, key=lambda call: call.id, reverse=query.order == "newest"), ids.next_cursor)

    async def pages(self, actor: Actor, query: CallQuery) -> AsyncIterator[list[Call]]:
        """All matches, from the query's cursor on."""
        query = query.model_copy(update={"limit": 500})
        while True:
            page = await self.page(actor, query)
            yield page.items
            if page.next_cursor is None:
                return
            query = query.model_copy(update={"cursor": page.next_cursor})

    async def conditions(self, actor: Actor, wanted: CallFilter) -> Conditions:
        """Deadlines that have passed are applied first, so that a filter by status is true."""
        await self._store.sweep()
        wanted = await self._spelt(wanted)
        voted = [_has_vote(voter, wanted) for voter in (wanted.decided_by, wanted.approved_by) if voter]
        return [*_matching(actor.principal, wanted), *voted]

    async def _spelt(self, wanted: Filter) -> Filter:
        """With principals' names as they are stored."""
        directory = await self._directory.get()
        given = {field: getattr(wanted, field) for field in ("agent", "decided_by", "approved_by")}
        known = {field: directory.named(name) for field, name in given.items() if name}
        return wanted.model_copy(update={field: one.name for field, one in known.items() if one})
