"""Makes a PostgreSQL cluster of many calls as cheaply as it can, and finds it again in a later run."""

import json
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from benchmarks.harness import copies, history
from benchmarks.harness.bench import report
from benchmarks.pages import Log
from tests.support.postgres import Cluster
from tests.support.server import Server

TABLES = ("calls", "search_terms", "events", "votes")
DISK_A_CALL = 3_500
# Only while it is filled. At this level, a table that is rewritten in a transaction writes no WAL in it.
FOR_FILLING = {"wal_level": "minimal", "max_wal_senders": 0, "maintenance_work_mem": "1GB", "jit": "off"}


class _InFolder(Cluster):
    """A cluster that outlasts the run."""

    def __init__(self, binaries: Path, folder: Path) -> None:
        super().__init__(binaries)
        self._is_new = not folder.exists()
        if self._is_new:
            shutil.move(self.folder, folder)
            if self.user:
                shutil.chown(folder, self.user)
        else:
            self.folder.rmdir()
        self.folder, self.fsync = folder, not self._is_new

    def __enter__(self) -> Cluster:
        if self._is_new:
            return super().__enter__()
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._run("pg_ctl", "stop", "--wait", "--timeout=600", "--mode=fast")


@contextmanager
def served(binaries: Path, folder: Path, calls: int) -> Iterator[tuple[Log, Cluster]]:
    """A server on the folder's cluster, with fsync on. The cluster is filled first if there is none."""
    notes = folder / f"{calls}-calls.json"
    if not notes.exists():
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()):
            sys.exit(f"{folder} holds something other than a finished fill of {calls:,} calls.")
        if shutil.disk_usage(folder).free < calls * DISK_A_CALL:
            sys.exit(f"{calls:,} calls need {calls * DISK_A_CALL / 1e9:.0f} GB free in {folder}.")
        # PostgreSQL may run as another user.
        folder.chmod(0o755)
        began, marks = time.monotonic(), copies.marks(calls // history.ORIGINALS)
        notes.write_text(json.dumps([marks, _fill(binaries, folder, marks)]))
        report(f"Filled with {calls:,} calls", f"{time.monotonic() - began:,.0f} s")
    with _InFolder(binaries, folder / "postgres") as cluster, _server(cluster, folder) as server:
        yield Log(server, *json.loads(notes.read_text())), cluster


def _server(cluster: Cluster, folder: Path) -> Server:
    return Server(folder, f"postgresql://sayso@127.0.0.1:{cluster.port}/sayso", max_pending_calls=10**9)


def _fill(binaries: Path, folder: Path, marks: list[str]) -> str:
    """Returns an approver's key."""
    with _InFolder(binaries, folder / "postgres") as cluster:
        cluster.sql("CREATE DATABASE sayso")
        with _server(cluster, folder) as server:
            key = history.write(server).key
        for name, value in FOR_FILLING.items():
            cluster.sql(f"ALTER SYSTEM SET {name} = '{value}'")
        cluster.__exit__()
        cluster.start()
        with copies.connected(server) as connection, _indexed_afterwards(connection):
            history.copy(connection, marks, **_scattered(connection))
        cluster.sql("ALTER SYSTEM RESET ALL")
    return key


def _scattered(connection: sa.Connection) -> dict[str, dict[str, str]]:
    """Real runs' ids and values fall all over their indexes, so that a submit meets pages that are cold."""
    query = "SELECT string_agg(quote_literal(id), ',') FROM calls WHERE strpos(arguments, '4475') > 0"
    searched = connection.exec_driver_sql(query).scalar()
    return {
        # No deadline passes while the cluster is kept.
        "calls": {"run_id": "md5(run_id || mark)", "due_at": "due_at + interval '10 years'"},
        "search_terms": {
            "term": f"CASE WHEN call IN ({searched}) THEN term ELSE hashtextextended(mark || call, term) END"
        },
    }


@contextmanager
def _indexed_afterwards(connection: sa.Connection) -> Iterator[None]:
    run = connection.exec_driver_sql
    indexes = run(
        f"""SELECT indrelid::regclass, indexrelid::regclass, pg_get_indexdef(indexrelid),
            pg_get_constraintdef(pg_constraint.oid)
        FROM pg_index LEFT JOIN pg_constraint ON conindid = indexrelid
        WHERE indrelid::regclass::text IN {TABLES}"""
    ).all()
    run("BEGIN")
    for table, name, _, constraint in indexes:
        run(f"ALTER TABLE {table} DROP CONSTRAINT {name}" if constraint else f"DROP INDEX {name}")
    for table in TABLES:
        run(f"ALTER TABLE {table} SET UNLOGGED")
        run(f"ALTER TABLE {table} SET LOGGED")
    yield
    for table, name, definition, constraint in indexes:
        run(f"ALTER TABLE {table} ADD CONSTRAINT {name} {constraint}" if constraint else definition)
    run("COMMIT")
