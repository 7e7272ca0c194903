"""Runs that await their erasure, the calls that a sent form is about, and disabled webhooks."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
ROWID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
INSTANT = sa.Text().with_variant(sa.DateTime(timezone=True), "postgresql")


def upgrade() -> None:
    op.create_table(
        "runs_to_erase",
        sa.Column("id", ROWID, primary_key=True, autoincrement=True),
        sa.Column("run", KEY, nullable=False),
        sa.Column("person", KEY),
    )
    op.add_column("sent_forms", sa.Column("calls", KEY))
    op.add_column("webhooks", sa.Column("disabled_at", INSTANT))
