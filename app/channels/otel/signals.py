"""The log records and spans that a range of sealed events stands for."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from app.audit.sealed_events import batches, masked_now
from app.calls.masking import Masking
from app.db.database import Database
from app.db.writes import Row
from app.events import EventType
from app.models import CALLS, EVENTS
from app.models.tree import LEAVES
from app.values.jsontext import to_text

# A delivery's 500 payloads then fit in gRPC's usual limit of 4 MiB.
MAX_PAYLOAD_BYTES = 7_000

_DECISIONS = (
    EventType.CALL_APPROVED,
    EventType.CALL_DENIED,
    EventType.CALL_REJECTED,
    EventType.CALL_ANSWERED,
    EventType.CALL_EXPIRED,
    EventType.CALL_CANCELLED,
)
_MEANWHILE = (
    EventType.CALL_VOTED,
    EventType.CALL_EDITED,
    EventType.CALL_ESCALATED,
    EventType.CALL_STAGE_OPENED,
    EventType.CALL_REASSIGNED,
)

Attributes = dict[str, str | int | float | bool]


class Parent(NamedTuple):
    """The agent's span, from the submit's `traceparent`."""

    trace_id: int
    span_id: int
    sampled: bool


class Record(NamedTuple):
    name: str
    at: datetime
    attributes: Attributes
    parent: Parent | None = None


class Span(NamedTuple):
    name: str
    trace_id: int
    span_id: int
    parent: Parent | None
    start: datetime
    end: datetime
    attributes: Attributes
    events: list[Record]


async def read_records(database: Database, indexes: range, masking: Masking | None) -> list[Record]:
    """The records hold payloads only if there is a `masking` for them."""
    leaves = await _leaves(database, indexes)
    if masking:
        async for batch in batches(database, indexes):
            for event in [await masked_now(masking, each) for each in batch]:
                if event.payload and event.payload != "{}":
                    start = event.payload.encode()[:MAX_PAYLOAD_BYTES].decode(errors="ignore")
                    leaves[event.position].update(payload=start, payload_cut=start != event.payload)
    calls = await _calls(database, {leaf["call"] for leaf in leaves.values()})
    return [_record(leaf | {"index": index}, calls.get(leaf["call"])) for index, leaf in leaves.items()]


async def read_spans(database: Database, indexes: range) -> list[Span]:
    """A span for each decision in the range. It covers the time since the submit or the decision before."""
    ends = (await _leaves(database, indexes, EVENTS.c.type.in_(_DECISIONS))).values()
    calls = await _calls(database, {leaf["call"] for leaf in ends})
    traced = [id for id, call in calls.items() if _is_traced(call)]
    histories = defaultdict(list)
    for row in await database.rows(
        sa.select(EVENTS.c.call, EVENTS.c.leaf)
        .where(EVENTS.c.call.in_(traced), EVENTS.c.type.in_(_DECISIONS + _MEANWHILE))
        .order_by(EVENTS.c.id)
    ):
        histories[row["call"]].append(json.loads(row["leaf"]))
    return [
        _span(end, histories[end["call"]], calls[end["call"]]) for end in ends if end["call"] in histories
    ]


def _is_traced(call: Row) -> bool:
    """A call outside any trace gets a trace of its own only if there was a wait to show."""
    parent = _parent(call)
    return parent.sampled if parent else call["audience"] is not None


def _span(end: dict[str, Any], history: Sequence[dict[str, Any]], call: Row) -> Span:
    start, meanwhile = call["created_at"], list[Record]()
    for leaf in history[: history.index(end)]:
        if leaf["type"] in _DECISIONS:
            start, meanwhile = datetime.fromisoformat(leaf["at"]), []
        else:
            meanwhile.append(_record(leaf, None))
    last, parent = _record(end, call), _parent(call)
    return Span(
        name=f"approval {call['tool']}",
        # Made from what is stored, so that a span that is sent twice has the same ids.
        trace_id=parent.trace_id if parent else _number(call["id"], 16),
        span_id=_number(end["payload_sha256"], 8),
        parent=parent,
        start=min(start, last.at),
        end=last.at,
        attributes=last.attributes | {"sayso.decision": end["type"].removeprefix("call.")},
        events=meanwhile,
    )


def _record(leaf: Mapping[str, Any], call: Row | None) -> Record:
    fields = {**({"agent": call["agent"], "run_id": call["run_id"]} if call else {}), **leaf}
    attributes = {
        f"sayso.{name}": value if isinstance(value, str | int | float) else to_text(value)
        for name, value in fields.items()
        if value is not None and name not in ("type", "at", "payload_sha256")
    }
    at = datetime.fromisoformat(leaf["at"])
    return Record(f"sayso.{leaf['type']}", at, attributes, _parent(call) if call else None)


def _parent(call: Row) -> Parent | None:
    if not call["traceparent"]:
        return None
    trace_id, span_id, flags = (int(part, 16) for part in call["traceparent"].split("-")[1:4])
    return Parent(trace_id, span_id, bool(flags & 1))


def _number(text: str, size: int) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:size])


async def _leaves(
    database: Database, indexes: range, *conditions: sa.ColumnElement[bool]
) -> dict[int, dict[str, Any]]:
    rows = await database.rows(
        sa.select(LEAVES.c.position, EVENTS.c.leaf)
        .join_from(LEAVES, EVENTS, EVENTS.c.id == LEAVES.c.event)
        .where(LEAVES.c.position.between(indexes.start, indexes.stop - 1), *conditions)
        .order_by(LEAVES.c.position)
    )
    return {row["position"]: json.loads(row["leaf"]) for row in rows}


async def _calls(database: Database, ids: Collection[str | None]) -> dict[str, Row]:
    columns = CALLS.c["id", "agent", "run_id", "tool", "traceparent", "audience", "created_at"]
    rows = await database.rows(sa.select(*columns).where(CALLS.c.id.in_([id for id in ids if id])))
    return {row["id"]: row for row in rows}
