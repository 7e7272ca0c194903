"""Stores a batch of the search index, and the place in the log that it reaches, in one commit.

As in `app.db.sealing`, nothing is locked beforehand, and the batch crosses the driver as a few values.
"""

from collections.abc import Collection
from typing import NamedTuple

from app.db.database import Database
from app.db.postgres.database import Postgres
from app.db.sqlite.database import Sqlite
from app.values.jsontext import quick_text


class TermBatch(NamedTuple):
    edition: str
    start: int
    end: int
    calls: Collection[str]
    """The calls whose rows are replaced."""
    rows: Collection[tuple[int, str, int]]
    """A term, a call and a place."""


_MOVE = "UPDATE search_progress SET position = ? WHERE position = ? AND edition = ?"
# One statement cannot insert a row that it also deletes, so a row that stays is left alone.
_ON_POSTGRES = f"""
    WITH won AS ({_MOVE.replace("?", "%s")} RETURNING 1), given AS MATERIALIZED (
        SELECT (one ->> 0)::bigint AS term, (one ->> 1) COLLATE "C" AS call, (one ->> 2)::bigint AS place
        FROM jsonb_array_elements(%s::jsonb) AS one
    ), added AS (
        INSERT INTO search_terms SELECT * FROM given WHERE EXISTS (SELECT FROM won) ON CONFLICT DO NOTHING
    ), dropped AS (
        DELETE FROM search_terms WHERE EXISTS (SELECT FROM won) AND call = ANY (string_to_array(%s, ' '))
            AND (term, call, place) NOT IN (SELECT * FROM given)
    ) SELECT FROM won"""


async def store_terms(database: Database, batch: TermBatch) -> None:
    """Writes nothing if another process has moved the index on since `batch.start`."""
    move, rows = (batch.end, batch.start, batch.edition), quick_text(sorted(batch.rows))
    if isinstance(database, Postgres):
        await database._read(_ON_POSTGRES, [*move, rows, " ".join(batch.calls)], prepare=False)
        return
    assert isinstance(database, Sqlite)
    calls = quick_text([*batch.calls])

    def write() -> None:
        with database._writer as connection:
            connection.execute("BEGIN IMMEDIATE")
            if connection.execute(_MOVE, move).rowcount:
                connection.execute(
                    "DELETE FROM search_terms WHERE call IN (SELECT value FROM json_each(?))", [calls]
                )
                columns = ", ".join(f"json_extract(value, '$[{n}]')" for n in range(3))
                connection.execute(
                    f"INSERT OR IGNORE INTO search_terms SELECT {columns} FROM json_each(?)", [rows]
                )

    await database._on_writer(write)
