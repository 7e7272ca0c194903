import csv
import json
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from tests.console.team import Session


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
    rows = csv.DictReader(download(page, "link", "Export CSV").read_text().splitlines())
    assert [(row["id"], row["reason"]) for row in rows] == [(rejected, "'=1+1")]

    page.get_by_role("link", name=team.run_id).click()
    expect(page.locator(".timeline .status")).to_have_text(["Succeeded", "Rejected", "Pending"])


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
