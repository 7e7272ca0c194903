"""An approval holds for the folder, the roots and the settings that the reviewer was asked about."""

import asyncio

import pytest
from mcp import Client, StdioServerParameters
from mcp_types import ListRootsResult, Root

from tests.mcp_gateway.parts import GATEWAY, http_gateway, said
from tests.mcp_gateway.test_official_client import over_http
from tests.mcp_gateway.test_slow_calls import FIXTURES
from tests.support.waiting import eventually

HAS_ROOTS = {"capabilities": {"roots": {"listChanged": True}}}


def test_an_approval_is_not_spent_in_another_folder_or_with_other_settings(desk, connect, tmp_path):
    (billing := tmp_path / "billing").mkdir()
    flags = ("--hold", "0", "--pin-env", "DATABASE")
    first = connect(*flags, cwd=billing, DATABASE="test")
    first.call("issue_refund", desk.refund)
    context = desk.decide()["context"]
    assert (context["cwd"], context["mcp"]["server_name"]) == (str(billing), "old-shop")
    assert context["mcp"]["server"].startswith("python")
    for cwd, database in ((tmp_path, "test"), (billing, "live")):
        other = connect(*flags, cwd=cwd, DATABASE=database)
        assert "waiting for a person" in said(other.call("issue_refund", desk.refund))
    assert "refunded" in said(first.call("issue_refund", desk.refund))
    assert [entry["cwd"] for entry in desk.done()] == [str(billing)]
    assert desk.statuses() == ["succeeded", "pending", "pending"]


@pytest.fixture(scope="module")
def url(running_sqlite_server, shop_url):
    with http_gateway(running_sqlite_server.url, "--hold", "0", "--url", shop_url) as url:
        yield url


@pytest.mark.parametrize(("front", "mode"), [("http", "legacy"), ("http", "auto"), ("stdio", "auto")])
def test_an_approval_is_not_spent_under_other_roots(desk, url, front, mode):
    roots = []

    async def list_roots(_):
        return ListRootsResult(roots=[Root(uri=roots[-1])])

    def session():
        flags = ["--hold", "0", "--", *FIXTURES]
        stdio = StdioServerParameters(command=GATEWAY, args=flags, env=desk.environment)
        gateway = stdio if front == "stdio" else over_http(url, desk.agent.key)
        return Client(gateway, mode=mode, list_roots_callback=list_roots)

    async def runs_in(client, root):
        roots.append(root)
        return not (await client.call_tool("issue_refund", desk.refund)).is_error

    async def main():
        async with session() as one, session() as other:
            assert not await runs_in(one, "file:///billing")
            assert desk.decide()["context"]["mcp"]["roots"] == ["file:///billing"]
            assert not await runs_in(other, "file:///shop")
            assert await runs_in(one, "file:///billing")

    asyncio.run(main())
    withdrawn = ["cancelled"] if (front, mode) == ("http", "auto") else []
    assert desk.statuses() == [*withdrawn, "succeeded", "pending"]


def test_roots_that_change_while_a_call_waits_make_it_a_new_call_in_a_new_run(desk, connect):
    wire = connect(hello=HAS_ROOTS)
    wire.start("issue_refund", desk.refund)
    wire.reply(wire.request("roots/list"), roots=[{"uri": "file:///billing"}])
    desk.pending()
    wire.tell("notifications/roots/list_changed")
    wire.ask("ping")
    desk.decide()
    wire.reply(wire.request("roots/list"), roots=[{"uri": "file:///shop"}])
    assert desk.pending()["context"]["mcp"]["roots"] == ["file:///shop"]
    old, new = desk.calls()
    assert (old["status"], desk.amounts()) == ("approved", []) and old["run_id"] != new["run_id"]


def test_clients_that_do_not_say_their_roots_share_no_approval(desk, connect):
    for number in (1, 2):
        wire = connect("--hold", "0", hello=HAS_ROOTS)
        request = wire.start("issue_refund", desk.refund)
        wire.reply(wire.request("roots/list"))
        wire.answer(request)
        assert [call["context"]["mcp"]["roots"] for call in desk.calls()] == [None] * number


def test_a_standing_approval_does_not_reach_another_caller_without_a_session(desk, url):
    desk.server.publish("rules: [{name: refunds, effect: ask, remember: 1h}]")

    async def refund(amount):
        async with Client(over_http(url, desk.agent.key)) as client:
            await client.call_tool("issue_refund", desk.refund | {"amount": amount})

    asyncio.run(refund(1))
    desk.decide(remember=True)
    asyncio.run(refund(900))
    assert desk.statuses() == ["approved", "pending"]


def test_the_reviewer_is_told_when_the_client_has_left_and_when_one_is_back(desk, connect):
    wire = connect()
    request = wire.start("issue_refund", desk.refund)
    call = desk.pending()
    assert desk.cautions(call) == []
    wire.tell("notifications/cancelled", requestId=request)
    assert "The agent stopped waiting" in eventually(lambda: desk.cautions(call))[0]
    wire.start("issue_refund", desk.refund)
    eventually(lambda: not desk.cautions(call))
    wire.process.stdin.close()
    eventually(lambda: desk.cautions(call))
    connect().start("issue_refund", desk.refund)
    eventually(lambda: not desk.cautions(call))
