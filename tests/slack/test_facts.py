"""Titles, shown values, context and look-ups in Slack."""

import json

from tests.facts.cards import POSING, look_up, open_shop, refund, secrets_in
from tests.fake_slack.reading import as_text, buttons, live, nodes
from tests.slack.office import opened, refusal, shows
from tests.support.steps import CLAIM, act, ok
from tests.support.waiting import eventually


def shop_of(office, quorum=1):
    return open_shop(office.server, quorum, office.channel), office.person(group="finance")


def test_a_card_leads_with_the_title_and_follows_an_edit(office):
    shop, ana = shop_of(office, quorum=2)
    look_up(shop), look_up(shop, "4472", total=60)
    card = office.card(refund(shop, summary="It broke", context={"ticket": 7})["id"])
    assert as_text(card).splitlines()[1:6] == [
        "Refund 129 on order 4471 (the agent's word)",
        "Order total: 129 (looked up)",
        'Note: "Paid with [redacted], read with [redacted]" (looked up)',
        "Asked for: 129 (the agent's word)",
        f"{shop.agent.name} wants to run issue_refund",
    ]
    assert card["text"].startswith("Approval needed · Refund 129 on order 4471 · ")
    shows(card, "amount: 129", "customer: not looked up", 'Context (the agent\'s word): {"ticket": 7}')

    form = opened(ana, card, "edit")
    assert "Order total: 129 (looked up)" in as_text(form)
    assert ana.submit({"order_id": "4472", "amount": "50"}) == {}
    shows(card, "Refund 50 on order 4472", "Order total: 60 (looked up)")
    assert "Refund 50 on order 4472" in card["text"]
    assert secrets_in(json.dumps([form, card])) == []


def test_only_those_who_may_read_the_call_can_page_through_its_look_ups(office):
    shop, ana = shop_of(office)
    look_up(shop, history="x" * 20_000 + " the end")
    call = refund(shop)
    card, stranger = office.card(call["id"]), office.person()
    assert "xxx" not in as_text(card)
    assert "not among this call's approvers" in refusal(stranger, card, "facts")
    assert stranger.view is None

    first = opened(ana, card, "facts")
    for text in ("order from get_order", "Arguments (the agent's word)", "Result (looked up)", "page 1 of 2"):
        assert text in as_text(first)
    ana.submit()
    assert "the end" in as_text(ana.view) and "submit" not in ana.view
    assert secrets_in(json.dumps([first, ana.view, card])) == []
    assert office.status(call["id"]) == "pending"

    opened(ana, card, "facts")
    ok(shop.admin.patch(f"/v1/principals/{ana.name}", json={"groups": []}))
    ana.submit()
    assert "not among this call's approvers" in as_text(ana.view)


def test_erasing_a_look_up_takes_its_values_off_every_card(office):
    shop, ana = shop_of(office)
    lookups = [look_up(shop, note="Marker"), look_up(shop, "2", note="Marker", status="delivered")]
    asked, unknown = refund(shop), refund(shop, "2", claim_token=CLAIM)
    ok(act(shop.agent, unknown, "result", claim_token=CLAIM, status="unknown"))
    cards = [office.card(call["id"]) for call in (asked, unknown)]
    for call, card in zip((asked, unknown), cards, strict=True):
        shows(card, "Marker")
        office.drained(call["id"])
    for lookup in lookups:
        shop.erase(lookup)
    eventually(lambda: "Marker" not in json.dumps([office.cards(asked["id"]), office.cards(unknown["id"])]))
    shows(cards[0], "Refund 129 on order 4471", "Asked for: 129")
    view = as_text(opened(ana, cards[0], "facts"))
    assert "order: its look-up was erased" in view and "Marker" not in view


def test_a_card_says_that_the_call_was_denied_at_its_claim(http_office):
    shop, ana = shop_of(http_office)
    look_up(shop)
    call = refund(shop)
    card = http_office.card(call["id"])
    ana.click(card, "approve")
    look_up(shop, status="refunded")
    shop.claim(call)
    shows(card, "Denied, not run", "Approved, but then denied when the agent came to run it", "not-twice")
    assert not buttons(card)


def test_a_title_cannot_mention_format_or_pose_as_a_looked_up_value(http_office):
    shop, _ = shop_of(http_office)
    call = refund(shop, POSING, context={"to": "<!here>"})
    card = http_office.card(call["id"])
    assert [each for each in live(card) if not each.startswith("!date^")] == [
        f"{shop.server.url}/calls/{call['id']}"
    ]
    assert not {*"*@<\n\u202e"} & {*card["text"]}
    title, value = as_text({"blocks": card["blocks"][1:2]}).splitlines()
    assert title.startswith("Refund 129 on order 7\\nOrder total") and value.startswith("Asked for")
    ours = [node["text"] for node in nodes(card["blocks"][1]) if node.get("style") == {"italic": True}]
    assert ours == [" (the agent's word)"] * 2
    assert "facts" not in buttons(card)


def test_a_card_says_how_much_of_a_limit_is_used(office):
    shop, _ = shop_of(office)
    rule = "{name: few, effect: allow, limit: {max: 1, per: 1h}}"
    shop.server.publish(f"rules: [{rule}, {{name: ask, effect: ask, slack_channel: {office.channel}}}]")
    shop.refund()
    shows(office.card(shop.refund()["id"]), "the rule few. Earlier calls had already used 1 of that limit.")


def test_a_card_shows_all_of_a_long_context_and_that_the_agent_has_left(office):
    shop, _ = shop_of(office)
    folder = "/deep" * 200 + "/billing"
    call = refund(shop, context={"cwd": folder, "roots": [folder], "mcp": {"server_name": "files"}})
    shows(
        office.card(call["id"]), '/billing", "roots": ["/deep', '/billing"], "mcp": {"server_name": "files"}}'
    )
    ok(act(shop.agent, call, "presence", waiting=False))
    eventually(lambda: "The agent stopped waiting on" in as_text(office.card(call["id"])))
