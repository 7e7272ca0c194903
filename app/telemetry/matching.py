"""Whether a tool span is that of a call which went through the gate.

A false match hides a bypass, while a missed one only lists a call twice. So doubt means no match.
"""

from datetime import timedelta

import sqlalchemy as sa

from app.db.database import Database
from app.models import CALLS
from app.models.calls import CallStatus as Status
from app.telemetry.tool_span import ToolSpan
from app.values.ids import lowest_id

# Between the agent's clock and ours, and between a submit and the span that follows it.
SLACK = timedelta(seconds=5)
# Where an id or a trace ties the two together, clocks matter less.
WIDE_SLACK = timedelta(minutes=5)
# Some models number their calls (`call_0`), so a short id proves nothing by itself.
SHORTEST_UNIQUE_ID = 12


async def went_through_gate(database: Database, agent: str, span: ToolSpan) -> bool:
    calls = sa.select(CALLS.c.id).filter_by(agent=agent, tool=span.tool).limit(1)
    calls = calls.where(CALLS.c.status != Status.OBSERVED)
    in_trace = CALLS.c.traceparent.like(f"__-{span.trace_id}-%")
    in_span = CALLS.c.traceparent.like(f"__-{span.trace_id}-{span.span_id}-%")
    close = _submitted_during(span, SLACK) & (in_trace | CALLS.c.traceparent.is_(None))
    if span.tool_call_id is None:
        return bool(await database.rows(calls.where(_submitted_during(span, WIDE_SLACK), in_span | close)))

    same_id = CALLS.c.tool_call_id == span.tool_call_id
    is_unique = sa.true() if len(span.tool_call_id) >= SHORTEST_UNIQUE_ID else sa.false()
    recent = in_span | (same_id & (is_unique | in_trace | close)) | (CALLS.c.tool_call_id.is_(None) & close)
    if await database.rows(calls.where(_submitted_during(span, WIDE_SLACK), recent)):
        return True
    # A run that was suspended goes on days later, in another trace.
    resumed = is_unique | CALLS.c.started_at.between(span.start - SLACK, span.end + SLACK)
    return bool(await database.rows(calls.where(CALLS.c.audience.is_not(None), same_id, resumed)))


def _submitted_during(span: ToolSpan, slack: timedelta) -> sa.ColumnElement[bool]:
    # Not BETWEEN, in which PostgreSQL refuses the column's COLLATE.
    first, last = lowest_id("call", span.start - slack), lowest_id("call", span.end + slack)
    return (CALLS.c.id >= first) & (CALLS.c.id <= last)
