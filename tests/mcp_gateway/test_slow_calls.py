"""Calls that outlast a request: the hold bounds the request, and tasks let a client wait longer."""

import asyncio
import sys
from pathlib import Path

import pytest

from sayso.mcp._calls import presence
from sayso.mcp._calls.client import Client
from sayso.mcp._calls.open_calls import OpenCall
from sayso.mcp._messages import Exchange
from tests.mcp_gateway.parts import GATEWAY, Wire, said
from tests.support.waiting import eventually

OWN = "io.modelcontextprotocol/"
MODERN = {f"{OWN}protocolVersion": "2026-07-28"}
WITH_TASKS = {"_meta": MODERN | {f"{OWN}clientCapabilities": {"extensions": {f"{OWN}tasks": {}}}}}
FIXTURES = [sys.executable, "-S", str(Path(__file__).parent / "conformance/fixtures.py")]


def test_a_tool_that_outlasts_the_hold_finishes_and_the_next_request_gets_its_result(desk, connect):
    wire, slow = connect("--hold", "0.2"), desk.refund | {"then": "hang"}
    wire.call("issue_refund", slow)
    desk.decide()
    for _ in range(2):
        assert "is still running" in said(wire.call("issue_refund", slow))
    wire.ask("shop/release")
    eventually(lambda: desk.statuses() == ["succeeded"])
    assert "released" in said(wire.call("issue_refund", slow))
    assert (desk.amounts(), desk.done("cancelled"), desk.statuses()) == ([129], [], ["succeeded"])


def test_a_client_s_time_out_stops_no_tool_and_shortens_the_next_wait(desk, connect):
    wire, slow = connect("--hold", "1000"), desk.refund | {"amount": 5, "then": "hang"}
    request = wire.start("issue_refund", slow)
    eventually(desk.done)
    wire.tell("notifications/cancelled", requestId=request, reason="SdkError: Request timed out")
    assert "waiting for a person" in said(wire.call("issue_refund", desk.refund))
    wire.ask("shop/release")
    assert "released" in said(wire.call("issue_refund", slow))
    assert (desk.amounts(), desk.done("cancelled")) == ([5], [])


@pytest.mark.parametrize(
    ("name", "fields", "hold", "expected"),
    [
        ("other", {}, None, (50, 50, 0)),
        ("mcp", {}, None, (3, 50, 0)),
        ("mcp", {"progressToken": 1}, None, (50, 50, 0)),
        ("mcp", {}, 40.0, (40, 40, 0)),
        ("fastmcp", {}, None, (285, 285, 0)),
        ("fastmcp", MODERN, None, (285, 285, 6)),
        ("fastmcp", MODERN, 0.0, (0, None, 0)),
    ],
)
def test_the_wait_fits_the_client_unless_a_hold_is_given(name, fields, hold, expected):
    client = Client(hold, shared=False)
    client.handshake = {"clientInfo": {"name": name}}
    patience = client.patience(Exchange({"method": "tools/call", "params": {"_meta": fields}}, print))
    assert (patience.waiting, patience.running, patience.rounds) == expected


def test_a_client_that_does_not_call_again_counts_as_gone(monkeypatch):
    class Sayso(list):
        def send_once(self, request):
            self.append(request.body)

    async def main():
        with presence.Presence(sayso).waiting(OpenCall("run", None, "1", id="call_1"), Exchange({}, print)):
            pass
        await asyncio.to_thread(eventually, lambda: sayso)

    monkeypatch.setattr(presence, "AWAY_SECONDS", 0.01)
    sayso = Sayso()
    asyncio.run(main())
    assert sayso == [{"waiting": False}]


def test_a_task_waits_for_the_person_and_for_input_and_follows_the_server_s_own_task(desk):
    wire = Wire([GATEWAY, "--", *FIXTURES], desk.environment)

    def about(task, method="get", **params):
        return wire.ask(f"tasks/{method}", taskId=task["taskId"], **params, **WITH_TASKS)["result"]

    def once(task, status):
        return eventually(lambda: (now := about(task))["status"] == status and now)

    try:
        assert (
            f"{OWN}tasks" in wire.ask("server/discover", **WITH_TASKS)["result"]["capabilities"]["extensions"]
        )
        task = wire.call("in_a_task", {}, **WITH_TASKS)["result"]
        assert (task["resultType"], "a person's approval" in task["statusMessage"]) == ("task", True)
        desk.decide()
        assert [*once(task, "input_required")["inputRequests"]] == ["name"]
        assert desk.statuses() == ["running"]
        about(task, "update", inputResponses={"name": {"action": "accept"}})
        assert said(once(task, "completed")) == '{"name": {"action": "accept"}}' == desk.calls()[0]["result"]

        task = wire.call("test_simple_text", {}, **WITH_TASKS)["result"]
        about(task, "cancel")
        eventually(lambda: desk.cautions(desk.pending()))
        desk.decide()
        assert (about(task)["status"], desk.statuses()) == ("cancelled", ["succeeded", "approved"])
    finally:
        wire.stop()


def test_a_tool_that_the_server_runs_only_as_a_task_is_logged_with_its_real_result(desk, connect):
    desk.server.publish("default: allow")
    wire = connect(SHOP_VERSION="2025-11-25")
    assert said(wire.call("export", {})) == '"exported"' == desk.calls()[0]["result"]
    task = wire.call("issue_refund", desk.refund | {"then": "hang"}, task={})["result"]["task"]
    assert wire.ask("tasks/cancel", taskId=task["taskId"])["result"]["status"] == "cancelled"
    eventually(lambda: desk.done("cancelled") and desk.calls(status="unknown"))
