"""The time that the Python client adds to an allowed call, whose tool does nothing."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack

import httpx

from benchmarks.harness import bare
from benchmarks.harness.bench import ASKS, DATABASES, POLICY, Bench, report
from benchmarks.harness.latency import Latency
from benchmarks.harness.ratio import Ratio, Target
from sayso import Sayso

TARGET = Target("Client's time for an allowed call, p50", "against two bare INSERTs", 1.2, at_most=True)
BARE = "Two httpx requests to the bare INSERT"
# Short turns, so that a change in the machine's speed falls on every contender.
WARM_UP, CALLS, TURNS = 5, 20, 15


def _bare(stack: ExitStack, bench: Bench) -> Callable[[], list[float]]:
    url = stack.enter_context(bare.serving(bench.cluster.new_database()))
    http = stack.enter_context(httpx.Client(trust_env=False))

    def twice(order_id: str) -> None:
        for _ in range(2):
            http.post(f"{url}/v1/calls", json=ASKS).raise_for_status().json()

    return lambda: _round(twice)


def _sayso(stack: ExitStack, bench: Bench, sqlite: bool) -> Callable[[], list[float]]:
    server = stack.enter_context(bench.server(sqlite=sqlite))
    server.publish(POLICY)
    gate = stack.enter_context(Sayso(url=server.url, key=server.principal("agent").key))

    @gate.tool
    def get_order(order_id: str) -> dict[str, object]:
        return {"order_id": order_id, "amount": 129}

    def run() -> list[float]:
        with gate.run():
            return _round(get_order)

    return run


def _round(call: Callable[[str], object]) -> list[float]:
    times = []
    for n in range(WARM_UP + CALLS):
        began = time.perf_counter()
        call(str(n))
        times.append(time.perf_counter() - began)
    return times[WARM_UP:]


def measure(bench: Bench) -> Iterator[Ratio]:
    with ExitStack() as stack:
        contenders = {BARE: _bare(stack, bench)}
        contenders |= {f"Sayso on {name}": _sayso(stack, bench, sqlite) for name, sqlite in DATABASES.items()}
        turns = range(1 + TURNS * bench.rounds)
        rounds = [{name: run() for name, run in contenders.items()} for _ in turns][1:]
    latencies = {name: Latency.of([one for times in rounds for one in times[name]]) for name in contenders}
    for name, latency in latencies.items():
        report(name, f"{latency.p50:.2f} ms", str(latency))
    for name in DATABASES:
        yield Ratio(TARGET, name, latencies[f"Sayso on {name}"].p50 / latencies[BARE].p50)
