"""Callers over HTTP, among them one that behaves as Paperclip does: no session, no call id, ten seconds."""

import socket
from contextlib import closing
from http.client import HTTPConnection

import httpx
import pytest

from tests.mcp_gateway.parts import HELLO, Desk, http_gateway, said, shop_command
from tests.support.waiting import eventually

MODERN = {"protocolVersion": "2026-07-28", "clientCapabilities": {}}


@pytest.fixture(scope="module")
def url(running_sqlite_server, ledger):
    with http_gateway(
        running_sqlite_server.url, "--hold", "0.3", "--", *shop_command(ledger, "old_shop")
    ) as url:
        yield url


def post(url, key, method, params=None, headers=None):
    sent = {
        "Accept": "application/json, text/event-stream",
        "Authorization": f"Bearer {key}",
        **(headers or {}),
    }
    body = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params or {}}
    return httpx.post(url, json=body, headers=sent, timeout=60, verify=False)


def refund(url, desk, headers=None, **changes):
    params = {"name": "issue_refund", "arguments": desk.refund | changes}
    return post(url, desk.agent.key, "tools/call", params, headers).json()


def test_a_caller_without_a_session_is_told_to_call_again_and_then_gets_its_result(desk, url):
    assert "Call this tool again" in said(refund(url, desk))
    desk.decide()
    assert "refunded" in said(refund(url, desk))
    assert (desk.amounts(), desk.statuses()) == ([129], ["succeeded"])


def test_a_caller_that_gave_up_on_a_slow_tool_gets_its_result_by_calling_again(desk, url):
    params = {"name": "issue_refund", "arguments": desk.refund | {"amount": 5, "then": "hang"}}
    body = httpx.Request(
        "POST", url, json={"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
    )
    with closing(HTTPConnection(body.url.host, body.url.port, timeout=60)) as impatient:
        impatient.request("POST", "/mcp", body.content, {"Authorization": f"Bearer {desk.agent.key}"})
        eventually(desk.done)
        impatient.sock.shutdown(socket.SHUT_WR)
        assert impatient.sock.recv(1) == b""
    post(url, desk.agent.key, "shop/release")
    eventually(lambda: desk.calls(status="succeeded"))
    assert "released" in said(post(url, desk.agent.key, "tools/call", params).json())
    assert desk.amounts() == [5]


def test_each_key_has_its_own_calls_and_sessions(desk, url):
    other = Desk(desk.server, desk.ledger)
    other.refund = desk.refund
    named = {"Sayso-Run-Id": "job-7", "Sayso-On-Behalf-Of": "sam@example.com"}
    refund(url, desk, named)
    approved = desk.decide()
    assert (approved["run_id"], approved["on_behalf_of"]) == ("job-7", "sam@example.com")
    assert "waiting for a person" in said(refund(url, other, named))
    assert (desk.amounts(), other.statuses()) == ([], ["pending"])

    session = {"Mcp-Session-Id": post(url, desk.agent.key, "initialize", HELLO).headers["mcp-session-id"]}
    assert post(url, other.agent.key, "ping", headers=session).status_code == 404
    assert desk.agent.key not in str(post(url, desk.agent.key, "ping", headers=session).json()["result"])
    httpx.delete(url, headers=session | {"Authorization": f"Bearer {desk.agent.key}"}, verify=False)
    assert post(url, desk.agent.key, "ping", headers=session).status_code == 404


def test_only_an_agent_s_key_and_a_well_formed_request_get_through(desk, url):
    key = desk.agent.key
    envelope = {f"io.modelcontextprotocol/{name}": value for name, value in MODERN.items()}
    call = {"name": "issue_refund", "arguments": desk.refund, "_meta": envelope}
    routed = {"MCP-Protocol-Version": "2026-07-28", "Mcp-Method": "tools/call", "Mcp-Name": "get_order"}
    for status, reply in [
        (401, httpx.post(url, json={}, verify=False)),
        (401, post(url, "not-a-key", "tools/list")),
        (403, post(url, desk.server.admin.key, "tools/list")),
        (403, post(url, key, "tools/list", headers={"Origin": "http://localhost"})),
        (403, post(url, key, "tools/list", headers={"Origin": "http://shop.test", "Host": "shop.test"})),
        (400, httpx.post(url, content="{", headers={"Authorization": f"Bearer {key}"}, verify=False)),
        (400, post(url, key, "tools/call", call, routed)),
        (405, httpx.get(url, headers={"Authorization": f"Bearer {key}"}, verify=False)),
    ]:
        assert (reply.status_code, "message" in reply.json()["error"]) == (status, True)
    assert "run_id" in refund(url, desk, {"Sayso-Run-Id": "no spaces"})["error"]["message"]
    assert desk.calls() == []


def test_a_server_that_died_is_started_again_for_the_next_request(desk, url):
    assert "has exited" in refund(url, desk, amount=5, then="exit")["error"]["message"]
    assert "refunded" in said(refund(url, desk, amount=4))


def test_the_longest_idle_session_makes_way_for_a_key_s_33rd(desk, url):
    names = [post(url, desk.agent.key, "initialize", HELLO).headers["mcp-session-id"] for _ in range(33)]
    pings = [post(url, desk.agent.key, "ping", headers={"Mcp-Session-Id": name}) for name in names[:2]]
    assert [ping.status_code for ping in pings] == [404, 200]
