"""PostgreSQL: an async pool for commits and single rows, and SQLAlchemy on threads for the rest."""

import asyncio
import logging
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import cache, partial
from typing import Any

import psycopg
import sqlalchemy as sa
from psycopg.conninfo import conninfo_to_dict

from app.config import DATABASE_CONNECTIONS
from app.db.acknowledged import Mark, Whereabouts
from app.db.codec import codec, names, select_one
from app.db.database import DEADLINE_SECONDS, Database, first_line, in_time, left_behind, unavailable
from app.db.group_commit import BatchFailed, Duplicate
from app.db.postgres import batch
from app.db.postgres.group_read import GroupRead
from app.db.postgres.pool import Pool, is_pooled
from app.db.writes import AtomicWrites, Row
from app.errors import StartError
from app.models.columns import metadata

MOST_QUICK_CONNECTIONS = 8
MIGRATION_LOCK = 0x5A750

# The URL may set these otherwise.
CONNECTION_DEFAULTS = {
    "application_name": "sayso",
    "client_encoding": "UTF8",
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "tcp_user_timeout": DEADLINE_SECONDS * 1000,
}

# Past this many pages an index always wins, and autovacuum is soon enough.
SMALL_PAGES = 500
# As a join, it would measure every small relation in the database, the catalog's included.
OUTGROWN = f"""
    SELECT name FROM unnest(%s::text[]) AS name WHERE (
        SELECT pg_relation_size(oid) / current_setting('block_size')::int > 2 * relpages::bigint + 4
        FROM pg_class WHERE oid = to_regclass(name) AND relpages < {SMALL_PAGES}
    )"""

IDENTITY = """concat_ws(' ', (pg_control_system()).system_identifier,
    (SELECT oid FROM pg_database WHERE datname = current_database()), 'events'::regclass::oid)"""
# The control file's own timeline lags a promotion by a checkpoint.
TIMELINE = "left(pg_walfile_name(pg_current_wal_lsn()), 8)"

# PostgreSQL reports some failures of its disk as internal errors.
_FAULTS = (psycopg.OperationalError, psycopg.errors.InternalError_)

log = logging.getLogger(__name__)


