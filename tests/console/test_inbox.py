import re

import pytest
from playwright.sync_api import expect

from tests.console.team import Session, Team
from tests.support.server import Server


@pytest.fixture
def quiet_server(new_database, tmp_path):
    """The shared ones hold calls that ask anyone."""
    with Server(tmp_path, new_database()) as running:
        yield running


def listed(reply):
    return re.findall(r'id="open-(call_\w+)"', reply.text)


def test_it_lists_my_calls_by_deadline_with_unknown_outcomes_first_and_my_votes_last(quiet_server):
    server = quiet_server
    Team(server).submit(expires_in=600)
    team = Team(server)
    later, sooner, unknown, done = (team.submit(expires_in=seconds) for seconds in (900, 800, 700, 700))
    voted = team.submit(arguments={"amount": 2000}, expires_in=700)
    for id in (unknown, done, voted):
        team.decide(team.ana, id)
    team.run(unknown, "unknown")
    assert listed(Session(server, team.ana).get("/")) == [unknown, sooner, later, voted]
    assert listed(Session(server, team.ben).get("/")) == [unknown, voted, sooner, later]


def test_a_backlog_has_pages(site, team):
    ids = [team.submit() for _ in range(52)]
    session = Session(site, team.ana)
    assert [listed(session.get(f"/?page={page}")) for page in (1, 2)] == [ids[:50], ids[50:]]


def test_it_follows_new_and_decided_calls_and_keeps_the_selection_and_focus(team, visit):
    team.submit("kept")
    gone = team.submit("gone")
    page = visit(team.ana)
    page.keyboard.press("j")
    page.keyboard.press("x")
    team.submit("urgent", expires_in=600)
    team.decide(team.ben, gone)
    team.submit("last")
    expect(page.locator("#inbox .tool")).to_have_text(["urgent", "kept", "last"])
    expect(page).to_have_title("(3) Inbox · Sayso")
    expect(page.locator("#waiting")).to_have_text("3")
    expect(page.get_by_label("Select kept")).to_be_checked()
    expect(page.get_by_role("link", name="kept")).to_be_focused()
    expect(page.get_by_role("button", name="Review 1 selected")).to_be_enabled()


def test_a_call_is_approved_by_keyboard_alone_and_never_by_one_key(team, visit):
    team.submit()
    id = team.submit()
    page = visit(team.ana)
    with page.expect_navigation():
        page.keyboard.type("jj\n")
    page.keyboard.type("rjava")
    page.keyboard.press("Escape")
    page.keyboard.press("a")
    expect(page.get_by_role("button", name="Approve", exact=True)).to_be_focused()
    assert team.call(id)["status"] == "pending"
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert (team.call(id)["status"], team.call(id)["reason"]) == ("approved", "java")
    page.keyboard.type("gl")
    expect(page).to_have_title("Log · Sayso")


def test_several_are_decided_at_once_each_as_it_was_shown(team, visit):
    plain, left_out = team.submit("plain", {"text": "x" * 200 + "tail"}), team.submit("left_out")
    edited = team.submit(arguments={"amount": 2000})
    page = visit(team.ana)
    page.get_by_label("Select all").check()
    page.get_by_role("button", name="Review 3 selected").click()
    expect(page.locator(".arguments").first).to_contain_text("tail")
    page.get_by_label("Include left_out").uncheck()
    team.decide(team.ben, edited, "edit", arguments={"amount": 4000})
    page.get_by_role("button", name="Approve selected").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("You approved 1 of 2")
    expect(page.locator(".fault")).to_contain_text("not the ones that were reviewed")
    assert [team.call(id)["status"] for id in (plain, left_out, edited)] == ["approved", "pending", "pending"]
