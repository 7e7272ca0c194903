"""Load from wrk, which costs the two cores far less than a client in Python would."""

import json
import resource
import shutil
import subprocess
import sys
import time
import uuid
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from benchmarks.harness.bench import Bench, report
from benchmarks.harness.latency import Latency

CONNECTIONS = 32
MOST_WARM_UPS = 5
# So that the last requests of one turn, and their sealing, do not slow the next.
PAUSE_SECONDS = 0.5


class Load(NamedTuple):
    rate: float
    """Successes a second."""
    failed: int
    latency: Latency
    generator: float | None = None
    """The share of one core that wrk took. Near 1, it would be what was measured."""

    def __str__(self) -> str:
        generator = "" if self.generator is None else f"; wrk took {self.generator:.0%} of a core"
        return f"{self.latency}; {self.failed} failed{generator}"


def wrk(script: str, url: str, seconds: int, *arguments: str) -> Load:
    """The script's last line of output is the successes, the failures and three percentiles."""
    program = shutil.which("wrk") or sys.exit("The benchmarks need wrk: apt-get install wrk")
    options = ["-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "--timeout", "30s"]
    command = [program, *options, "-s", str(Path(__file__).with_name(script)), url, "--", *arguments]
    before = _children_cpu()
    output = subprocess.run(command, capture_output=True, text=True, check=True, timeout=seconds + 60).stdout
    took, succeeded, failed, p50, p95, p99 = json.loads(output.splitlines()[-1])
    return Load(
        succeeded / took, failed, Latency(p50, p95, p99, succeeded), (_children_cpu() - before) / took
    )


def post(url: str, key: str, body: object, seconds: int, paths: Path | None = None) -> Load:
    """`{n}` in the body becomes text that no other request has, and `{random}` random hexadecimal digits.

    `paths` has a line for each request.
    """
    listed = [str(paths)] if paths else []
    return wrk("load.lua", url, seconds, key, json.dumps(body), uuid.uuid4().hex[:8], *listed)


def median(loads: list[Load]) -> Load:
    return sorted(loads)[len(loads) // 2]


def in_turn(bench: Bench, contenders: Mapping[str, Callable[[int], Load]]) -> dict[str, float]:
    """Warms each, takes their rounds in turn, and reports each one's median round."""

    def turn(name: str, seconds: int) -> Load:
        done = contenders[name](seconds)
        time.sleep(PAUSE_SECONDS)
        return done

    for name in contenders:
        for _ in range(MOST_WARM_UPS):
            if turn(name, 1).latency.samples > CONNECTIONS:
                break
    rounds = [{name: turn(name, bench.seconds) for name in contenders} for _ in range(bench.rounds)]
    rates = {}
    for name in contenders:
        middle = median([loads[name] for loads in rounds])
        report(name, f"{middle.rate:,.0f}/s", str(middle))
        rates[name] = middle.rate or sys.exit(f"{name}: nothing succeeded, so there is no ratio.")
    return rates


def _children_cpu() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime
