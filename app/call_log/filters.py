"""The filters of the call log, and the SQL for each."""

from typing import Annotated, Any, Literal

import sqlalchemy as sa
from pydantic import BeforeValidator, Field

from app.call_log.readers import asks_now, readable_by
from app.calls.call import APPROVING
from app.db.cursors import id_cursor
from app.events import EventType
from app.identity.directory import Directory
from app.identity.principal import Principal
from app.models import CALLS, EVENTS
from app.models.calls import CallStatus as Status
from app.models.votes import VOTES
from app.values.fields import Command, Label, Moment, Name, PageQuery, ShortText
from app.values.ids import lowest_id
from app.values.times import utcnow

Conditions = list[sa.ColumnElement[bool]]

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
    thread_id: Name | None = None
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
    deviated: bool | None = None
    """Its tool ran with other arguments than were approved."""
    approved: bool | None = None
    """It was approved at some time, by the policy or by people."""
    started: bool | None = None
    """Its tool was allowed to start."""
    eligible: bool | None = None
    """It asks the caller, or someone for whom they stand in. A pending call must do so in its open stage."""


class CallQuery(CallFilter, PageQuery):
    order: Literal["newest", "oldest"] = "newest"


def _in_range(id: sa.ColumnElement[str], wanted: CallFilter) -> Conditions:
    """Bounds a column of call ids by the dates and the cursor.

    Both sides of a join need them, or PostgreSQL reads the other from its start.
    """
    bounds = []
    if wanted.since:
        bounds.append(id >= lowest_id("call", wanted.since))
    if wanted.until:
        bounds.append(id < lowest_id("call", wanted.until))
    if isinstance(wanted, CallQuery) and wanted.cursor:
        cursor = id_cursor(wanted.cursor)
        bounds.append(id > cursor if wanted.order == "oldest" else id < cursor)
    return bounds


def _votes_wanted(wanted: CallFilter) -> list[Conditions]:
    """For each of `decided_by` and `approved_by` that is given, what joins the call to such a vote."""
    found: list[Conditions] = []
    if wanted.decided_by:
        found.append([VOTES.c.voter == wanted.decided_by])
    if wanted.approved_by:
        found.append([VOTES.c.voter == wanted.approved_by, VOTES.c.action.in_(APPROVING), ~VOTES.c.voided])
    return [[*vote, VOTES.c.call == CALLS.c.id, *_in_range(VOTES.c.call, wanted)] for vote in found]


def _has_vote(vote: Conditions) -> sa.ColumnElement[bool]:
    return sa.exists().where(*vote).correlate(CALLS)


def matching(principal: Principal, directory: Directory, wanted: CallFilter) -> Conditions:
    """The conditions for the calls that match the filter, and that this principal may read."""
    return [*_matching(principal, directory, wanted), *map(_has_vote, _votes_wanted(wanted))]


def _matching(principal: Principal, directory: Directory, wanted: CallFilter) -> Conditions:
    """The conditions for every filter but those on votes."""
    where = [readable_by(principal, directory, wanted.on_behalf_of)]
    if named := [
        _OTHER.c[name] == value for name in ("run_id", "thread_id") if (value := getattr(wanted, name))
    ]:
        # By id: SQLite has no statistics, and would prefer any other filter's index for giving the order.
        where.append(CALLS.c.id.in_(sa.select(_OTHER.c.id).where(*named, *_in_range(_OTHER.c.id, wanted))))
    else:
        where += _in_range(CALLS.c.id, wanted)
    for name in ("on_behalf_of", "agent", "tool", "rule", "framework"):
        if (value := getattr(wanted, name)) is not None:
            where.append(CALLS.c[name] == value)
    if wanted.status:
        where.append(CALLS.c.status.in_(wanted.status))
    if wanted.edited is not None:
        where.append(_is(wanted.edited, CALLS.c.original_arguments.is_not(None)))
    if wanted.deviated is not None:
        where.append(_is(wanted.deviated, CALLS.c.deviated_at.is_not(None)))
    if wanted.started is not None:
        where.append(_is(wanted.started, CALLS.c.started_at.is_not(None)))
    if wanted.approved is not None:
        approval = (EVENTS.c.call == CALLS.c.id, EVENTS.c.type == EventType.CALL_APPROVED)
        where.append(_is(wanted.approved, sa.exists().where(*approval, *_in_range(EVENTS.c.call, wanted))))
    if wanted.eligible is not None:
        where.append(_is(wanted.eligible, asks_now(principal, directory)))
    return where


def _is(flag: bool, condition: sa.ColumnElement[bool]) -> sa.ColumnElement[bool]:
    return condition if flag else ~condition


def page_sizes(principal: Principal, directory: Directory, query: CallQuery) -> sa.Select[*tuple[Any, ...]]:
    """Selects the page's ids and sizes, and one more if there is a further page."""
    where, id, size = _matching(principal, directory, query), CALLS.c.id, CALLS.c.size.label("size")
    votes = _votes_wanted(query)
    if votes:
        # A join in the votes' own order can stop at the page's end. A subquery reads all of one side.
        where, id = [*where, *votes[0], *map(_has_vote, votes[1:])], VOTES.c.call
        size = sa.func.max(CALLS.c.size).label("size")
    sizes = sa.select(id.label("id"), size, (utcnow() >= _NEXT_DEADLINE).label("overdue")).where(*where)
    sizes = sizes.order_by(id.asc() if query.order == "oldest" else id.desc()).limit(query.limit + 1)
    # A person can vote twice on a call.
    return sizes.group_by(id) if votes else sizes
