"""Slack's cards, and the clicks that were taken lately."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
INSTANT = sa.Text().with_variant(sa.DateTime(timezone=True), "postgresql")


def upgrade() -> None:
    op.create_table(
        "slack_cards",
        sa.Column("id", KEY, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("call", KEY, nullable=False),
        sa.Column("destination", KEY, nullable=False),
        sa.Column("shown", KEY, nullable=False),
        sa.PrimaryKeyConstraint("id", name="slack_cards_pk"),
    )
    op.create_index("slack_cards_by_call", "slack_cards", ["call"])
    op.create_table(
        "slack_clicks",
        sa.Column("id", KEY, nullable=False),
        sa.Column("at", INSTANT, nullable=False),
        sa.PrimaryKeyConstraint("id", name="slack_clicks_pk"),
    )
