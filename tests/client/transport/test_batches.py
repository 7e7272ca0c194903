"""Parallel calls share requests, and each still runs once and gets its own answer."""

import asyncio
import json
from collections import Counter
from contextlib import suppress

import pytest
from opentelemetry.sdk.trace import TracerProvider

from sayso import AsyncSayso, NotApproved, Unavailable

BATCH = "/v1/calls/batch"
POLICY = "{default: allow, rules: [{name: odd, when: args.n == 3, effect: deny}]}"


@pytest.fixture
def calling(sqlite_server, relay, agent_key):
    """Makes a call for each number at once, through `handle`. Gives the outcomes and the paths asked for."""
    sqlite_server.publish(POLICY)

    def call_all(numbers, handle=relay.forward, timeout=60):
        paths, ran = [], []
        relay.handle = lambda request: paths.append(request.path) or handle(request)
        gate = AsyncSayso(relay.url, agent_key, timeout=timeout)

        @gate.tool
        async def double(n):
            ran.append(n)
            return 2 * n

        async def traced(n):
            with TracerProvider().get_tracer("test").start_as_current_span("call"):
                return await double(n)

        async def main():
            async with gate, gate.run():
                return await asyncio.gather(*map(traced, numbers), return_exceptions=True)

        outcomes = asyncio.run(main())
        assert sorted(2 * n for n in ran) == [each for each in outcomes if isinstance(each, int)]
        return [each if isinstance(each, int) else type(each) for each in outcomes], paths

    return call_all


def test_parallel_calls_take_two_requests_and_keep_their_traces(calling, gate):
    assert calling([1, 2, 3, 4]) == ([2, 4, NotApproved, 8], [BATCH, BATCH])
    calls = gate.list_calls().items
    assert {call.arguments["n"]: call.result for call in calls} == {1: 2, 2: 4, 3: None, 4: 8}
    assert len({call.trace_id for call in calls}) == 4


def test_a_lone_call_goes_alone(calling):
    outcomes, paths = calling([1])
    assert outcomes == [2] and len(paths) == 2 and BATCH not in paths


def test_more_calls_than_a_batch_holds_go_in_several(calling):
    outcomes, paths = calling(range(4, 44))
    assert outcomes == list(range(8, 88, 2)) and paths == [BATCH] * 4


def test_a_server_without_the_route_is_asked_once(calling, relay):
    outcomes, paths = calling([1, 2], lambda one: (405, {}) if one.path == BATCH else relay.forward(one))
    assert outcomes == [2, 4] and (paths.count(BATCH), len(paths)) == (1, 5)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda replies: None,
        lambda replies: (200, b"<h1>Sign in</h1>"),
        lambda replies: (200, {"replies": replies[1:]}),
        lambda replies: (200, {"replies": [None, *replies[1:]]}),
        lambda replies: (200, {"replies": [{"status": 503, "body": {}}, *replies[1:]]}),
    ],
    ids=["lost", "a web page", "one too few", "one left out", "one unavailable"],
)
def test_a_call_without_an_answer_asks_again_and_runs_once(calling, relay, gate, spoil):
    def handle(request):
        status, content = relay.forward(request)
        return spoil(json.loads(content)["replies"]) if request.path == BATCH else (status, content)

    assert calling([1, 2, 3], handle)[0] == [2, 4, NotApproved]
    assert Counter(call.status for call in gate.iter_calls()) == {"succeeded": 2, "denied": 1}


def test_a_batch_that_hangs_runs_out_of_time(calling, relay):
    assert calling([1, 2], lambda request: relay.hang(), timeout=0.3)[0] == [Unavailable] * 2


def test_cancelling_one_call_leaves_the_others_their_answers(sqlite_server, relay, agent_key):
    sqlite_server.publish(POLICY)
    gate = AsyncSayso(relay.url, agent_key)

    @gate.tool
    async def echo(n):
        return n

    async def main():
        async with gate, gate.run():
            first, second = (asyncio.create_task(echo(n)) for n in (1, 2))
            cancel = asyncio.get_running_loop().call_soon_threadsafe
            relay.handle = lambda request: cancel(first.cancel) and relay.forward(request)
            with suppress(asyncio.CancelledError):
                await first
            return first.cancelled(), await second

    assert asyncio.run(main()) == (True, 2)
