"""Submits a second, and memory, beside 10,000 parked waiters and 100,000 suspended runs."""

import asyncio
import base64
import os
import re
import resource
import statistics
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.harness import copies, load
from benchmarks.harness.bench import ASKS, DATABASES, Bench, report
from benchmarks.harness.ratio import Ratio, Target
from tests.support.server import Caller, Server
from tests.support.steps import ok, post, submit

RATE = Target("Submits beside waiters and suspended runs", "against an idle server", 0.8)
MEMORY = Target("Memory with those waiters and runs", "the server's peak", 600, at_most=True, unit=" MB")
WAITERS, RUNS, STATE_BYTES = 10_000, 100_000, 1024
LONGEST_WAIT = 60
# Fewer than the server's listen backlog.
AT_ONCE = 500


def _suspend(server: Server, agent: Caller, count: int) -> list[str]:
    """Each run waits on a pending call of its own. Returns those calls' ids."""
    id = ok(submit(agent, run_id="parked"))["id"]
    state = base64.b64encode(os.urandom(STATE_BYTES)).decode()
    ok(post(agent, "/v1/runs/parked/suspend", framework="langgraph", state=state, waiting_on=[id]))
    marks, its_call = copies.marks(count), f"""'["' || {copies.marked_sql(f"'{id}'")} || '"]'"""
    run = {"id": "id || '-' || mark", "run_id": copies.CALL["run_id"]}
    with copies.connected(server) as connection:
        copies.copy(connection, "calls", "true", marks, **copies.CALL)
        copies.copy(connection, "runs", "true", marks, **run, waiting_on=its_call, blocked_by=its_call)
    assert ok(agent.get(f"/v1/runs/parked-{marks[0]}"))["status"] == "suspended"
    return [copies.marked(id, mark) for mark in marks]


async def _wait(server: Server, key: str, id: str, first: float, parked: asyncio.Event) -> None:
    """Asks again whenever the wait is up, as a client does. Ends once the call is approved."""
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    headers = f"HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {key}\r\n\r\n"
    wait = 0.0
    try:
        while True:
            writer.write(f"GET /v1/calls/{id}?wait={wait} {headers}".encode())
            head = await reader.readuntil(b"\r\n\r\n")
            body = await reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
            assert head.startswith(b"HTTP/1.1 200"), body
            if b'"status":"approved"' in body:
                return
            wait = LONGEST_WAIT if wait else first
            parked.set()
    finally:
        writer.close()


def _submits(bench: Bench, server: Server, name: str) -> float:
    submits = partial(load.post, f"{server.url}/v1/calls", server.principal("agent").key, ASKS)
    return load.in_turn(bench, {name: submits})[name]


async def _beside_waiters(bench: Bench, server: Server, name: str) -> float:
    agent = server.principal("agent")
    ids = _suspend(server, agent, bench.scaled(RUNS))[: bench.scaled(WAITERS)]
    async with asyncio.TaskGroup() as group:
        waiters = []
        for n, id in enumerate(ids, 1):
            # Spread, so that waits end at the steady rate of waiters that came at different times.
            first, parked = round(LONGEST_WAIT * n / len(ids), 3), asyncio.Event()
            waiters.append(group.create_task(_wait(server, agent.key, id, first, parked)))
            if n % AT_ONCE == 0 or n == len(ids):
                await parked.wait()
        rate = await asyncio.to_thread(_submits, bench, server, name)
        # They are real waiters: one of them hears of a decision.
        ok(post(server.admin, f"/v1/calls/{ids[-1]}/decision", action="approve"))
        await asyncio.wait_for(waiters[-1], 10)
        for waiter in waiters:
            waiter.cancel()
    return rate


def _peak_megabytes(server: Server) -> float:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+) kB", status)[0]) * 1024 / 1e6


def measure(bench: Bench) -> Iterator[Ratio]:
    most, needed = resource.getrlimit(resource.RLIMIT_NOFILE)[1], bench.scaled(WAITERS) + 1000
    if 0 <= most < needed:
        sys.exit(f"The waiters need {needed:,} open files, and `ulimit -Hn` is {most:,}.")
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(most, needed), most))
    for name, sqlite in DATABASES.items():
        # Not in turns, since the waiters' polls would slow the idle server too.
        with bench.server(sqlite=sqlite) as server:
            before, least = _submits(bench, server, f"Sayso on {name}, idle"), _peak_megabytes(server)
        with bench.server(sqlite=sqlite) as server:
            busy = asyncio.run(_beside_waiters(bench, server, f"Sayso on {name}, with waiters and runs"))
            peak = _peak_megabytes(server)
        report("  peak memory", f"{peak:,.0f} MB", f"{least:,.0f} MB without them")
        with bench.server(sqlite=sqlite) as server:
            after = _submits(bench, server, f"Sayso on {name}, idle again")
        yield Ratio(RATE, name, busy / statistics.mean([before, after]))
        yield Ratio(MEMORY, name, peak)
