"""The SQL for the log's filters.

A page follows one filter's index in the order of the ids, tests the other filters row by row, and stops
when it is full. A partial index serves only a query that repeats its condition, so some look redundant.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from app.call_log.filters import CallFilter, CallQuery
from app.call_log.readers import asks_now, bounds_of_reading, readable_by
from app.call_log.search.index import TOO_MANY, Term
from app.calls.call import APPROVING
from app.db.cursors import id_cursor
from app.db.database import Database
from app.db.expressions import Among
from app.db.writes import Row
from app.events import EventType
from app.identity.directory import Directory
from app.identity.principal import Principal
from app.models import CALLS, EVENTS
from app.models.calls import SEARCH_TERMS
from app.models.votes import VOTES
from app.values.ids import lowest_id
from app.values.times import utcnow

Column = sa.ColumnElement[Any]
Condition = sa.ColumnElement[bool]
Conditions = list[Condition]

# So many entries of each index are read, to see which filter the fewest calls meet.
SAMPLE = 300

# Of the index that begins with each of these.
_LAST_COLUMNS = {"agent": "tool", "tool": "agent"}
_OTHER = CALLS.alias("other")
_NEXT_DEADLINE = sa.select(sa.func.min(_OTHER.c.due_at)).where(_OTHER.c.due_at.is_not(None)).scalar_subquery()


class _Indexed(NamedTuple):
    """Rows that an index gives in the order of their calls' ids: calls themselves, or another table's."""

    where: Conditions
    call: sa.ColumnElement[str] = CALLS.c.id
    beside: Sequence[Condition] = ()
    """Other filters that the index can test by itself, so that rows which fail them are never read."""

    @property
    def is_joined(self) -> bool:
        return self.call is not CALLS.c.id

    def condition(self) -> Condition:
        """That a call is among them."""
        if not self.is_joined:
            return sa.and_(*self.where)
        return sa.exists().where(*self.where, self.call == CALLS.c.id).correlate(CALLS)

    def probe(self) -> Condition:
        """As `condition`, but PostgreSQL looks each call up, where it might read the other table whole."""
        if not self.is_joined:
            return self.condition()
        found = sa.select(self.call).where(*self.where, self.call == CALLS.c.id).correlate(CALLS)
        return found.limit(1).scalar_subquery().is_not(None)


class _Part(NamedTuple):
    ids: Conditions
    """Conditions that list the part's ids. A page follows these if there are any."""
    tests: Conditions
    since: datetime | None = None
    """Its calls were submitted in this period."""
    until: datetime | None = None


_APPROVALS = _Indexed([EVENTS.c.type == sa.literal_column(f"'{EventType.CALL_APPROVED}'")], EVENTS.c.call)


