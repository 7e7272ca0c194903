import pytest

from tests.support.steps import CLAIM, REFUND, act, decide, events, ok, read, refusal, submit

TWO = "{default: deny, rules: [{name: two, tools: [issue_refund], effect: ask, quorum: 2}]}"


def test_an_approval_names_the_person_and_the_key(server, ana, pending):
    call = ok(decide(ana, pending, reason="Fine", expected_digest=pending["digest"]))
    assert (call["status"], call["reason"], call["started_at"]) == ("approved", "Fine", None)
    assert [(vote["by"], vote["action"], vote["via"]) for vote in call["votes"]] == [
        (ana.name, "approve", "api")
    ]
    history = events(server.principal("auditor"), call)
    assert [(event["type"], event["actor"]) for event in history] == [
        ("call.submitted", pending["agent"]),
        ("call.pending", "@policy"),
        ("call.voted", ana.name),
        ("call.approved", ana.name),
    ]
    assert history[2]["credential"] == ok(ana.get("/v1/me"))["keys"][0]["id"]


def test_a_response_becomes_the_result_and_the_tool_cannot_run(agent, ana, pending):
    call = ok(decide(ana, pending, "respond", response={"say": "Use the voucher"}))
    assert (call["status"], call["result"]) == ("answered", {"say": "Use the voucher"})
    assert refusal(act(agent, call, "claim", claim_token=CLAIM)) == (409, "status_conflict")


def test_a_rejection_outlasts_a_policy_that_allows(server, agent, ana, pending):
    ok(decide(ana, pending, "reject", reason="No"))
    server.publish("default: allow")
    again = ok(submit(agent, call_id=pending["call_id"], claim_token=CLAIM))
    assert (again["status"], again["reason"], again["granted"]) == ("rejected", "No", False)


def test_an_approval_can_be_withdrawn_only_on_purpose(agent, ana, approved):
    assert refusal(decide(ana, approved, "reject")) == (409, "status_conflict")
    assert refusal(decide(ana, approved, "edit", arguments={}, expected_status="approved"))[0] == 409
    assert ok(decide(ana, approved, "reject", expected_status="approved"))["status"] == "rejected"
    assert refusal(act(agent, approved, "claim", claim_token=CLAIM)) == (409, "status_conflict")


def test_a_claimed_approval_cannot_be_withdrawn_or_cancelled(agent, ana, running):
    for expected in ("approved", "running"):
        assert refusal(decide(ana, running, "reject", expected_status=expected)) == (409, "status_conflict")
        assert refusal(act(agent, running, "cancel", expected_status=expected)) == (409, "status_conflict")


def test_an_edit_voids_earlier_votes_and_must_be_seen_before_it_is_approved(server, agent, ana):
    server.publish(TWO)
    ben, call = server.principal("approver"), ok(submit(agent))
    assert call["actions"] == ["approve", "edit", "reject"]
    ok(decide(ana, call))
    assert refusal(decide(ana, call)) == (409, "already_voted")
    assert refusal(decide(ana, call, "edit", arguments=REFUND)) == (409, "already_voted")
    edited = ok(decide(ben, call, "edit", arguments={"amount": 50}))
    assert (edited["status"], [vote["by"] for vote in edited["votes"]]) == ("pending", [ben.name])
    assert refusal(decide(ana, call)) == (409, "stale_digest")
    stale = decide(ana, call, expected_digest=call["digest"])
    assert (refusal(stale), stale.json()["call"]["arguments"]) == ((409, "stale_digest"), {"amount": 50})
    assert ok(decide(ana, call, expected_digest=edited["digest"]))["status"] == "approved"


def test_only_the_actions_that_the_client_offers_can_be_taken(agent, ana):
    call = ok(submit(agent, actions=["approve", "reject"]))
    assert refusal(decide(ana, call, "edit", arguments={})) == (422, "action_unavailable")
    assert refusal(decide(ana, call, "respond", response="x")) == (422, "action_unavailable")
    assert refusal(decide(ana, call, remember=True)) == (422, "action_unavailable")
    assert read(agent, call)["votes"] == []


@pytest.mark.parametrize(
    "body", [{"action": "edit"}, {"action": "respond"}, {"action": "approve", "arguments": {}}]
)
def test_a_decision_must_fit_its_action(ana, pending, body):
    assert refusal(act(ana, pending, "decision", **body)) == (422, "invalid")


