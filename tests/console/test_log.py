import codecs
import csv
import html
import json
import re
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from tests.console.team import Session
from tests.facts.cards import CARD, look_up, open_shop, refund, secrets_in
from tests.support.server import unique
from tests.support.steps import LEASE, decide, ok, post


def download(page, role, name):
    with page.expect_download() as arriving:
        page.get_by_role(role, name=name).click()
    return arriving.value.path()


def test_filters_stay_in_the_url_and_govern_the_list_the_charts_and_the_csv(site, team, visit):
    team.run(team.submit("get_order"))
    rejected = team.submit()
    team.decide(team.ana, rejected, "reject", reason="=1+1")
    team.submit()
    page = visit(site.principal("auditor"))
    page.get_by_label("Agent", exact=True).fill(team.agent.name)
    page.get_by_role("button", name="Filter").click()
    expect(page).to_have_url(f"/log?agent={team.agent.name}")
    expect(page.locator("tbody .status")).to_have_text(["Pending", "Rejected", "Succeeded"])
    expect(page.locator(".outcomes b")).to_have_text(["1", "1", "1", "0"])
    assert page.locator(".plot").first.locator("rect").count() == 3

    page.get_by_role("link", name="Refused or failed").click()
    expect(page.locator("tbody .status")).to_have_text(["Rejected"])
    exported = download(page, "link", "Export CSV")
    assert exported.read_bytes().startswith(codecs.BOM_UTF8)
    rows = csv.DictReader(exported.read_text("utf-8-sig").splitlines())
    assert [(row["id"], row["reason"]) for row in rows] == [(rejected, "'=1+1")]

    page.get_by_role("link", name=team.run_id).click()
    expect(page.locator(".timeline .status")).to_have_text(["Succeeded", "Rejected", "Pending"])

    page.goto(f"/log?agent={team.agent.name}&decided_by=nobody")
    expect(page.get_by_role("alert")).to_contain_text(
        "“Decided by” must be a principal's name or email, and nobody is neither"
    )
    page.get_by_label("Decided by").fill(team.ana.name)
    page.get_by_label("Decided from").fill("2020-01-01")
    page.get_by_label("Argument value").fill("4471")
    page.get_by_role("button", name="Filter").click()
    expect(page.locator("tbody .status")).to_have_text(["Rejected"])


def test_a_run_and_a_thread_show_statuses_results_edits_and_facts_but_no_secret(site):
    shop, run_id = open_shop(site), unique("run")
    look_up(shop)
    ok(post(shop.agent, f"/v1/runs/{run_id}/start", lease_token=LEASE, framework="x", thread_id=shop.thread))
    call = refund(shop, run_id=run_id, lease_token=LEASE)
    ok(decide(shop.ana, call, "edit", arguments={"order_id": "4471", "amount": 50}))
    shop.claim(call)
    shop.end(call, {"receipt": "<b>R-9</b>", "to": CARD})
    ok(post(shop.agent, f"/v1/runs/{run_id}/finish", lease_token=LEASE, status="finished"))
    for person in (site.admin, shop.ana):
        for path in (f"/runs/{call['agent']}/{run_id}", f"/threads/{call['agent']}/{shop.thread}"):
            page = Session(site, person).get(path).text
            words = " ".join(html.unescape(re.sub("<[^>]*>", " ", page)).split())
            assert "Edited amount 129 to 50" in words and 'Result {"receipt":"<b>R-9</b>"' in words
            assert 'order from get_order {"order_id":"4471","status":"lost"' in words
            assert ("Finished" in words) == (person is site.admin)
            # In the thread an admin also reads the look-up for its own sake, where the card is no secret.
            assert secrets_in(page) == [CARD] * (person is site.admin and "threads" in path)


def test_the_evidence_file_verifies_with_the_key_that_the_log_shows(site, team, visit):
    id = team.submit()
    team.decide(team.ana, id)
    page = visit(site.principal("auditor"), f"/calls/{id}")
    evidence = download(page, "button", "Evidence file")
    assert json.loads(evidence.read_text())["call"] == id
    page.goto("/log")
    assert page.text_content("#note").count("\n") == 5
    verify = [
        Path(sys.executable).with_name("sayso-verify"),
        evidence,
        "--key",
        page.text_content("#head code"),
    ]
    done = subprocess.run(verify, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stdout + done.stderr
    assert Session(site, team.ana).send_form(f"/calls/{id}/evidence").status_code == 403


def test_a_call_can_be_read_in_each_state(site, team):
    session = Session(site, site.admin)
    cancelled, erased, running = team.submit(), team.submit(), team.submit("get_order", claim_token="t" * 16)
    team.agent.post(f"/v1/calls/{cancelled}/cancel", json={"reason": "Moved on"})
    team.decide(team.ana, erased, "edit", arguments={"amount": 5})
    team.run(erased, "failed", error="Declined")
    assert "Declined" in session.get(f"/calls/{erased}").text
    site.admin.post(f"/v1/calls/{erased}/erase", json={"reason": "Asked"}).raise_for_status()
    expected = {
        cancelled: "Moved on",
        erased: "were erased",
        running: "allowed it without asking",
        team.submit(arguments={"amount": 9000}): "Over the cap.",
        team.submit(expires_in=0.001): "Nobody decided in time.",
    }
    for id, words in expected.items():
        assert words in session.get(f"/calls/{id}").text
    for path in (f"/log?run_id={team.run_id}", f"/runs/{team.agent.name}/{team.run_id}"):
        assert session.get(path).text.count('class="tool" href') == len(expected)
