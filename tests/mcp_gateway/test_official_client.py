"""The official client and server, with the gateway between them."""

import asyncio
from contextlib import ExitStack, asynccontextmanager

import httpx2
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client
from mcp_types import ElicitResult

from tests.mcp_gateway.parts import GATEWAY, http_gateway, shop_command

VERSIONS = {"legacy": "2025-11-25", "auto": "2026-07-28"}


@pytest.fixture(scope="module")
def servers(ledger, shop_url):
    return {"stdio": ["--", *shop_command(ledger)], "http": ["--url", shop_url, "--header", "X-Shop: open"]}


@pytest.fixture(scope="module")
def gateways(running_sqlite_server, servers):
    with ExitStack() as stack:
        yield {
            back: stack.enter_context(http_gateway(running_sqlite_server.url, *arguments))
            for back, arguments in servers.items()
        }


@asynccontextmanager
async def over_http(url, key):
    async with (
        httpx2.AsyncClient(headers={"Authorization": f"Bearer {key}", "X-Mine": "1"}, timeout=60) as client,
        streamable_http_client(url, http_client=client) as streams,
    ):
        yield streams


async def give_address(*_):
    return ElicitResult(action="accept", content={"street": "Elm Street"})


def deciding(desk, action, **body):
    async def on_progress(progress, total, message):
        if "is pending" in message and desk.calls(status="pending"):
            desk.decide(action, **body)

    return on_progress


async def all_else_passes(client, direct):
    assert (client.server_info.name, client.instructions) == ("shop", "Be kind.")
    *tools, reader = (await client.list_tools()).tools
    assert reader.name.startswith("read_result_")
    assert [tool.model_copy(update={"execution": None}) for tool in tools] == (
        await direct.list_tools()
    ).tools
    assert (await client.read_resource("shop://terms")).contents[0].text == "No refunds\u2028on Sundays."
    prompt = await client.get_prompt("apologise", {"name": "Sam"})
    assert prompt.messages[0].content.text == "Say sorry to Sam."


async def refund_task(client, desk):
    steps = []

    async def on_progress(progress, total, message):
        steps.append(message)

    order = await client.call_tool("get_order", {"order_id": desk.order}, progress_callback=on_progress)
    assert (order.structured_content["total"], steps) == (129, ["Looking"])

    halve = deciding(desk, "edit", arguments=desk.refund | {"amount": 50}, reason="Half")
    refund = await client.call_tool("issue_refund", desk.refund, progress_callback=halve)
    assert (refund.is_error, refund.structured_content["refunded"]) == (False, 50)
    assert "edited" in refund.content[-1].text
    assert desk.amounts() == [50]
    logged = desk.calls()[1]
    assert logged["original_arguments"] == desk.refund | {"currency": "EUR"}
    assert (logged["status"], logged["result"]) == ("succeeded", {"refunded": 50, "currency": "EUR"})


async def question_from_the_tool(client, desk):
    approve = deciding(desk, "approve")
    sent = await client.call_tool("reship", {"order_id": desk.order}, progress_callback=approve)
    assert sent.content[0].text == "Sent to Elm Street"
    assert (len(desk.done("reship")), len(desk.calls(tool="reship"))) == (1, 1)


async def long_result(client, desk):
    preview = (await client.call_tool("get_manual")).content[0].text
    assert "The tool succeeded" in preview and "first 200 of 22007" in preview and len(preview) < 500
    [logged] = desk.calls(tool="get_manual")
    listed = (await client.list_tools()).tools[-1].name
    assert f"call {listed} with" in preview
    for name in (listed, "read_result"):
        rest = await client.call_tool(name, {"call_id": logged["id"], "offset": 22_000})
        assert rest.content[0].text.startswith("THE END")


@pytest.mark.parametrize("mode", VERSIONS)
@pytest.mark.parametrize("back", ["stdio", "http"])
@pytest.mark.parametrize("front", ["stdio", "http"])
def test_every_pairing_of_transports_and_both_generations(
    desk, servers, gateways, shop_url, front, back, mode
):
    if front == "http":
        gateway = over_http(gateways[back], desk.agent.key)
    else:
        gateway = StdioServerParameters(command=GATEWAY, args=servers[back], env=desk.environment)

    async def main():
        async with (
            Client(gateway, mode=mode, elicitation_callback=give_address) as client,
            Client(shop_url, mode=mode) as direct,
        ):
            assert client.protocol_version == VERSIONS[mode]
            await all_else_passes(client, direct)
            await refund_task(client, desk)
            await question_from_the_tool(client, desk)
            await long_result(client, desk)
            if mode == "auto":
                async with client.listen(resources_list_changed=True) as changes:
                    await client.call_tool("get_manual")
                    assert await asyncio.wait_for(anext(changes), 30)

    asyncio.run(main())
    [headers] = [entry["headers"] for entry in desk.done()]
    assert not {"authorization", "x-mine"} & headers.keys()
    assert headers.get("x-shop") == ("open" if back == "http" else None)


def test_a_new_client_falls_back_to_the_handshake_of_an_old_server(desk):
    arguments = ["--", *shop_command(desk.ledger, "old_shop")]

    async def main():
        async with Client(
            StdioServerParameters(command=GATEWAY, args=arguments, env=desk.environment)
        ) as client:
            order = await client.call_tool("get_order", {"order_id": desk.order})
            return client.protocol_version, order.content[0].text

    assert asyncio.run(main()) == ("2025-06-18", '{"total": 129}')


def test_a_new_client_that_hangs_up_can_join_its_call_again(desk, gateways):
    async def main():
        async with Client(over_http(gateways["http"], desk.agent.key)) as client:
            waiting = asyncio.create_task(client.call_tool("issue_refund", desk.refund))
            await asyncio.to_thread(desk.pending)
            waiting.cancel()
            await client.call_tool("get_order", {"order_id": desk.order})
            desk.decide()
            return await client.call_tool("issue_refund", desk.refund)

    assert asyncio.run(main()).structured_content["refunded"] == 129
    assert (desk.amounts(), len(desk.calls(tool="issue_refund"))) == ([129], 1)
