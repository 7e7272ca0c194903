"""What needs settings of its own, or a server that may be killed."""

import pytest

from tests.fake_slack.reading import as_text
from tests.fake_slack.workspace import CHANNEL
from tests.slack.office import Office, connected, opened, refusal, shows
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    with connected(tmp_path_factory.mktemp("own"), "http", slack_heads_channel=CHANNEL) as pair:
        yield Office(*pair)


def test_the_logs_signed_head_is_posted(office):
    head = eventually(
        lambda: [message for message in office.slack.messages if message["channel"] == CHANNEL]
    )[0]

    origin = office.server.admin.get("/v1/audit/head").text.partition("\n")[0]
    assert f"\n{origin}\n" in as_text(head)
    assert f"\n\n— {origin} " in as_text(head)


def test_nobody_is_linked_by_email_unless_the_setting_says_so(office):
    id, card = office.ask()

    assert "does not know you" in refusal(office.person(linked=False), card, "approve")
    assert office.status(id) == "pending"


def test_cards_open_modals_and_queued_posts_outlive_the_process(office):
    ana = office.person()
    id, card = office.ask()
    opened(ana, card, "edit")
    office.drained(id)
    with office.slack.outage("down"):
        queued = office.submit()
        eventually(lambda: office.deliveries(queued, channel="slack")[0]["detail"])
        office.server.kill()
    office.server.start()

    ana.submit({"amount": "50"})

    shows(card, "Approved, not run yet", "amount: 129 → 50")
    assert office.card(queued)
