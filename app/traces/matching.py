"""Tells the spans of tools that bypassed the gate from those of calls that went through the gate.

A false match hides a bypass, while a missed one only lists a call twice. So doubt means no match.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import product

import sqlalchemy as sa

from app.db.database import Database
from app.db.writes import Row
from app.models import CALLS
from app.models.calls import CallStatus as Status
from app.traces.tool_span import ToolSpan
from app.values.ids import lowest_id, time_of

# Between the agent's clock and ours, and between a submit and the span that follows it.
TOLERANCE = timedelta(seconds=5)
# Where an id or a trace ties the two together, clocks matter less.
WIDE_TOLERANCE = timedelta(minutes=5)
# Some models number their calls (`call_0`), so a short id proves nothing by itself.
SHORTEST_UNIQUE_ID = 12

_ANY_ID = object()
_ASKED = CALLS.c.audience.is_not(None)
"""Such a call's run may have been suspended, to go on days later in another trace."""


async def bypassing(database: Database, agent: str, spans: Sequence[ToolSpan]) -> list[ToolSpan]:
    """It takes a few queries for each tool and minute, however many spans there are."""
    groups = defaultdict(list)
    for span in spans:
        groups[span.tool, span.start.replace(second=0, microsecond=0)].append(span)
    return [span for alike in groups.values() for span in await _of_one_tool(database, agent, alike)]


async def _of_one_tool(database: Database, agent: str, spans: Sequence[ToolSpan]) -> list[ToolSpan]:
    calls = sa.select(*CALLS.c["id", "tool_call_id", "traceparent", "started_at"])
    calls = calls.filter_by(agent=agent, tool=spans[0].tool).where(CALLS.c.status != Status.OBSERVED)
    recent = _submitted_during(spans, WIDE_TOLERANCE)
    if ids := {span.tool_call_id for span in spans if _has_unique_id(span)}:
        for when in (recent, _ASKED):
            rows = await database.rows(calls.where(when, CALLS.c.tool_call_id.in_(ids)))
            gated = {row["tool_call_id"] for row in rows}
            spans = [span for span in spans if span.tool_call_id not in gated]
    if not spans:
        return []

    in_trace = sa.func.substr(CALLS.c.traceparent, 4, 32).in_({span.trace_id for span in spans})
    close = CALLS.c.traceparent.is_(None) & _submitted_during(spans, TOLERANCE)
    nearby = _Nearby(await database.rows(calls.where(recent, in_trace | close)))
    spans = [span for span in spans if not nearby.has_call_of(span)]

    starts = defaultdict(list)
    if ids := {span.tool_call_id for span in spans if span.tool_call_id and not _has_unique_id(span)}:
        started = CALLS.c.started_at.between(*_period(spans, TOLERANCE))
        for row in await database.rows(calls.where(_ASKED, CALLS.c.tool_call_id.in_(ids), started)):
            starts[row["tool_call_id"]].append(row["started_at"])
    return [
        span
        for span in spans
        if not any(span.start - TOLERANCE <= at <= span.end + TOLERANCE for at in starts[span.tool_call_id])
    ]


class _Nearby:
    """When gated calls were submitted: by their span, and by their trace and id. Either may be None."""

    def __init__(self, calls: Sequence[Row]) -> None:
        self._in_span: dict[tuple[str | None, str | None], list[datetime]] = defaultdict(list)
        self._in_trace: dict[tuple[str | None, object], list[datetime]] = defaultdict(list)
        for call in sorted(calls, key=lambda call: call["id"]):
            trace, span = call["traceparent"].split("-")[1:3] if call["traceparent"] else (None, None)
            at = time_of(call["id"])
            self._in_span[trace, span].append(at)
            self._in_trace[trace, call["tool_call_id"]].append(at)
            self._in_trace[trace, _ANY_ID].append(at)

    def has_call_of(self, span: ToolSpan) -> bool:
        trace, id = span.trace_id, span.tool_call_id
        if _any_during(self._in_span[trace, span.span_id], span, WIDE_TOLERANCE):
            return True
        if id is not None and _any_during(self._in_trace[trace, id], span, WIDE_TOLERANCE):
            return True
        keys = product((trace, None), [_ANY_ID] if id is None else [id, None])
        return any(_any_during(self._in_trace[key], span, TOLERANCE) for key in keys)


def _has_unique_id(span: ToolSpan) -> bool:
    return len(span.tool_call_id or "") >= SHORTEST_UNIQUE_ID


def _any_during(times: Sequence[datetime], span: ToolSpan, tolerance: timedelta) -> bool:
    return bisect_left(times, span.start - tolerance) < bisect_left(times, span.end + tolerance)


def _period(spans: Sequence[ToolSpan], tolerance: timedelta) -> tuple[datetime, datetime]:
    return min(span.start for span in spans) - tolerance, max(span.end for span in spans) + tolerance


def _submitted_during(spans: Sequence[ToolSpan], tolerance: timedelta) -> sa.ColumnElement[bool]:
    first, last = (lowest_id("call", at) for at in _period(spans, tolerance))
    # Not BETWEEN, in which PostgreSQL refuses the column's COLLATE.
    return (CALLS.c.id >= first) & (CALLS.c.id <= last)
