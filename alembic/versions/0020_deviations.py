"""What a tool ran with, where that was not what had been approved."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0018"

INSTANT = sa.Text().with_variant(sa.DateTime(timezone=True), "postgresql")

# Release 0.1.0 can erase a call during a rolling upgrade, and does not know of `ran_with`.
ERASED = "NEW.erased_at IS NOT NULL AND NEW.ran_with IS NOT NULL"
TRIGGER = {
    "sqlite": [
        f"""CREATE TRIGGER calls_erase_ran_with AFTER UPDATE OF erased_at ON calls WHEN {ERASED}
        BEGIN UPDATE calls SET ran_with = NULL WHERE id = NEW.id; END"""
    ],
    "postgresql": [
        """CREATE FUNCTION erase_ran_with() RETURNS trigger LANGUAGE plpgsql AS
        $$ BEGIN NEW.ran_with := NULL; RETURN NEW; END $$""",
        f"""CREATE TRIGGER calls_erase_ran_with BEFORE UPDATE OF erased_at ON calls FOR EACH ROW
        WHEN ({ERASED}) EXECUTE FUNCTION erase_ran_with()""",
    ],
}


def upgrade() -> None:
    op.add_column("calls", sa.Column("deviated_at", INSTANT))
    op.add_column("calls", sa.Column("ran_with", sa.Text()))
    deviated = sa.text("deviated_at IS NOT NULL")
    op.create_index("calls_deviated", "calls", ["id"], postgresql_where=deviated, sqlite_where=deviated)
    for statement in TRIGGER[op.get_context().dialect.name]:
        op.execute(statement)
