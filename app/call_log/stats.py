"""How many calls there were, and how long people took to decide them."""

from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Collection
from datetime import UTC, date, datetime, timedelta
from typing import NotRequired

import sqlalchemy as sa
from pydantic import with_config
from typing_extensions import TypedDict

from app.call_log.filters import CallFilter
from app.call_log.selection import Conditions
from app.db.database import Database
from app.db.expressions import UtcDay
from app.db.writes import Row
from app.models import CALLS
from app.values.fields import DOCUMENTED, Time
from app.values.times import utcnow

# The period's last days are listed even if they have no calls.
DAYS = 31
MAX_GROUPS = 1000
ROWS_A_QUERY = 2000
_BY_COLUMN = ("tool", "agent", "rule")


@with_config(DOCUMENTED)
class Figures(TypedDict):
    key: str | None
    """The tool, agent, rule, approver or day. Null for the total, and for the policy's default."""
    count: int
    statuses: dict[str, int]
    decided: int
    """How many were decided by people. Standing approvals do not count."""
    p50_seconds: float | None
    """From the submit to the decision; for an approver, to that person's vote."""
    p95_seconds: float | None


@with_config(DOCUMENTED)
class Stats(TypedDict):
    total: Figures
    by_tool: list[Figures]
    """Busiest first, and at most 1,000. So too the next three."""
    by_agent: list[Figures]
    by_rule: list[Figures]
    by_approver: list[Figures]
    by_day: list[Figures]
    """By the day of the submit, in UTC, oldest first. They add up to the total."""
    archived_before: NotRequired[Time]
    """Calls that ended before this may have been archived, and are then not counted."""


class _Group:
    def __init__(self) -> None:
        self.statuses: Counter[str] = Counter()
        self.waits: list[float] = []

    def figures(self, key: str | None) -> Figures:
        waits = sorted(self.waits)
        # The shortest wait that at least this share of the calls kept to.
        p50, p95 = (round(waits[(share * len(waits) - 1) // 100], 3) if waits else None for share in (50, 95))
        return {
            "key": key,
            "count": self.statuses.total(),
            "statuses": dict(self.statuses),
            "decided": len(waits),
            "p50_seconds": p50,
            "p95_seconds": p95,
        }


_Groups = dict[str, dict[str | None, _Group]]


async def stats(database: Database, parts: AsyncIterator[Conditions], wanted: CallFilter) -> Stats:
    """The figures of the calls in `parts`, which must not overlap. `wanted` gives the period."""
    groups: _Groups = defaultdict(lambda: defaultdict(_Group))
    async for where in parts:
        await _count(database, where, groups)

    def busiest(name: str) -> list[Figures]:
        listed = [group.figures(key) for key, group in groups[name].items()]
        return sorted(listed, key=lambda one: (-one["count"], one["key"] or ""))[:MAX_GROUPS]

    return {
        "total": groups["total"][None].figures(None),
        "by_tool": busiest("tool"),
        "by_agent": busiest("agent"),
        "by_rule": busiest("rule"),
        "by_approver": busiest("approver"),
        "by_day": [groups["day"][day].figures(day) for day in _days(wanted, groups["day"])],
    }


async def _count(database: Database, where: Conditions, groups: _Groups) -> None:
    columns = [CALLS.c[name] for name in (*_BY_COLUMN, "status")]
    dated = sa.select(*columns, UtcDay(CALLS.c.created_at).label("day")).where(*where).subquery()
    for row in await database.rows(sa.select(dated, sa.func.count().label("n")).group_by(*dated.c)):
        for name in ("total", "day", *_BY_COLUMN):
            groups[name][row.get(name)].statuses[row["status"]] += row["n"]
    async for row in _voted_on(database, where):
        created = row["created_at"]
        for voter, at in {vote.get("vouched_by", vote["by"]): vote["at"] for vote in row["votes"]}.items():
            groups["approver"][voter].statuses[row["status"]] += 1
            groups["approver"][voter].waits.append((datetime.fromisoformat(at) - created).total_seconds())
        if row["decided_at"]:
            keys = {"total": None, "day": f"{created:%Y-%m-%d}"} | {name: row[name] for name in _BY_COLUMN}
            for name, key in keys.items():
                groups[name][key].waits.append((row["decided_at"] - created).total_seconds())


def _days(wanted: CallFilter, with_calls: Collection[str | None]) -> list[str]:
    """Every day from the first that has calls, or that is among the period's last, to the period's end."""
    epoch = datetime.fromtimestamp(0, UTC)
    end = max(min(filter(None, [wanted.until, wanted.decided_until, utcnow()])), epoch)
    end -= timedelta(microseconds=1)
    start = min(max(wanted.since or wanted.decided_since or epoch, end - timedelta(days=DAYS - 1)), end)
    days = [one.astimezone(UTC).date() for one in (start, end)]
    days += [date.fromisoformat(day) for day in with_calls if day]
    return [str(date.fromordinal(n)) for n in range(min(days).toordinal(), max(days).toordinal() + 1)]


async def _voted_on(database: Database, where: Conditions) -> AsyncIterator[Row]:
    columns = [CALLS.c[name] for name in ("id", "status", "votes", "created_at", "decided_at", *_BY_COLUMN)]
    query = (
        sa.select(*columns).where(*where, CALLS.c.votes != [], CALLS.c.grant.is_(None)).order_by(CALLS.c.id)
    )
    after = ""
    while rows := await database.rows(query.where(CALLS.c.id > after).limit(ROWS_A_QUERY)):
        after = rows[-1]["id"]
        for row in rows:
            yield row
