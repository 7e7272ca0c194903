"""What gating adds to one allowed call, on PostgreSQL with fsync on. Medians of calls taken in turn."""

import asyncio
import json
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection

from benchmarks.harness.bench import Bench, report
from sayso import AsyncSayso, Sayso
from tests.support.server import clean_environment
from tests.support.waiting import eventually, free_port

SERVER = """
import json, sys
for request in map(json.loads, sys.stdin):
    tools = {"tools": [{"name": "get_order", "inputSchema": {"type": "object"}}]}
    result = {"content": [{"type": "text", "text": "129"}]} if request["method"] == "tools/call" else tools
    if "id" in request:
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)
"""
BARE = [sys.executable, "-c", SERVER]
GATEWAY = [sys.executable, "-m", "sayso.mcp.command"]
PARAMS = {"name": "get_order", "arguments": {"order_id": "4471"}}
CALL = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": PARAMS}).encode() + b"\n"
DIRECT, CLIENT = "the MCP server by itself", "Python client"
Way = Callable[[], object]


def get_order(order_id: str) -> str:
    return "129"


async def aget_order(order_id: str) -> str:
    return "129"


def measure(bench: Bench) -> None:
    with bench.server() as server, ExitStack() as stack:
        server.publish("default: allow")
        key = server.principal("agent").key
        environment = clean_environment(SAYSO_URL=server.url, SAYSO_KEY=key)
        gate = stack.enter_context(Sayso(server.url, key))
        stack.enter_context(gate.run())
        tool, atool = gate.tool(get_order), AsyncSayso(server.url, key).tool(aget_order)
        loop = stack.enter_context(asyncio.Runner())
        ways: dict[str, Way] = {
            DIRECT: stack.enter_context(_over_stdio(BARE, environment)),
            CLIENT: lambda: tool("4471"),
            f"{CLIENT}, async": lambda: loop.run(atool("4471")),
            "sayso-mcp over stdio": stack.enter_context(_over_stdio([*GATEWAY, "--", *BARE], environment)),
            "sayso-mcp over HTTP": stack.enter_context(_over_http(environment)),
        }
        _medians(ways, 1)
        took = _medians(ways, bench.seconds * bench.rounds)
    direct = took.pop(DIRECT)
    for name, seconds in took.items():
        added = seconds if name.startswith(CLIENT) else seconds - direct
        report(name, f"{added * 1000:.2f} ms", f"{added / took[CLIENT]:.2f}x")


def _medians(ways: dict[str, Way], seconds: float) -> dict[str, float]:
    took = defaultdict(list)
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        for name, way in ways.items():
            for _ in range(10):
                began = time.perf_counter()
                answer = way()
                took[name].append(time.perf_counter() - began)
                assert answer == "129", answer
    return {name: statistics.median(times) for name, times in took.items()}


def _text(answer: bytes) -> object:
    return json.loads(answer)["result"]["content"][0]["text"]


@contextmanager
def _over_stdio(command: list[str], environment: dict[str, str]) -> Iterator[Way]:
    with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:

        def call() -> object:
            assert process.stdin and process.stdout
            process.stdin.write(CALL)
            process.stdin.flush()
            return _text(process.stdout.readline())

        yield call


@contextmanager
def _over_http(environment: dict[str, str]) -> Iterator[Way]:
    port = free_port()
    with (
        subprocess.Popen([*GATEWAY, "--listen", str(port), "--", *BARE], env=environment) as process,
        closing(HTTPConnection("127.0.0.1", port)) as connection,
    ):

        def call() -> object:
            try:
                connection.request(
                    "POST", "/mcp", CALL, {"Authorization": f"Bearer {environment['SAYSO_KEY']}"}
                )
            except ConnectionRefusedError:
                connection.close()
                return None
            return _text(connection.getresponse().read())

        try:
            eventually(call)
            yield call
        finally:
            process.terminate()
