"""The two statements that seal events: read those that wait, and store their places in the log.

Nothing is locked between the two. The second applies only if the head still has the size that the
first saw, so of several processes that seal the same events one wins, and a stalled one blocks nobody.

Whole batches cross the driver as single values. A row at a time would cost more than the hashing,
and on SQLite each row would queue for the interpreter while holding the write lock.
"""

import hashlib
import sqlite3
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple, Protocol

from app.db.database import Database, unavailable
from app.db.postgres.database import Postgres
from app.db.sqlite.database import Sqlite


class UnsealedBatch(NamedTuple):
    """The stored head and the oldest unsealed events, as of one instant."""

    size: int
    note: str
    ids: str
    """The events' ids, separated by commas."""
    hashes: bytes
    """Their RFC 6962 leaf hashes, end to end."""


class Sealing(Protocol):
    async def unsealed(self, limit: int) -> UnsealedBatch | None:
        """The head and up to `limit` events that wait to be sealed, or None if the head's row is gone."""

    async def store(self, unsealed: UnsealedBatch, size: int, note: str, nodes: Mapping[int, bytes]) -> bool:
        """Stores the new head and the batch's places.

        Writes nothing and returns False if the head has moved since.
        """


def sealing(database: Database) -> Sealing:
    if isinstance(database, Postgres):
        return _OnPostgres(database)
    assert isinstance(database, Sqlite)
    return _OnSqlite(database)


def _listed(nodes: Mapping[int, bytes]) -> tuple[str, bytes]:
    return ",".join(map(str, nodes)), b"".join(nodes.values())


class _OnPostgres:
    """A low id can commit after a high one, so a trigger queues each event in its own commit."""

    # The subquery keeps the planner on the events' primary key, whatever it believes of the queue.
    UNSEALED = r"""
        SELECT size, note, coalesce(ids, ''), coalesce(hashes, '') FROM head, (
            SELECT string_agg(event::text, ',' ORDER BY event) AS ids,
                string_agg(hash, '' ORDER BY event) AS hashes
            FROM (
                SELECT event, sha256('\x00'::bytea || convert_to(
                    coalesce((SELECT leaf FROM events WHERE id = event), ''), 'UTF8')) AS hash
                FROM (SELECT event FROM unsealed ORDER BY event LIMIT %s) oldest
            ) hashed
        ) batch WHERE id = 'log'"""
    STORE = """
        WITH given AS MATERIALIZED (
            SELECT %s::bigint AS old, %s::bigint AS new, %s::text AS signed,
                string_to_array(%s, ',')::bigint[] AS ids, %s::bytea AS hashes,
                string_to_array(%s, ',')::bigint[] AS node_ids, %s::bytea AS node_hashes
        ), won AS (
            UPDATE head SET size = new, note = signed FROM given WHERE id = 'log' AND size = old RETURNING 1
        ), placed AS (
            INSERT INTO leaves SELECT old + n - 1, id, substr(hashes, n::int * 32 - 31, 32)
            FROM given, unnest(ids) WITH ORDINALITY AS listed(id, n) WHERE EXISTS (SELECT FROM won)
        ), joined AS (
            INSERT INTO nodes SELECT id, substr(node_hashes, n::int * 32 - 31, 32)
            FROM given, unnest(node_ids) WITH ORDINALITY AS listed(id, n) WHERE EXISTS (SELECT FROM won)
        ), dequeued AS (
            DELETE FROM unsealed WHERE event IN (SELECT unnest(ids) FROM given, won)
        ) SELECT FROM won"""

    def __init__(self, database: Postgres) -> None:
        # A plan that was kept from when the tables were small would scan them once for every event.
        self._run = partial(database._read, prepare=False)

    async def unsealed(self, limit: int) -> UnsealedBatch | None:
        rows = await self._run(self.UNSEALED, [limit])
        return UnsealedBatch(*rows[0]) if rows else None

    async def store(self, unsealed: UnsealedBatch, size: int, note: str, nodes: Mapping[int, bytes]) -> bool:
        given = [unsealed.size, size, note, unsealed.ids, unsealed.hashes, *_listed(nodes)]
        return bool(await self._run(self.STORE, given))


class _OnSqlite:
    """SQLite has one writer at a time, so the order of ids is the order of commits."""

    # No UTF-8 text holds the byte FF.
    UNSEALED = """
        SELECT size, note, coalesce(ids, ''), leaves FROM head, (
            SELECT group_concat(id) AS ids, CAST(group_concat(leaf, x'FF') AS BLOB) AS leaves FROM (
                SELECT id, leaf FROM events WHERE id > (SELECT coalesce(max(event), 0) FROM leaves)
                ORDER BY id LIMIT ?
            )
        ) WHERE id = 'log'"""
    LISTED = "value, substr(?, key * 32 + 1, 32) FROM json_each(?)"

    def __init__(self, database: Sqlite) -> None:
        self._database = database

    async def unsealed(self, limit: int) -> UnsealedBatch | None:
        try:
            rows = self._database._reader.execute(self.UNSEALED, [limit]).fetchall()
        except sqlite3.OperationalError as error:
            raise unavailable(error) from error
        if not rows:
            return None
        [(size, note, ids, leaves)] = rows
        listed = leaves.split(b"\xff") if ids else []
        return UnsealedBatch(
            size, note, ids, b"".join([hashlib.sha256(b"\0" + leaf).digest() for leaf in listed])
        )

    async def store(self, unsealed: UnsealedBatch, size: int, note: str, nodes: Mapping[int, bytes]) -> bool:
        def write() -> bool:
            with self._database._writer as connection:
                connection.execute("BEGIN IMMEDIATE")
                move = "UPDATE head SET size = ?, note = ? WHERE id = 'log' AND size = ?"
                if not connection.execute(move, (size, note, unsealed.size)).rowcount:
                    return False
                connection.execute(
                    f"INSERT INTO leaves SELECT ? + key, {self.LISTED}",
                    (unsealed.size, unsealed.hashes, f"[{unsealed.ids}]"),
                )
                ids, hashes = _listed(nodes)
                connection.execute(f"INSERT INTO nodes SELECT {self.LISTED}", (hashes, f"[{ids}]"))
                return True

        # On the writer's own thread: another connection would seldom find the lock free under load.
        return await self._database._on_writer(write)
