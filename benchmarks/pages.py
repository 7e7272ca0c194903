"""A filtered page of 100 calls from a log of 1,000,000, at depths from the newest to the oldest."""

import json
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import chain
from typing import NamedTuple

from benchmarks import peers
from benchmarks.harness import copies, history
from benchmarks.harness.bench import DATABASES, Bench, report
from benchmarks.harness.latency import SAMPLES, Latency
from benchmarks.harness.ratio import Ratio, Target
from benchmarks.harness.wire import Wire
from tests.support.server import Server

SPEED = Target("A filtered page of the log, p50", "times as fast as Agno at the same depths", 10)
FIRST_PAGE = Target("The same pages", "times as fast as Agno's first page", 4)
GROWTH = Target("That page's time, worst filter", "against a tenth of the calls", 1.5, at_most=True)
CALLS, PAGE = 1_000_000, 100
WARM_UP = 5

# The filters that Agno has too, in its spelling.
SHARED = {"status=succeeded": "status=approved", "agent=agent-3": "agent_id=agent-3"}
AS_APPROVER = "status=pending&eligible=true"
# The same length in both logs, and at each depth.
PERIOD, PERIOD_MARKS = "decided_since={since}&decided_until={until}", 50
FILTERS = [
    *SHARED,
    "status=rejected,denied",
    "tool=issue_refund",
    "rule=emails",
    "framework=crewai",
    "on_behalf_of=customer-7@example.com",
    "run_id=run-7",
    "decided_by=ana",
    "approved_by=ana",
    "approved=false",
    "approved=true",
    "started=false",
    "edited=true",
    "value=4475",
    "argument=order_id&value=4475",
    "title=refund+4475",
    PERIOD,
    f"approved_by=ana&{PERIOD}",
    "agent=agent-3&tool=get_order&status=succeeded",
    AS_APPROVER,
]


class _Reader(NamedTuple):
    url: str
    key: str
    paths: list[str]
    items: str = "items"


def in_turn(*readers: _Reader) -> list[Latency]:
    """A request each, so that a change in the machine's speed falls on all of them."""
    times: list[list[float]] = [[] for _ in readers]
    with ExitStack() as stack:
        wires = [stack.enter_context(closing(Wire(reader.url, reader.key))) for reader in readers]
        for n in [*range(WARM_UP), *range(SAMPLES)]:
            for reader, wire, took in zip(readers, wires, times, strict=True):
                began = time.perf_counter()
                wire.ask(reader.paths[n])
                page = wire.answer()
                took.append(time.perf_counter() - began)
                assert json.loads(page)[reader.items], f"{reader.paths[n]} matches nothing"
    return [Latency.of(took[WARM_UP:]) for took in times]


class Log:
    def __init__(self, server: Server, marks: list[str], approver_key: str | None = None) -> None:
        """Without a key, it writes the history that is to be copied."""
        self.server, self.marks = server, marks
        self.approver_key = approver_key or history.write(server).key

    def reader(self, filter: str) -> _Reader:
        # The deepest cursors leave room for a whole page.
        deep = self.marks[min(PAGE, len(self.marks) // 2) :]
        cursors = [f"&cursor=call_{deep[n * len(deep) // SAMPLES]}{'f' * 24}" for n in range(SAMPLES - 1)]
        depths = [""] * SAMPLES if filter.startswith("run_id") else ["", *cursors]
        paths = [f"/v1/calls?{filter}{at}" for at in depths]
        if PERIOD in filter:
            ends = [int(deep[n * len(deep) // SAMPLES], 16) for n in range(SAMPLES)]
            periods = [[copies.second_of(f"{end - back:x}") for back in (PERIOD_MARKS, -1)] for end in ends]
            paths = [f"/v1/calls?{filter}".format(since=since, until=until) for since, until in periods]
        key = self.approver_key if filter == AS_APPROVER else self.server.admin.key
        return _Reader(self.server.url, key, paths)


def _agno(url: str, filter: str) -> tuple[_Reader, _Reader]:
    """Its first page, and pages at all depths."""
    path = f"/approvals?{filter}&limit={PAGE}"
    with closing(Wire(url, peers.AGNO_KEY)) as wire:
        wire.ask(path)
        last = json.loads(wire.answer())["meta"]["total_pages"]
    first = _Reader(url, peers.AGNO_KEY, [path] * SAMPLES, "data")
    return first, first._replace(paths=[f"{path}&page={1 + n * last // SAMPLES}" for n in range(SAMPLES)])


def _grow_agno(database: str, marks: list[str]) -> None:
    earlier = f"created_at - ({int(marks[-1], 16)} - ('x' || mark)::bit(32)::int) * 17"
    with copies.connected(database) as connection:
        copies.copy(connection, peers.AGNO_TABLE, "true", marks, **peers.AGNO_COPY, created_at=earlier)


def measure(bench: Bench) -> Iterator[Ratio]:
    marks = copies.marks(max(10, bench.scaled(CALLS) // history.ORIGINALS))
    size = len(marks) * history.ORIGINALS
    with ExitStack() as stack, ThreadPoolExecutor() as threads:
        database = bench.cluster.new_database()
        url = stack.enter_context(peers.agno(database, "PostgresDb", history.ORIGINALS))
        logs = {
            name: [
                Log(stack.enter_context(bench.server(sqlite=sqlite)), some)
                for some in (marks, marks[: len(marks) // 10])
            ]
            for name, sqlite in DATABASES.items()
        }
        growing = threads.submit(_grow_agno, database, marks)
        list(threads.map(lambda log: history.grow(log.server, log.marks), chain(*logs.values())))
        growing.result()
        report("Agno", f"{size:,} rows")
        first, deep = {}, {}
        for ours, theirs in SHARED.items():
            first[ours], all_depths = _agno(url, theirs)
            [deep[ours]] = in_turn(all_depths)
            report(f" {theirs}, all depths", f"{deep[ours].p50:.1f} ms", str(deep[ours]))
        for name in DATABASES:
            report(f"Sayso on {name}", f"{size:,} calls")
            large, small, first_page = {}, {}, {}
            for filter in FILTERS:
                readers = [log.reader(filter) for log in logs[name]]
                if filter in first:
                    first_page[filter], large[filter], small[filter] = in_turn(first[filter], *readers)
                    report(" Agno's first page", f"{first_page[filter].p50:.1f} ms", str(first_page[filter]))
                else:
                    large[filter], small[filter] = in_turn(*readers)
                before = f"p50 {small[filter].p50:.1f} ms with a tenth of the calls"
                report(f" {filter}", f"{large[filter].p50:.1f} ms", f"{large[filter]}; {before}")
            for target, agno in ((SPEED, deep), (FIRST_PAGE, first_page)):
                yield Ratio(target, name, min(agno[filter].p50 / large[filter].p50 for filter in SHARED))
            growth, worst = max((large[filter].p50 / small[filter].p50, filter) for filter in FILTERS)
            yield Ratio(GROWTH, name, growth)
            # The first reading of the large log may have had to fetch its rows from the disk.
            again, smaller = in_turn(*(log.reader(worst) for log in logs[name]))
            report(f" {worst}, read again", f"{again.p50 / smaller.p50:.2f}x")
