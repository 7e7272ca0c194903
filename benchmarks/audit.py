"""How fast the log is sealed, proven and verified."""

import asyncio
import os
import statistics
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from app.audit.sealed_events import batches
from app.audit.sealed_log import SealedLog
from app.audit.sealer import SEAL_SECONDS
from app.config import Settings
from app.db import open_database
from app.db.database import Database
from app.db.migrate import migrate
from app.db.wakeups import Wakeups
from app.db.writes import Append
from app.events import Event, EventType, Source, append
from app.values.ids import new_id
from app.values.jsontext import to_bytes
from app.values.times import utcnow
from benchmarks.harness import load
from benchmarks.harness.bench import DATABASES, POLICY, Bench, report
from benchmarks.harness.ratio import Ratio, Target
from benchmarks.submits import ALLOWED
from tests.support.server import Server

LAG = Target("Sealing lag under full load", "the oldest unsealed event", 1, at_most=True, unit=" s")
EVENTS = 300_000
# What gathers between two seals at 6,000 events a second.
ROUND = round(6_000 * SEAL_SECONDS)

# A child's peak memory counts that of its parent at the fork, so a small process stands between.
MEASURE = """
import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run([sys.executable, "-m", "sayso.verify.command", *sys.argv[1:]], check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - began, used.ru_utime + used.ru_stime, used.ru_maxrss)
"""


class _Call(NamedTuple):
    id: str
    tool: str = "issue_refund"
    digest: str = "sha256:" + "0" * 64
    rule: str | None = "refunds"
    policy_version: int = 1


def _submit(n: int) -> list[Append]:
    now = utcnow()
    call, agent = _Call(new_id("call", now)), Source("refunds", new_id("key", now))
    names = {"run_id": f"refund-{n}", "call_id": os.urandom(16).hex()}
    said = {"arguments": {"order_id": str(n), "amount": 129}, "summary": "Order arrived broken"}
    submitted = Event(EventType.CALL_SUBMITTED, now, agent, call, names, said)
    return [append(submitted), append(Event(EventType.CALL_APPROVED, now, Source("@policy"), call))]


async def _seal(database: Database, log: SealedLog, events: int) -> None:
    wall = cpu = 0.0
    for start in range(0, events, ROUND):
        await database.commit(
            [row for n in range(start, min(start + ROUND, events), 2) for row in _submit(n)]
        )
        began, used = time.perf_counter(), time.process_time()
        await log.sealer.seal()
        wall += time.perf_counter() - began
        cpu += time.process_time() - used
    report(
        "  sealing", f"{events / wall:,.0f}/s", f"{cpu / events * 1e6:.1f} µs of the server's CPU an event"
    )
    used = time.process_time()
    for _ in range(200):
        await log.sealer.seal()
    report(
        "  sealing, with nothing to do",
        f"{(time.process_time() - used) / 200 / SEAL_SECONDS:.3%}",
        "of a core, in the server",
    )


async def _prove(log: SealedLog) -> None:
    size, times = log.sealer.head.size, []
    for index in range(0, size, max(size // 100, 1)):
        began = time.perf_counter()
        await log.inclusion(index, size)
        times.append(time.perf_counter() - began)
    report("  inclusion proof", f"{statistics.median(times) * 1000:.1f} ms", "median")


async def _verify(database: Database, log: SealedLog, folder: Path) -> None:
    head, began = log.sealer.head, time.perf_counter()
    (folder / "head").write_text(head.note, "utf-8")
    with (folder / "export").open("wb") as file:
        async for batch in batches(database, range(head.size)):
            file.writelines(to_bytes(event.exported()) + b"\n" for event in batch)
    report("  reading an export", f"{head.size / (time.perf_counter() - began):,.0f}/s")
    arguments = ["export", "--head", "head", "--key", log.signer.verifier_key]
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-c", MEASURE, *arguments, cwd=folder, stdout=asyncio.subprocess.PIPE
    )
    output, _ = await child.communicate()
    if child.returncode:
        sys.exit(output.decode())
    wall, cpu, peak = map(float, output.split()[-3:])
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e3)
    report(
        "  sayso-verify, with its start",
        f"{head.size / wall:,.0f}/s",
        f"{head.size / cpu:,.0f} a CPU second, in {megabytes:.0f} MB",
    )


async def _measure(url: str | None, events: int) -> None:
    with TemporaryDirectory() as folder:
        database = open_database(Settings.model_validate({"data_dir": folder, "database_url": url}))
        try:
            migrate(database)
            log = SealedLog(database, Wakeups(database), os.urandom(32))
            await _seal(database, log, events)
            await _prove(log)
            await _verify(database, log, Path(folder))
        finally:
            await database.close()


def _lag(server: Server) -> float:
    samples = server.admin.get("/metrics").raise_for_status().text.splitlines()
    return next(float(line.split()[1]) for line in samples if line.startswith("sayso_sealing_lag_seconds "))


def _keep_up(bench: Bench, sqlite: bool) -> float:
    """The longest lag at the end of a round. The rounds follow at once, so a backlog would add up."""
    with bench.server(sqlite=sqlite) as server:
        server.publish(POLICY)
        key, loads, lags = server.principal("agent").key, [], []
        for _ in range(bench.rounds):
            loads.append(load.post(f"{server.url}/v1/calls", key, ALLOWED, bench.seconds))
            lags.append(_lag(server))
    each = ", ".join(f"{lag:.2f}" for lag in lags)
    rate = load.median(loads).rate
    report("  sealing lag under full load", f"{max(lags):.2f} s", f"by round {each}; {rate:,.0f} submits/s")
    return max(lags)


def measure(bench: Bench) -> Iterator[Ratio]:
    events = bench.scaled(EVENTS)
    for name, sqlite in DATABASES.items():
        report(name, f"{events:,} events")
        asyncio.run(_measure(None if sqlite else bench.cluster.new_database(), events))
        yield Ratio(LAG, name, _keep_up(bench, sqlite))
