"""Each request in a batch ends as it would have alone."""

from collections import Counter

from tests.support.steps import CLAIM, decide, ok, post, read, refusal, submit

POLICY = """
default: allow
rules:
  - {name: refunds, tools: [refund], effect: ask}
  - {name: few, tools: [search], effect: allow, limit: {max: 3, per: 1h}}
  - {name: no-more, tools: [search, drop], effect: deny}
"""


def a_submit(call_id, tool="look", **more):
    body = {"run_id": "run", "call_id": call_id, "tool": tool, "arguments": {}, "claim_token": CLAIM}
    return {"path": "/v1/calls", "body": body | more}


def about(call, verb, **body):
    return {"path": f"/v1/calls/{call['id']}/{verb}", "body": {"claim_token": CLAIM, **body}}


def batch(caller, *requests):
    return ok(post(caller, "/v1/calls/batch", requests=requests))["replies"]


def endings(replies):
    return [(reply["status"], reply["body"].get("code", reply["body"]["status"])) for reply in replies]


def test_each_request_has_its_own_verdict_or_refusal(server):
    server.publish(POLICY)
    agent, stranger = server.principal("agent"), server.principal("agent")
    pause = ok(post(server.admin, "/v1/pauses", reason="A drill.", agents=[agent.name], tools=["held"]))
    odd, trace = {"\ud800": ["\0", 2**70, 129.0]}, f"00-{'a' * 32}-{'b' * 16}-01"
    replies = batch(
        agent,
        a_submit("1", arguments=odd) | {"traceparent": trace},
        *(a_submit(tool, tool) for tool in ("refund", "drop", "held")),
        a_submit("bad", colour="red"),
        about(ok(submit(stranger, claim_token=CLAIM)), "result", status="succeeded"),
        {"path": "/v1/pauses", "body": {"reason": "No."}},
    )
    server.admin.delete(f"/v1/pauses/{pause['id']}").raise_for_status()
    assert endings(replies) == [
        *((201, "running"), (201, "pending"), (201, "denied"), (503, "paused")),
        *((422, "invalid"), (404, "not_found"), (422, "invalid")),
    ]
    assert replies[3]["retry_after"] == 1
    running, pending = replies[0]["body"], replies[1]["body"]
    assert repr(read(agent, running)["arguments"]) == repr(odd)
    assert (running["trace_id"], pending["trace_id"]) == ("a" * 32, None)
    ok(decide(server.admin, pending))
    replies = batch(agent, about(running, "result", status="succeeded"), about(pending, "claim"))
    assert endings(replies) == [(200, "succeeded"), (200, "running")]


def test_a_limit_counts_each_call_and_a_call_is_granted_once(server):
    server.publish(POLICY)
    searches = [a_submit(str(n), "search") for n in range(8)]
    rivals = [a_submit("same", claim_token=f"{CLAIM}-{n}") for n in range(8)]
    calls = [reply["body"] for reply in batch(server.principal("agent"), *searches, *rivals)]
    assert Counter(call["tool"] for call in calls if call["granted"]) == {"search": 3, "look": 1}


def test_what_is_large_is_left_to_be_sent_alone(sqlite_server):
    sqlite_server.publish(POLICY)
    agent, large = sqlite_server.principal("agent"), "x" * 70_000
    small, left = batch(agent, a_submit("small"), a_submit("large", arguments={"text": large}))
    assert left is None and len(ok(agent.get("/v1/calls"))["items"]) == 1
    report = about(small["body"], "result", status="succeeded", result=large)
    ok(post(agent, report["path"], **report["body"]))
    assert batch(agent, a_submit("small")) == [None]


def test_a_malformed_batch_changes_nothing(sqlite_server):
    agent = sqlite_server.principal("agent")
    for requests in ([], [a_submit("1")] * 101, [a_submit("1"), {"path": "/v1/calls"}]):
        assert refusal(post(agent, "/v1/calls/batch", requests=requests)) == (422, "invalid")
    assert ok(agent.get("/v1/calls"))["items"] == []
