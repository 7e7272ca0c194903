from concurrent.futures import ThreadPoolExecutor

from tests.policy.team import TOKEN, ok
from tests.support.waiting import eventually


def limited(limit, then=""):
    return (
        f"default: allow\nrules:\n- {{name: small, tools: [refund], effect: allow, limit: {limit}}}\n{then}"
    )


def statuses(team, *amounts, **fields):
    return [team.submit(amount=amount, **fields)["status"] for amount in amounts]


def test_a_hundred_refunds_racing_for_the_last_of_a_limit_neither_pass_nor_refill_it(team):
    team.publish(limited("{sum: args.amount, max: 500, per: 24h}"))
    assert statuses(team, 497) == ["approved"]
    amounts = [0.1] * 15 + [-400] + [0.1] * 84
    with ThreadPoolExecutor(25) as pool:
        calls = list(
            pool.map(lambda amount: team.submit(amount=amount, fields={"claim_token": TOKEN}), amounts)
        )
    assert calls.pop(15)["status"] == "denied"
    assert sum(call["granted"] for call in calls) == 30
    assert sum(call["status"] == "pending" for call in calls) == 69
    assert statuses(team, 0.01, 0) == ["pending", "pending"]


def test_one_submit_sent_many_times_at_once_is_charged_once(team):
    team.publish(limited("{max: 2, per: 1h}"))
    assert team.agent
    with ThreadPoolExecutor(10) as pool:
        calls = list(pool.map(lambda _: team.submit(fields={"call_id": "same"}), range(10)))
    assert {(call["id"], call["status"]) for call in calls} == {(calls[0]["id"], "approved")}
    assert statuses(team, 1, 1) == ["approved", "pending"]


def test_a_call_that_does_not_fit_costs_nothing_and_each_agent_has_its_own_limit(team):
    team.publish(limited("{sum: args.amount, max: 0.3, per: 1h}"))
    assert statuses(team, 0.1, 0.25, 0.2, 0.01) == ["approved", "pending", "approved", "pending"]
    assert statuses(team, 0.3, by=team.server.principal("agent")) == ["approved"]


def test_publishing_again_or_cancelling_does_not_refill_a_limit(team):
    team.publish(limited("{max: 1, per: 1h}"))
    call = team.submit()
    ok(team.agent.post(f"/v1/calls/{call['id']}/cancel", json={"expected_status": "approved"}))
    team.publish(limited("{max: 2, per: 2h}", "- {name: stop, effect: deny}"))
    assert statuses(team, 1, 1) == ["approved", "denied"]


def test_charges_leave_the_window(team):
    team.publish(limited("{max: 1, per: 1h}"))
    assert statuses(team, 1, 1) == ["approved", "pending"]
    team.publish(limited("{max: 1, per: 200ms}"))
    eventually(lambda: statuses(team, 1) == ["approved"])
    team.publish(limited("{max: 3, per: 1h}"))
    assert statuses(team, 1, 1) == ["approved", "pending"]


def test_a_spent_limit_falls_to_the_next_rule_that_asks(small_team):
    team = small_team
    later = "- {name: all, effect: allow}\n- {name: two, effect: ask, approvers: [group:finance], quorum: 2}"
    team.publish(limited("{max: 1, per: 1h}", later))
    assert team.submit()["rule"] == "small"
    call = team.submit()
    assert (call["status"], call["rule"], call["requirements"][0]["quorum"]) == ("pending", "two", 2)


def test_an_edit_does_not_slip_under_a_spent_limit(small_team):
    team = small_team
    team.publish("""
    rules:
      - {name: small, when: args.amount < 10, effect: allow, limit: {max: 1, per: 1h}}
      - {name: stop, when: args.amount < 10, effect: deny}
    """)
    assert statuses(team, 1) == ["approved"]
    assert team.edit(team.admin, team.submit(amount=50), amount=1).json()["code"] == "edit_denied"
