"""Decisions a second, over 32 connections. Each approves a call that was pending."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path

from benchmarks import peers
from benchmarks.harness import copies, load
from benchmarks.harness.bench import DATABASES, Bench
from benchmarks.harness.ratio import Ratio, Target
from tests.support.steps import ok, submit

TARGET = Target("Decisions a second", "against Agno AgentOS", 14)
# Pending calls for each second of load. A round that uses them all stops the benchmark.
OUR_SUPPLY, AGNO_SUPPLY = 10_000, 2_000

Contender = Callable[[int], load.Load]


def _deciding(url: str, key: str, body: object, paths: list[str], file: Path) -> Contender:
    def run(seconds: int) -> load.Load:
        file.write_text("\n".join(paths))
        done = load.post(url, key, body, seconds, file)
        # Some were under way when the round ended, and wrk builds one request that it never sends.
        del paths[: done.latency.samples + done.failed + load.CONNECTIONS + 1]
        return done

    return run


def _agno(bench: Bench, stack: ExitStack, driver: str, seconds: int) -> Contender:
    database = bench.cluster.new_database()
    url = stack.enter_context(peers.agno(database, driver, approvals=1))
    with copies.connected(database) as connection:
        copies.copy(
            connection, peers.AGNO_TABLE, "true", copies.marks(seconds * AGNO_SUPPLY), **peers.AGNO_COPY
        )
        ids = connection.exec_driver_sql(f"SELECT id FROM {peers.AGNO_TABLE} ORDER BY id").scalars()
        paths = [f"/approvals/{id}/resolve" for id in ids]
    body = {"status": "approved", "resolved_by": "ana"}
    return _deciding(url, peers.AGNO_KEY, body, paths, bench.folder / "paths")


def _sayso(bench: Bench, stack: ExitStack, sqlite: bool, seconds: int) -> Contender:
    server = stack.enter_context(bench.server(sqlite=sqlite))
    call, key = ok(submit(server.principal("agent"))), server.principal("approver").key
    marks = copies.marks(seconds * OUR_SUPPLY)
    with copies.connected(server) as connection:
        copies.copy(connection, "calls", "true", marks, **copies.CALL)
    paths = [f"/v1/calls/{copies.marked(call['id'], mark)}/decision" for mark in marks]
    return _deciding(server.url, key, {"action": "approve"}, paths, bench.folder / "paths")


def measure(bench: Bench) -> Iterator[Ratio]:
    seconds = 1 + bench.rounds * bench.seconds
    with ExitStack() as stack:
        agno = {f"Agno with {driver}": _agno(bench, stack, driver, seconds) for driver in peers.AGNO_DRIVERS}
        ours = {
            f"Sayso on {name}": _sayso(bench, stack, sqlite, seconds) for name, sqlite in DATABASES.items()
        }
        rates = load.in_turn(bench, agno | ours)
    for name in DATABASES:
        yield Ratio(TARGET, name, rates[f"Sayso on {name}"] / max(rates[peer] for peer in agno))
