"""The time of a submit whose rule reads two facts, in threads of calls with 10 KB results."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial

from benchmarks.harness import load
from benchmarks.harness.bench import ASKS, DATABASES, Bench, report
from benchmarks.harness.latency import Latency
from benchmarks.harness.ratio import Ratio, Target
from benchmarks.harness.wire import Wire
from tests.support.server import Caller, unique
from tests.support.steps import CLAIM, act, ok, submit

COST = Target("Time of a submit with two facts, p50", "against a policy without facts", 1.5, at_most=True)
GROWTH = Target("The same in a thread of 1,000 calls", "against a thread of 10", 1, at_most=True)
PLAIN, SHORT, LONG = "no facts", "two facts, a thread of 10", "two facts, a thread of 1,000"
# Short turns, so that a change in the machine's speed falls on every contender.
WARM_UP, SUBMITS, TURNS = 5, 20, 15

WITHOUT_FACTS = """
rules:
  - {name: reads, tools: [get_*], effect: allow}
  - {name: refunds, tools: [issue_refund], when: args.amount <= 200 && args.order_id != '', effect: ask}
"""
WITH_FACTS = """
facts:
  order: {from: [get_order], match: {result.order_id: args.order_id}}
  customer: {from: [get_customer], match: {args.id: facts.order.result.customer_id}}
rules:
  - {name: reads, tools: [get_*], effect: allow}
  - {name: look-first, tools: [issue_refund], when: facts.order == null, effect: deny}
  - name: refunds
    tools: [issue_refund]
    when: args.amount <= facts.order.result.total && facts.customer.result.name != ''
    effect: ask
"""
LINES = [
    {"sku": f"SKU-{n:04}", "name": "Espresso machine, brushed steel, with a grinder", "price": n}
    for n in range(118)
]


def _thread(agent: Caller, calls: int) -> str:
    """The two look-ups that a refund needs are the thread's oldest."""
    thread = unique("thread")
    for id in map(str, range(4471, 4471 + calls // 2)):
        order = {"order_id": id, "customer_id": id, "total": 200, "lines": LINES}
        customer = {"name": "Kim", "history": LINES}
        for tool, result in (("get_order", order), ("get_customer", customer)):
            place = {"run_id": unique("run"), "thread_id": thread}
            call = ok(submit(agent, tool=tool, arguments={"id": id}, claim_token=CLAIM, **place))
            ok(act(agent, call, "result", claim_token=CLAIM, status="succeeded", result=result))
    return thread


def _turn(wire: Wire, thread: Callable[[], str]) -> list[float]:
    body, times = ASKS | {"thread_id": thread()}, []
    for _ in range(WARM_UP + SUBMITS):
        sent = body | {"run_id": unique("run")}
        began = time.perf_counter()
        wire.ask("/v1/calls", sent)
        answer = wire.answer()
        times.append(time.perf_counter() - began)
        assert json.loads(answer)["rule"] == "refunds", answer
    return times[WARM_UP:]


def measure(bench: Bench) -> Iterator[Ratio]:
    for database, sqlite in DATABASES.items():
        with ExitStack() as stack:
            turns, loads = {}, {}
            for name, policy in ((PLAIN, WITHOUT_FACTS), (LONG, WITH_FACTS)):
                server = stack.enter_context(bench.server(sqlite=sqlite))
                server.publish(policy)
                agent = server.principal("agent")
                wire, long = Wire(server.url, agent.key), _thread(agent, max(2, bench.scaled(1_000)))
                turns[name] = partial(_turn, wire, partial(str, long))
                body = ASKS | {"thread_id": long}
                loads[f"{database}, {name}"] = partial(load.post, f"{server.url}/v1/calls", agent.key, body)
            # A new one each turn, since the submits themselves make a thread longer.
            turns[SHORT] = partial(
                _turn, wire, iter([_thread(agent, 10) for _ in range(TURNS * bench.rounds)]).__next__
            )
            rounds = [{name: turn() for name, turn in turns.items()} for _ in range(TURNS * bench.rounds)]
            times = {name: Latency.of([one for each in rounds for one in each[name]]) for name in turns}
            for name, latency in times.items():
                report(f"{database}, {name}", f"{latency.p50:.2f} ms", str(latency))
            load.in_turn(bench, loads)
        yield Ratio(COST, database, times[LONG].p50 / times[PLAIN].p50)
        yield Ratio(GROWTH, database, times[LONG].p50 / times[SHORT].p50)
