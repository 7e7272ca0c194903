"""Whole cycles a second: submit, decide, claim and result, 32 at a time."""

import json
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from typing import Any

from benchmarks import peers
from benchmarks.harness import load
from benchmarks.harness.bench import ASKS, DATABASES, Bench
from benchmarks.harness.latency import Latency
from benchmarks.harness.ratio import Ratio, Target

TARGET = Target("Whole cycles a second", "against DBOS", 7)
# Threads contend for the interpreter, so fewer can do more. The better count is the reference.
DBOS_THREADS = (4, load.CONNECTIONS)


def _dbos(call: Callable[..., Any], threads: int, seconds: int) -> load.Load:
    took, times = call("cycles", threads, seconds)
    return load.Load(len(times) / took, 0, Latency.of(times))


def post_cycles(url: str, agent: str, approver: str, seconds: int) -> load.Load:
    return load.wrk("cycles.lua", url, seconds, agent, approver, json.dumps(ASKS), uuid.uuid4().hex[:8])


def measure(bench: Bench) -> Iterator[Ratio]:
    with ExitStack() as stack:
        call = stack.enter_context(peers.dbos(bench.cluster.new_database()))
        dbos = {f"DBOS with {threads} threads": partial(_dbos, call, threads) for threads in DBOS_THREADS}
        ours = {}
        for name, sqlite in DATABASES.items():
            server = stack.enter_context(bench.server(sqlite=sqlite))
            keys = server.principal("agent").key, server.principal("approver").key
            ours[f"Sayso on {name}"] = partial(post_cycles, server.url, *keys)
        rates = load.in_turn(bench, {**dbos, **ours})
    for name in DATABASES:
        yield Ratio(TARGET, name, rates[f"Sayso on {name}"] / max(rates[peer] for peer in dbos))
