"""The index by which calls are found by their values, and indexes for the log's other filters."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")

PARTIAL = {
    "calls_edited": ("calls", ["id"], "original_arguments IS NOT NULL"),
    "calls_not_started": ("calls", ["id"], "started_at IS NULL"),
    "calls_by_audience": ("calls", ["id", "audience"], "audience IS NOT NULL"),
    "calls_decided_later": (
        "calls",
        ["decided_at", "id"],
        "audience IS NOT NULL AND decided_at <> created_at",
    ),
    "events_approving": ("events", ["call"], "type = 'call.approved'"),
}
WIDENED = {"calls_by_agent": ["agent", "id", "tool"], "calls_by_tool": ["tool", "id", "agent"]}

# Erasing a look-up can take away another call's title, whose words are in place 0.
ERASE = "DELETE FROM search_terms WHERE call = NEW.call AND (NEW.type = 'call.erased' OR place = 0)"


def upgrade() -> None:
    op.create_table(
        "search_terms",
        sa.Column("term", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("call", KEY, primary_key=True),
        sa.Column("place", sa.BigInteger, primary_key=True, autoincrement=False),
        sqlite_with_rowid=False,
    )
    op.create_index("search_terms_by_call", "search_terms", ["call"])
    op.create_table(
        "search_progress",
        sa.Column("id", KEY, primary_key=True),
        sa.Column("edition", KEY, nullable=False),
        sa.Column("position", sa.BigInteger, nullable=False),
    )
    op.execute("INSERT INTO search_progress VALUES ('calls', '', 0)")
    op.create_index("votes_by_time", "votes", ["voter", "at"])
    for name, (table, columns, where) in PARTIAL.items():
        op.create_index(name, table, columns, postgresql_where=sa.text(where), sqlite_where=sa.text(where))

    for name, columns in WIDENED.items():
        op.create_index(f"{name}_and_{columns[-1]}", "calls", columns)
        op.drop_index(name, "calls")

    trigger = """CREATE TRIGGER events_erase_terms AFTER INSERT ON events FOR EACH ROW
        WHEN (NEW.type IN ('call.erased', 'call.fact_erased'))"""
    if op.get_bind().dialect.name == "postgresql":
        body = f"BEGIN {ERASE}; RETURN NEW; END"
        op.execute(f"CREATE FUNCTION events_erase_terms() RETURNS trigger LANGUAGE plpgsql AS $$ {body} $$")
        op.execute(f"{trigger} EXECUTE FUNCTION events_erase_terms()")
    else:
        op.execute(f"{trigger} BEGIN {ERASE}; END")
