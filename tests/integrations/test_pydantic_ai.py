"""Turns and tools that only Pydantic AI has."""

import asyncio
import time

import pytest
from pydantic_ai import (
    Agent,
    BinaryImage,
    DeferredToolResults,
    ModelResponse,
    ModelRetry,
    RunContext,
    TextPart,
    Tool,
    ToolCallPart,
    ToolOutput,
    ToolReturn,
)
from pydantic_ai.capabilities import HandleDeferredToolCalls
from pydantic_ai.models.function import FunctionModel

from sayso import Conflict, Sayso, Ungatable
from sayso.integrations.pydantic_ai import gated

RULES = (
    "default: allow\nrules: [{name: pay, tools: [pay], effect: ask}]\ntools: {delegate: {idempotent: true}}"
)


@pytest.fixture
def client(sqlite_server):
    sqlite_server.publish(RULES)
    with Sayso(sqlite_server.url, sqlite_server.principal("agent").key) as opened:
        yield opened


@pytest.fixture
def finish(sqlite_server, client):
    def approving_all(agent):
        runner = gated(agent, client=client)
        outcome = runner.run("Go.")
        assert outcome.status == "suspended"
        with Sayso(sqlite_server.url, sqlite_server.admin.key) as admin:
            while outcome.status == "suspended":
                assert [admin.approve(call) for call in outcome.calls]
                outcome = runner.resume(outcome.run_id)
        assert {call.status for call in client.iter_calls()} == {"succeeded"}
        return outcome

    return approving_all


def model(*turns, seen=None):
    def reply(messages, info):
        if seen is not None:
            seen.append(messages)
        turn = sum(isinstance(each, ModelResponse) for each in messages)
        return ModelResponse(
            [ToolCallPart(name) for name in turns[turn]] if turns[turn:] else [TextPart("Done.")]
        )

    return FunctionModel(reply)


def tool(name, ran):
    async def function() -> str:
        ran.append(name)
        return name

    function.__name__ = name
    return function


@pytest.mark.parametrize("turn", [["pay", "close"], ["close", "pay"]])
@pytest.mark.parametrize("strategy", ["graceful", "exhaustive"])
def test_an_output_function_runs_once_and_after_the_call_beside_it(finish, turn, strategy):
    output = ToolOutput(tool("close", ran := []), name="close")
    agent = Agent(model(turn), tools=[tool("pay", ran)], output_type=output, end_strategy=strategy)
    assert (finish(agent).output, ran) == ("close", ["pay", "close"])


def test_an_output_that_a_tool_submits_waits_for_the_call_beside_it(finish):
    async def close(ctx: RunContext) -> None:
        await ctx.submit_output("total", {"response": 7})

    tools, seen = [close, tool("pay", ran := [])], []
    agent = Agent(model(["close", "pay"], seen=seen), tools=tools, output_type=ToolOutput(int, name="total"))
    assert (finish(agent).output, ran, len(seen)) == (7, ["pay"], 1)


def test_the_applications_own_handler_does_not_decide_a_call_that_waits(finish):
    def deny(ctx, requests):
        return DeferredToolResults(approvals={call.tool_call_id: False for call in requests.approvals})

    agent = Agent(
        model(["pay"]), tools=[tool("pay", ran := [])], capabilities=[HandleDeferredToolCalls(deny)]
    )
    assert (finish(agent).output, ran) == ("Done.", ["pay"])


def test_sub_agents_side_by_side_repeat_nothing_though_their_tool_catches_errors(finish):
    ran, seen = [], []
    clerk = Agent(model(["look"], ["pay"], seen=seen), tools=[tool("look", ran), tool("pay", ran)])

    async def delegate() -> str:
        try:
            return " ".join(each.output for each in await asyncio.gather(clerk.run("A"), clerk.run("B")))
        except Exception:
            ran.append("fallback")
            raise

    finish(Agent(model(["delegate"]), tools=[delegate]))
    assert (sorted(ran), len(seen)) == (["look", "look", "pay", "pay"], 6)


def test_an_image_beside_a_result_is_replayed_and_the_result_is_a_fact(sqlite_server, client):
    sqlite_server.publish("""
        default: allow
        facts: {page: {from: [look]}}
        rules: [{name: seen, tools: [pay], when: facts.page.result.total == 7, effect: deny}]
    """)
    image, seen, ran = BinaryImage(b"\x89PNG\xff", media_type="image/png"), [], []

    def look() -> ToolReturn:
        ran.append("look")
        return ToolReturn({"total": 7}, content=["The page:", image])

    runner = gated(Agent(model(["look"], ["pay"], seen=seen), tools=[look, tool("pay", ran)]), client=client)
    with pytest.raises(ZeroDivisionError):
        runner.run("Go.", run_id="again", on_finished=lambda outcome: 1 / 0)
    runner.run("Go.", run_id="again")
    result, shown = seen[4][-1].parts
    assert (result.content, shown.content[1].data, ran) == ({"total": 7}, image.data, ["look"])


def test_only_the_frameworks_own_time_out_is_unknown(client):
    def slow() -> None:
        time.sleep(0.3)

    async def careful() -> None:
        try:
            raise TimeoutError
        except TimeoutError:
            raise ModelRetry("Timed out after a try that did nothing.") from None

    agent = Agent(model(["slow", "careful"]), tools=[Tool(slow, timeout=0.05), careful])
    gated(agent, client=client).run("Go.")
    assert {call.tool: call.status for call in client.iter_calls()} == {
        "slow": "unknown",
        "careful": "failed",
    }


def test_what_a_tool_says_to_the_model_reaches_it_where_errors_do_not(sqlite_server, client):
    def careful() -> None:
        raise ModelRetry("Give the order's id.")

    sqlite_server.publish("{default: allow, tools: {careful: {on_error: raise}}}")
    seen = []
    gated(Agent(model(["careful"], seen=seen), tools=[careful]), client=client).run("Go.")
    assert "Give the order's id." in seen[-1][-1].parts[0].content


@pytest.mark.parametrize(
    "settings",
    [{"openai_native_tools": [{"type": "web_search"}]}, {"extra_body": {"web_search_options": {}}}],
)
def test_a_hosted_tool_in_the_models_own_settings_is_refused(client, settings):
    with pytest.raises(Ungatable, match="web_search"):
        gated(Agent(FunctionModel(pytest.fail, settings=settings)), client=client).run("Go.")


@pytest.mark.parametrize(("if_waiting", "told"), [("keep", "is waiting"), ("cancel", "was cancelled")])
def test_a_new_turn_tells_the_model_how_the_open_call_stands(client, if_waiting, told):
    runner = gated(Agent(model(["pay"], seen=(seen := [])), tools=[tool("pay", [])]), client=client)
    conversation = runner.run("Go.").native.conversation
    with pytest.raises(Conflict, match="unfinished turn"):
        runner.run("Hello.", conversation=conversation)
    assert runner.run("Hello.", conversation=conversation, if_waiting=if_waiting).status == "finished"
    assert told in seen[-1][-1].parts[0].content
