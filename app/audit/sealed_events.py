"""Reads sealed events in index order, in batches of bounded size."""

import json
from collections.abc import AsyncIterator
from typing import Any, NamedTuple

import sqlalchemy as sa

from app.audit.notes import base64
from app.audit.tree import Damaged
from app.calls.masking import Masking
from app.db.database import Database
from app.models import EVENTS
from app.models.tree import LEAVES
from app.values.jsontext import quick_bytes, to_text

BATCH = 1000
SCAN = 100_000
"""The most indexes that one query looks through for a match."""
SMALL_PAYLOAD = 8_192
"""A longer one is read alone: a thousand results of 16 MiB would not fit in memory."""


class SealedEvent(NamedTuple):
    position: int
    """Its index in the log."""
    leaf: str
    salt: str | None
    payload: str | None
    hash: bytes
    """The leaf's hash when it was sealed."""
    call: str | None = None

    def fields(self) -> dict[str, Any]:
        """The leaf's fields, with `index` and the parsed `payload`."""
        try:
            return {
                "index": self.position,
                **json.loads(self.leaf),
                "payload": json.loads(self.payload or "null"),
            }
        except (ValueError, TypeError):
            raise Damaged(f"event {self.position} is not JSON") from None

    def exported(self) -> dict[str, Any]:
        texts = {"leaf": self.leaf, "salt": self.salt, "payload": self.payload}
        return {"index": self.position, **texts, "hash": base64(self.hash)}


class ArchivedEvent(NamedTuple):
    """What the database keeps of an event that has been archived."""

    position: int
    hash: bytes
    payload: None = None

    def exported(self) -> dict[str, Any]:
        return {
            "index": self.position,
            "leaf": None,
            "salt": None,
            "payload": None,
            "hash": base64(self.hash),
        }


Exported = SealedEvent | ArchivedEvent


def export_lines(events: list[Exported]) -> bytes:
    return b"".join([quick_bytes(event.exported()) + b"\n" for event in events])


_LARGE = sa.func.length(EVENTS.c.payload) > SMALL_PAYLOAD
_SELECT = (
    sa.select(
        LEAVES.c.position,
        EVENTS.c.leaf,
        EVENTS.c.salt,
        sa.case((_LARGE, None), else_=EVENTS.c.payload).label("payload"),
        LEAVES.c.hash,
        EVENTS.c.id,
        EVENTS.c.call,
    )
    .join_from(LEAVES, EVENTS, EVENTS.c.id == LEAVES.c.event)
    .order_by(LEAVES.c.position)
)


async def batches(
    database: Database,
    indexes: range,
    *conditions: sa.ColumnElement[bool],
    size: int = BATCH,
    scan: int = SCAN,
) -> AsyncIterator[list[SealedEvent]]:
    """The events at `indexes` that meet the conditions. No batch is empty."""
    start, is_sparse = indexes.start, bool(conditions)
    while start < indexes.stop:
        stop = min(start + (scan if is_sparse else size), indexes.stop)
        within = LEAVES.c.position.between(start, stop - 1)
        rows = await database.rows(_SELECT.where(within, *conditions).limit(size))
        start = rows[-1]["position"] + 1 if len(rows) == size else stop
        # Where events have been archived.
        is_sparse = bool(conditions) or not rows
        batch = []
        for row in rows:
            large = row["payload"] is None and row["salt"] is not None
            body = await database.get(EVENTS, ("salt", "payload"), id=row["id"]) if large else row
            if body is None:
                # It has been archived since.
                continue
            batch.append(
                SealedEvent(
                    row["position"], row["leaf"], body["salt"], body["payload"], row["hash"], row["call"]
                )
            )
            if large:
                yield batch
                batch = []
        if batch:
            yield batch


async def masked_now(masking: Masking, event: SealedEvent) -> SealedEvent:
    """For a reader that needs no proof of the payload: one that this changes no longer matches its leaf."""
    if event.payload in (None, "{}"):
        return event
    fields = event.fields()
    payload = await masking.payload_now(fields)
    return (
        event
        if payload is fields["payload"]
        else event._replace(payload=to_text(payload) if payload else None)
    )
