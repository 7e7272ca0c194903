"""Submits a second, over 32 connections, with sealing on."""

from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial

from benchmarks.harness import bare, load
from benchmarks.harness.bench import ASKS, DATABASES, POLICY, Bench
from benchmarks.harness.ratio import Ratio, Target

BARE = "FastAPI with one bare INSERT"
ASKING = Target("Submits a second, calls that ask", f"against {BARE}", 1.2)
CLAIMING = Target("Submits a second, allowed and claimed", f"against {BARE}", 1.2)
ALLOWED = ASKS | {"tool": "get_order", "claim_token": "0123456789abcdef-{n}"}


def measure(bench: Bench) -> Iterator[Ratio]:
    with ExitStack() as stack:
        url = stack.enter_context(bare.serving(bench.cluster.new_database()))
        contenders = {BARE: partial(load.post, f"{url}/v1/calls", "none", ASKS)}
        for name, sqlite in DATABASES.items():
            server = stack.enter_context(bench.server(sqlite=sqlite))
            server.publish(POLICY)
            post = partial(load.post, f"{server.url}/v1/calls", server.principal("agent").key)
            contenders[f"Sayso on {name}, calls that ask"] = partial(post, ASKS)
            contenders[f"Sayso on {name}, allowed and claimed"] = partial(post, ALLOWED)
        rates = load.in_turn(bench, contenders)
    for name in DATABASES:
        yield Ratio(ASKING, name, rates[f"Sayso on {name}, calls that ask"] / rates[BARE])
        yield Ratio(CLAIMING, name, rates[f"Sayso on {name}, allowed and claimed"] / rates[BARE])
