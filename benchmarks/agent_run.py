"""The time that gating adds to a Pydantic AI run of 20 allowed calls, beside the time that DBOS adds."""

import statistics
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack

import psycopg

from benchmarks import peers
from benchmarks.harness.bench import DATABASES, POLICY, Bench, report
from benchmarks.harness.ratio import Ratio, Target
from sayso import Sayso

CALLS = 20
SHAPES = {f"{CALLS} turns of one call": (CALLS, 1), f"one turn of {CALLS} calls": (1, CALLS)}
WARM_UP, RUNS = 3, 12
TOOL_STEPS = "SELECT count(*) FROM dbos.operation_outputs WHERE function_name = 'get_order'"


def measure(bench: Bench) -> Iterator[Ratio]:
    times: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
    runs, database = WARM_UP + RUNS * bench.rounds, bench.cluster.new_database()
    with ExitStack() as stack:
        forms: dict[str, tuple[str, ...]] = {"Plain": ("plain",), "DBOS": ("dbos", database)}
        gates = []
        for name, sqlite in DATABASES.items():
            server = stack.enter_context(bench.server(sqlite=sqlite))
            server.publish(POLICY)
            key = server.principal("agent").key
            forms[f"Sayso on {name}"] = "sayso", server.url, key
            gates.append(stack.enter_context(Sayso(server.url, key)))
        contenders = [(name, stack.enter_context(peers.agent(*form))) for name, form in forms.items()]
        for _ in range(runs):
            # Each comes first in turn, so that none always pays for what another left to do.
            contenders.append(contenders.pop(0))
            for shape, script in SHAPES.items():
                for name, run in contenders:
                    seconds, calls = run(*script)
                    assert calls == CALLS, f"{name} made {calls} calls"
                    times[shape, name].append(seconds * 1000)
        stored = [len(list(gate.iter_calls(status="succeeded"))) for gate in gates]
    with psycopg.connect(database) as connection:
        stored += connection.execute(TOOL_STEPS).fetchone() or [0]
    assert set(stored) == {runs * len(SHAPES) * CALLS}, f"Not every call was stored: {stored}"
    for shape in SHAPES:
        took = {name: statistics.median(times[shape, name][WARM_UP:]) for name in forms}
        added = {name: took[name] - took["Plain"] for name in forms}
        for name in forms:
            report(f"{name}, {shape}", f"{took[name]:.1f} ms", f"adds {added[name]:.1f} ms")
        target = Target(f"Time added to a run, {shape}", "against what DBOS adds", 1, at_most=True)
        for name in DATABASES:
            yield Ratio(target, name, added[f"Sayso on {name}"] / added["DBOS"])
