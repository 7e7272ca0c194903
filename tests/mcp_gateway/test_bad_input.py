import json
import subprocess

import httpx
import pytest

from tests.client.relay import Loopback, Relay
from tests.mcp_gateway.parts import GATEWAY, said
from tests.scenarios import mcp_tools
from tests.support.waiting import free_port


def test_malformed_messages_get_an_error_and_reach_no_tool(desk, connect):
    wire = connect()
    params = {"name": "issue_refund", "arguments": desk.refund}
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
    for message, request_id, code in [
        (b"{not json", None, -32700),
        (b"\xff\xfe", None, -32700),
        (b"[" * 100_000, None, -32700),
        (json.dumps(call).replace("129", "1e999").encode(), None, -32700),
        (b"x" * (64 * 2**20 + 10), None, -32600),
        ([call], None, -32600),
        (call | {"id": None}, None, -32600),
        ({"jsonrpc": "2.0", "method": "tools/call", "params": params}, None, -32600),
        (call | {"jsonrpc": "1.0"}, 1, -32600),
        (call | {"method": "Tools/Call "}, 1, -32600),
        (call | {"method": "ping", "Method": "tools/call"}, 1, -32600),
        (call | {"params": ["issue_refund"]}, 1, -32600),
        (call | {"params": {"arguments": {}}}, 1, -32602),
        (call | {"params": params | {"arguments": "129"}}, 1, -32602),
        (call | {"params": params | {"name": "x" * 300}}, 1, -32602),
        (call | {"params": params | {"arguments": {"note": "x" * 2**20}}}, 1, -32602),
        (call | {"params": params | {"name": "resources/read"}}, 1, -32602),
        (call | {"params": params | {"inputResponses": []}}, 1, -32602),
        (call | {"method": "Resources/Read"}, 1, -32600),
        (call | {"method": "tasks/get", "params": {"taskId": ["none"]}}, 1, -32602),
        (call | {"params": params | {"requestState": "approved"}}, 1, -32602),
    ]:
        wire.write(message if isinstance(message, bytes) else json.dumps(message).encode())
        assert wire.answer(request_id)["error"]["code"] == code, str(message)[:200]
    assert (desk.calls(), desk.amounts()) == ([], [])

    wire.write(b'\r\n\xef\xbb\xbf{"jsonrpc": "2.0", "id": 2, "method": "ping"}\r')
    assert "result" in wire.answer(2)
    wire.call("get_order", {"order_id": desk.order}, Name="issue_refund", Arguments=desk.refund)
    assert desk.done("get_order")[0]["params"] == ["arguments", "name"]


def test_other_methods_and_the_server_s_errors_pass_unchanged_and_the_key_does_not(desk, connect):
    wire = connect(COPY=f"Bearer {desk.agent.key}", SHOP_TOKEN="kept")
    odd = {"big": 2**70, "text": "\0\ud800", "new": [None]}
    result = wire.ask("shop/anything", **odd)["result"]
    assert result["echo"] == odd
    assert result["environment"]["SHOP_TOKEN"] == "kept"
    assert desk.agent.key not in str(result) and "SAYSO_URL" not in result["environment"]

    error = wire.call("get_order", {"then": "error"})["error"]
    assert error == {"code": -32602, "message": "No such order", "data": {"hint": 1}}
    assert wire.call("get_order", {"then": "fail"})["result"]["isError"]
    logged = [(call["status"], call["error"]) for call in desk.calls()]
    assert logged == [("failed", "MCP error -32602: No such order"), ("failed", '"503"')]


def test_a_server_that_garbles_or_dies_gives_an_error_and_spends_no_approval(desk, connect):
    wire = connect()
    held = wire.start("issue_refund", desk.refund)
    desk.pending()
    assert "not JSON" in wire.call("get_order", {"then": "garble"})["error"]["message"]
    assert "has exited" in wire.call("get_order", {"then": "exit"})["error"]["message"]
    desk.decide()
    assert "has exited" in wire.answer(held)["error"]["message"]
    assert "has exited" in wire.ask("ping")["error"]["message"]
    assert desk.statuses() == ["approved", "unknown", "unknown"]


def test_a_remote_server_that_drops_a_call_or_is_gone_gives_an_error(desk, connect):
    ran = []

    def serve(request):
        if request.method != "POST":
            return 405, None
        answer = mcp_tools.answer(
            json.loads(request.body), lambda *call: ran.append(call) or {"result": "Paid"}
        )
        return None if len(ran) == 2 else (200 if answer else 202, answer)

    shop = Loopback(serve)
    wire = connect("--url", shop.url)
    small = desk.refund | {"amount": 5}
    assert said(wire.call("issue_refund", small)) == "Paid"
    assert "may or may not" in wire.call("issue_refund", small)["error"]["message"]
    shop.close()
    assert (
        "No answer from the MCP server"
        in wire.call("issue_refund", small | {"amount": 4})["error"]["message"]
    )
    assert (len(ran), desk.statuses()) == (2, ["succeeded", "unknown", "failed"])


def test_a_remote_server_that_ends_its_session_is_greeted_again(desk, connect, shop_url):
    wire = connect("--url", shop_url)
    wire.call("get_order", {"order_id": desk.order})
    session = desk.done("get_order")[0]["headers"]["mcp-session-id"]
    httpx.delete(shop_url, headers={"mcp-session-id": session}, verify=False).raise_for_status()
    assert "129" in said(wire.call("get_order", {"order_id": desk.order}))
    assert [entry["headers"]["mcp-session-id"] == session for entry in desk.done("get_order")] == [
        True,
        False,
    ]


def test_nothing_runs_without_sayso_s_answer_and_a_lost_grant_is_taken_up_again(desk, connect):
    relay = Relay(desk.server.url)
    wire = connect(SAYSO_URL=relay.url)
    small = desk.refund | {"amount": 5}

    def lose_grants(request):
        answer = relay.forward(request)
        return (200, b"<html>") if request.method == "POST" else answer

    for relay.handle in (lambda _: (200, {"granted": True}), lambda _: (401, {}), lose_grants):
        assert "The tool did not run" in wire.call("issue_refund", small)["error"]["message"]
    assert (desk.amounts(), desk.statuses()) == ([], ["running"])
    relay.handle = relay.forward
    wire.call("issue_refund", small)
    relay.close()
    assert (desk.amounts(), desk.statuses()) == ([5], ["succeeded"])


def test_nothing_runs_while_sayso_is_unreachable(desk, connect):
    wire = connect("--timeout", "0.5", SAYSO_URL=f"http://127.0.0.1:{free_port()}")
    assert "No answer from Sayso" in wire.call("get_order", {"order_id": desk.order})["error"]["message"]
    assert desk.done("get_order") == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "command after --"),
        (["--", "no-such-program"], "was not found"),
        (["--hold", "nan", "--", "true"], "--hold must be"),
        (["--listen", "web", "--", "true"], "--listen must be"),
        (["--url", "shop.test"], "must start with http"),
        (["--url", "http://127.0.0.1:1", "--header", "Authorization: Bearer $SAYSO_KEY"], "Sayso's key"),
    ],
)
def test_a_wrong_command_line_names_the_cause(desk, arguments, cause):
    ended = subprocess.run([GATEWAY, *arguments], env=desk.environment, capture_output=True, text=True)
    assert ended.returncode == 2 and cause in ended.stderr and "Traceback" not in ended.stderr
