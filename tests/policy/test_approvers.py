from datetime import datetime

from tests.policy.team import code, ok
from tests.support.waiting import eventually

FINANCE = "rules: [{name: r, effect: ask, approvers: [group:finance], %s}]"


def seconds(call, start, end):
    return (datetime.fromisoformat(call[end]) - datetime.fromisoformat(call[start])).total_seconds()


def test_only_the_named_users_and_groups_may_approve(team):
    ana, bo, other = team.person(), team.person("Finance"), team.person("support")
    version = team.publish(f"rules: [{{name: r, effect: ask, approvers: [user:{ana.name}, group:finance]}}]")
    for person in (ana, bo):
        call = team.submit()
        assert (call["rule"], call["policy_version"]) == ("r", version)
        assert code(team.decide(other, call)) == code(team.decide(team.admin, call)) == "not_eligible"
        assert ok(team.decide(person, call))["status"] == "approved"


def test_a_quorum_takes_different_people_and_one_rejection_ends_it(team):
    ana, bo = team.person("finance"), team.person("finance")
    team.publish(FINANCE % "quorum: 2")
    call, other = team.submit(), team.submit()
    assert ok(team.decide(ana, call))["status"] == "pending"
    assert code(team.decide(ana, call)) == "already_voted"
    assert code(team.decide(bo, call, "respond", response="done")) == "action_unavailable"
    assert code(team.claim(call)) == "status_conflict"
    assert ok(team.decide(bo, call))["status"] == "approved"
    ok(team.decide(ana, other))
    assert ok(team.decide(bo, other, "reject"))["status"] == "rejected"


def test_a_vote_stops_counting_when_its_voter_leaves_the_group(small_team):
    team = small_team
    ana, bo, cy = (team.person("finance") for _ in range(3))
    team.publish(FINANCE % "quorum: 2")
    call = team.submit()
    ok(team.decide(ana, call))
    ok(team.admin.patch(f"/v1/principals/{ana.name}", json={"groups": []}))
    assert ok(team.decide(bo, call))["status"] == "pending"
    assert ok(team.decide(cy, call))["status"] == "approved"


def test_escalation_adds_approvers_only_once_its_time_has_come(team):
    ana, director = team.person("finance"), team.person("directors")
    team.publish(FINANCE % "escalate: {after: 1h, to: [group:directors]}")
    early = team.submit()
    team.publish(FINANCE % "quorum: 2, escalate: {after: 50ms, to: [group:directors]}")
    call = team.submit()
    eventually(lambda: "call.escalated" in team.history(call))
    assert code(team.decide(director, early)) == "not_eligible"
    assert ok(team.decide(director, call))["status"] == "pending"
    assert ok(team.decide(ana, call))["status"] == "approved"
    assert team.history(call).count("call.escalated") == 1


def test_a_call_that_nobody_decides_expires_and_cannot_then_be_approved(team):
    ana = team.person("finance")
    team.publish(FINANCE % "expires_in: 100ms")
    call = team.submit()
    assert team.read(call, wait=30)["status"] == "expired"
    assert code(team.decide(ana, call)) == "status_conflict"


def test_an_approval_that_is_not_used_in_time_lapses(team):
    ana = team.person("finance")
    team.publish(FINANCE % "expires_in: 1h, valid_for: 100ms")
    call = team.submit()
    assert seconds(call, "created_at", "expires_at") == 3600
    assert seconds(ok(team.decide(ana, call)), "decided_at", "expires_at") == 0.1
    assert team.read(call, wait=30, **{"while": "approved"})["status"] == "expired"
    assert code(team.claim(call)) == "status_conflict"
    assert "call.running" not in team.history(call)


def test_the_agents_own_deadline_caps_both_expiries(small_team):
    team = small_team
    team.publish(FINANCE % "expires_in: 1h, valid_for: 1h")
    call = team.submit(fields={"expires_in": 600})
    assert seconds(call, "created_at", "expires_at") == 600
    assert ok(team.decide(team.person("finance"), call))["expires_at"] == call["expires_at"]


def test_a_new_deny_stops_an_approval_that_is_not_yet_claimed(team):
    ana = team.person()
    team.publish("default: ask")
    stopped, untouched, running = team.submit(n=9), team.submit(n=1), team.submit(n=9)
    for call in (stopped, untouched, running):
        ok(team.decide(ana, call))
    ok(team.claim(running))
    version = team.publish("rules: [{name: freeze, when: args.n > 5, effect: deny, reason: Frozen.}]")
    refused = team.claim(stopped)
    assert code(refused) == "status_conflict"
    call = refused.json()["call"]
    assert [call[key] for key in ("status", "reason", "rule", "policy_version")] == [
        "denied",
        "Frozen.",
        "freeze",
        version,
    ]
    assert ok(team.claim(untouched))["granted"] is ok(team.claim(running))["granted"] is True


def test_a_new_allow_loosens_no_call(small_team):
    team = small_team
    team.publish("rules: [{name: stop, tools: [drop], effect: deny}]")
    pending, rejected, denied = team.submit(), team.submit(), team.submit("drop")
    ok(team.decide(team.admin, rejected, "reject"))
    team.publish("{default: allow, observe: ['*']}")
    for call, status in ((pending, "pending"), (rejected, "rejected"), (denied, "denied")):
        again = team.submit(call["tool"], fields={"call_id": call["call_id"], "claim_token": "t" * 16})
        assert (again["status"], again["granted"]) == (status, False)


def test_observe_mode_runs_everything_and_records_what_would_have_happened(small_team):
    team = small_team
    team.publish(f"""
    observe: [{team.agent.name}]
    rules:
      - {{name: stop, tools: [drop], effect: deny}}
      - {{name: once, tools: [read], effect: allow, limit: {{max: 1, per: 1h}}}}
    tools: {{strict: {{schema: {{required: [id]}}}}}}
    """)
    calls = [team.submit(tool) for tool in ("drop", "refund", "strict", "read", "read")]
    assert [call["observed_effect"] for call in calls] == ["deny", "ask", "deny", "allow", "ask"]
    assert all(ok(team.claim(call))["granted"] for call in calls)
    assert calls[0]["rule"] == "stop"
    other = team.submit("drop", by=team.server.principal("agent"))
    assert (other["status"], other["observed_effect"]) == ("denied", None)


def test_ending_observe_mode_stops_an_unclaimed_call_that_is_denied(small_team):
    small_team.publish("{default: deny, observe: ['*']}")
    call = small_team.submit()
    small_team.publish("default: deny")
    assert small_team.claim(call).json()["call"]["status"] == "denied"


def test_the_agent_is_told_how_to_run_the_tool(small_team):
    small_team.publish("{default: allow, tools: {get: {idempotent: true, retries: 2, timeout: 20s}}}")
    call = small_team.submit("get")
    expected = {"idempotent": True, "retries": 2, "timeout": 20, "on_error": "show", "result_budget": None}
    assert call["handling"] == ok(small_team.claim(call))["handling"] == expected
