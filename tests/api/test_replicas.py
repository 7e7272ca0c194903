"""Races and wake-ups between two server processes on one database."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from tests.support.steps import CLAIM, REFUND, act, decide, events, ok, read, refusal, submit, together
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def replica(running_server):
    with running_server.replica() as second:
        yield second


@pytest.fixture
def both(replica):
    return lambda caller: (caller, replica.caller(caller.name, caller.key))


@pytest.fixture
def publish(server, both):
    """Reading the policy has the replica take it at once."""

    def everywhere(policy):
        server.publish(policy)
        ok(both(server.admin)[1].get("/v1/policy"))

    return everywhere


def test_one_submit_sent_ten_times_with_a_reply_dropped_is_one_call(server, agent, both):
    body = json.dumps({"run_id": "run-1", "call_id": "1", "tool": "issue_refund", "arguments": REFUND})
    head = f"POST /v1/calls HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {agent.key}"
    with socket.create_connection(("127.0.0.1", server.port)) as dropped:
        dropped.sendall(f"{head}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
        replies = together(partial(submit, one, call_id="1") for one in both(agent) * 5)
    [call] = ok(agent.get("/v1/calls"))["items"]
    assert {ok(reply)["id"] for reply in replies} == {call["id"]}
    assert [event["type"] for event in events(agent, call)] == ["call.submitted", "call.pending"]


def test_of_fifty_decisions_one_wins_and_the_rest_learn_which(agent, ana, pending, both):
    racing = [partial(decide, one, pending, action) for one in both(ana) for action in ("approve", "reject")]
    replies = together((racing * 13)[:50])
    [winner] = [reply.json() for reply in replies if reply.status_code == 200]
    losers = [reply for reply in replies if reply.status_code != 200]
    assert {refusal(reply) for reply in losers} == {(409, "status_conflict")}
    assert all(reply.json()["call"] == winner for reply in losers)
    assert [event["type"] for event in events(agent, pending)][2:] == [
        "call.voted",
        f"call.{winner['status']}",
    ]


def test_of_twenty_claims_one_is_granted(agent, approved, both):
    claims = [
        partial(act, one, approved, "claim", claim_token=f"{CLAIM}-{n}")
        if n % 4 < 2
        else partial(submit, one, call_id=approved["call_id"], claim_token=f"{CLAIM}-{n}")
        for n, one in enumerate(both(agent) * 10)
    ]
    replies = together(claims)
    assert {reply.status_code for reply in replies} <= {200, 409}
    assert [reply.json().get("granted") for reply in replies].count(True) == 1


@pytest.mark.parametrize("ending", ["rejected", "expired", "cancelled"])
def test_each_ending_wakes_a_waiter_on_the_other_process(agent, ana, both, ending):
    call = ok(submit(agent, expires_in=0.5 if ending == "expired" else None))
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(read, both(agent)[1], call, wait=60)
        if ending != "expired":
            assert read(agent, call, wait=0.3)["status"] == "pending"
            assert not waiting.done()
            ok(decide(ana, call, "reject") if ending == "rejected" else act(agent, call, "cancel"))
        assert waiting.result(timeout=30)["status"] == ending


def test_a_new_policy_and_a_revoked_key_reach_the_other_process(server, agent, both):
    there = both(agent)[1]
    key_id = ok(there.get("/v1/me"))["keys"][0]["id"]
    server.publish("default: deny")
    eventually(lambda: ok(submit(there))["status"] == "denied")
    assert server.admin.delete(f"/v1/principals/{agent.name}/keys/{key_id}").status_code == 204
    assert refusal(agent.get("/v1/me")) == (401, "unauthenticated")
    eventually(lambda: there.get("/v1/me").status_code == 401)


def test_a_result_sent_to_the_process_that_granted_it_yields_to_what_the_other_stored(
    agent, ana, running, both
):
    here, there = both(agent)
    ok(act(there, running, "result", claim_token=CLAIM, status="unknown", error="Timed out"))
    ok(act(both(ana)[1], running, "reconcile", status="failed", reason="The bank has no record"))
    late = act(here, running, "result", claim_token=CLAIM, status="succeeded")
    assert refusal(late) == (409, "lease_lost")
    assert read(agent, running)["status"] == "failed"


def test_a_result_is_stored_after_a_heartbeat_on_the_other_process(agent, running, both):
    here, there = both(agent)
    ok(act(there, running, "heartbeat", claim_token=CLAIM))
    reported = ok(act(here, running, "result", claim_token=CLAIM, status="succeeded", result=129))
    assert (reported, reported["result"]) == (read(there, running), 129)


def test_a_call_that_was_edited_elsewhere_is_not_approved_as_it_was_submitted(
    server, agent, ana, both, publish
):
    publish("{default: ask, rules: [{name: two, tools: [issue_refund], effect: ask, quorum: 2}]}")
    call = ok(submit(agent))
    ok(decide(both(server.principal("approver"))[1], call, "edit", arguments=REFUND | {"amount": 5}))
    assert refusal(decide(ana, call, expected_digest=call["digest"])) == (409, "stale_digest")
    assert [vote["action"] for vote in read(agent, call)["votes"]] == ["edit"]


def test_someone_who_was_given_a_call_elsewhere_is_not_refused(server, agent, ana, both, publish):
    rule = {"name": "one", "tools": ["issue_refund"], "effect": "ask", "approvers": [f"user:{ana.name}"]}
    publish(json.dumps({"default": "ask", "rules": [rule]}))
    call, other = ok(submit(agent)), server.principal("approver")
    ok(act(both(server.admin)[1], call, "reassign", approvers=[other.name], reason="Away."))
    assert ok(decide(other, call))["status"] == "approved"
    assert "call.refused" not in [event["type"] for event in events(agent, call)]


def test_an_approval_that_was_withdrawn_elsewhere_is_not_granted(agent, ana, approved, both):
    ok(decide(both(ana)[1], approved, "reject", expected_status="approved"))
    refused = act(agent, approved, "claim", claim_token=CLAIM)
    assert (refusal(refused), refused.json()["call"]["status"]) == ((409, "status_conflict"), "rejected")


def test_a_claim_that_was_granted_elsewhere_is_granted_again_only_to_its_token(agent, ana, both, publish):
    publish("default: ask")
    for token, status in ((CLAIM, 200), (f"{CLAIM}-other", 409)):
        call = ok(decide(ana, ok(submit(agent))))
        ok(act(both(agent)[1], call, "claim", claim_token=CLAIM))
        assert act(agent, call, "claim", claim_token=token).status_code == status
        assert [event["type"] for event in events(agent, call)].count("call.running") == 1
