"""The serving processes, and the database's lineage."""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
INSTANT = sa.Text().with_variant(sa.DateTime(timezone=True), "postgresql")


def upgrade() -> None:
    op.create_table(
        "processes",
        sa.Column("id", KEY, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("instance", KEY, nullable=False),
        sa.Column("token", KEY, nullable=False),
    )
    op.create_table(
        "lineage",
        sa.Column("id", KEY, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("identity", KEY),
        sa.Column("timeline", KEY),
        sa.Column("halt", sa.Text),
        sa.Column("is_loss_proven", sa.Boolean, nullable=False),
        sa.Column("restored_at", INSTANT),
    )
    op.execute("INSERT INTO lineage (id, version, is_loss_proven) VALUES ('database', 1, FALSE)")