def test_the_person_that_a_call_is_for_can_only_reject_it(server, agent):
    sam = server.principal("approver", "admin", email=f"{agent.name}@example.com")
    for named in (sam.name.upper(), f" {agent.name}@Example.COM"):
        call = ok(submit(agent, on_behalf_of=named))
        for body in ({}, {"action": "edit", "arguments": {}}, {"action": "respond", "response": "x"}):
            assert refusal(decide(sam, call, **body)) == (403, "self_approval")
        assert ok(decide(sam, call, "reject"))["status"] == "rejected"


def test_an_agent_that_is_given_a_role_cannot_approve_its_own_call(server, agent, pending):
    assert refusal(decide(agent, pending)) == (403, "forbidden")
    ok(server.admin.patch(f"/v1/principals/{agent.name}", json={"roles": ["approver"]}))
    assert refusal(decide(agent, pending)) == (403, "self_approval")


def test_refusals_come_in_order_and_those_of_people_are_logged(server, agent, ana):
    server.publish("rules: [{name: finance, effect: ask, approvers: ['group:finance']}]")
    auditor, sam = server.principal("auditor"), server.principal("approver", groups=["finance"])
    call = ok(submit(agent, on_behalf_of=sam.name))
    assert refusal(decide(server.admin, call)) == (403, "not_eligible")
    ok(decide(server.admin, call, "reject"))
    missing, wrong = {"id": "call_" + "0" * 32}, {"expected_digest": "sha256:0"}
    assert refusal(decide(auditor, missing)) == (403, "forbidden")
    assert refusal(decide(ana, missing)) == (404, "not_found")
    assert refusal(decide(auditor, call, **wrong)) == (403, "forbidden")
    assert refusal(decide(ana, call, **wrong)) == (403, "not_eligible")
    assert refusal(decide(sam, call, **wrong)) == (403, "self_approval")
    assert refusal(decide(sam, call, "reject", **wrong)) == (409, "status_conflict")
    refused = [(event["actor"], event["code"]) for event in events(auditor, call) if "code" in event]
    assert refused == [
        ("admin", "not_eligible"),
        (auditor.name, "forbidden"),
        (ana.name, "not_eligible"),
        (sam.name, "self_approval"),
    ]
    assert refusal(ana.get(f"/v1/calls/{call['id']}")) == (403, "not_eligible")


def test_an_approval_by_someone_since_disabled_cannot_be_claimed(server, agent, ana, approved):
    ok(server.admin.patch(f"/v1/principals/{ana.name}", json={"disabled": True}))
    refused = act(agent, approved, "claim", claim_token=CLAIM)
    assert (refusal(refused), refused.json()["call"]["status"]) == ((409, "status_conflict"), "denied")


def test_a_call_is_cancelled_by_its_agent_or_an_admin(server, agent, ana, pending):
    assert refusal(act(ana, pending, "cancel")) == (403, "forbidden")
    assert ok(agent.post(f"/v1/calls/{pending['id']}/cancel"))["status"] == "cancelled"
    call = ok(decide(ana, ok(submit(agent))))
    assert refusal(act(server.admin, call, "cancel")) == (409, "status_conflict")
    assert (
        ok(act(server.admin, call, "cancel", expected_status="approved", reason="Moot"))["reason"] == "Moot"
    )


def test_a_deadline_holds_from_the_instant_that_it_passes(agent, ana):
    call = ok(submit(agent, expires_in=0.000_001))
    late = decide(ana, call)
    assert (refusal(late), late.json()["call"]["status"]) == ((409, "status_conflict"), "expired")
    assert events(agent, call)[-1]["at"] == call["expires_at"]


def test_an_approval_that_is_never_claimed_is_logged_as_not_run(server, agent):
    server.publish("default: allow")
    call = ok(submit(agent, expires_in=0.000_001))
    assert call["status"] == "approved"
    assert refusal(act(agent, call, "claim", claim_token=CLAIM)) == (409, "status_conflict")
    [logged] = ok(agent.get("/v1/calls?approved=true&started=false"))["items"]
    assert (logged["status"], logged["started_at"], logged["result"]) == ("expired", None, None)


def test_votes_that_have_become_enough_can_be_confirmed(server, agent, ana):
    server.publish(TWO)
    call, path = ok(submit(agent)), f"/v1/principals/{ana.name}"
    ok(decide(ana, call))
    ok(server.admin.patch(path, json={"disabled": True}))
    assert ok(decide(server.admin, call))["status"] == "pending"
    ok(server.admin.patch(path, json={"disabled": False}))
    confirmed = ok(decide(ana, call))
    assert (confirmed["status"], len(confirmed["votes"])) == ("approved", 2)
