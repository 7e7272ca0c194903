import signal

from tests.mcp_gateway.parts import said
from tests.support.steps import act, ok
from tests.support.waiting import eventually


def test_a_retry_joins_the_pending_call_also_after_a_restart_and_runs_once(desk, connect):
    first = connect("--hold", "0.2")
    for _ in range(2):
        answer = first.call("issue_refund", desk.refund)
        assert answer["result"]["isError"] and "Call this tool again" in said(answer)
    first.stop(signal.SIGKILL)

    second = connect("--hold", "0.2")
    assert desk.pending()["id"] in said(second.call("issue_refund", dict(reversed(desk.refund.items()))))
    desk.decide()
    assert "refunded" in said(second.call("issue_refund", desk.refund))
    assert "waiting for a person" in said(second.call("issue_refund", desk.refund))
    assert (desk.amounts(), desk.statuses()) == ([129], ["succeeded", "pending"])


def test_one_approval_forwards_once_however_many_wait_while_other_requests_flow(desk, connect):
    one = connect()
    held = [(one, one.start("issue_refund", desk.refund))]
    desk.pending()
    other = connect()
    held += [(wire, wire.start("issue_refund", desk.refund)) for wire in (other, one, other)]
    for wire in (one, other):
        assert "129" in said(wire.call("get_order", {"order_id": desk.order}))
    desk.decide()
    texts = [said(wire.answer(request)) for wire, request in held]
    assert all("refunded" in text for text in texts)
    assert sum("did not run again" in text for text in texts) == 3
    assert (desk.amounts(), len(desk.calls(tool="issue_refund"))) == ([129], 1)


def test_the_model_reads_each_refusal_even_one_made_while_no_gateway_ran(desk, connect):
    first = connect("--hold", "0")
    first.call("issue_refund", desk.refund)
    first.stop()
    desk.decide("reject", reason="No photo")

    second = connect()
    old = said(second.call("issue_refund", desk.refund))
    assert "rejected this call, so it did not run. Reason: No photo" in old and "which ended at 20" in old
    second.stop()

    # That rejection has been heard, so the next session asks anew.
    wire = connect()
    request = wire.start("issue_refund", desk.refund)
    desk.decide("respond", response="Send a voucher")
    assert said(wire.answer(request)).endswith("answered instead: Send a voucher")
    denied = wire.call("issue_refund", desk.refund | {"amount": 5000})
    assert denied["result"]["isError"] and "Too much." in said(denied)
    assert (desk.amounts(), desk.statuses()) == ([], ["rejected", "answered", "denied"])


def test_an_approval_serves_no_other_server_run_or_person(desk, connect):
    connect("--hold", "0").call("issue_refund", desk.refund)
    desk.decide()
    for flag, value in (("--name", "staging"), ("--run-id", "job-7"), ("--on-behalf-of", "sam")):
        assert "waiting for a person" in said(
            connect("--hold", "0", flag, value).call("issue_refund", desk.refund)
        )
    _, named, run, person = desk.calls()
    assert (named["context"]["mcp"]["server"], run["run_id"], person["on_behalf_of"]) == (
        "staging",
        "job-7",
        "sam",
    )
    assert desk.amounts() == []


def test_allowed_calls_run_each_time_and_annotations_reach_the_policy(desk, connect):
    wire = connect()
    look = {"order_id": desk.order}
    for request in [wire.start("get_order", look) for _ in range(3)]:
        wire.answer(request)
    wire.call("get_order", look, _meta={"agent-tool-call-request-id": "call_7"})
    assert len(desk.done("get_order")) == 4
    last = desk.calls()[-1]
    assert (last["rule"], last["tool_call_id"], last["result"]) == ("reads", "call_7", '{"total": 129}')
    assert last["context"]["mcp"]["readOnlyHint"] and not last["context"]["mcp"]["destructiveHint"]


def test_a_cancelled_wait_runs_nothing_until_the_client_calls_again(desk, connect):
    wire = connect()
    request = wire.start("issue_refund", desk.refund)
    desk.pending()
    wire.tell("notifications/cancelled", requestId=request)
    wire.ask("ping")
    desk.decide()
    wire.call("get_order", {"order_id": desk.order})
    assert desk.amounts() == []
    wire.call("issue_refund", desk.refund)
    assert desk.amounts() == [129]


def test_a_cancelled_tool_is_unknown_and_is_not_repeated_until_a_person_settles_it(desk, connect):
    wire = connect("--hold", "0")
    small = desk.refund | {"amount": 5, "then": "hang"}
    request = wire.start("issue_refund", small)
    eventually(desk.done)
    wire.tell("notifications/cancelled", requestId=request)
    eventually(lambda: desk.done("cancelled"))
    [call] = eventually(lambda: desk.calls(status="unknown"))
    assert "a person must settle" in said(wire.call("issue_refund", small))
    ok(act(desk.server.admin, call, "reconcile", status="succeeded", reason="Bank says so", result="Paid"))
    assert said(wire.call("issue_refund", small)).endswith("Paid")
    assert desk.amounts() == [5]


def test_the_policy_s_time_limit_retries_and_on_error_apply(desk, connect):
    desk.server.publish("""
        default: allow
        tools:
          get_order: {timeout: 1s}
          issue_refund: {idempotent: true, retries: 1, on_error: raise}
    """)
    wire = connect()
    slow = {"order_id": desk.order, "then": "hang"}
    for request in (
        wire.start("issue_refund", desk.refund | {"then": "fail"}),
        wire.start("get_order", slow),
    ):
        assert "error" in wire.answer(request)
    assert (desk.amounts(), sorted(desk.statuses())) == ([129, 129], ["failed", "unknown"])
    # A read that was left in doubt holds up no later one.
    wire.start("get_order", slow)
    eventually(lambda: len(desk.done("get_order")) == 2)


def test_when_its_input_ends_the_gateway_answers_what_it_can_and_exits(desk, connect):
    wire = connect()
    wire.start("issue_refund", desk.refund)
    desk.pending()
    last = wire.send("ping")
    wire.process.stdin.close()
    assert "result" in wire.answer(last)
    eventually(lambda: wire.process.poll() == 0)
    assert desk.statuses() == ["pending"]


def test_a_paused_call_is_held_and_runs_once_after_the_lift(desk, connect):
    admin, small = desk.server.admin, desk.refund | {"amount": 5}
    pause = ok(admin.post("/v1/pauses", json={"reason": "An incident.", "agents": [desk.agent.name]}))
    assert "paused by an admin" in said(connect("--hold", "0.1").call("issue_refund", small))
    wire = connect()
    held = wire.start("issue_refund", small)
    wire.ask("ping")
    admin.delete(f"/v1/pauses/{pause['id']}").raise_for_status()
    assert "refunded" in said(wire.answer(held))
    assert (desk.amounts(), desk.statuses()) == ([5], ["succeeded"])
