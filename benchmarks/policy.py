"""One verdict of a policy with 200 rules, beside the time of one submit under that policy."""

import asyncio
import json
import statistics
import time

from app.policy.draft import Draft
from app.policy.verdict import Proposal
from benchmarks.harness import load
from benchmarks.harness.bench import ASKS, Bench, report

RULES = 200
REPEATS = 2_000
ARGUMENTS = {"order_id": "4471", "amount": 129}
SCHEMA = {
    "type": "object",
    "required": ["order_id", "amount"],
    "properties": {"order_id": {"type": "string"}, "amount": {"type": "number", "minimum": 0}},
}


def _policy(for_the_tool: int, when: str = "args.amount > 1000", **more: object) -> str:
    """No rule matches, so every one that names the tool is evaluated."""
    tools = [f"other_{n}_*" for n in range(RULES - for_the_tool)] + ["issue_refund"] * for_the_tool
    rules = [
        {"name": f"r{n}", "tools": [tool], "when": when, "effect": "deny"} for n, tool in enumerate(tools)
    ]
    return json.dumps({"rules": rules, **more})


POLICIES = {
    "5 of the rules name the tool": _policy(5),
    "the same, with a JSON Schema": _policy(5, tools={"issue_refund": {"schema": SCHEMA}}),
    "all 200 name the tool": _policy(RULES),
    "1 names it, with a short regex": _policy(1, "args.order_id.matches('^test-[0-9]+$')"),
    "1 names it, and needs a child process": _policy(1, "size([args.amount].filter(a, a > 1000)) > 0"),
    "1 names it, and parses a command": _policy(
        1, "!shell('git log -n 3 ' + args.order_id + ' | wc').simple"
    ),
    "1 names it, and parses a query": _policy(
        1, "!sql('select sum(total) from orders where id = ' + args.order_id, 'postgres').read_only"
    ),
}


def measure(bench: Bench) -> None:
    with bench.server() as server:
        agent, url = server.principal("agent"), f"{server.url}/v1/calls"
        load.post(url, agent.key, ASKS, 1)
        for name, source in POLICIES.items():
            verdict = statistics.median(asyncio.run(_seconds_to_judge(source)) for _ in range(bench.rounds))
            version = server.publish(source)
            # Waits for a child process to start, where one is needed.
            agent.post(url, json=ASKS | {"run_id": f"first-{version}"}).raise_for_status()
            rate = load.post(url, agent.key, ASKS, bench.seconds).rate
            against = f"{verdict * rate:.0%} of a submit's {1e6 / rate:,.0f} µs ({rate:,.0f}/s)"
            report(name, f"{verdict * 1e6:,.1f} µs", against)


async def _seconds_to_judge(source: str) -> float:
    policy, proposal = Draft(source).policy, Proposal("refunds", "issue_refund", ARGUMENTS, None, {})
    assert (await policy.judge(proposal)).effect == "ask"
    began = time.perf_counter()
    for _ in range(REPEATS):
        await policy.judge(proposal)
    return (time.perf_counter() - began) / REPEATS
