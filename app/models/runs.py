"""One row a run. `app.runs.run.Run` explains the fields."""

from datetime import datetime
from enum import StrEnum
from typing import Any

import sqlalchemy as sa
from sqlmodel import Field, SQLModel

from app.models.columns import (
    SERIAL,
    Choice,
    Instant,
    Json,
    index,
    metadata,
    one_of,
    optional,
    primary,
    required,
)


class RunStatus(StrEnum):
    ACTIVE = "active"
    SUSPENDED = "suspended"
    READY = "ready"
    INTERRUPTED = "interrupted"
    FINISHED = "finished"
    FAILED = "failed"
    CANCELLED = "cancelled"


class RunRow(SQLModel, table=True):
    __tablename__ = "runs"
    __table_args__ = (
        one_of("status", RunStatus),
        sa.CheckConstraint(
            "(status = 'active') = (due_at IS NOT NULL) AND (status <> 'active' OR lease_hash IS NOT NULL)",
            name="active_is_leased",
        ),
        sa.CheckConstraint(
            "status NOT IN ('suspended', 'ready') OR state_hash IS NOT NULL", name="has_state"
        ),
        index("runs_by_age", "created_at", "id"),
        index("runs_by_agent", "agent", "created_at", "id"),
        index("runs_ready", "agent", "queue", "updated_at", where="status = 'ready'"),
        index("runs_by_lease", "lease_hash", where="lease_hash IS NOT NULL"),
        index("runs_by_thread", "thread_id", "created_at", "id", where="thread_id IS NOT NULL"),
        index("runs_failed", "updated_at", where="status = 'failed' AND state_hash IS NOT NULL"),
        index("runs_to_report", "agent", "queue", "report_at", where="report_at IS NOT NULL"),
        index("runs_due", "due_at", where="due_at IS NOT NULL"),
    )

    id: str = primary()
    version: int = required(sa.Integer)
    agent: str = required()
    run_id: str = required()
    framework: str | None = optional()
    queue: str | None = optional()
    status: RunStatus = required(Choice(RunStatus))
    lease_hash: str | None = optional()
    released_hash: str | None = optional()
    lease_seconds: float | None = optional(sa.Double)
    lapses: int = required(sa.Integer)
    state_hash: str | None = optional()
    size: int = required(sa.BigInteger)
    created_at: datetime = required(Instant)
    updated_at: datetime = required(Instant)
    due_at: datetime | None = optional(Instant)
    waiting_on: list[str] = required(Json)
    blocked_by: list[str] = required(Json)
    error: str | None = optional(Json)
    output: Any = optional(Json)
    thread_id: str | None = optional()
    # SQLModel keeps the name `metadata` for itself.
    run_metadata: dict[str, Any] | None = Field(None, sa_column=sa.Column("metadata", Json))
    errors: int = required(sa.Integer)
    error_type: str | None = optional()
    retry_at: datetime | None = optional(Instant)
    report_at: datetime | None = optional(Instant)
    # Base64, as it was given. Only a resume reads it.
    state: str | None = optional(sa.Text)


class RunToEraseRow(SQLModel, table=True):
    """A run that had not ended when it was to be erased. See `app.erasure.run_data`."""

    __tablename__ = "runs_to_erase"

    id: int = primary(SERIAL)
    run: str = required()
    # A keyed hash of whom its erased call was for.
    person: str | None = optional()


RUNS = metadata.tables["runs"]
RUNS_TO_ERASE = metadata.tables["runs_to_erase"]
