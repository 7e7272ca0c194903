"""The outbox: one row a delivery, and one row for each destination's queue."""

from datetime import datetime
from enum import StrEnum
from typing import Any

import sqlalchemy as sa
from sqlmodel import SQLModel

from app.models.columns import Choice, Instant, Json, index, metadata, one_of, optional, primary, required


class DeliveryStatus(StrEnum):
    SCHEDULED = "scheduled"
    QUEUED = "queued"
    SENT = "sent"
    SKIPPED = "skipped"
    FAILED = "failed"
    UNDELIVERABLE = "undeliverable"


class DeliveryRow(SQLModel, table=True):
    __tablename__ = "deliveries"
    __table_args__ = (
        one_of("status", DeliveryStatus),
        index("deliveries_queued", "lane", "party", "due_at", "id", where="status = 'queued'"),
        index("deliveries_scheduled", "due_at", where="status = 'scheduled'"),
        index("deliveries_failed", "id", where="status = 'failed'"),
        index("deliveries_by_subject", "subject", "lane"),
        index("deliveries_by_destination", "destination", "id"),
    )

    id: str = primary()
    version: int = required(sa.Integer)
    channel: str = required()
    destination: str = required()
    # The two above in one column, so that one index step finds the next destination with work.
    lane: str = required()
    subject: str = required()
    party: str = required()
    body: dict[str, Any] = required(Json)
    coalesce: bool = required(sa.Boolean)
    status: DeliveryStatus = required(Choice(DeliveryStatus))
    attempts: int = required(sa.Integer)
    failures: int = required(sa.Integer)
    detail: str | None = optional(Json)
    created_at: datetime = required(Instant)
    due_at: datetime = required(Instant)
    finished_at: datetime | None = optional(Instant)


class DestinationQueueRow(SQLModel, table=True):
    __tablename__ = "lanes"

    id: str = primary()
    version: int = required(sa.Integer)
    # The end of a lease, of the pause after a send, or of a Retry-After.
    free_at: datetime = required(Instant)
    last_party: str = required()
    # Equal to `version`, unless release 0.1.0 wrote the row. A trigger refuses that once it is shut out.
    written_version: int | None = optional(sa.Integer)
    # When `free_at` was set, by the same clock.
    kept_at: datetime | None = optional(Instant)


class SentNoticeRow(SQLModel, table=True):
    """A delivery that a message has carried. See `app.notifications.gathering`."""

    __tablename__ = "sent_notices"
    __table_args__ = (
        index("sent_notices_by_call", "call", "lane"),
        index("sent_messages", "lane", "at", where="id = message"),
    )

    id: str = primary()
    lane: str = required()
    call: str = required()
    # The delivery at whose turn the message was sent.
    message: str = required()
    is_digest: bool = required(sa.Boolean)
    at: datetime = required(Instant)


DELIVERIES = metadata.tables["deliveries"]
DESTINATION_QUEUES = metadata.tables["lanes"]
SENT_NOTICES = metadata.tables["sent_notices"]
