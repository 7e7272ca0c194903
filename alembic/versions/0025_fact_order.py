"""The index of facts holds no times, since the log puts look-ups in order."""

from alembic import op

revision = "0025"
down_revision = "0024"


def upgrade() -> None:
    op.drop_index("fact_keys_by_start", "fact_keys")
    op.drop_index("fact_keys_by_time", "fact_keys")
    with op.batch_alter_table("fact_keys") as table:
        table.drop_column("started_at")
    op.create_index("fact_keys_by_key", "fact_keys", ["key", "call"])
