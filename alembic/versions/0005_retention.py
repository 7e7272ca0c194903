"""An index of the ended calls that are not erased yet."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    kept = sa.text("finished_at IS NOT NULL AND erased_at IS NULL")
    op.create_index("calls_to_erase", "calls", ["finished_at"], postgresql_where=kept, sqlite_where=kept)
