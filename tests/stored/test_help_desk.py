"""Facts, stages, deputies and pauses that a release stored still have their effect."""

import pytest

from tests.stored.deployment import BUSY, acting_as, label
from tests.stored.help_desk import in_chat
from tests.stored.history import vote
from tests.support.steps import CLAIM, LEASE, act, ok, post, refusal


@pytest.fixture(params=[each for each in BUSY if each.parent.name != "0.1.0"], ids=label)
def busy(request):
    return request.param


@pytest.fixture
def desk(upgraded):
    return acting_as(upgraded.server, "desk")


@pytest.fixture
def calls(upgraded):
    return {call["call_id"]: call for call in ok(upgraded.server.admin.get("/v1/calls?limit=1000"))["items"]}


def test_an_old_look_up_is_a_fact_and_its_tally_goes_on(desk, calls):
    over = in_chat(desk, "too-much", "goodwill", ticket="T-1", amount=21)
    assert (over["status"], over["facts"]) == ("pending", {"ticket": calls["look-up"]["id"]})
    assert in_chat(desk, "the-rest", "goodwill", ticket="T-1", amount=20)["status"] == "approved"


def test_a_confined_deputy_decides_the_open_stage_and_sees_no_other_agent(upgraded, calls):
    fay, waiting = acting_as(upgraded.server, "fay"), calls["at-its-second-stage"]
    assert (waiting["stage"], waiting["shown"]) == (2, [{"label": "Worth", "value": 50}])
    assert vote(fay, waiting)["status"] == "approved"
    assert fay.get(f"/v1/calls/{calls['under-an-older-policy']['id']}").status_code == 404


def test_a_question_is_answered_and_a_run_keeps_its_metadata(upgraded, desk, calls):
    assert vote(upgraded.server.admin, calls["question"], "respond", response="Visa")["result"] == "Visa"
    ended = ok(post(desk, "/v1/runs/with-metadata/finish", lease_token=LEASE, status="finished"))
    assert (ended["thread_id"], ended["metadata"]) == ("chat-1", {"page": 7})


def test_a_pause_holds_until_it_is_lifted(upgraded, calls):
    admin, runaway = upgraded.server.admin, acting_as(upgraded.server, "runaway")
    assert refusal(act(runaway, calls["paused"], "claim", claim_token=CLAIM)) == (503, "paused")
    [pause] = ok(admin.get("/v1/pauses"))["items"]
    admin.delete(f"/v1/pauses/{pause['id']}").raise_for_status()
    assert ok(act(runaway, calls["paused"], "claim", claim_token=CLAIM))["granted"]


def test_old_calls_are_found_by_their_values_and_marks(upgraded):
    def found(query):
        return [call["call_id"] for call in ok(upgraded.server.admin.get(f"/v1/calls?{query}"))["items"]]

    assert found("title=close+account") == ["at-its-second-stage"]
    assert found("argument=id&value=T-2") == found("deviated=true") == ["deviated"]
