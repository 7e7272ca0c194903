"""The whole of a `sayso-hook` process for an allowed call, from its start to its exit."""

import json
import subprocess
import sys
import time
import venv
from collections.abc import Iterator
from pathlib import Path

import sayso
from benchmarks.harness.bench import DATABASES, POLICY, Bench, report
from benchmarks.harness.latency import Latency
from benchmarks.harness.ratio import Ratio, Target
from tests.support.server import clean_environment

TARGET = Target("The slower hook of an allowed call, p50", "against a bare Python start", 6, at_most=True)
BARE = "python -c pass"
EVENTS = ("PreToolUse", "PostToolUse")
WARM_UP, CALLS = 3, 35


def _empty_python(folder: Path) -> str:
    """An environment with only the client, since other packages' start-up code would pad the reference."""
    venv.create(folder, symlinks=True)
    [packages] = folder.glob("lib/*/site-packages")
    (packages / "sayso.pth").write_text(str(Path(sayso.__file__).parents[1]))
    return str(folder / "bin/python")


def _time(command: list[str], sent: object, environment: dict[str, str]) -> float:
    began = time.perf_counter()
    subprocess.run(command, input=json.dumps(sent).encode(), env=environment, capture_output=True, check=True)
    return time.perf_counter() - began


def measure(bench: Bench) -> Iterator[Ratio]:
    python = _empty_python(bench.folder / "python")
    hook = [python, str(Path(sys.executable).with_name("sayso-hook")), "claude"]
    for database, sqlite in DATABASES.items():
        times: dict[str, list[float]] = {name: [] for name in (BARE, *EVENTS)}
        with bench.server(sqlite=sqlite) as server:
            server.publish(POLICY)
            agent = server.principal("agent")
            environment = clean_environment(
                SAYSO_URL=server.url, SAYSO_KEY=agent.key, XDG_STATE_HOME=str(bench.folder)
            )
            environment.pop("PYTHONDONTWRITEBYTECODE", None)
            for n in range(WARM_UP + CALLS * bench.rounds):
                sent = {"session_id": "s", "cwd": "/", "tool_name": "get_order", "tool_use_id": str(n)}
                times[BARE].append(_time([python, "-c", "pass"], None, environment))
                for name in EVENTS:
                    event = {**sent, "hook_event_name": name, "tool_input": {"order_id": "4471"}}
                    times[name].append(_time(hook, event, environment))
            assert {call["status"] for call in agent.get("/v1/calls").json()["items"]} == {"succeeded"}
        latencies = {name: Latency.of(each[WARM_UP:]) for name, each in times.items()}
        for name, latency in latencies.items():
            report(f"{name}, {database}", f"{latency.p50:.1f} ms", str(latency))
        yield Ratio(TARGET, database, max(latencies[name].p50 for name in EVENTS) / latencies[BARE].p50)
