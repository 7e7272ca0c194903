"""What it takes to outlast a step of the clock, and a change of the digest key."""

import sqlalchemy as sa
from alembic import op

revision = "0023"
down_revision = "0021"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
INSTANT = sa.Text().with_variant(sa.DateTime(timezone=True), "postgresql")


def upgrade() -> None:
    op.add_column("lanes", sa.Column("kept_at", INSTANT))
    op.add_column("charges", sa.Column("seen_at", INSTANT))
    op.create_index("fact_keys_by_start", "fact_keys", ["started_at"])
    op.create_table(
        "retired_keys",
        sa.Column("id", KEY, primary_key=True, autoincrement=False),
        sa.Column("sealed", sa.Text),
        sa.Column("last_call", KEY, nullable=False),
    )
