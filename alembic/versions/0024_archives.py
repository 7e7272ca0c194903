"""Archives, what stays of an archived call, and the triggers that let its events go and keep its id taken."""

import sqlalchemy as sa
from alembic import op

revision = "0024"
down_revision = "0023"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
INSTANT = sa.Text().with_variant(sa.DateTime(timezone=True), "postgresql")

REFUSAL = "the Sayso log is append-only"
IS_ARCHIVED = """NOT EXISTS (SELECT 1 FROM calls WHERE id = OLD.call) AND EXISTS (
    SELECT 1 FROM archived_calls JOIN archives ON archives.id = archive
    WHERE archived_calls.id = OLD.call AND sha256 IS NOT NULL)"""
REPEATS = """EXISTS (
    SELECT 1 FROM archived_calls WHERE run_id = NEW.run_id AND agent = NEW.agent AND call_id = NEW.call_id)"""

# Each write, and when it is refused.
REFUSED = {
    "events_stay": ("DELETE ON events", f"NOT ({IS_ARCHIVED})"),
    "archived_calls_stay": ("DELETE ON archived_calls", "NOT EXISTS (SELECT 1 FROM calls WHERE id = OLD.id)"),
    "archived_calls_hold": ("UPDATE ON archived_calls", "TRUE"),
}


def upgrade() -> None:
    op.create_table(
        "archives",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("file", sa.Text, nullable=False),
        sa.Column("ended_before", INSTANT, nullable=False),
        sa.Column("log_size", sa.BigInteger),
        sa.Column("sha256", KEY),
        sa.Column("finished_at", INSTANT),
    )
    op.create_table(
        "archived_calls",
        sa.Column("id", KEY, primary_key=True, autoincrement=False),
        sa.Column("run_id", KEY, nullable=False),
        sa.Column("agent", KEY, nullable=False),
        sa.Column("call_id", KEY, nullable=False),
        sa.Column("archive", sa.Integer, nullable=False),
        sa.UniqueConstraint("run_id", "agent", "call_id"),
    )
    if op.get_bind().dialect.name == "postgresql":
        _postgres_triggers()
    else:
        _sqlite_triggers()


def _postgres_triggers() -> None:
    def trigger(name: str, when: str, condition: str, error: str) -> None:
        code = f"BEGIN IF {condition} THEN RAISE {error}; END IF; RETURN OLD; END"
        op.execute(f"CREATE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql AS $$ {code} $$")
        op.execute(f"CREATE TRIGGER {name} {when} EXECUTE FUNCTION {name}()")

    refusal = f"integrity_constraint_violation USING MESSAGE = '{REFUSAL}'"
    op.execute("DROP FUNCTION events_stay CASCADE")
    for name, (write, condition) in REFUSED.items():
        trigger(name, f"BEFORE {write} FOR EACH ROW", condition, refusal)
    for table in ("events", "archived_calls"):
        trigger(f"{table}_stay_whole", f"BEFORE TRUNCATE ON {table}", "TRUE", refusal)
    # After, not before: an insert can wait for the archived row's deletion, and must look only then.
    repeat = "unique_violation USING MESSAGE = 'this call has been archived'"
    trigger("calls_once", "AFTER INSERT ON calls FOR EACH ROW", REPEATS, repeat)


def _sqlite_triggers() -> None:
    op.execute("DROP TRIGGER events_stay")
    for name, (write, condition) in REFUSED.items():
        refuse = f"SELECT RAISE(ABORT, '{REFUSAL}')"
        op.execute(f"CREATE TRIGGER {name} BEFORE {write} WHEN {condition} BEGIN {refuse}; END")
    op.execute(
        f"CREATE TRIGGER calls_once BEFORE INSERT ON calls WHEN {REPEATS} BEGIN SELECT RAISE(IGNORE); END"
    )
