"""Cards that went astray: to a mistyped channel, before Slack was on, or with an answer that was lost."""

import json
import time
from types import SimpleNamespace

import pytest

from tests.fake_slack import workspace
from tests.fake_slack.reading import buttons
from tests.fake_slack.server import HISTORY_SCOPES, FakeSlack
from tests.fake_slack.workspace import CHANNEL
from tests.slack.office import Office, shows
from tests.support.server import Server
from tests.support.waiting import eventually


def retry(office, id, **filters):
    for delivery in eventually(lambda: office.deliveries(id, **filters)):
        office.server.admin.post(f"/v1/deliveries/{delivery['id']}/retry").raise_for_status()


@pytest.mark.parametrize("mistake", ["C0TYPO", "dm"])
def test_a_retry_follows_a_corrected_rule(http_office, mistake):
    office = http_office
    office.publish(office.rule(slack_channel=mistake))
    id = office.submit()
    eventually(lambda: office.deliveries(id, status="failed"))

    office.publish()
    retry(office, id, status="failed")

    assert office.card(id)["channel"] == office.channel
    office.drained(id)
    assert not office.deliveries(id, status="failed")


def test_calls_from_before_slack_was_on_get_one_card_and_a_retry_follows_a_corrected_setting(tmp_path):
    with FakeSlack() as slack, Server(tmp_path) as server:
        office = Office(server, slack)
        office.publish({"name": "quiet", "tools": ["quiet"], "effect": "ask", "notify": []})
        id, _ = office.submit(), office.submit(tool="quiet")
        for channel in ("C0TYPO", CHANNEL):
            server.kill()
            server.settings |= slack.settings() | {"slack_channel": channel}
            server.start()
            eventually(lambda: office.deliveries(id, status="failed"))

        retry(office, id, status="failed")

        assert office.card(id)["channel"] == CHANNEL
        office.drained(id)
        assert len(slack.messages) == 1


@pytest.mark.parametrize("direct", [False, True])
def test_a_card_whose_answer_was_lost_is_found_and_not_posted_twice(http_office, direct):
    office, ana = http_office, http_office.person()
    office.slack.scopes |= {*HISTORY_SCOPES}
    office.publish(office.rule(slack_channel="dm" if direct else office.channel))
    office.slack.fail("drop", "chat.postMessage", times=1, channel=ana.id if direct else office.channel)
    id, card = office.ask()

    office.as_agent(id, "cancel")

    shows(card, "Cancelled")
    assert (buttons(card), len(office.cards(id))) == ({}, 1)


def test_a_lost_card_is_found_though_the_servers_clock_is_ahead_of_slacks(http_office, monkeypatch):
    office = http_office
    office.slack.scopes |= {*HISTORY_SCOPES}
    behind = SimpleNamespace(**vars(time) | {"time": lambda: time.time() - 86_400})
    monkeypatch.setattr(workspace, "time", behind)
    office.slack.fail("drop", "chat.postMessage", times=1, channel=office.channel)
    id, card = office.ask()

    office.as_agent(id, "cancel")

    shows(card, "Cancelled")
    assert (buttons(card), len(office.cards(id))) == ({}, 1)


def test_a_card_that_slack_takes_after_the_retry_is_found_and_another_apps_copy_is_not(http_office):
    office, slack = http_office, http_office.slack
    slack.scopes |= {*HISTORY_SCOPES}
    slack.fail("502", "chat.postMessage", times=1, channel=office.channel)
    id, _ = office.ask()
    first = next(
        sent for _, _, sent, outcome in slack.requests if outcome == "502" and id in json.dumps(sent)
    )
    late, copy = (slack.chat_postMessage(**first)["message"] for _ in range(2))
    copy["bot_id"] = "B0OTHER"
    office.as_agent(id, "cancel")

    retry(office, id, channel="slack-finding")

    shows(late, "Cancelled")
    office.drained(id)
    assert buttons(copy)


def test_a_card_in_an_archived_channel_says_how_to_mend_that(http_office):
    office = http_office
    id, card = office.ask()
    office.drained(id)
    office.slack.channels[office.channel]["is_archived"] = True
    office.as_agent(id, "cancel")

    assert "is_inactive. Unarchive" in eventually(lambda: office.deliveries(id, status="failed"))[0]["detail"]
    office.slack.channels[office.channel]["is_archived"] = False
    retry(office, id, status="failed")
    shows(card, "Cancelled")
