"""Calls, runs, events, principals and policies."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
INSTANT = sa.Text().with_variant(sa.DateTime(timezone=True), "postgresql")


def _index(name: str, table: str, *columns: str, where: str | None = None) -> None:
    condition = sa.text(where) if where else None
    op.create_index(name, table, list(columns), postgresql_where=condition, sqlite_where=condition)


def upgrade() -> None:
    op.create_table(
        "api_keys",
        sa.Column("id", KEY, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("principal", KEY, nullable=False),
        sa.Column("hash", KEY, nullable=False),
        sa.Column("created_at", INSTANT, nullable=False),
        sa.Column("revoked_at", INSTANT),
        sa.UniqueConstraint("hash"),
    )
    op.create_table(
        "calls",
        sa.Column("id", KEY, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("agent", KEY, nullable=False),
        sa.Column("run_id", KEY, nullable=False),
        sa.Column("call_id", KEY, nullable=False),
        sa.Column("tool", KEY, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("digest", KEY, nullable=False),
        sa.Column("submitted_digest", KEY, nullable=False),
        sa.Column("policy_version", sa.Integer, nullable=False),
        sa.Column("rule", KEY),
        sa.Column("framework", KEY),
        sa.Column("on_behalf_of", sa.Text),
        sa.Column("tool_call_id", sa.Text),
        sa.Column("traceparent", KEY),
        sa.Column("grant", KEY),
        sa.Column("observed_effect", KEY),
        sa.Column("audience", KEY),
        sa.Column("awaited", sa.Boolean, nullable=False),
        sa.Column("claim_hash", KEY),
        sa.Column("lease_seconds", sa.Double),
        sa.Column("size", sa.BigInteger, nullable=False),
        sa.Column("created_at", INSTANT, nullable=False),
        sa.Column("due_at", INSTANT),
        sa.Column("expires_at", INSTANT),
        sa.Column("latest_start", INSTANT),
        sa.Column("decided_at", INSTANT),
        sa.Column("started_at", INSTANT),
        sa.Column("finished_at", INSTANT),
        sa.Column("erased_at", INSTANT),
        sa.Column("requirements", sa.Text, nullable=False),
        sa.Column("terms", sa.Text, nullable=False),
        sa.Column("actions", sa.Text, nullable=False),
        sa.Column("votes", sa.Text, nullable=False),
        sa.Column("reason", sa.Text),
        sa.Column("summary", sa.Text),
        sa.Column("context", sa.Text, nullable=False),
        sa.Column("error", sa.Text),
        sa.Column("arguments", sa.Text, nullable=False),
        sa.Column("original_arguments", sa.Text),
        sa.Column("result", sa.Text),
        sa.CheckConstraint(
            "(status IN ('pending', 'approved', 'running')) = (due_at IS NOT NULL)", name="open_has_deadline"
        ),
        sa.UniqueConstraint("run_id", "agent", "call_id"),
        sa.CheckConstraint("status <> 'running' OR claim_hash IS NOT NULL", name="running_is_claimed"),
        sa.CheckConstraint(
            "status IN ('pending', 'approved', 'running', 'unknown', 'succeeded', 'failed', 'denied', "
            "'rejected', 'answered', 'expired', 'cancelled', 'observed')",
            name="status_is_known",
        ),
    )
    _index("calls_by_agent", "calls", "agent", "id")
    _index("calls_by_framework", "calls", "framework", "id", where="framework IS NOT NULL")
    _index("calls_by_rule", "calls", "rule", "id", where="rule IS NOT NULL")
    _index("calls_by_status", "calls", "status", "id")
    _index("calls_by_subject", "calls", "on_behalf_of", "id", where="on_behalf_of IS NOT NULL")
    _index("calls_by_tool", "calls", "tool", "id")
    _index("calls_due", "calls", "due_at", where="due_at IS NOT NULL")
    op.create_table(
        "charges",
        sa.Column("id", SERIAL, primary_key=True, autoincrement=True),
        sa.Column("tally", KEY, nullable=False),
        sa.Column("call", KEY, nullable=False),
        sa.Column("total", KEY, nullable=False),
        sa.Column("charged_at", INSTANT, nullable=False),
    )
    _index("charges_by_time", "charges", "tally", "charged_at", "id")
    op.create_table(
        "events",
        sa.Column("id", SERIAL, primary_key=True, autoincrement=True),
        sa.Column("type", KEY, nullable=False),
        sa.Column("actor", KEY, nullable=False),
        sa.Column("call", KEY),
        sa.Column("leaf", sa.Text, nullable=False),
        sa.Column("salt", sa.Text),
        sa.Column("payload", sa.Text),
    )
    _index("events_by_call", "events", "call", "id", where="call IS NOT NULL")
    _index("events_by_voter", "events", "actor", "call", where="type = 'call.voted'")
    op.create_table(
        "grants",
        sa.Column("id", KEY, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("agent", KEY, nullable=False),
        sa.Column("run_id", KEY, nullable=False),
        sa.Column("tool", KEY, nullable=False),
        sa.Column("rule", KEY, nullable=False),
        sa.Column("policy_version", sa.Integer, nullable=False),
        sa.Column("granted_by", KEY, nullable=False),
        sa.Column("call", KEY, nullable=False),
        sa.Column("created_at", INSTANT, nullable=False),
        sa.Column("expires_at", INSTANT, nullable=False),
        sa.Column("revoked_at", INSTANT),
    )
    _index("grants_by_end", "grants", "expires_at")
    _index("grants_by_run", "grants", "run_id", "agent", "tool")
    op.create_table(
        "policies",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("published_by", KEY, nullable=False),
        sa.Column("published_at", INSTANT, nullable=False),
        sa.Column("source", sa.Text, nullable=False),
    )
    op.create_table(
        "principals",
        sa.Column("id", KEY, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("name", KEY, nullable=False),
        sa.Column("roles", sa.Text, nullable=False),
        sa.Column("groups", sa.Text, nullable=False),
        sa.Column("email", KEY),
        sa.Column("folded_email", KEY),
        sa.Column("slack_user_id", KEY),
        sa.Column("disabled", sa.Boolean, nullable=False),
        sa.Column("created_at", INSTANT, nullable=False),
        sa.UniqueConstraint("folded_email"),
        sa.UniqueConstraint("slack_user_id"),
    )
    op.create_table(
        "runs",
        sa.Column("id", KEY, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("agent", KEY, nullable=False),
        sa.Column("run_id", KEY, nullable=False),
        sa.Column("framework", KEY),
        sa.Column("queue", KEY),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("lease_hash", KEY),
        sa.Column("released_hash", KEY),
        sa.Column("lease_seconds", sa.Double),
        sa.Column("lapses", sa.Integer, nullable=False),
        sa.Column("state_hash", KEY),
        sa.Column("size", sa.BigInteger, nullable=False),
        sa.Column("created_at", INSTANT, nullable=False),
        sa.Column("updated_at", INSTANT, nullable=False),
        sa.Column("due_at", INSTANT),
        sa.Column("waiting_on", sa.Text, nullable=False),
        sa.Column("blocked_by", sa.Text, nullable=False),
        sa.Column("error", sa.Text),
        sa.Column("output", sa.Text),
        sa.Column("state", sa.Text),
        sa.CheckConstraint(
            "(status = 'active') = (due_at IS NOT NULL) AND (status <> 'active' OR lease_hash IS NOT NULL)",
            name="active_is_leased",
        ),
        sa.CheckConstraint(
            "status NOT IN ('suspended', 'ready') OR state_hash IS NOT NULL", name="has_state"
        ),
        sa.CheckConstraint(
            "status IN ('active', 'suspended', 'ready', 'interrupted', 'finished', 'failed', 'cancelled')",
            name="status_is_known",
        ),
    )
    _index("runs_by_age", "runs", "created_at", "id")
    _index("runs_by_agent", "runs", "agent", "created_at", "id")
    _index("runs_by_lease", "runs", "lease_hash", where="lease_hash IS NOT NULL")
    _index("runs_due", "runs", "due_at", where="due_at IS NOT NULL")
    _index("runs_ready", "runs", "agent", "queue", "updated_at", where="status = 'ready'")
    op.create_table(
        "secret_fingerprints",
        sa.Column("id", KEY, primary_key=True, autoincrement=False),
        sa.Column("fingerprint", KEY, nullable=False),
    )
    op.create_table(
        "tallies",
        sa.Column("id", KEY, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("total", KEY, nullable=False),
        sa.Column("charged_at", INSTANT, nullable=False),
    )
