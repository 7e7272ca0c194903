"""What did not come from Slack, or is not as Sayso made it, changes nothing."""

import time

import httpx

from tests.fake_slack.person import signed
from tests.fake_slack.reading import as_text, buttons
from tests.slack.office import opened, refusal
from tests.support.waiting import eventually


def test_a_wrong_stale_or_missing_signature_is_refused(http_office):
    office = http_office
    id, card = office.ask()
    click, now = office.person().press(card, "approve"), int(time.time())
    good = signed(click)
    for request in (
        signed(click, secret="another"),
        signed(click, at=now - 400),
        signed(click, at=now + 400),
        signed(click, at="soon"),
        signed(click, at="9" * 5000),
        good | {"content": good["content"] + b"&more"},
        good | {"content": b"\xff"},
        good | {"headers": good["headers"] | {"X-Slack-Signature": b"v0=\xe9"}},
        good | {"headers": {}},
    ):
        reply = office.agent.post("/slack/interactions", **request)
        assert (reply.status_code, reply.json()["code"]) == (401, "unauthenticated")
    assert office.agent.post("/slack/interactions", **signed(b"x" * 3_000_000)).status_code == 413
    for body, status in ((b"ssl_check=1&token=x", 200), (b"payload=%7B", 422), (b"", 422)):
        assert office.agent.post("/slack/interactions", **signed(body)).status_code == status
    assert office.status(id) == "pending"

    assert httpx.post(office.slack.request_url, **good).status_code == 200
    assert office.status(id) == "approved"


def test_without_a_signing_secret_no_click_is_taken_over_http(socket_office, sqlite_server):
    id, card = socket_office.ask()
    request = signed(socket_office.person().press(card, "approve"), secret="")

    for server in (socket_office.server, sqlite_server):
        assert httpx.post(f"{server.url}/slack/interactions", **request).status_code == 404
    assert socket_office.status(id) == "pending"


def test_a_replayed_click_does_not_count_even_once_it_could(office):
    bob = office.person(group="sales")
    id, card = office.ask()
    click = bob.press(card, "approve")
    bob.send(click)
    office.server.admin.patch(
        f"/v1/principals/{bob.name}", json={"groups": [office.group]}
    ).raise_for_status()
    events = office.events(id)

    bob.send(click)

    assert (office.status(id), office.events(id)) == ("pending", events)
    bob.click(card, "approve")
    assert office.status(id) == "approved"


def test_an_unknown_payload_is_acknowledged_and_ignored(office):
    ana = office.person()
    id, card = office.ask()
    click = ana.press(card, "approve")
    changes = [
        {"type": "shortcut"},
        {"actions": []},
        {"actions": [{}]},
        {"user": None},
        {"user": {"id": "U\0"}},
    ]

    for payload in (None, [], "text", {}, {"type": "view_submission"}, *(click | each for each in changes)):
        assert not ana.send(payload)

    assert office.status(id) == "pending"


def test_a_value_that_sayso_did_not_make_for_that_button_is_refused(office):
    ana = office.person()
    id, card = office.ask()
    other = office.submit()
    approve, reject = (buttons(card)[name]["value"] for name in ("approve", "reject"))

    for value in (
        "",
        id,
        "é\ud800",
        approve.replace(id, other),
        approve[:-1],
        reject,
        reject.replace("reject", "approve"),
    ):
        ana.send(ana.press(card, "approve", value=value))
    assert "not one that Sayso made" in refusal(ana, card, "approve", action_id="remember")
    opened(ana, card, "reject")["private_metadata"] = approve
    ana.submit()

    assert "not one that Sayso made" in as_text(ana.view)
    assert (office.status(id), office.status(other)) == ("pending", "pending")


def test_a_click_cannot_turn_another_message_into_a_card(http_office):
    office, ana = http_office, http_office.person()
    id, card = office.ask()
    other = office.slack.chat_postMessage(office.channel, text="Something else")["message"]
    click = ana.press(card, "approve")

    ana.send(click | {"container": click["container"] | {"message_ts": other["ts"]}, "message": dict(other)})

    eventually(lambda: "Approved" in as_text(card))
    office.drained(id)
    assert as_text(other) == "Something else"