class Postgres(Database):
    poll_seconds = 1.0
    instance_sql = batch.INSTANCE

    def __init__(self, url: str, connections: int = DATABASE_CONNECTIONS) -> None:
        try:
            self._options: dict[str, Any] = CONNECTION_DEFAULTS | conninfo_to_dict(url)
        except psycopg.ProgrammingError:
            # The driver's message can quote the password.
            raise StartError("SAYSO_DATABASE_URL: is not a valid PostgreSQL URL") from None
        # One listens. Commits and quick reads have their own, so that slow queries cannot hold them up.
        quick = min((connections - 1) // 2, MOST_QUICK_CONNECTIONS)
        slow = connections - 1 - quick
        self._pool = Pool(self._options, quick)
        engine = sa.create_engine(
            "postgresql+psycopg://",
            connect_args=self._options | {"prepare_threshold": None},
            pool_size=slow,
            max_overflow=0,
            pool_pre_ping=True,
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
        )
        self._group_read = cache(lambda table, columns: GroupRead(partial(self.get_all, table, columns)))
        super().__init__(engine, slow)

    async def get(self, table: sa.Table, columns: tuple[str, ...], **key: object) -> Row | None:
        id = key.get("id")
        if len(key) == 1 and columns[0] == "id" and isinstance(id, str) and " " not in id:
            row = await self._group_read(table, columns).read(id)
            return dict(zip(columns, row, strict=True)) if row else None
        found = await self._read(select_one(table, columns, tuple(key), "%s"), [*key.values()])
        return codec(table).load(columns, found[0]) if found else None

    async def query(self, sql: str, parameters: Sequence[object]) -> list[Any]:
        return await self._read(sql.replace("?", "%s"), parameters)

    async def get_all(
        self, table: sa.Table, columns: tuple[str, ...], ids: Collection[str]
    ) -> list[tuple[Any, ...]]:
        query = _select_by_ids(table, columns, len(ids) == 1)
        return codec(table).load_all(columns, await self._read(query, [" ".join(ids)]))

    async def versions(self, table: sa.Table, ids: Collection[str]) -> dict[str, int]:
        query = f"SELECT id, version FROM {table.name} WHERE id = ANY (string_to_array(%s, ' '))"
        return dict(await self._read(query, [" ".join(ids)]))

    async def whereabouts(self, *, with_timeline: bool) -> Whereabouts:
        query = f"SELECT {batch.INSTANCE}, {IDENTITY}, {TIMELINE if with_timeline else 'NULL'}"
        if found := await self._read(f"{query} WHERE NOT pg_is_in_recovery()", []):
            return Whereabouts(*found[0])
        await self._pool.drain()
        raise unavailable(Exception("the server is a standby"))

    async def outside_mark(self) -> object:
        return object()

    @property
    def takes_hints(self) -> bool:
        """Not under load: NOTIFY holds a global lock until its commit is on disk."""
        return self._commits.is_idle

    async def announce(self, hints: list[str]) -> None:
        # Not an array, for which the query would be planned anew each time.
        query = (
            f"SELECT pg_notify('{batch.CHANNEL}', payload) FROM regexp_split_to_table(%s, '  ') AS payload"
        )
        await self._read(query, ["  ".join(hints)])

    async def listen(self, heard: Callable[[str], None]) -> None:
        try:
            async with await psycopg.AsyncConnection.connect(**self._options, autocommit=True) as connection:
                if await is_pooled(connection):
                    # Hints would go to whoever has that server connection next. The poll does without them.
                    await connection.close()
                    await asyncio.Event().wait()
                await connection.execute(f"LISTEN {batch.CHANNEL}")
                async for notification in connection.notifies():
                    heard(notification.payload)
        except psycopg.OperationalError as error:
            raise unavailable(error) from error

    async def notice_growth(self) -> None:
        """A plan made for a tiny table scans it, and is kept until the table is next analysed."""
        for (name,) in await self._read(OUTGROWN, [list(metadata.tables)]):
            await self._in_thread(partial(self._analyse, name))

    def _analyse(self, table: str) -> None:
        with self.engine.connect() as connection:
            connection.exec_driver_sql(f"ANALYZE (SKIP_LOCKED) {table}")

    async def close(self) -> None:
        await super().close()
        await self._pool.close()

    @contextmanager
    def migration_lock(self) -> Iterator[sa.Connection]:
        with self._transaction() as connection:
            encoding = connection.scalar(sa.text("SHOW server_encoding"))
            if encoding != "UTF8":
                raise StartError(
                    f"SAYSO_DATABASE_URL: the database's encoding is {encoding}, and must be UTF8"
                )
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            # A migration that queues for a table's lock would block the running replicas behind it.
            connection.execute(sa.text("SET LOCAL lock_timeout = '10s'"))
            yield connection

    def _transaction(self) -> AbstractContextManager[sa.Connection]:
        return self.engine.execution_options(isolation_level="READ COMMITTED").begin()

    async def _apply(self, changes: Sequence[AtomicWrites]) -> list[bool]:
        try:
            [(lost, instance, event, leaf)] = await in_time(self._pool.execute(*batch.build(changes)))
        except psycopg.errors.UniqueViolation as error:
            raise Duplicate from error
        except _FAULTS as error:
            if _is_disconnection(error):
                raise unavailable(error) from error
            log.warning("The database refused a commit: %s", first_line(error))
            raise BatchFailed from error
        except psycopg.errors.ReadOnlySqlTransaction as error:
            # After a failover the old connections still reach what is now a standby.
            await self._pool.drain()
            raise unavailable(error) from error
        if not self.acknowledged.add(instance, Mark(event, leaf) if event else None):
            await self._pool.drain()
            raise left_behind()
        return [n not in lost for n in range(len(changes))]

    async def _read(self, query: str, parameters: Sequence[object], prepare: bool | None = None) -> list[Any]:
        try:
            return await in_time(self._pool.execute(query, parameters, prepare))
        except _FAULTS as error:
            raise unavailable(error) from error


@cache
def _select_by_ids(table: sa.Table, columns: tuple[str, ...], is_one: bool) -> str:
    # The query for several is planned anew each time, which takes longer than to read one.
    wanted = "%s" if is_one else "ANY (string_to_array(%s, ' '))"
    return f"SELECT {names(columns)} FROM {table.name} WHERE id = {wanted}"


def _is_disconnection(error: psycopg.Error) -> bool:
    """Whether the connection was lost. The batch may then have committed, so it must not be sent again."""
    is_fatal = error.diag.severity_nonlocalized in ("FATAL", "PANIC")
    return is_fatal or error.sqlstate is None or error.sqlstate.startswith(("08", "57P"))
