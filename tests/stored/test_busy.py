"""A release's database gives the same answers today, and everything that was under way in it goes on."""

import json
from datetime import UTC, datetime

import pytest
import standardwebhooks

from sayso.verify.command import main as verify
from tests.fake_slack.person import Person
from tests.stored import answers
from tests.stored.deployment import HERE, acting_as
from tests.stored.history import AWKWARD, CARD, ask, run, vote
from tests.support.commands import sayso, sayso_in
from tests.support.recordings import differences
from tests.support.steps import CLAIM, LEASE, act, decide, ok, post, read, refusal
from tests.support.waiting import eventually


def voters(call):
    return [each["by"] for each in call["votes"]]


def assert_the_log_holds(server, busy):
    export = server.folder / "export"
    sayso("audit", "export", export, url=server.url, key=server.admin.key).check_returncode()
    arguments = [export / "log.jsonl", "--head", export / "head.txt", "--key", busy / "key.txt"]
    assert verify([*map(str, [*arguments, "--previous-head", busy / "head.txt"])]) == 0
    checked = sayso_in(server.environment(), "audit", "check")
    assert checked.returncode == 0, checked.stdout + checked.stderr


def test_the_first_release_is_kept_on_both_databases():
    assert sorted(file.parent.name for file in HERE.glob("0.1.0/*/database.sql")) == ["postgres", "sqlite"]


def test_the_api_answers_as_the_release_did(upgrade, busy):
    recorded = json.loads((busy / "answers.json").read_bytes())
    with upgrade(busy) as upgraded:
        today = answers.asker(upgraded.server)
        found = [
            line
            for question, then in recorded.items()
            for line in differences(then, today(question), question)
        ]
        assert not found, "\n".join(found)
        assert_the_log_holds(upgraded.server, busy)


@pytest.mark.parametrize(
    "now", [{}, {"votes": []}, {"votes": [{"by": "ben"}]}, {"votes": [{"by": "ana"}] * 2}, {"votes": None}]
)
def test_a_changed_answer_is_noticed(now):
    then = {"votes": [{"by": "ana"}]}
    assert [*differences(then, now, "call")]
    assert not [*differences(then, {"votes": [{"by": "ana", "new": 1}], "new": 1}, "call")]


@pytest.fixture
def shop(upgraded):
    return acting_as(upgraded.server, "shop")


@pytest.fixture
def calls(shop):
    """By `call_id`."""
    return {call["call_id"]: call for call in ok(shop.get("/v1/calls"))["items"]}


def test_old_votes_count_with_new_ones(upgraded, busy, shop, calls):
    ana, ben, cy = (acting_as(upgraded.server, name) for name in ("ana", "ben", "cy"))
    assert refusal(decide(ana, calls["half-a-quorum"])) == (409, "already_voted")
    met = vote(ben, calls["half-a-quorum"])
    assert (met["status"], voters(met)) == ("approved", ["ana", "ben"])
    # Ana's first vote was voided by Ben's edit.
    met = vote(ana, calls["edited-after-a-vote"])
    assert (met["status"], voters(met)) == ("approved", ["ben", "ana"])
    assert vote(cy, calls["edited-into-a-second-rule"])["status"] == "approved"
    assert vote(ana, calls["voter-has-left"])["status"] == "pending"
    assert vote(cy, calls["escalated"])["status"] == "approved"
    assert run(shop, calls["edited-twice"])["arguments"] == {"amount": 80}
    assert vote(ben, calls["a-whole-quorum"], "reject", expected_status="approved")["status"] == "rejected"

    listed = ok(upgraded.server.admin.get("/v1/calls?approved_by=ana&decided_by=ben"))["items"]
    assert {"half-a-quorum", "edited-after-a-vote", "edited-then-approved"} <= {
        each["call_id"] for each in listed
    }
    assert_the_log_holds(upgraded.server, busy)


@pytest.mark.parametrize(
    ("name", "status"),
    [
        ("succeeded", "succeeded"),
        ("erased", "succeeded"),
        ("withdrawn", "rejected"),
        ("answered", "answered"),
    ],
)
def test_an_ended_call_that_is_submitted_again_does_not_run(shop, calls, name, status):
    again = ask(shop, name, claim_token=f"another-{CLAIM}")
    assert (again["id"], again["status"], again["granted"]) == (calls[name]["id"], status, False)
    results = {"succeeded": {"serial": 2**70, "text": AWKWARD}, "erased": "[erased]"}
    assert again["result"] == (results | {"answered": {"use": "the voucher"}}).get(name)


def test_attempts_and_leases_go_on(upgraded, shop, calls):
    assert run(shop, calls["approved"])["status"] == "succeeded"
    assert ok(act(shop, calls["running"], "result", claim_token=CLAIM, status="failed"))["status"] == "failed"
    settled = act(upgraded.server.admin, calls["unknown"], "reconcile", status="failed", reason="No payment")
    assert ok(settled)["status"] == "failed"
    ended = post(shop, "/v1/runs/active/finish", lease_token=f"{LEASE}-active", status="finished")
    assert ok(ended)["status"] == "finished"
    assert ok(post(shop, "/v1/runs/resume", run_id="ready", lease_token=LEASE))["state"] == "AP8="


def test_a_standing_approval_still_approves_unless_it_was_revoked(shop, calls):
    covered = calls["under-a-standing-approval"]
    assert run(shop, covered)["status"] == "succeeded"
    later = ask(shop, "later", "send_email")
    assert (later["status"], later["grant"], voters(later)) == ("approved", covered["grant"], voters(covered))
    assert ask(shop, "later", "send_email", run_id="revoked")["status"] == "pending"


def test_a_limit_has_only_what_was_left_of_it(shop):
    assert ask(shop, "too-much", "credit", {"amount": 40.01})["status"] == "pending"
    assert ask(shop, "the-rest", "credit", {"amount": 40})["status"] == "approved"


def test_redacted_values_reach_only_the_tool(upgraded, shop, calls):
    assert run(shop, calls["redacted"], result=CARD)["arguments"] == CARD
    assert CARD["card"]["number"] not in json.dumps(read(upgraded.server.admin, calls["redacted"]))


def test_a_queued_delivery_is_sent_with_its_id_under_the_same_secret(upgraded):
    def sent():
        received = upgraded.receiver.received["/"]
        return [each for each in received if each.headers["webhook-id"] == upgraded.delivery["id"]]

    [request] = eventually(sent)
    # Not `verify`, which refuses it if the shared server sent it minutes ago.
    at = datetime.fromtimestamp(int(request.headers["webhook-timestamp"]), UTC)
    webhook = standardwebhooks.Webhook(upgraded.webhook_secret)
    assert request.headers["webhook-signature"] == webhook.sign(
        upgraded.delivery["id"], at, request.body.decode()
    )
    body = json.loads(request.body)
    assert body == upgraded.delivery["body"]


def test_a_card_in_slack_can_be_clicked_and_is_then_updated(upgraded, shop, calls):
    before = upgraded.card["blocks"]
    Person(upgraded.slack, "U0BEN").click(upgraded.card, "approve")
    approved = read(shop, calls["in-slack"], wait=30)
    assert [(each["by"], each["via"]) for each in approved["votes"]] == [("ana", "slack"), ("ben", "slack")]
    assert approved["status"] == "approved"
    eventually(lambda: upgraded.card["blocks"] != before)
