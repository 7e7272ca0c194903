"""A filtered page of 100 calls from a log of 1,000,000, at depths from the newest to the oldest."""

import json
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

from benchmarks import copies, history, peers
from benchmarks.bench import DATABASES, Bench, report
from benchmarks.latency import SAMPLES, Latency
from benchmarks.ratio import Ratio, Target
from benchmarks.wire import Wire
from tests.support.server import Server

SPEED = Target("A filtered page of the log, p50", "times as fast as Agno AgentOS", 10)
GROWTH = Target("That page's time, worst filter", "against a tenth of the calls", 1.5, at_most=True)
CALLS, PAGE = 1_000_000, 100
WARM_UP = 5

# The filters that Agno has too, in its spelling.
SHARED = {"status=succeeded": "status=approved", "agent=agent-3": "agent_id=agent-3"}
AS_APPROVER = "status=pending&eligible=true"
FILTERS = [
    *SHARED,
    "status=rejected,denied",
    "tool=issue_refund",
    "rule=emails",
    "framework=crewai",
    "on_behalf_of=customer-7@example.com",
    "run_id=run-7",
    "decided_by=ana",
    "approved=false",
    "agent=agent-3&tool=get_order&status=succeeded",
    AS_APPROVER,
]


def _timed(url: str, key: str, paths: list[str], items: str) -> Latency:
    times = []
    with closing(Wire(url, key)) as wire:
        for path in paths[:WARM_UP] + paths:
            began = time.perf_counter()
            wire.ask(path)
            page = wire.answer()
            times.append(time.perf_counter() - began)
            assert json.loads(page)[items], f"{path} matches nothing"
    return Latency.of(times[WARM_UP:])


def _sayso(server: Server, approver: str, marks: list[str]) -> dict[str, Latency]:
    # The deepest cursors leave room for a whole page.
    deep = marks[min(PAGE, len(marks) // 2) :]
    cursors = [f"&cursor=call_{deep[n * len(deep) // SAMPLES]}{'f' * 24}" for n in range(SAMPLES - 1)]
    latencies = {}
    for filter in FILTERS:
        depths = [""] * SAMPLES if filter.startswith("run_id") else ["", *cursors]
        key = approver if filter == AS_APPROVER else server.admin.key
        latencies[filter] = _timed(server.url, key, [f"/v1/calls?{filter}{at}" for at in depths], "items")
    return latencies


def _grow_agno(database: str, marks: list[str]) -> None:
    earlier = f"created_at - ({int(marks[-1], 16)} - ('x' || mark)::bit(32)::int) * 17"
    with copies.connected(database) as connection:
        copies.copy(connection, peers.AGNO_TABLE, "true", marks, **peers.AGNO_COPY, created_at=earlier)


def measure(bench: Bench) -> Iterator[Ratio]:
    marks = copies.marks(max(10, bench.scaled(CALLS) // history.ORIGINALS))
    tenth, size = len(marks) // 10, len(marks) * history.ORIGINALS
    with ExitStack() as stack, ThreadPoolExecutor() as threads:
        database = bench.cluster.new_database()
        url = stack.enter_context(peers.agno(database, "PostgresDb", history.ORIGINALS))
        servers = {name: stack.enter_context(bench.server(sqlite=flag)) for name, flag in DATABASES.items()}
        approvers = {name: history.write(server).key for name, server in servers.items()}

        list(threads.map(history.grow, servers.values(), [marks[:tenth]] * 2))
        small = {name: _sayso(server, approvers[name], marks[:tenth]) for name, server in servers.items()}
        growing = threads.submit(_grow_agno, database, marks)
        list(threads.map(history.grow, servers.values(), [marks[tenth:]] * 2))
        growing.result()
        large = {name: _sayso(server, approvers[name], marks) for name, server in servers.items()}
        agno = {
            ours: _timed(url, peers.AGNO_KEY, [f"/approvals?{theirs}"] * SAMPLES, "data")
            for ours, theirs in SHARED.items()
        }
    report("Agno, first page only", f"{size:,} rows")
    for filter, latency in agno.items():
        report(f" {SHARED[filter]}", f"{latency.p50:.1f} ms", str(latency))
    for name in DATABASES:
        report(f"Sayso on {name}", f"{size:,} calls")
        for filter, latency in large[name].items():
            before = f"p50 {small[name][filter].p50:.1f} ms with a tenth of the calls"
            report(f" {filter}", f"{latency.p50:.1f} ms", f"{latency}; {before}")
        yield Ratio(SPEED, name, min(agno[filter].p50 / large[name][filter].p50 for filter in SHARED))
        yield Ratio(
            GROWTH, name, max(large[name][filter].p50 / small[name][filter].p50 for filter in FILTERS)
        )
