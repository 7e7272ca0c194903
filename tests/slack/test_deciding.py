"""A call's life as a manager sees and steers it in Slack."""

import json
from datetime import datetime

from tests.fake_slack.reading import as_text, buttons, inputs, live
from tests.slack.office import CLAIM, REFUND, opened, refusal, shows


def test_a_card_says_what_is_asked_and_follows_the_call_to_its_end(office):
    ana = office.person()
    id, card = office.ask(summary="It arrived broken", on_behalf_of="sam@example.com")

    deadline = int(datetime.fromisoformat(office.call(id)["expires_at"]).timestamp())
    assert card["channel"] == office.channel
    assert live(card) == [
        f"!date^{deadline}^{{date_short_pretty}} at {{time}}",
        f"{office.server.url}/calls/{id}",
    ]
    assert list(buttons(card)) == ["approve", "edit", "respond", "reject"]
    shows(card, f"{office.agent.name} wants to run issue_refund, it says for sam@example.com")
    shows(card, 'order_id: "4471"\namount: 129', "own words, unchecked:\nIt arrived broken", "Rule: refunds")
    shows(card, f"Needs 1 approval from group:{office.group}")

    ana.click(card, "approve")

    # No waiting: the acknowledgement came after the commit.
    call = office.call(id)
    assert (call["status"], call["votes"][0]["by"], call["votes"][0]["via"]) == (
        "approved",
        ana.name,
        "slack",
    )
    assert office.events(id)[-1]["credential"] == f"slack:{ana.id}"
    shows(card, "Approved, not run yet", f"Approved by {ana.name}")
    office.as_agent(id, "claim", **CLAIM)
    office.as_agent(id, "result", status="succeeded", result="a private result", **CLAIM)
    shows(card, " Ran\n")
    assert not buttons(card)
    assert "a private result" not in json.dumps(card)
    assert len(office.cards(id)) == 1


def test_reject_takes_a_reason(office):
    ana = office.person()
    id, card = office.ask()

    assert inputs(opened(ana, card, "reject"))["Reason"]["optional"]
    assert office.status(id) == "pending"
    assert ana.submit({"Reason": "Out of <warranty>"}) == {}

    assert (office.status(id), office.call(id)["reason"], ana.view) == ("rejected", "Out of <warranty>", None)
    shows(card, "Rejected, not run", f"Rejected by {ana.name}: Out of <warranty>")


def test_respond_answers_in_place_of_the_tool(office):
    ana = office.person()
    id, card = office.ask()

    opened(ana, card, "respond")
    assert "Answer" in ana.submit({"Answer": "  "})
    ana.submit({"Answer": "Offer a voucher"})

    assert (office.status(id), office.call(id)["result"]) == ("answered", "Offer a voucher")
    shows(card, "Answered, not run", "Offer a voucher")


def test_an_edit_keeps_types_and_shows_errors_on_their_fields(office):
    too_much = {"name": "cap", "when": "args.amount > 5000", "effect": "deny", "reason": "Ask the board."}
    office.publish(too_much, office.rule(), tools={"issue_refund": {"redact": ["card"]}})
    ana = office.person()
    asked = REFUND | {
        "notify": True,
        "items": [{"sku": 1}],
        "card": "4111111111111111",
        "id": 2**70,
        "pad": " x\0",
    }
    id, card = office.ask(asked)

    view = opened(ana, card, "edit")
    assert "4111111111111111" not in json.dumps([card, view])
    assert "Nothing is changed" in ana.submit()["Reason for the edit"]
    errors = ana.submit({"amount": "50 euros", "items": "[{", "card": "5500"})
    assert ("a number" in errors["amount"], "not JSON" in errors["items"], "redacted" in errors["card"]) == (
        True,
    ) * 3
    assert "Ask the board." in ana.submit({"amount": "9000"})["amount"]
    assert office.status(id) == "pending"
    assert ana.submit({"amount": "50", "order_id": "4472", "notify": "false", "items": '[{"sku": 2}]'}) == {}

    edited = asked | {"amount": 50, "order_id": "4472", "notify": False, "items": [{"sku": 2}]}
    call = office.agent.get(f"/v1/calls/{id}").json()
    assert (call["status"], json.dumps(call["arguments"])) == ("approved", json.dumps(edited))
    shows(card, "amount: 129 → 50", 'order_id: "4471" → "4472"', f"Edited and approved by {ana.name}")


