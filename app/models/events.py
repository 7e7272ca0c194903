"""One row an event, and the archives to which events are moved. An event goes in no other way."""

from datetime import datetime

import sqlalchemy as sa
from sqlmodel import SQLModel

from app.models.columns import SERIAL, Instant, Json, index, metadata, optional, primary, required


class EventRow(SQLModel, table=True):
    __tablename__ = "events"
    __table_args__ = (
        index("events_by_call", "call", "id", where="call IS NOT NULL"),
        index("events_approving", "call", where="type = 'call.approved'"),
    )

    id: int = primary(SERIAL)
    # These three repeat the leaf's fields, for queries.
    type: str = required()
    actor: str = required()
    call: str | None = optional()
    leaf: str = required(sa.Text)
    salt: str | None = optional(sa.Text)
    payload: str | None = optional(sa.Text)
    # Null if release 0.1.0 wrote it, which a trigger refuses once that release is shut out.
    writer: int | None = optional(sa.SmallInteger)


class ArchiveRow(SQLModel, table=True):
    """`app.archives.catalog.Archive` explains the fields."""

    __tablename__ = "archives"

    id: int = primary(sa.Integer)
    version: int = required(sa.Integer)
    file: str = required(Json)
    ended_before: datetime = required(Instant)
    log_size: int | None = optional(sa.BigInteger)
    sha256: str | None = optional()
    finished_at: datetime | None = optional(Instant)


class ArchivedCallRow(SQLModel, table=True):
    """What stays of an archived call. Until the call's own row is gone, this only says that it is chosen."""

    __tablename__ = "archived_calls"
    __table_args__ = (sa.UniqueConstraint("run_id", "agent", "call_id"),)

    id: str = primary()
    run_id: str = required()
    agent: str = required()
    call_id: str = required()
    archive: int = required(sa.Integer)


EVENTS = metadata.tables["events"]
ARCHIVES = metadata.tables["archives"]
ARCHIVED_CALLS = metadata.tables["archived_calls"]
