"""One row a call, as it stands now. `app.calls.call.Call` explains the fields."""

from datetime import datetime
from enum import StrEnum
from typing import Any

import sqlalchemy as sa
from sqlmodel import SQLModel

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


class CallStatus(StrEnum):
    PENDING = "pending"
    APPROVED = "approved"
    RUNNING = "running"
    UNKNOWN = "unknown"
    SUCCEEDED = "succeeded"
    FAILED = "failed"
    DENIED = "denied"
    REJECTED = "rejected"
    ANSWERED = "answered"
    EXPIRED = "expired"
    CANCELLED = "cancelled"
    OBSERVED = "observed"


class CallRow(SQLModel, table=True):
    __tablename__ = "calls"
    __table_args__ = (
        sa.UniqueConstraint("run_id", "agent", "call_id"),
        one_of("status", CallStatus),
        sa.CheckConstraint("status <> 'running' OR claim_hash IS NOT NULL", name="running_is_claimed"),
        sa.CheckConstraint(
            "(status IN ('pending', 'approved', 'running')) = (due_at IS NOT NULL)", name="open_has_deadline"
        ),
        index("calls_by_status", "status", "id"),
        # The last column spares the two filters together from reading rows that meet only one.
        index("calls_by_agent_and_tool", "agent", "id", "tool"),
        index("calls_by_tool_and_agent", "tool", "id", "agent"),
        index("calls_by_rule", "rule", "id", where="rule IS NOT NULL"),
        index("calls_by_framework", "framework", "id", where="framework IS NOT NULL"),
        index("calls_by_subject", "on_behalf_of", "id", where="on_behalf_of IS NOT NULL"),
        index("calls_by_thread", "thread_id", "agent", "fact_index", where="thread_id IS NOT NULL"),
        index("calls_deviated", "id", where="deviated_at IS NOT NULL"),
        index("calls_edited", "id", where="original_arguments IS NOT NULL"),
        index("calls_not_started", "id", where="started_at IS NULL"),
        index("calls_by_audience", "id", "audience", where="audience IS NOT NULL"),
        index(
            "calls_decided_later",
            "decided_at",
            "id",
            where="audience IS NOT NULL AND decided_at <> created_at",
        ),
        index("calls_due", "due_at", where="due_at IS NOT NULL"),
        index("calls_to_erase", "finished_at", where="finished_at IS NOT NULL AND erased_at IS NULL"),
        # For matching spans with calls that a person was asked about, which can run days later.
        index("calls_asked", "tool_call_id", "agent", where="audience IS NOT NULL"),
        index("calls_rejected_by_digest", "digest", "agent", where="status = 'rejected'"),
        index("calls_rejected_by_submitted_digest", "submitted_digest", "agent", where="status = 'rejected'"),
    )

    id: str = primary()
    version: int = required(sa.Integer)
    agent: str = required()
    run_id: str = required()
    call_id: str = required()
    tool: str = required()
    status: CallStatus = required(Choice(CallStatus))
    digest: str = required()
    submitted_digest: str = required()
    policy_version: int = required(sa.Integer)
    rule: str | None = optional()
    framework: str | None = optional()
    on_behalf_of: str | None = optional(Json)
    tool_call_id: str | None = optional(Json)
    traceparent: str | None = optional()
    grant: str | None = optional()
    observed_effect: str | None = optional()
    audience: str | None = optional()
    awaited: bool = required(sa.Boolean)
    claim_hash: str | None = optional()
    lease_seconds: float | None = optional(sa.Double)
    size: int = required(sa.BigInteger)
    created_at: datetime = required(Instant)
    due_at: datetime | None = optional(Instant)
    expires_at: datetime | None = optional(Instant)
    latest_start: datetime | None = optional(Instant)
    decided_at: datetime | None = optional(Instant)
    started_at: datetime | None = optional(Instant)
    finished_at: datetime | None = optional(Instant)
    erased_at: datetime | None = optional(Instant)
    requirements: list[Any] = required(Json)
    terms: dict[str, Any] = required(Json)
    actions: list[str] = required(Json)
    votes: list[Any] = required(Json)
    reason: str | None = optional(Json)
    summary: str | None = optional(Json)
    context: dict[str, Any] = required(Json)
    error: str | None = optional(Json)
    arguments: dict[str, Any] = required(Json)
    original_arguments: dict[str, Any] | None = optional(Json)
    result: Any = optional(Json)
    thread_id: str | None = optional()
    facts: dict[str, Any] | None = optional(Json)
    caption: dict[str, Any] | None = optional(Json)
    charges: dict[str, Any] | None = optional(Json)
    fact_index: str = required()
    deviated_at: datetime | None = optional(Instant)
    ran_with: dict[str, Any] | None = optional(Json)


class FactKeyRow(SQLModel, table=True):
    """A result that can be a fact, under a hash of what it matches. See `app.calls.facts`."""

    __tablename__ = "fact_keys"
    __table_args__ = (index("fact_keys_by_key", "key", "call"),)

    id: int = primary(SERIAL)
    key: str = required()
    call: str = required()


class SearchTermRow(SQLModel, table=True):
    """A value in a call's arguments, or a word of its title. See `app.call_log.search`."""

    __tablename__ = "search_terms"
    __table_args__ = (index("search_terms_by_call", "call"), {"sqlite_with_rowid": False})

    # A keyed hash of the value or the word.
    term: int = primary(sa.BigInteger)
    call: str = primary()
    # A keyed hash of the value's path, or 0 for the title.
    place: int = primary(sa.BigInteger)


class SearchProgressRow(SQLModel, table=True):
    """The one row, `calls`: how far the index has followed the log."""

    __tablename__ = "search_progress"

    id: str = primary()
    # Names the key and the rules by which terms are made.
    edition: str = required()
    # The place in the log of the first event that is not yet indexed.
    position: int = required(sa.BigInteger)


CALLS = metadata.tables["calls"]
FACT_KEYS = metadata.tables["fact_keys"]
SEARCH_TERMS = metadata.tables["search_terms"]
SEARCH_PROGRESS = metadata.tables["search_progress"]
