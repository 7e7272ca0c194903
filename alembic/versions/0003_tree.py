"""The log's tree, and the triggers that let the log only grow."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
ROWID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
INSTANT = sa.Text().with_variant(sa.DateTime(timezone=True), "postgresql")

REFUSAL = "the Sayso log is append-only"
GUARDED = ("events", "leaves", "nodes", "head")

# Adding a call.erased event is what erases, so that no crash can leave one without the other.
ERASE = """UPDATE events SET salt = NULL, payload = NULL
    WHERE call = NEW.call AND id < NEW.id AND type <> 'call.erased' AND payload IS NOT NULL"""

# The only updates that each table allows.
ALLOWED = {
    "events": """(NEW.id, NEW.type, NEW.actor, NEW.call, NEW.leaf)
            = (OLD.id, OLD.type, OLD.actor, OLD.call, OLD.leaf)
        AND NEW.salt IS NULL AND NEW.payload IS NULL
        AND EXISTS (SELECT 1 FROM events WHERE call = OLD.call AND id > OLD.id AND type = 'call.erased')""",
    "leaves": "FALSE",
    "nodes": "FALSE",
    "head": "NEW.id = OLD.id AND (NEW.size > OLD.size OR NEW.size = OLD.size AND NEW.note = OLD.note)",
}


def upgrade() -> None:
    op.create_table("unsealed", sa.Column("event", sa.BigInteger, primary_key=True, autoincrement=False))
    op.create_table(
        "leaves",
        sa.Column("position", ROWID, primary_key=True, autoincrement=False),
        sa.Column("event", sa.BigInteger, nullable=False),
        sa.Column("hash", sa.LargeBinary, nullable=False),
        sa.UniqueConstraint("event"),
    )
    op.create_table(
        "nodes",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("hash", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "head",
        sa.Column("id", KEY, primary_key=True, autoincrement=False),
        sa.Column("size", sa.BigInteger, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("sent_size", sa.BigInteger),
        sa.Column("sent_at", INSTANT),
    )
    op.execute("INSERT INTO head (id, size, note, version) VALUES ('log', 0, '', 0)")
    if op.get_bind().dialect.name == "postgresql":
        _postgres_triggers()
    else:
        _sqlite_triggers()


def _postgres_triggers() -> None:
    def trigger(name: str, when: str, body: str) -> None:
        code = f"BEGIN {body}; RETURN NEW; END"
        op.execute(f"CREATE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql AS $$ {code} $$")
        op.execute(f"CREATE TRIGGER {name} {when} EXECUTE FUNCTION {name}()")

    refuse = f"RAISE integrity_constraint_violation USING MESSAGE = '{REFUSAL}'"
    for table in GUARDED:
        trigger(f"{table}_stay", f"BEFORE DELETE OR TRUNCATE ON {table}", refuse)
        trigger(
            f"{table}_hold",
            f"BEFORE UPDATE ON {table} FOR EACH ROW",
            f"IF ({ALLOWED[table]}) IS NOT TRUE THEN {refuse}; END IF",
        )
    trigger("events_erase", "AFTER INSERT ON events FOR EACH ROW WHEN (NEW.type = 'call.erased')", ERASE)
    trigger(
        "events_enqueue",
        "AFTER INSERT ON events REFERENCING NEW TABLE AS added",
        "INSERT INTO unsealed SELECT id FROM added",
    )
    op.execute("INSERT INTO unsealed SELECT id FROM events")


def _sqlite_triggers() -> None:
    def trigger(name: str, when: str, body: str) -> None:
        op.execute(f"CREATE TRIGGER {name} {when} BEGIN {body}; END")

    refuse = f"SELECT RAISE(ABORT, '{REFUSAL}')"
    for table in GUARDED:
        trigger(f"{table}_stay", f"BEFORE DELETE ON {table}", refuse)
        trigger(f"{table}_hold", f"BEFORE UPDATE ON {table} WHEN ({ALLOWED[table]}) IS NOT TRUE", refuse)
    # REPLACE removes a row without firing its delete trigger.
    for table, same in {
        "events": "id = NEW.id",
        "leaves": "position = NEW.position OR event = NEW.event",
        "nodes": "id = NEW.id",
        "head": "TRUE",
    }.items():
        trigger(
            f"{table}_once",
            f"BEFORE INSERT ON {table} WHEN EXISTS (SELECT 1 FROM {table} WHERE {same})",
            refuse,
        )
    trigger("events_erase", "AFTER INSERT ON events WHEN NEW.type = 'call.erased'", ERASE)
