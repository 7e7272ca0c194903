"""Submits and pages on PostgreSQL with 10,000,000 calls, against the same with 100,000."""

from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial

from benchmarks import history, load, pages
from benchmarks.bench import ASKS, Bench, report
from benchmarks.ratio import Ratio, Target
from benchmarks.scale.filling import served
from benchmarks.submits import ALLOWED

CALLS, TIMES = 10_000_000, 100
AGAINST = "against a hundredth of the calls"
SUBMITS = Target("A submit's cost, the worse of two kinds", AGAINST, 1.25, at_most=True)
PAGES = Target("A page's time, worst filter", AGAINST, 1.25, at_most=True)

SCATTERED = {"run_id": "{random}{random}", "arguments": {"order_id": "{random}", "amount": 129}}
BODIES = {"calls that ask": ASKS | SCATTERED, "allowed and claimed": ALLOWED | SCATTERED}


def measure(bench: Bench) -> Iterator[Ratio]:
    few = max(10 * history.ORIGINALS, bench.scaled(CALLS) // TIMES)
    # The small one is never kept, since a run's own submits would soon double it.
    folders = {few * TIMES: (bench.keep or bench.folder / "large").resolve(), few: bench.folder / "small"}
    bench.folder.chmod(0o755)
    with ExitStack() as stack:
        logs = {
            calls: stack.enter_context(served(bench.cluster.binaries, folder, calls))
            for calls, folder in folders.items()
        }
        growth = []
        for filter in pages.FILTERS:
            large, small = pages.in_turn(*(log.reader(filter) for log in logs.values()))
            report(filter, f"{large.p50:.1f} ms", f"{large}; p50 {small.p50:.1f} ms with {few:,} calls")
            growth.append(large.p50 / small.p50)
        yield Ratio(PAGES, "PostgreSQL", max(growth))

        posts = {
            calls: partial(load.post, f"{log.server.url}/v1/calls", log.server.principal("agent").key)
            for calls, log in logs.items()
        }
        contenders = {
            f"{kind}, on {calls:,}": partial(post, body)
            for kind, body in BODIES.items()
            for calls, post in posts.items()
        }
        rates = load.in_turn(bench, contenders)
        costs = [rates[f"{kind}, on {few:,}"] / rates[f"{kind}, on {few * TIMES:,}"] for kind in BODIES]
        yield Ratio(SUBMITS, "PostgreSQL", max(costs))
