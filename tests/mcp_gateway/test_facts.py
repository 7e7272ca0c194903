"""A session is a thread: its look-ups are facts for its own later calls, and for no other session's."""

import asyncio
import signal

import httpx2
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from tests.mcp_gateway.parts import GATEWAY, HELLO, http_gateway, said
from tests.mcp_gateway.test_official_client import over_http
from tests.mcp_gateway.test_over_http import post

POLICY = """
default: allow
facts:
  order: {from: [get_order*], match: {result.order_id: args.order_id}}
rules:
  - name: look-first
    tools: [issue_refund]
    when: facts.order == null
    effect: deny
    reason: Look the order up first.
  - {name: above-the-total, tools: [issue_refund], when: args.amount > facts.order.result.total, effect: ask}
"""


@pytest.fixture
def desk(desk):
    desk.server.publish(POLICY)
    return desk


@pytest.fixture(scope="module")
def url(running_sqlite_server, shop_url):
    with http_gateway(running_sqlite_server.url, "--hold", "0.2", "--url", shop_url) as url:
        yield url


async def is_told_to_look_first(client, desk):
    result = await client.call_tool("issue_refund", desk.refund)
    return result.is_error and "Look the order up first." in result.content[0].text


@pytest.mark.parametrize(
    ("front", "mode", "look_up"),
    [
        ("stdio", "auto", "get_order"),
        ("stdio", "legacy", "get_order_as_text"),
        ("http", "legacy", "get_order"),
        ("http", "legacy", "get_order_as_text"),
        ("http", "legacy", "get_order_with_prose"),
    ],
)
def test_a_look_up_is_a_fact_in_its_own_session_only(desk, url, shop_url, front, mode, look_up):
    def session():
        # Under one run, so that only their threads keep the two sessions apart.
        flags = ["--run-id", "job", "--url", shop_url]
        stdio = StdioServerParameters(command=GATEWAY, args=flags, env=desk.environment)
        return Client(stdio if front == "stdio" else over_http(url, desk.agent.key), mode=mode)

    async def main():
        async with session() as one, session() as other:
            assert await is_told_to_look_first(one, desk)
            await one.call_tool(look_up, {"order_id": desk.order})
            assert await is_told_to_look_first(other, desk)
            assert (await one.call_tool("issue_refund", desk.refund)).structured_content["refunded"] == 129

    asyncio.run(main())
    refused, looked, others, refunded = desk.calls()
    assert refused["thread_id"] == looked["thread_id"] == refunded["thread_id"] != others["thread_id"]
    assert (refunded["facts"], desk.amounts()) == ({"order": looked["id"]}, [129])


def test_requests_without_a_session_share_no_facts_unless_they_name_a_thread_or_run(desk, url):
    async def refunds(*, after_looking, **headers):
        headers["Authorization"] = f"Bearer {desk.agent.key}"
        async with (
            httpx2.AsyncClient(headers=headers, timeout=60) as http,
            Client(streamable_http_client(url, http_client=http)) as client,
        ):
            assert client.protocol_version == "2026-07-28"
            if after_looking:
                await client.call_tool("get_order", {"order_id": desk.order})
            return not await is_told_to_look_first(client, desk)

    async def main():
        assert await refunds(after_looking=True, **{"Sayso-Thread-Id": "chat-1"})
        assert await refunds(after_looking=False, **{"Sayso-Thread-Id": "chat-1"})
        assert not await refunds(after_looking=False, **{"Sayso-Thread-Id": "chat-2"})
        assert not await refunds(after_looking=False)
        # Nothing says that these two requests are of one conversation.
        assert not await refunds(after_looking=True)
        assert await refunds(after_looking=True, **{"Sayso-Run-Id": "job"})

    asyncio.run(main())
    post(url, desk.agent.key, "tools/call", {"name": "get_order", "arguments": {"order_id": desk.order}})
    assert [call["thread_id"] for call in desk.calls()] == ["chat-1"] * 3 + ["chat-2"] + [None] * 6


def test_the_log_does_not_hold_the_id_that_opens_a_session(desk, url):
    name = post(url, desk.agent.key, "initialize", HELLO).headers["mcp-session-id"]
    params = {"name": "get_order", "arguments": {"order_id": desk.order}}
    post(url, desk.agent.key, "tools/call", params, {"Mcp-Session-Id": name})
    [call] = desk.calls()
    assert call["thread_id"] and name not in str(call)


def test_a_waiting_call_keeps_its_thread_and_facts_when_a_restarted_gateway_joins_it(desk, connect, shop_url):
    more = desk.refund | {"amount": 130}
    first = connect("--hold", "0.2", "--url", shop_url)
    first.call("get_order", {"order_id": desk.order})
    assert "waiting for a person" in said(first.call("issue_refund", more))
    first.stop(signal.SIGKILL)
    desk.decide()

    second = connect("--url", shop_url)
    assert "refunded" in said(second.call("issue_refund", more))
    assert "Look the order up first." in said(second.call("issue_refund", more))
    looked, refunded, refused = desk.calls()
    assert (looked["thread_id"] == refunded["thread_id"] != refused["thread_id"]) and desk.amounts() == [130]


def test_gateways_share_the_look_ups_of_a_named_thread_but_not_another_s_approval(desk, connect, shop_url):
    more = desk.refund | {"amount": 130}
    one, same, other = (
        connect("--hold", "0.2", "--thread-id", name, "--url", shop_url) for name in ("a", "a", "b")
    )
    one.call("get_order", {"order_id": desk.order})
    assert "waiting for a person" in said(same.call("issue_refund", more))
    desk.decide()
    assert "Look the order up first." in said(other.call("issue_refund", more))
    assert desk.amounts() == []