def test_an_edit_of_a_redacted_value_inside_an_argument_is_refused(office):
    office.publish(office.rule(), tools={"issue_refund": {"redact": ["card.number"]}})
    ana = office.person()
    id, card = office.ask({"card": {"number": "4111111111111111", "holder": "Sam"}})
    opened(ana, card, "edit")

    errors = ana.submit({"card": '{"number": "5500000000000004", "holder": "Kim"}'})
    assert ("card.number is redacted" in errors["card"], office.status(id)) == (True, "pending")
    assert ana.submit({"card": '{"number": "[redacted]", "holder": "Kim"}'}) == {}
    stored = office.agent.get(f"/v1/calls/{id}").json()["arguments"]
    assert stored == {"card": {"number": "4111111111111111", "holder": "Kim"}}


def test_an_edit_into_or_out_of_a_two_person_rule_needs_two_and_voids_the_old_card(office):
    office.publish(office.rule(name="large", when="args.amount > 1000", quorum=2), office.rule())
    ana, bob = office.person(), office.person()
    for asked, typed in ((129, 2000), (2000, 50)):
        id, card = office.ask({"amount": asked})
        old_card = dict(card)
        opened(ana, card, "edit")
        ana.submit({"amount": str(typed)})

        shows(card, f"amount: {asked} → {typed}", "Needs 1 more approval")
        assert "edited after you saw it" in refusal(bob, old_card, "approve")
        assert "approved already" in refusal(ana, card, "approve")
        assert office.status(id) == "pending"
        bob.click(card, "approve")
        assert (office.status(id), office.call(id)["arguments"]) == ("approved", {"amount": typed})


def test_an_old_card_of_an_ended_call_changes_nothing(office):
    ana = office.person()
    id, card = office.ask()
    other, old_card = office.submit(), dict(card)
    opened(ana, card, "reject")
    office.as_agent(id, "cancel", reason="The customer left")

    ana.submit()
    assert "The call is cancelled." in as_text(ana.view)
    assert "The call is cancelled." in refusal(ana, old_card, "approve")
    assert "The call is cancelled." in refusal(ana, old_card, "edit")
    assert (office.status(id), office.status(other)) == ("cancelled", "pending")
    shows(card, "Cancelled, not run", "The customer left")


def test_an_unclaimed_approval_can_be_withdrawn(office):
    ana = office.person()
    id, card = office.ask()
    ana.api.post(f"/v1/calls/{id}/decision", json={"action": "approve"}).raise_for_status()
    shows(card, "Approved, not run yet")

    opened(ana, card, "withdraw")
    ana.submit()

    assert office.status(id) == "rejected"


def test_a_standing_approval_covers_the_next_call_without_a_card(office):
    office.publish(office.rule(remember="8h"))
    ana = office.person()
    _, card = office.ask()
    assert buttons(card)["remember"]["text"]["text"] == "Approve for 8 hours"

    ana.click(card, "remember")

    following = office.submit()
    assert (office.status(following), office.deliveries(following)) == ("approved", [])


def test_hostile_text_is_shown_literally_and_nothing_in_it_is_live(office):
    literal = "<!channel> @here <https://x|y> ``` *b* <script> =1+1 &amp; :x:"
    hostile = literal + "\u202e\u200b\x1b[2J"
    id, card = office.ask({"note": hostile, hostile: 1}, summary=hostile, on_behalf_of=hostile, tool=literal)
    view = opened(office.person(), card, "edit")

    assert as_text(card).count(literal + "\\u202e\\u200b\\u001b[2J") == 4
    assert [each for each in live(card) if not each.startswith("!date")] == [
        f"{office.server.url}/calls/{id}"
    ]
    assert not card["unfurls"]
    assert not live(view)
    assert (as_text(card) + as_text(view)).replace("\n", "").isprintable()


def test_long_arguments_are_cut_and_approved_only_after_the_last_page(office):
    ana = office.person()
    arguments = {"body": "word " * 20_000 + "THE END", "amount": 129}
    id, card = office.ask(arguments)
    shows(card, "cut short", "amount: 129")
    assert list(buttons(card)) == ["review", "respond", "reject"]
    assert "not one that Sayso made" in refusal(ana, card, "review", action_id="approve")

    opened(ana, card, "review")
    read = ""
    while ana.view:
        assert office.status(id) == "pending"
        read += "".join(as_text({"blocks": [box]}) for box in ana.view["blocks"][2:])
        ana.submit()

    assert json.loads(read) == arguments
    assert office.status(id) == "approved"


def test_a_failure_shows_its_error_and_an_erasure_empties_the_card(http_office):
    office = http_office
    id, card = office.ask(summary="For Sam Smith")
    office.person().click(card, "approve")
    office.as_agent(id, "claim", **CLAIM)
    office.as_agent(id, "result", status="failed", error="No account for Sam Smith", **CLAIM)
    shows(card, "Failed", "No account for Sam Smith")

    office.server.admin.post(f"/v1/calls/{id}/erase", json={"reason": "Asked to"}).raise_for_status()

    shows(card, "have been erased")
    assert "Sam Smith" not in json.dumps(card)
    assert "order_id" not in json.dumps(card)
