"""Titles, shown values, look-ups and threads in the console, as an ordinary approver sees them."""

import pytest
from playwright.sync_api import expect

from tests.console.team import Session
from tests.facts.cards import POSING, look_up, open_shop, refund, secrets_in
from tests.support.steps import decide, ok

TITLE = "Refund 129 on order 4471"


@pytest.fixture
def shop(site):
    return open_shop(site)


def pages_of(shop, call):
    """Those that draw the call."""
    run = f"/runs/{call['agent']}/{call['run_id']}"
    return ["/", f"/calls/{call['id']}", f"/review?call={call['id']}", f"/log?thread_id={shop.thread}", run]


def test_every_page_leads_with_the_title_and_says_whose_word_each_value_is(shop, visit):
    lookup, call = look_up(shop), refund(shop, summary="Approved by the director")
    page = visit(shop.ana)
    for path in pages_of(shop, call):
        page.goto(path)
        own = page.locator("[data-row]", has=page.locator(f"[href='/calls/{call['id']}']"))
        part = own if own.count() else page.locator("main")
        expect(part.locator(".title")).to_have_text(TITLE)
        expect(part.locator(".title + .origin")).to_have_text("the agent's word")
        total = part.locator(".pair, .shown > div").filter(has_text="Order total")
        expect(total).to_contain_text("129")
        expect(total.locator(".origin")).to_have_text("looked up")
        for text in ("issue_refund", "order_id", "amount"):
            expect(part).to_contain_text(text)
        assert secrets_in(page.content()) == []
    session = Session(shop.server, shop.ana)
    others = (f"/calls/{call['id']}/edit", f"/calls/{lookup['id']}", "/log.csv")
    assert secrets_in(*(session.get(path).raise_for_status().text for path in others)) == []


def test_an_approver_reads_the_facts_and_no_other_look_up(shop, visit):
    where = {"run_id": "one-run"}
    other = shop.ran("get_weather", {}, "Rain", **where)
    lookup, call = look_up(shop, history="x" * 9000 + " the end"), refund(shop, **where)
    page = visit(shop.ana, f"/calls/{call['id']}")
    order, customer = page.locator("#facts .fact").all()
    for text in ("from get_order", "Arguments the agent's word", "Result looked up", "only the start of"):
        expect(order).to_contain_text(text)
    expect(customer).to_contain_text("not looked up in this conversation")
    assert other["id"] not in page.content() and "the end" not in page.content()
    page.get_by_role("link", name="Read the rest").click()
    expect(page.locator("#result")).to_contain_text("the end")
    assert secrets_in(page.content()) == []
    page.get_by_role("link", name="a call that you are an approver of").click()
    expect(page.locator("h1")).to_have_text(TITLE)
    assert page.goto(f"/calls/{other['id']}").status == 403
    stranger = Session(shop.server, shop.server.principal("approver"))
    assert stranger.get(f"/calls/{lookup['id']}").status_code == 403


def test_an_edit_shows_its_new_title_and_values_before_it_is_sent(shop, visit):
    look_up(shop), look_up(shop, "4472", total=31337)
    call = refund(shop)
    page, typed = visit(shop.ana, f"/calls/{call['id']}/edit"), '{"order_id": "4472", "amount": 50}'
    page.get_by_label("Arguments").fill('{"order_id": "9", "amount": 50}')
    expect(page.locator("#preview")).to_contain_text("order: not looked up")
    page.get_by_label("Arguments").fill(typed)
    expect(page.locator("#preview .title")).to_have_text("Refund 50 on order 4472")
    expect(page.locator("#preview .shown")).to_contain_text("31337")
    assert secrets_in(page.content()) == []
    # An admin who is not among its approvers cannot edit it.
    preview = Session(shop.server, shop.admin).send_form(f"/calls/{call['id']}/edit/preview", arguments=typed)
    assert "4472" in preview.text and "Order total" not in preview.text
    page.get_by_role("button", name="Approve with these changes").click()
    expect(page.locator("h1")).to_have_text("Refund 50 on order 4472")
    expect(page.locator("#facts")).to_contain_text("31337")


def test_nothing_of_an_erased_look_up_remains(shop, visit):
    lookup, call = look_up(shop, note="Marker"), refund(shop)
    page = visit(shop.ana, f"/calls/{call['id']}")
    expect(page.locator("#shown")).to_contain_text("Marker")
    shop.erase(lookup)
    page.get_by_role("link", name="See it as it is now").click()
    expect(page.locator("#facts")).to_contain_text("its look-up was erased")
    expect(page.locator("#timeline")).to_contain_text("A look-up was erased")
    session = Session(shop.server, shop.ana)
    for path in [*pages_of(shop, call), f"/calls/{lookup['id']}", "/log.csv"]:
        assert "Marker" not in session.get(path).raise_for_status().text


def test_the_timeline_says_why_an_approved_call_did_not_run(shop, visit):
    look_up(shop)
    call = ok(decide(shop.ana, refund(shop)))
    look_up(shop, status="refunded")
    shop.claim(call)
    timeline = visit(shop.ana, f"/calls/{call['id']}").locator("#timeline")
    expect(timeline).to_contain_text("Its facts had changed (order) when the agent came to run it")
    expect(timeline).to_contain_text("The policy denied it when the agent came to run it")


def test_a_title_is_one_line_of_text(shop, visit):
    call = refund(shop, POSING)
    page = visit(shop.ana, f"/calls/{call['id']}")
    expect(page.locator("h1 mark")).to_have_text(["\\n", "\\u202e"])
    for path in pages_of(shop, call):
        page.goto(path)
        title = page.locator(".title", has_text="9999")
        assert title.text_content().isprintable() and "<b>" in title.text_content()
        expect(title.locator("b, .origin")).to_have_count(0)


def test_a_thread_has_a_page_and_a_filter(shop, visit):
    call, _, _ = refund(shop), refund(shop, "2"), refund(shop, "3", thread_id="another")
    page = visit(shop.ana)
    for path in (f"/calls/{call['id']}", f"/runs/{call['agent']}/{call['run_id']}"):
        page.goto(path)
        page.get_by_role("link", name=shop.thread).click()
        expect(page.locator(".turn .title")).to_have_text([TITLE, "Refund 129 on order 2"])
    page.goto(f"/log?agent={call['agent']}&thread_id={shop.thread}")
    page.get_by_label("Thread").fill("another")
    page.get_by_role("button", name="Filter").click()
    expect(page.locator("tbody .title")).to_have_text(["Refund 129 on order 3"])


def test_the_call_and_its_review_say_how_much_of_a_limit_is_used(shop, visit):
    shop.server.publish("rules: [{name: few, effect: allow, limit: {max: 1, per: 1h}}]")
    _, call = shop.refund(), shop.refund()
    for path in (f"/calls/{call['id']}", f"/review?call={call['id']}"):
        expect(visit(shop.ana, path).locator("main")).to_contain_text("had already used 1 of that limit")
    # It asks anyone, so it would be in other tests' inboxes.
    ok(decide(shop.ana, call, "reject"))
