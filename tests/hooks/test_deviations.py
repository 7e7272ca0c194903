"""The server's side of a tool that ran with other arguments than were approved."""

import csv
import json
import zipfile

import pytest

from app.config import Settings
from app.db import open_database
from sayso.verify.command import main as verify
from tests.console.team import Session
from tests.email.mail_server import MailServer
from tests.fake_slack.server import FakeSlack
from tests.support.commands import sayso_in
from tests.support.receiver import Receiver
from tests.support.server import Server
from tests.support.steps import CLAIM, act, events, ok, read, refusal, submit
from tests.support.waiting import eventually
from tests.teams.workflow import Card

POLICY = """
default: allow
facts:
  order: {from: [get_order], match: {args.order_id: args.order_id}}
rules:
  - {name: look-first, tools: [ship], when: facts.order == null, effect: deny}
tools:
  issue_refund: {redact: [card]}
"""
ASKED, RAN = {"amount": 1, "card": "4111-asked"}, {"amount": "<b>900</b>", "card": "5500-other"}


def ran(agent, ran_with, status="succeeded", **fields):
    call = ok(submit(agent, **{"arguments": ASKED, "claim_token": CLAIM} | fields))
    return ok(
        act(agent, call, "result", claim_token=CLAIM, status=status, result="5500-other", ran_with=ran_with)
    )


@pytest.fixture
def everything(new_database, tmp_path):
    with MailServer(tmp_path) as smtp, FakeSlack() as slack, Receiver() as teams:
        settings = smtp.settings() | slack.settings() | {"teams_webhook_ops": f"{teams.url}/ops"}
        with Server(tmp_path, new_database(), teams_default="ops", **settings) as server:
            server.publish(POLICY)
            yield server, smtp, teams


def test_it_is_logged_marked_counted_and_announced_and_its_secrets_are_masked_and_erased(
    everything, tmp_path
):
    server, smtp, teams = everything
    admin, agent = server.principal("admin", email="root@example.com"), server.principal("agent")
    assert ran(agent, ASKED | {"amount": 1.0})["deviated_at"] is None
    call, second, third = ran(agent, RAN), ran(agent, RAN, "unknown"), ran(agent, {}, "failed")
    assert (call["arguments"], call["ran_with"]) == (ASKED, RAN)
    for _ in range(2):
        ok(act(agent, second, "result", claim_token=CLAIM, status="succeeded", ran_with=RAN))
    for each in (call, second):
        [event] = [event for event in events(admin, each) if event["type"] == "call.deviated"]
        assert event["payload"] == {"ran_with": RAN | {"card": "[redacted]"}}
    assert "sayso_calls_deviated 3.0" in admin.get("/metrics").text
    assert len(ok(admin.get("/v1/calls?deviated=true"))["items"]) == 3
    console = Session(server, admin)
    page = console.get(f"/calls/{call['id']}").text
    assert "What ran instead" in page and "&lt;b&gt;900" in page
    assert console.get("/log?deviated=true").text.count('tag warn">Not as approved') == 3

    def alarms(of):
        found = ok(admin.get("/v1/deliveries", params={"subject": of["id"]}))["items"]
        return sorted((one["channel"], one["status"]) for one in found if "alarms" in one["channel"])

    eventually(lambda: alarms(call) == [(f"{name}-alarms", "sent") for name in ("email", "slack", "teams")])
    assert alarms(second) == []
    [mail] = [mail for mail in smtp.to("root@example.com") if "not approved" in mail.subject]
    assert call["id"] in mail.text
    assert any("not approved" in Card(one.body).text for one in teams.received["/ops"])
    shown = json.dumps([read(admin, call), events(admin, call)]) + page + mail.text
    assert "5500-other" not in shown
    assert sayso_in(server.environment(), "audit", "check").stdout.startswith("OK")
    (report := tmp_path / "report.zip").write_bytes(admin.get("/v1/audit/report?since=2020-01-01").content)
    assert verify([str(report), "--key", admin.get("/v1/audit/key").text]) == 0
    rows = csv.DictReader(zipfile.ZipFile(report).read("calls.csv").decode("utf-8-sig").splitlines())
    assert {row["id"]: row["deviated_at"] for row in rows}[call["id"]] == call["deviated_at"]

    erased = ok(act(admin, call, "erase", reason="On request"))
    assert (erased["ran_with"], erased["deviated_at"]) == (None, call["deviated_at"])
    assert "<b>900" not in json.dumps(events(admin, call))
    assert "not approved" in console.get(f"/calls/{call['id']}").text
    database = open_database(Settings(data_dir=tmp_path / "data", database_url=server.database_url))
    with database.engine.begin() as connection:
        # As release 0.1.0 would erase it, and as a forger would hide it.
        connection.exec_driver_sql(f"UPDATE calls SET erased_at = created_at WHERE id = '{second['id']}'")
        connection.exec_driver_sql(
            f"UPDATE calls SET deviated_at = NULL, ran_with = NULL WHERE id = '{third['id']}'"
        )
    database.engine.dispose()
    assert read(agent, second)["ran_with"] is None
    found = sayso_in(server.environment(), "audit", "check").stdout
    assert "deviated_at, ran_with" in found and call["id"] not in found


def test_such_a_look_up_is_no_fact_and_hides_earlier_ones(desk):
    desk.server.publish(POLICY)
    one, two = {"order_id": "1"}, {"order_id": "2"}
    ran(desk.agent, None, tool="get_order", arguments=one)
    assert ok(submit(desk.agent, tool="ship", arguments=one))["status"] == "approved"
    ran(desk.agent, one, tool="get_order", arguments=two)
    assert [ok(submit(desk.agent, tool="ship", arguments=each))["status"] for each in (one, two)] == [
        "denied"
    ] * 2


def test_only_the_holder_of_the_claim_can_report_it(desk):
    call = ok(submit(desk.agent, tool="Read", claim_token=CLAIM))
    report = act(desk.agent, call, "result", claim_token=CLAIM[::-1], status="failed", ran_with=RAN)
    assert refusal(report) == (409, "lease_lost") and read(desk.agent, call)["deviated_at"] is None