class Selection:
    """The calls that match a filter, and that a principal may read."""

    def __init__(self, principal: Principal, directory: Directory, wanted: CallFilter) -> None:
        self._wanted = wanted
        self._is_newest_first = not isinstance(wanted, CallQuery) or wanted.order == "newest"
        self._indexed = [_Indexed([bound]) for bound in bounds_of_reading(principal, directory)]
        self._indexed += _indexed(wanted)
        self._tests = [readable_by(principal, directory, wanted.on_behalf_of)]
        if wanted.edited is False:
            self._tests.append(CALLS.c.original_arguments.is_(None))
        if wanted.deviated is False:
            self._tests.append(CALLS.c.deviated_at.is_(None))
        if wanted.started:
            self._tests.append(CALLS.c.started_at.is_not(None))
        if wanted.approved is False:
            self._tests.append(~_APPROVALS.probe())
        if wanted.eligible is not None:
            asks = asks_now(principal, directory)
            self._tests.append(asks if wanted.eligible else ~asks)

    def parts(self) -> list[Conditions]:
        """The conditions for all of them, in parts that do not overlap."""
        where = [*self._tests, *(one.condition() for one in self._indexed)]
        return [
            [*where, *part.tests, *part.ids, *([] if part.ids else self._in_range(CALLS.c.id, part))]
            for part in self._parts()
        ]

    async def first(
        self, database: Database, count: int, terms: Sequence[Term] = (), columns: Sequence[Column] = ()
    ) -> list[Row]:
        """The first calls' `id`, `size` and `columns`, and whether any call's deadline is `overdue`.

        With `terms`, only calls that have them all, or that have too many to index.
        """
        selected = sa.select(
            CALLS.c.id, CALLS.c.size, (utcnow() >= _NEXT_DEADLINE).label("overdue"), *columns
        )
        selected = selected.order_by(self._order(CALLS.c.id)).limit(count)
        rows: dict[str, Row] = {}
        for part in self._parts():
            for some in (terms, [TOO_MANY]) if terms else [()]:
                indexed = [*map(_having, some), *self._indexed]
                if part.ids:
                    lead = _Indexed(part.ids)
                else:
                    lead = await self._rarest(database, indexed[:1] if TOO_MANY in some else indexed, part)
                where = self._following(lead, [one for one in indexed if one is not lead], part, count)
                rows |= {row["id"]: row for row in await database.rows(selected.where(*where))}
        return [rows[id] for id in sorted(rows, reverse=self._is_newest_first)[:count]]

    async def _rarest(self, database: Database, indexed: list[_Indexed], part: _Part) -> _Indexed:
        """The one whose sample reaches furthest. SQLite has no statistics, and PostgreSQL's ignore time."""
        if len(indexed) < 2:
            return indexed[0] if indexed else _Indexed([])
        samples = [
            sa.select(call).where(*where, *self._in_range(call, part)).order_by(self._order(call))
            for where, call, _ in indexed
        ]
        last = [one.offset(SAMPLE).limit(1).label(f"last_{n}") for n, one in enumerate(samples)]
        [row] = await database.rows(sa.select(*last))
        ends = [*row.values()]
        return indexed[ends.index(None if None in ends else (min if self._is_newest_first else max)(ends))]

    def _following(self, lead: _Indexed, others: list[_Indexed], part: _Part, count: int) -> Conditions:
        where = [*lead.where, *lead.beside, *([] if part.ids else self._in_range(lead.call, part))]
        tests = [*self._tests, *part.tests, *(one.probe() for one in others)]
        tests = [_unindexed(test) for test in tests if test is not sa.true()]
        if not lead.is_joined:
            return [*where, *tests]
        its_call = sa.select(CALLS.c.id).where(CALLS.c.id == lead.call, *tests).correlate_except(CALLS)
        ids = sa.select(lead.call).where(*where, its_call.scalar_subquery().is_not(None))
        # A person can vote twice on a call, and a value can stand in two places.
        ids = ids.group_by(lead.call).order_by(self._order(lead.call)).limit(count)
        return [Among(CALLS.c.id, ids.scalar_subquery())]

    def _parts(self) -> list[_Part]:
        wanted, ids = self._wanted, []
        if named := [
            _OTHER.c[name] == value for name in ("run_id", "thread_id") if (value := getattr(wanted, name))
        ]:
            ids.append(self._among(_OTHER.c.id, *named))
        since, until = wanted.decided_since, wanted.decided_until
        if not since and not until:
            return [_Part(ids, [])]
        if votes := _votes(wanted):
            ids += [self._among(VOTES.c.call, *vote, *_between(VOTES.c.at, since, until)) for vote in votes]
            return [_Part(ids, [])]
        # Most calls are decided as they are submitted, and their ids say when. Only the others need an index.
        decided_then = [*_made_between(CALLS.c.id, since, until), *_between(CALLS.c.decided_at, since, until)]
        from_another_time = self._among(
            _OTHER.c.id,
            # It follows from the next, but PostgreSQL has statistics only for this one.
            _OTHER.c.audience.is_not(None),
            _OTHER.c.decided_at != _OTHER.c.created_at,
            *_between(_OTHER.c.decided_at, since, until),
            _unindexed(~sa.and_(*_made_between(_OTHER.c.id, since, until))),
        )
        return [_Part(ids, decided_then, since, until), _Part([*ids, from_another_time], [])]

    def _among(self, id: sa.ColumnElement[str], *where: Condition) -> Condition:
        return Among(
            CALLS.c.id, sa.select(id).where(*where, *map(_unindexed, self._in_range(id))).scalar_subquery()
        )

    def _in_range(self, id: sa.ColumnElement[str], part: _Part | None = None) -> Conditions:
        """Bounds a column of call ids by the dates and the cursor."""
        wanted = self._wanted
        periods: list[CallFilter | _Part] = [wanted, part] if part else [wanted]
        lowest = [lowest_id("call", one.since) for one in periods if one.since]
        above = [lowest_id("call", one.until) for one in periods if one.until]
        if isinstance(wanted, CallQuery) and wanted.cursor:
            (above if self._is_newest_first else lowest).append(id_cursor(wanted.cursor))
        # One bound on each side, since SQLite seeks by no more. No id is as short as a date's bound.
        return [*([id > max(lowest)] if lowest else []), *([id < min(above)] if above else [])]

    def _order(self, id: sa.ColumnElement[str]) -> sa.ColumnElement[str]:
        return id.desc() if self._is_newest_first else id.asc()


