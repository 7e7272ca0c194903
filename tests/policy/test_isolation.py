import asyncio
import json

import pytest

from app.policy import isolation
from app.policy.draft import Draft
from app.policy.verdict import Proposal
from tests.policy.judging import allowing, judge

COSTLY = Draft("""
default: allow
rules:
  - {name: loops, tools: [loops], when: "args.n.all(a, args.n.all(b, a + b >= 0))", effect: allow}
  - {name: memory, tools: [memory], when: "size(args.n.map(a, args.text + 'x')) > 0", effect: allow}
tools:
  pattern: {schema: {properties: {text: {pattern: "^(a+)+$"}}}}
  unique: {schema: {properties: {n: {uniqueItems: true}}}}
  circle: {schema: {$ref: "#"}}
""").policy


def call(agent, tool, **arguments):
    return COSTLY.judge(Proposal(agent, tool, arguments, None, {}))


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("loops", {"n": [1] * 100_000}),
        ("memory", {"n": [1] * 100_000, "text": "x" * 500_000}),
        ("unique", {"n": [{"a": n} for n in range(50_000)]}),
        ("circle", {}),
    ],
    ids=["loops", "memory", "unique", "circle"],
)
def test_work_that_runs_away_is_cut_off_and_denies(tool, arguments):
    assert asyncio.run(call("a", tool, **arguments)) == isolation.TOO_COSTLY


def test_one_agents_slow_calls_do_not_keep_another_waiting():
    async def race():
        slow = [
            asyncio.create_task(call("slow", "pattern", text="a" * 60 + "!"))
            for _ in range(2 * isolation.CHILDREN)
        ]
        await asyncio.sleep(0)
        other = await call("other", "pattern", text="aaa")
        unfinished = sum(not task.done() for task in slow)
        first = await slow[0]
        for task in slow:
            task.cancel()
        return other.effect, unfinished > isolation.CHILDREN, first

    assert asyncio.run(race()) == ("allow", True, isolation.TOO_COSTLY)


def test_a_child_that_died_while_idle_is_replaced():
    assert asyncio.run(call("a", "pattern", text="a")).effect == "allow"
    for child in isolation._idle.queue:
        child.kill()
        child.wait()
    assert asyncio.run(call("a", "pattern", text="a")).effect == "allow"


def test_a_users_own_app_package_is_not_what_the_child_runs(tmp_path, monkeypatch):
    (tmp_path / "app").mkdir()
    (tmp_path / "app/__init__.py").write_text("raise SystemExit(1)")
    monkeypatch.chdir(tmp_path)
    while not isolation._idle.empty():
        isolation._dismiss(isolation._idle.get())
    assert asyncio.run(call("a", "pattern", text="a")).effect == "allow"


@pytest.mark.parametrize(
    "value",
    ["x" * 1_000_000, list(range(100_000)), json.loads('{"a":' * 63 + "1" + "}" * 63), "\0"],
    ids=["long", "wide", "deep", "nul"],
)
def test_large_but_honest_arguments_get_a_true_verdict(value):
    source = allowing("args.a == args.b") + "tools: {refund: {schema: {required: [a]}}}"
    assert judge(source, {"a": value, "b": value}).effect == "allow"
    assert judge(source, {"a": value, "b": 1}).effect == "ask"
