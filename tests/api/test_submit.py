import pytest

from tests.support.server import Server
from tests.support.steps import CLAIM, REFUND, act, decide, events, ok, read, refusal, submit, together

POLICY = """
default: ask
rules:
  - {name: reads, tools: [get_*], effect: allow}
  - {name: no-drops, tools: [drop_*], effect: deny, reason: Ask the data team.}
"""


def test_the_policy_allows_denies_or_asks(server, agent):
    version = server.publish(POLICY)
    calls = [ok(submit(agent, tool=tool)) for tool in ("get_order", "drop_table", "issue_refund")]
    assert [(call["status"], call["rule"], call["reason"]) for call in calls] == [
        ("approved", "reads", None),
        ("denied", "no-drops", "Ask the data team."),
        ("pending", None, None),
    ]
    assert {(call["granted"], call["policy_version"], call["agent"]) for call in calls} == {
        (False, version, agent.name)
    }


def test_a_submit_with_a_token_claims_an_allowed_call_for_that_token_alone(server, agent):
    server.publish(POLICY)
    first = submit(agent, call_id="1", tool="get_order", claim_token=CLAIM)
    assert (first.status_code, first.json()["status"], first.json()["granted"]) == (201, "running", True)
    assert CLAIM not in first.text
    assert ok(submit(agent, call_id="1", tool="get_order", claim_token=CLAIM))["granted"] is True
    assert ok(submit(agent, call_id="1", tool="get_order", claim_token=CLAIM + "x"))["granted"] is False
    assert ok(submit(agent, call_id="1", tool="get_order"))["granted"] is False
    assert [event["type"] for event in events(agent, first.json())] == [
        "call.submitted",
        "call.approved",
        "call.running",
    ]


def test_a_repeat_returns_the_call_with_its_result(agent, running):
    ok(act(agent, running, "result", claim_token=CLAIM, status="succeeded", result={"refunded": 129}))
    same = {"amount": 129.0, "order_id": "4471"}
    again = submit(agent, call_id=running["call_id"], arguments=same, claim_token=CLAIM)
    assert again.status_code == 200
    assert (again.json()["result"], again.json()["granted"]) == ({"refunded": 129}, False)


@pytest.mark.parametrize(
    "other",
    [{"tool": "other"}, {"arguments": REFUND | {"amount": 130}}, {"arguments": REFUND | {"amount": "129"}}],
)
def test_the_same_id_for_another_call_is_refused(agent, pending, other):
    refused = submit(agent, call_id=pending["call_id"], **other)
    assert refusal(refused) == (409, "call_mismatch")
    assert refused.json()["call"]["arguments"] == REFUND


def test_a_repeat_after_an_edit_is_granted_the_edited_arguments(agent, ana, pending):
    ok(decide(ana, pending, "edit", arguments={"amount": 50}))
    again = ok(submit(agent, call_id=pending["call_id"], claim_token=CLAIM))
    assert (again["granted"], again["arguments"], again["original_arguments"]) == (
        True,
        {"amount": 50},
        REFUND,
    )


def test_another_agent_neither_sees_nor_collides_with_a_call(server, pending):
    other = server.principal("agent")
    assert refusal(other.get(f"/v1/calls/{pending['id']}")) == (404, "not_found")
    assert refusal(act(other, pending, "claim", claim_token=CLAIM)) == (404, "not_found")
    assert refusal(act(other, pending, "cancel")) == (404, "not_found")
    assert submit(other, call_id=pending["call_id"]).status_code == 201


def test_values_come_back_exactly_as_sent(server, agent):
    odd = "nul\0 lone\ud800 astral\U0001f600 \\u0000 \"'%s"
    arguments = {odd: odd, "id": 2**53 + 1, "huge": 10**400, "small": 1e-7, "z": [None, True, 1.0], "a": {}}
    texts = {"summary": odd, "on_behalf_of": odd, "tool_call_id": odd, "context": {odd: [odd]}}
    call = ok(submit(agent, arguments=arguments, call_id="é ☃/%", **texts))
    ok(decide(server.admin, call, reason=odd))
    ok(act(agent, call, "claim", claim_token=odd))
    ok(act(agent, call, "result", claim_token=odd, status="failed", result=arguments, error=odd))
    stored = read(agent, call)
    assert repr(stored["arguments"]) == repr(stored["result"]) == repr(arguments)
    assert stored | texts | {"reason": odd, "error": odd, "call_id": "é ☃/%"} == stored
    assert events(agent, call)[0]["payload"]["arguments"] == arguments


def test_a_trace_is_recorded_and_a_malformed_one_ignored(agent):
    trace = "4bf92f3577b34da6a3ce929d0e0e4736"
    for header, expected in ((f"00-{trace}-00f067aa0ba902b7-01", trace), ("nonsense", None)):
        agent.headers["traceparent"] = header
        assert ok(submit(agent))["trace_id"] == expected


def test_an_agent_with_too_many_pending_calls_is_told_to_wait(new_database, tmp_path):
    with Server(tmp_path, new_database(), max_pending_calls=10) as server:
        agent = server.principal("agent")
        replies = together(lambda: submit(agent) for _ in range(25))
        calls = [reply.json() for reply in replies if reply.status_code == 201]
        refused = [reply for reply in replies if reply.status_code != 201]
        assert (len(calls), calls[0]["policy_version"]) == (10, 0)
        assert {(*refusal(reply), "retry-after" in reply.headers) for reply in refused} == {
            (429, "rate_limited", True)
        }
        assert submit(agent, call_id=calls[0]["call_id"]).status_code == 200
        assert submit(server.principal("agent")).status_code == 201
        ok(decide(server.admin, calls[0]))
        assert submit(agent).status_code == 201


def test_an_id_derived_from_the_arguments_gives_no_redacted_value_away(server, agent):
    server.publish("tools: {issue_refund: {redact: [order_id]}}")
    derived = "ab" * 16
    call = ok(submit(agent, call_id=f"{derived}-1"))
    assert call["call_id"] == f"{derived}-1"
    shown = read(server.admin, call)
    assert shown["call_id"].endswith("-1")
    assert derived not in str([shown, events(server.admin, call)])
