from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.policy.team import code, ok

POLICY = """
rules:
  - {name: never, when: args.amount > 100000, effect: deny, reason: Too much.}
  - {name: large, when: args.amount > 1000, effect: ask, approvers: [group:finance], quorum: 2}
  - {name: small, when: args.amount <= 5, effect: allow}
  - {name: usual, effect: ask, approvers: [group:support, group:finance]}
tools:
  refund: {schema: {properties: {amount: {type: number}}}}
"""


@pytest.fixture(autouse=True)
def published(team):
    team.publish(POLICY)


def test_an_edit_is_what_runs(team):
    call = team.submit(amount=129)
    assert ok(team.edit(team.person("support"), call, amount=50))["status"] == "approved"
    claimed = ok(team.claim(call))
    assert (claimed["arguments"], claimed["original_arguments"]) == ({"amount": 50}, {"amount": 129})


def test_an_edit_into_a_two_person_rule_needs_two_of_its_people(team):
    support, ana, bo = team.person("support"), team.person("finance"), team.person("finance")
    call = team.submit(amount=129)
    edited = ok(team.edit(support, call, amount=5000))
    assert edited["status"] == "pending"
    assert "respond" not in edited["actions"]
    assert code(team.decide(ana, call)) == "stale_digest"
    assert code(team.decide(ana, edited, expected_digest=None)) == "stale_digest"
    assert ok(team.decide(ana, edited))["status"] == "pending"
    assert ok(team.decide(bo, edited))["status"] == "approved"


@pytest.mark.parametrize("amount", [129, 1], ids=["asked", "allowed"])
def test_an_edit_out_of_a_two_person_rule_still_needs_two(team, amount):
    ana, bo = team.person("finance"), team.person("finance")
    call = team.submit(amount=5000)
    ok(team.decide(bo, call))
    edited = ok(team.edit(ana, call, amount=amount))
    assert (edited["status"], [vote["by"] for vote in edited["votes"]]) == ("pending", [ana.name])
    edited = ok(team.edit(ana, edited, amount=amount + 1))
    assert edited["status"] == "pending"
    assert code(team.claim(call)) == "status_conflict"
    assert ok(team.decide(bo, edited))["status"] == "approved"


def test_people_brought_in_by_an_edit_cannot_replace_the_first_ones(team):
    support, ana, bo = team.person("support"), team.person("support"), team.person("finance")
    call = team.submit(amount=5000)
    edited = ok(team.edit(bo, call, amount=129))
    ok(team.decide(support, edited))
    assert ok(team.decide(ana, edited))["status"] == "pending"


def test_a_denied_edit_changes_nothing(team):
    ana = team.person("finance")
    call = ok(team.decide(ana, team.submit(amount=5000)))
    for amount, cause in ((10**6, "Too much."), ("50", "`amount` must satisfy type")):
        refused = team.edit(ana, call, amount=amount)
        assert code(refused) == "edit_denied"
        assert cause in refused.json()["detail"]
    assert team.read(call, ana) == call


def test_an_approval_racing_an_edit_never_approves_the_other_arguments(team):
    ana, bo = team.person("finance"), team.person("finance")
    with ThreadPoolExecutor(2) as pool:
        for _ in range(8):
            call = team.submit(amount=129)
            racing = pool.submit(team.edit, ana, call, amount=5000), pool.submit(team.decide, bo, call)
            assert sorted(one.result().status_code for one in racing) == [200, 409]
            after = team.read(call)
            assert (after["status"], after["arguments"]["amount"]) in (("approved", 129), ("pending", 5000))
