"""Real clients, with a gateway between them and the shop."""

import asyncio
import json
import subprocess
from pathlib import Path

import pytest
from fastmcp.client.transports import StdioTransport
from pydantic_ai import Agent, ModelResponse, TextPart, ToolCallPart
from pydantic_ai.mcp import MCPToolset
from pydantic_ai.models.function import FunctionModel

from tests.mcp_gateway.parts import GATEWAY, node, shop_command

HERE = Path(__file__).parent
FRAMEWORKS = HERE.parents[2] / ".venv/envs/frameworks/bin/python"


def toolset(desk, *arguments, on_progress=None, **variables):
    transport = StdioTransport(GATEWAY, [*arguments], desk.environment | variables, keep_alive=False)
    # The default of 5 s for a process to start is too little on a busy machine.
    return MCPToolset(transport, init_timeout=60, progress_handler=on_progress)


async def told_by(toolsets, *calls):
    """Runs an agent whose model makes these calls in turn. Returns what the model read."""
    told = []

    def model(messages, _):
        told[:] = [str(part.content) for message in messages[2::2] for part in message.parts]
        return ModelResponse(
            [ToolCallPart(*calls[len(told)]) if len(told) < len(calls) else TextPart("Done.")]
        )

    await Agent(FunctionModel(model), toolsets=toolsets).run("Pay.")
    return told


def test_pydantic_ai_takes_two_gateways_and_its_model_hears_of_an_edit(desk):
    shop = shop_command(desk.ledger, "old_shop")
    both = [toolset(desk, "--", *shop), toolset(desk, "--", *shop, "other", SHOP_PREFIX="other_")]

    async def main():
        running = asyncio.create_task(told_by(both, ("pay", desk.refund), ("pay_either", desk.refund)))
        for _ in range(2):
            await asyncio.to_thread(desk.decide, "edit", arguments=desk.refund | {"amount": 50})
        return await running

    assert ["A reviewer edited" in text and "paid" in text for text in asyncio.run(main())] == [True, True]


def test_pydantic_ai_waits_through_several_holds_without_using_up_a_retry(desk, shop_url):
    holds = []

    async def approve_in_the_third_hold(progress, total, message):
        holds.append(message)
        if len(holds) == 3:
            desk.decide("edit", arguments=desk.refund | {"amount": 50})

    gateway = toolset(desk, "--hold", "1", "--url", shop_url, on_progress=approve_in_the_third_hold)
    [told] = asyncio.run(told_by([gateway], ("issue_refund", desk.refund)))
    assert "'refunded': 50" in told and "A reviewer edited" in told
    assert desk.amounts() == [50]


def test_openai_agents_takes_two_gateways_and_is_told_to_call_again(desk):
    if not FRAMEWORKS.exists():
        pytest.skip("OpenAI Agents was left out: `make test` builds its environment")
    given = [[GATEWAY, "--", *shop_command(desk.ledger, "old_shop")], desk.refund]
    command = [FRAMEWORKS, HERE / "openai_agent.py", *map(json.dumps, given)]
    environment = desk.environment | {"OPENAI_AGENTS_DISABLE_TRACING": "1"}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as agent:
        assert "waiting for a person" in agent.stdout.readline()
        desk.decide()
        assert "paid" in agent.stdout.readlines()[-1]
    assert (agent.returncode, desk.statuses()) == (0, ["succeeded"])


def test_the_typescript_clients_give_roots_take_an_edit_outwait_a_tool_and_use_tasks(desk):
    given = [[GATEWAY, "--hold", "0.2", "--", *shop_command(desk.ledger, "old_shop")], desk.refund]
    keys = {"SAYSO_KEY": desk.agent.key, "ADMIN_KEY": desk.server.admin.key, "AGENT": desk.agent.name}
    ended = node(HERE / "typescript.mjs", *map(json.dumps, given), SAYSO_URL=desk.server.url, **keys)
    assert ended.returncode == 0, ended.stderr
    assert (desk.statuses(), desk.amounts()) == (["succeeded", "succeeded", "rejected", "succeeded"], [5])
