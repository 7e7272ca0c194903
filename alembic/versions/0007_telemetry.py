"""The cursor of the OpenTelemetry export, and the index that matches spans with calls."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "export_cursors",
        sa.Column("id", KEY, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("position", sa.BigInteger, nullable=False),
    )
    asked = sa.text("audience IS NOT NULL")
    op.create_index(
        "calls_asked", "calls", ["tool_call_id", "agent"], postgresql_where=asked, sqlite_where=asked
    )
