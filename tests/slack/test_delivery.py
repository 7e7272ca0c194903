"""Cards reach Slack through backlogs, limits and outages, and agents never wait for that."""

from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest

from tests.fake_slack.reading import as_text
from tests.slack.office import opened, refusal, shows
from tests.support.waiting import eventually


def posts(office, channel=None):
    """When each post to the test's channel was tried, and what came of it."""
    return [
        (at, outcome)
        for at, method, arguments, outcome in office.slack.requests
        if method == "chat.postMessage" and arguments["channel"] == (channel or office.channel)
    ]


def test_one_submit_sent_ten_times_at_once_makes_one_card(office):
    with ThreadPoolExecutor(10) as threads:
        (id,) = set(threads.map(lambda _: office.submit(call_id="the-same"), range(10)))

    office.card(id)
    office.drained(id)
    assert len(posts(office)) == 1


def test_a_backlog_of_one_agent_delays_neither_another_agent_nor_an_update(office):
    ana, other = office.person(), office.server.principal("agent")
    with ThreadPoolExecutor(16) as threads:
        backlog = list(threads.map(lambda _: office.submit(), range(2000)))
    id = office.submit(agent=other)
    before = len(posts(office))

    office.card(id)

    in_channel = [message for message in office.slack.messages if message["channel"] == office.channel]
    assert in_channel.index(office.card(id)) <= before + 2
    ana.click(in_channel[0], "approve")
    shows(in_channel[0], "Approved")
    assert sum(map(len, map(office.cards, backlog[-50:]))) == 0
    assert all(later - earlier >= 0.9 for (earlier, _), (later, _) in pairwise(posts(office)))


@pytest.mark.parametrize("fault", ["429", "502", "hang", "down"])
def test_calls_go_on_while_slack_fails_and_each_card_arrives_in_its_newest_state(office, fault):
    ana = office.person()
    posted, card = office.ask()
    with office.slack.outage(fault, retry_after=2):
        waiting, cancelled = office.submit(), office.submit()
        office.as_agent(cancelled, "cancel")
        ana.click(card, "approve")
        assert office.status(posted) == "approved"
        eventually(lambda: posts(office)[1:] or any(each["detail"] for each in office.deliveries(waiting)))
        assert "Approval needed" in as_text(card)

    shows(office.card(waiting), "Approval needed")
    shows(card, "Approved, not run yet")
    office.drained(cancelled)
    assert office.cards(cancelled) == []


def test_nothing_is_posted_to_any_channel_until_a_retry_after_has_passed(http_office):
    office, elsewhere = http_office, http_office.slack.add_channel()
    office.publish(office.rule(name="other", tools=["other"], slack_channel=elsewhere), office.rule())
    office.slack.fail("429", "chat.postMessage", times=1, retry_after=3, channel=office.channel)
    first = office.submit()
    eventually(lambda: office.deliveries(first)[0]["detail"])

    office.ask(tool="other")
    office.card(first)

    (refused_at, _), (sent_at, _) = posts(office)
    ((elsewhere_at, _),) = posts(office, elsewhere)
    assert min(sent_at, elsewhere_at) - refused_at >= 3


def test_a_card_whose_post_seemed_to_fail_is_taken_up_at_its_first_click(http_office):
    office, ana = http_office, http_office.person()
    office.slack.fail("drop", "chat.postMessage", times=1, channel=office.channel)
    id = office.submit()
    first, second = eventually(lambda: len(office.cards(id)) == 2 and office.cards(id))

    ana.click(first, "approve")

    shows(first, "Approved, not run yet")
    shows(second, "Approved, not run yet")
    assert len(office.call(id)["votes"]) == 1


def test_a_channel_that_needs_an_operator_says_how_to_mend_it(http_office):
    office = http_office
    office.slack.channels[office.channel]["is_member"] = False
    id = office.submit()
    (failed,) = eventually(lambda: office.deliveries(id, status="failed"))
    assert "not_in_channel. Type /invite" in failed["detail"]

    office.slack.channels[office.channel]["is_member"] = True
    office.server.admin.post(f"/v1/deliveries/{failed['id']}/retry").raise_for_status()

    shows(office.card(id), "Approval needed")


def test_a_deleted_card_does_not_keep_the_others_stale(http_office):
    office = http_office
    office.publish(office.rule(slack_channel="dm"))
    people = [office.person() for _ in range(3)]
    id = office.submit()
    *deleted, kept = sorted((office.card(id, to=person) for person in people), key=lambda card: card["ts"])
    for card in deleted:
        office.slack.messages.remove(card)

    office.as_agent(id, "cancel")

    shows(kept, "Cancelled")


def test_a_modal_that_does_not_open_is_explained(http_office):
    ana = http_office.person()
    _, card = http_office.ask()
    http_office.slack.fail("expired_trigger_id", "views.open", times=1)

    assert "Press the button again" in refusal(ana, card, "reject")
    assert opened(ana, card, "reject")


def test_socket_mode_connects_again_when_asked_and_after_a_failure(socket_office):
    office, slack = socket_office, socket_office.slack
    id, card = office.ask()
    (first,) = slack.sockets

    slack.ask_to_reconnect()
    eventually(lambda: len(slack.sockets) == 2)
    slack.fail("502", "apps.connections.open", times=1)
    slack.close_sockets()
    eventually(lambda: slack.sockets)

    assert first not in slack.sockets
    assert slack.send_envelope({"event": {}}, kind="events_api") is None
    office.person().click(card, "approve")
    assert office.status(id) == "approved"
