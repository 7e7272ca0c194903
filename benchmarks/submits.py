"""Submits a second: one worker, 32 connections, fsync on. The median of rounds taken in turn."""

from collections import defaultdict

from benchmarks import bare, load
from benchmarks.bench import Bench, report

POLICY = "{default: ask, rules: [{name: reads, tools: [get_*], effect: allow}]}"
ASKS = {
    "run_id": "refund-{n}",
    "call_id": "{n}",
    "tool": "issue_refund",
    "arguments": {"order_id": "4471", "amount": 129},
}
ALLOWED = ASKS | {"tool": "get_order", "claim_token": "0123456789abcdef-{n}"}
BARE = "FastAPI with one bare INSERT"


def measure(bench: Bench) -> None:
    loads = defaultdict(list)
    for _ in range(bench.rounds):
        with bare.serving(bench.cluster.new_database()) as url:
            loads[BARE].append(_warmed(url, "none", ASKS, bench))
        for name, sqlite, body in (
            ("Sayso on PostgreSQL, calls that ask", False, ASKS),
            ("Sayso on PostgreSQL, allowed and claimed", False, ALLOWED),
            ("Sayso on SQLite, calls that ask", True, ASKS),
        ):
            # A server of its own each time, so that none is still at work during another's turn.
            with bench.server(sqlite=sqlite) as server:
                server.publish(POLICY)
                loads[name].append(_warmed(server.url, server.principal("agent").key, body, bench))
    reference = load.median(loads[BARE]).rate
    for name, rounds in loads.items():
        middle = load.median(rounds)
        report(name, f"{middle.rate:,.0f}/s", f"{middle.rate / reference:.2f}x; {middle.latency}")


def _warmed(url: str, key: str, body: object, bench: Bench) -> load.Load:
    load.post(f"{url}/v1/calls", key, body, 1)
    return load.post(f"{url}/v1/calls", key, body, bench.seconds)