def _indexed(wanted: CallFilter) -> list[_Indexed]:
    indexed = [
        _Indexed([CALLS.c[name] == value], beside=_beside(name, wanted))
        for name in ("on_behalf_of", "agent", "tool", "rule", "framework")
        if (value := getattr(wanted, name)) is not None
    ]
    own: Conditions = []
    if wanted.status:
        own.append(CALLS.c.status.in_(wanted.status))
    if wanted.edited:
        own.append(CALLS.c.original_arguments.is_not(None))
    if wanted.deviated:
        own.append(CALLS.c.deviated_at.is_not(None))
    if wanted.eligible:
        own.append(CALLS.c.audience.is_not(None))
    # Every call that started was approved first.
    if wanted.started is False or wanted.approved is False:
        own.append(CALLS.c.started_at.is_(None))
    indexed += [_Indexed([condition]) for condition in own]
    if wanted.started or wanted.approved:
        indexed.append(_APPROVALS)
    if not wanted.decided_since and not wanted.decided_until:
        indexed += [_Indexed(vote, VOTES.c.call) for vote in _votes(wanted)]
    return indexed


def _beside(name: str, wanted: CallFilter) -> Conditions:
    """A range of one value, since an equality would offer the planner that column's own index."""
    last = _LAST_COLUMNS.get(name)
    if last and (value := getattr(wanted, last)):
        return [CALLS.c[last] >= value, CALLS.c[last] <= value]
    return []


def _votes(wanted: CallFilter) -> list[Conditions]:
    found: list[Conditions] = []
    if wanted.decided_by:
        found.append([VOTES.c.voter == wanted.decided_by])
    if wanted.approved_by:
        found.append([VOTES.c.voter == wanted.approved_by, VOTES.c.action.in_(APPROVING), ~VOTES.c.voided])
    return found


def _having(term: Term) -> _Indexed:
    place = [] if term.place is None else [SEARCH_TERMS.c.place == term.place]
    return _Indexed([SEARCH_TERMS.c.term == term.hash, *place], SEARCH_TERMS.c.call)


def _unindexed(condition: Condition) -> Condition:
    """The same condition, in a form for which neither database chooses an index."""
    return sa.case((condition, sa.true()), else_=sa.false())


def _made_between(id: sa.ColumnElement[str], since: datetime | None, until: datetime | None) -> Conditions:
    return _between(id, since and lowest_id("call", since), until and lowest_id("call", until))


def _between(column: sa.ColumnElement[Any], since: object, until: object) -> Conditions:
    return [*([column >= since] if since else []), *([column < until] if until else [])]
