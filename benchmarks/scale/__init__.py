"""Submits and pages on PostgreSQL with 10,000,000 calls, against the same with 100,000."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from typing import NamedTuple

from benchmarks import pages
from benchmarks.cycles import post_cycles
from benchmarks.harness import history, load
from benchmarks.harness.bench import ASKS, Bench, report
from benchmarks.harness.latency import SAMPLES
from benchmarks.harness.ratio import Ratio, Target
from benchmarks.scale import costs
from benchmarks.scale.filling import served
from benchmarks.submits import ALLOWED
from tests.support.postgres import Cluster
from tests.support.waiting import eventually

CALLS, TIMES = 10_000_000, 100
AGAINST = "against a hundredth of the calls"
SUBMITS = Target("A submit's time, the worse of two kinds", AGAINST, 1.25, at_most=True)
SUBMIT_CPU = Target("A submit's CPU, the worse of two kinds", AGAINST, 1.25, at_most=True)
PAGES = Target("A page's time, worst filter", AGAINST, 1.25, at_most=True)
PAGE_CPU = Target("A page's CPU, worst filter", AGAINST, 1.25, at_most=True)

SCATTERED = {"run_id": "{random}{random}", "arguments": {"order_id": "{random}", "amount": 129}}
# No lease lapses during the run, which would be counted against later requests.
BODIES = {
    "calls that ask": ASKS | SCATTERED,
    "allowed and claimed": ALLOWED | SCATTERED | {"lease_seconds": 3600},
}


class _Filled(NamedTuple):
    calls: int
    log: pages.Log
    cluster: Cluster

    def cpu(self) -> costs.Cpu:
        return costs.Cpu(self.log.server.process.pid, self.cluster)

    def settle(self) -> None:
        """A search waits until all is sealed and indexed."""
        eventually(lambda: self.log.server.admin.get("/v1/calls?value=none").is_success, timeout=300)


def measure(bench: Bench) -> Iterator[Ratio]:
    few = max(10 * history.ORIGINALS, bench.scaled(CALLS) // TIMES)
    # The small one is never kept, since a run's own submits would soon double it.
    folders = {few * TIMES: (bench.keep or bench.folder / "large").resolve(), few: bench.folder / "small"}
    bench.folder.chmod(0o755)
    with ExitStack() as stack:
        large, small = (
            _Filled(calls, *stack.enter_context(served(bench.cluster.binaries, folder, calls)))
            for calls, folder in folders.items()
        )
        costs.report_bytes(f"A call among {large.calls:,}", costs.sizes(large.log.server), {}, large.calls)
        for each in (large, small):
            each.settle()
        yield from _pages(large, small)
        yield from _writes(bench, large, small)
    costs.of_whole_calls(bench)


def _pages(*both: _Filled) -> Iterator[Ratio]:
    """The small log fits in memory and the large one does not. A second reading shows what that costs."""
    growth = []
    for filter in pages.FILTERS:
        growth.append(_read(filter, filter, both))
        _read(" the same pages again", filter, both)
    yield Ratio(PAGES, "PostgreSQL", max(time for time, _ in growth))
    yield Ratio(PAGE_CPU, "PostgreSQL", max(cpu for _, cpu in growth))


def _read(name: str, filter: str, both: Sequence[_Filled]) -> tuple[float, float]:
    """Returns the large log's time and CPU, against the small one's."""
    large_cpu, small_cpu = (each.cpu() for each in both)
    with large_cpu.counted(), small_cpu.counted():
        large, small = pages.in_turn(*(each.log.reader(filter) for each in both))
    large_cpu.count = small_cpu.count = SAMPLES + pages.WARM_UP
    time, cpu = large.p50 / small.p50, large_cpu.each / small_cpu.each
    report(name, f"{large.p50:.1f} ms", f"{time:.2f}x; CPU {cpu:.2f}x, {large_cpu}")
    return time, cpu


def _writes(bench: Bench, large: _Filled, small: _Filled) -> Iterator[Ratio]:
    cpus: dict[str, costs.Cpu] = {}

    def counted(name: str, filled: _Filled, work: Callable[[int], load.Load], seconds: int) -> load.Load:
        cpu = cpus.setdefault(name, filled.cpu())
        with cpu.counted():
            done = work(seconds)
            filled.settle()
        cpu.count += done.latency.samples
        return done

    works = {}
    for filled in (large, small):
        url, key = filled.log.server.url, filled.log.server.principal("agent").key
        works[filled.calls] = {
            **{kind: partial(load.post, f"{url}/v1/calls", key, body) for kind, body in BODIES.items()},
            "whole cycles": partial(post_cycles, url, key, filled.log.approver_key),
        }
    contenders = {
        (name := f"{kind}, on {filled.calls:,}"): partial(counted, name, filled, works[filled.calls][kind])
        for kind in works[large.calls]
        for filled in (large, small)
    }
    rates = load.in_turn(bench, contenders)
    for name, cpu in cpus.items():
        report(name, f"{cpu.each * 1e6:,.0f} µs", str(cpu))
    pairs = [(f"{kind}, on {large.calls:,}", f"{kind}, on {small.calls:,}") for kind in BODIES]
    yield Ratio(SUBMITS, "PostgreSQL", max(rates[on_small] / rates[on_large] for on_large, on_small in pairs))
    yield Ratio(
        SUBMIT_CPU,
        "PostgreSQL",
        max(cpus[on_large].each / cpus[on_small].each for on_large, on_small in pairs),
    )
