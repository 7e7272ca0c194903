"""The console's sessions, and single sign-on."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
INSTANT = sa.Text().with_variant(sa.DateTime(timezone=True), "postgresql")


def upgrade() -> None:
    op.create_table(
        "sessions",
        sa.Column("id", KEY, primary_key=True, autoincrement=False),
        sa.Column("principal", KEY, nullable=False),
        sa.Column("credential", KEY, nullable=False),
        sa.Column("is_link", sa.Boolean, nullable=False),
        sa.Column("expires_at", INSTANT, nullable=False),
    )
    op.create_table(
        "oidc_subjects",
        sa.Column("id", KEY, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("issuer", KEY, nullable=False),
        sa.Column("principal", KEY, nullable=False),
        sa.Column("groups_as_of", sa.Double, nullable=False),
        sa.UniqueConstraint("issuer", "principal"),
    )
