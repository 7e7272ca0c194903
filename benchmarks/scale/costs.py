"""What a call costs in CPU and on disk. A busy machine changes CPU time much less than it does a rate."""

import asyncio
import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

import sqlalchemy as sa

from app.config import Settings, load_settings
from app.core import open_core
from app.db.codec import codec
from app.db.writes import Append
from app.maintenance.archiving.operation import Archiving
from app.models import EVENTS
from app.values.times import utcnow
from benchmarks.harness import copies, history
from benchmarks.harness.bench import Bench, report
from tests.support.postgres import Cluster
from tests.support.server import Server

CALLS = 5_000
LEAST_BYTES_SHOWN = 5
SIZES = """
    SELECT t.relname, coalesce(i.relname, 'rows'), pg_table_size(coalesce(i.oid, t.oid))
    FROM pg_class t, LATERAL (SELECT indexrelid FROM pg_index WHERE indrelid = t.oid UNION SELECT NULL) parts
    LEFT JOIN pg_class i ON i.oid = indexrelid
    WHERE t.relkind = 'r' AND t.relnamespace = 'public'::regnamespace"""


Sizes = dict[tuple[str, str], int]


@dataclass
class Cpu:
    """Adds up the CPU seconds of a process and of a cluster, over several stretches of time."""

    pid: int
    cluster: Cluster
    server: float = 0
    database: float = 0
    count: int = 0
    """How many things were done in that time. The caller adds to it."""

    @contextmanager
    def counted(self) -> Iterator[None]:
        postmaster = int((self.cluster.folder / "data/postmaster.pid").read_text().split()[0])
        server, database = _seconds(self.pid), _seconds(postmaster, with_children=True)
        yield
        self.server += _seconds(self.pid) - server
        self.database += _seconds(postmaster, with_children=True) - database

    @property
    def each(self) -> float:
        return (self.server + self.database) / self.count

    def __str__(self) -> str:
        server, database = (1e6 * seconds / self.count for seconds in (self.server, self.database))
        return f"{server:,.0f} µs in the server and {database:,.0f} in PostgreSQL, over {self.count:,}"


def _seconds(pid: int, *, with_children: bool = False) -> float:
    ticks = 0
    for stat in Path("/proc").glob("[0-9]*/stat") if with_children else [Path(f"/proc/{pid}/stat")]:
        with suppress(OSError):
            fields = stat.read_text().rpartition(")")[2].split()
            if pid in (int(stat.parent.name), int(fields[1])):
                # Its own user and system time, and then those of its children that have ended.
                ticks += sum(map(int, fields[11 : 15 if with_children else 13]))
    return ticks / os.sysconf("SC_CLK_TCK")


def sizes(server: Server, *, packed: bool = False) -> Sizes:
    """The bytes of each table's rows, and of each of its indexes."""
    with copies.connected(server, vacuum=False) as connection:
        if packed:
            connection.exec_driver_sql("VACUUM FULL")
        return {(table, part): size for table, part, size in connection.exec_driver_sql(SIZES)}


def report_bytes(what: str, now: Sizes, before: Sizes, calls: int) -> None:
    tables: dict[str, dict[str, float]] = defaultdict(dict)
    for (table, part), size in now.items():
        tables[table][part] = (size - before.get((table, part), 0)) / calls
    report(what, f"{sum(sum(parts.values()) for parts in tables.values()):,.0f} B")
    for table, parts in sorted(tables.items()):
        if listed := [f"{part} {size:,.0f}" for part, size in parts.items() if size >= LEAST_BYTES_SHOWN]:
            report(f" {table}", f"{sum(parts.values()):,.0f} B", ", ".join(listed))


def of_whole_calls(bench: Bench) -> None:
    """The filled logs lack most of their events, so these calls are all made through the API."""
    calls = max(history.ORIGINALS, bench.scaled(CALLS))
    with bench.server() as server:
        empty = sizes(server)
        history.write(server, calls)
        events = server.admin.get("/v1/audit/head").text.splitlines()[1]
    report_bytes(f"A whole call, with {int(events) / calls:.1f} events", sizes(server), empty, calls)
    report_bytes("The same after VACUUM FULL", sizes(server, packed=True), empty, calls)
    with patch.dict(os.environ, server.environment()):
        asyncio.run(_in_the_background(bench, server, empty, calls))


async def _in_the_background(bench: Bench, server: Server, empty: Sizes, calls: int) -> None:
    """The work of which a database does one piece at a time, however many processes there are."""
    async with open_core(load_settings(Settings)) as core:
        indexing = Cpu(os.getpid(), bench.cluster, count=calls)
        await core.search_index.rebuild()
        with indexing.counted():
            await core.search_index.follow()
        report("Indexing a call for search", "", str(indexing))

        rows = await core.database.rows(sa.select(*EVENTS.c[tuple(codec(EVENTS).written)]).limit(2_000))
        file, said = server.folder / "archive.jsonl", list[str]()
        archiving = Cpu(os.getpid(), bench.cluster)
        with archiving.counted():
            await Archiving(core, utcnow(), file, said.append).run()
        [(archiving.count,)] = await core.database.query("SELECT count(*) FROM archived_calls", [])
        report("Archiving a call", f"{file.stat().st_size / archiving.count:,.0f} B", f"of file; {archiving}")
        left = sizes(server, packed=True)
        staying = {"archived_calls": archiving.count, "leaves": calls, "nodes": calls}
        each = sum((left[part] - empty[part]) / staying[part[0]] for part in left if part[0] in staying)
        report(
            "What an archived call leaves",
            f"{each:,.0f} B",
            "its id and its events' hashes, after VACUUM FULL",
        )

        sealing = Cpu(os.getpid(), bench.cluster)
        for _ in range(25):
            await core.database.commit([Append(EVENTS, {**row, "type": "copy"}) for row in rows])
            with sealing.counted():
                await core.sealed_log.sealer.seal()
            sealing.count += len(rows)
        report("Sealing an event", "", str(sealing))
