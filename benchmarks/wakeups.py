"""From sending a decision until a waiter in another process has it."""

import json
import random
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from typing import Any

from app.db.sqlite.database import Sqlite
from benchmarks import peers
from benchmarks.harness.bench import DATABASES, Bench, report
from benchmarks.harness.latency import SAMPLES, Latency
from benchmarks.harness.ratio import Ratio, Target
from benchmarks.harness.wire import Wire
from tests.support.server import Caller, Server
from tests.support.steps import ok, submit

TARGET = Target("Decision to waiter across replicas, p50", "against DBOS send to recv", 0.8, at_most=True)
ON_SQLITE = TARGET._replace(work="The same on SQLite", limit=2)
DBOS = "DBOS, between two processes"
WARM_UP = 10
# Time for a waiter to park.
SETTLE_SECONDS = 0.02


def _dbos(worker: Callable[..., Any], sender: Callable[..., Any]) -> float:
    """Both times are of the machine's monotonic clock."""
    id = worker("park")
    time.sleep(SETTLE_SECONDS)
    sent = sender("send", id)
    return float(worker("received", id) - sent)


def _sayso(agent: Caller, waiter: Wire, approver: Wire, spread: float) -> float:
    path = f"/v1/calls/{ok(submit(agent))['id']}"
    waiter.ask(f"{path}?wait=30")
    time.sleep(SETTLE_SECONDS + random.uniform(0, spread))
    sent = time.monotonic()
    approver.ask(f"{path}/decision", {"action": "approve"})
    status = json.loads(waiter.answer())["status"]
    took = time.monotonic() - sent
    approver.answer()
    assert status == "approved"
    return took


def _between(stack: ExitStack, waits: Server, decides: Server, spread: float = 0) -> Callable[[], float]:
    agent = waits.principal("agent")
    waiter = stack.enter_context(closing(Wire(waits.url, agent.key)))
    approver = stack.enter_context(closing(Wire(decides.url, decides.principal("approver").key)))
    return partial(_sayso, agent, waiter, approver, spread)


def _in_turn(contenders: dict[str, Callable[[], float]]) -> dict[str, float]:
    turns = [{name: sample() for name, sample in contenders.items()} for _ in range(WARM_UP + SAMPLES)]
    latencies = {name: Latency.of([turn[name] for turn in turns[WARM_UP:]]) for name in contenders}
    for name, latency in latencies.items():
        report(name, f"{latency.p50:.1f} ms", str(latency))
    return {name: latency.p50 for name, latency in latencies.items()}


def measure(bench: Bench) -> Iterator[Ratio]:
    with ExitStack() as stack:
        database = bench.cluster.new_database()
        worker, sender = (stack.enter_context(peers.dbos(database)) for _ in range(2))
        contenders: dict[str, Callable[[], float]] = {DBOS: partial(_dbos, worker, sender)}
        for name, sqlite in DATABASES.items():
            server = stack.enter_context(bench.server(sqlite=sqlite))
            replica = stack.enter_context(server.replica())
            contenders[f"Sayso on {name}, one process"] = _between(stack, server, server)
            # If a hint were lost, the decision must fall anywhere between two of SQLite's polls.
            spread = Sqlite.poll_seconds if sqlite else 0
            contenders[f"Sayso on {name}, across replicas"] = _between(stack, server, replica, spread)
        p50 = _in_turn(contenders)
    for name, sqlite in DATABASES.items():
        ratio = p50[f"Sayso on {name}, across replicas"] / p50[DBOS]
        yield Ratio(ON_SQLITE if sqlite else TARGET, name, ratio)
