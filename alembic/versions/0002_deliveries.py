"""The outbox."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
INSTANT = sa.Text().with_variant(sa.DateTime(timezone=True), "postgresql")


def _index(name: str, *columns: str, where: str | None = None) -> None:
    condition = sa.text(where) if where else None
    op.create_index(name, "deliveries", list(columns), postgresql_where=condition, sqlite_where=condition)


def upgrade() -> None:
    op.create_table(
        "deliveries",
        sa.Column("id", KEY, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("channel", KEY, nullable=False),
        sa.Column("destination", KEY, nullable=False),
        sa.Column("lane", KEY, nullable=False),
        sa.Column("subject", KEY, nullable=False),
        sa.Column("party", KEY, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("coalesce", sa.Boolean, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.Column("detail", sa.Text),
        sa.Column("created_at", INSTANT, nullable=False),
        sa.Column("due_at", INSTANT, nullable=False),
        sa.Column("finished_at", INSTANT),
        sa.CheckConstraint(
            "status IN ('scheduled', 'queued', 'sent', 'skipped', 'failed', 'undeliverable')",
            name="status_is_known",
        ),
    )
    _index("deliveries_queued", "lane", "party", "due_at", "id", where="status = 'queued'")
    _index("deliveries_scheduled", "due_at", where="status = 'scheduled'")
    _index("deliveries_failed", "id", where="status = 'failed'")
    _index("deliveries_by_subject", "subject", "lane")
    _index("deliveries_by_destination", "destination", "id")
    op.create_table(
        "lanes",
        sa.Column("id", KEY, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("free_at", INSTANT, nullable=False),
        sa.Column("last_party", KEY, nullable=False),
    )
