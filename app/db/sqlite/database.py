"""SQLite: one writer thread, and one transaction a batch."""

import asyncio
import json
import os
import sqlite3
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa
from filelock import FileLock

from app.db.acknowledged import Mark, Whereabouts
from app.db.codec import codec, is_cleared, names, select_one
from app.db.database import Database, left_behind, unavailable
from app.db.group_commit import Duplicate
from app.db.sqlite.neighbours import Neighbours
from app.db.writes import Append, AtomicWrites, Cleared, Insert, Precondition, Row, Unless, Update, Write

T = TypeVar("T")

THREADS = 8
BUSY_SECONDS = 5
# SQLite raises this number when it restores a backup into an open database.
INSTANCE = "SELECT CAST(schema_version AS TEXT) FROM pragma_schema_version"
_LAST_EVENT = "SELECT id, leaf FROM events ORDER BY id DESC LIMIT 1"


class Sqlite(Database):
    # It is cheap, and a hint cannot always be sent.
    poll_seconds = 0.2
    instance_sql = INSTANCE

    def __init__(self, path: Path) -> None:
        self._path = path
        self._files: dict[str, os.stat_result] = {}
        self._neighbours = Neighbours(path.with_name("hints"))
        self._writer_thread = ThreadPoolExecutor(1, thread_name_prefix="sayso-writer")
        engine = sa.create_engine(
            "sqlite://",
            creator=self._connect,
            poolclass=sa.QueuePool,
            pool_size=THREADS,
            hide_parameters=True,
        )
        super().__init__(engine, THREADS)

    def _connect(self) -> sqlite3.Connection:
        self._check_files()
        connection = sqlite3.connect(self._path, BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        connection.execute("PRAGMA synchronous = FULL")
        return connection

    def _check_files(self) -> None:
        """SQLite would go on writing to a file that has been deleted or replaced, and lose all of it."""
        for path, opened in self._files.items():
            try:
                is_there = os.path.samestat(os.stat(path), opened)
            except OSError:
                is_there = False
            if not is_there:
                raise sqlite3.OperationalError(
                    f"{path} has been deleted or replaced: restore it, and restart"
                )

    @cached_property
    def _reader(self) -> sqlite3.Connection:
        return self._connect()

    @cached_property
    def _writer(self) -> sqlite3.Connection:
        connection = self._connect()
        # The write-ahead log, which a backup lacks, is there from the first read until the last close.
        connection.execute(INSTANCE).fetchall()
        paths = filter(os.path.exists, [str(self._path), f"{self._path}-wal"])
        self._files = {path: os.stat(path) for path in paths}
        return connection

    async def get(self, table: sa.Table, columns: tuple[str, ...], **key: object) -> Row | None:
        found = await self.query(select_one(table, columns, tuple(key), "?"), [*key.values()])
        return codec(table).load(columns, found[0]) if found else None

    async def query(self, sql: str, parameters: Sequence[object]) -> list[Any]:
        # On the event loop: in WAL mode a read waits for no writer, and a thread would cost more.
        try:
            return self._reader.execute(sql, parameters).fetchall()
        except sqlite3.OperationalError as error:
            raise unavailable(error) from error

    async def get_all(
        self, table: sa.Table, columns: tuple[str, ...], ids: Collection[str]
    ) -> list[tuple[Any, ...]]:
        return codec(table).load_all(columns, await self._with_ids(names(columns), table, ids))

    async def versions(self, table: sa.Table, ids: Collection[str]) -> dict[str, int]:
        # As one value, since each row would queue for the interpreter.
        [(versions,)] = await self._with_ids("json_group_object(id, version)", table, ids)
        return dict(json.loads(versions))

    async def _with_ids(self, selected: str, table: sa.Table, ids: Collection[str]) -> Sequence[Any]:
        query = f"SELECT {selected} FROM {table.name} WHERE id IN (SELECT value FROM json_each(?))"
        listed = json.dumps(list(ids))

        def read() -> Sequence[Any]:
            with self.engine.connect() as connection:
                return connection.exec_driver_sql(query, (listed,)).all()

        return await self._in_thread(read)

    async def whereabouts(self, *, with_timeline: bool) -> Whereabouts:
        await self._on_writer(self._check_files)
        return Whereabouts(*(await self.query(INSTANCE, []))[0])

    async def outside_mark(self) -> object:
        # A connection's own commits do not change its data_version.
        return await self._on_writer(lambda: self._writer.execute("PRAGMA data_version").fetchall())

    async def _on_writer(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._writer_thread, work)
        except sqlite3.OperationalError as error:
            raise unavailable(error) from error

    async def announce(self, hints: list[str]) -> None:
        self._neighbours.tell(hints)

    async def listen(self, heard: Callable[[str], None]) -> None:
        await self._neighbours.listen(heard)

    async def notice_growth(self) -> None:
        """SQLite needs nothing here: without statistics it plans as if tables were large."""

    async def close(self) -> None:
        await super().close()
        self._writer_thread.shutdown()
        for name in ("_reader", "_writer"):
            if name in vars(self):
                vars(self).pop(name).close()

    @contextmanager
    def migration_lock(self) -> Iterator[sa.Connection]:
        # A file lock, since the switch to WAL cannot happen inside a transaction.
        with FileLock(f"{self._path}.lock"):
            self._path.touch(0o600)
            self._reader.execute("PRAGMA journal_mode = WAL").fetchall()
            with self._transaction() as connection:
                yield connection

    @contextmanager
    def _transaction(self) -> Iterator[sa.Connection]:
        with self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    async def _apply(self, changes: Sequence[AtomicWrites]) -> list[bool]:
        try:
            applied, instance, mark = await self._on_writer(lambda: self._write(changes))
        except sqlite3.IntegrityError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_CONSTRAINT_UNIQUE:
                raise Duplicate from error
            raise
        if not self.acknowledged.add(instance, mark):
            raise left_behind()
        return applied

    def _write(self, changes: Sequence[AtomicWrites]) -> tuple[list[bool], str, Mark | None]:
        with self._writer as connection:
            connection.execute("BEGIN IMMEDIATE")
            applied = [_apply_one(connection, change) for change in changes]
            [(instance, *mark)] = connection.execute(
                f"SELECT * FROM ({INSTANCE}) LEFT JOIN ({_LAST_EVENT})"
            ).fetchall()
        self._check_files()
        return applied, instance, Mark(*mark) if mark[0] else None


def _apply_one(connection: sqlite3.Connection, change: AtomicWrites) -> bool:
    """Applies one change's writes.

    Every guard is checked before the first write, so a failure has nothing to undo.
    """
    if not all(_holds(connection, write) for write in change):
        return False
    for write in change:
        if isinstance(write, Insert) and not _insert(connection, write, " ON CONFLICT DO NOTHING"):
            return False
    for write in change:
        if isinstance(write, Append):
            _insert(connection, write)
        elif isinstance(write, Update):
            values = {**write.values, "version": write.version + 1}
            stored = codec(write.table).store(values)
            assignments = ", ".join(f'"{name}" = ?' for name in values)
            connection.execute(
                f"UPDATE {write.table.name} SET {assignments} WHERE id = ?",
                [*map(stored.get, values), write.id],
            )
    return True


def _holds(connection: sqlite3.Connection, write: Write) -> bool:
    if isinstance(write, Cleared):
        return connection.execute(f"SELECT {is_cleared('?', INSTANCE)}", write).fetchall() == [(1,)]
    if isinstance(write, Update):
        write = Precondition(write.table, write.id, "version", write.version)
    if not isinstance(write, Precondition | Unless):
        return True
    query = select_one(write.table, ("id",), ("id", write.column), "?")
    return bool(connection.execute(query, (write.id, write.value)).fetchall()) == isinstance(
        write, Precondition
    )


def _insert(connection: sqlite3.Connection, write: Insert | Append, clause: str = "") -> bool:
    stored = codec(write.table).store(write.values)
    values = [*map(stored.get, codec(write.table).written)]
    return connection.execute(_insert_statement(write.table) + clause, values).rowcount == 1


@cache
def _insert_statement(table: sa.Table) -> str:
    columns = codec(table).written
    return f"INSERT INTO {table.name} ({names(columns)}) VALUES ({', '.join('?' * len(columns))})"
