"""Load from wrk, which costs the two cores far less than a client in Python would."""

import json
import shutil
import subprocess
import sys
import uuid
from pathlib import Path
from typing import NamedTuple

CONNECTIONS = 32
SCRIPT = Path(__file__).with_name("load.lua")


class Load(NamedTuple):
    rate: float
    """Successful requests a second."""
    failed: int
    p50: float
    """Milliseconds."""
    p95: float
    p99: float

    @property
    def latency(self) -> str:
        return f"p50 {self.p50:.1f}, p95 {self.p95:.1f}, p99 {self.p99:.1f} ms; {self.failed} failed"


def post(url: str, key: str, body: object, seconds: int) -> Load:
    """In each request, `{n}` in the body becomes text that no other request has."""
    wrk = shutil.which("wrk") or sys.exit("The benchmarks need wrk: apt-get install wrk")
    options = ["-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "--timeout", "30s", "-s", str(SCRIPT)]
    command = [wrk, *options, url, "--", key, json.dumps(body), uuid.uuid4().hex[:8]]
    output = subprocess.run(command, capture_output=True, text=True, check=True, timeout=seconds + 60).stdout
    return Load(*json.loads(output.splitlines()[-1]))


def median(loads: list[Load]) -> Load:
    return sorted(loads)[len(loads) // 2]
