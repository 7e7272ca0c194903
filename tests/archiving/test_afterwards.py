"""Calls of every kind are archived, and then everything is asked of the service and of the file."""

import json
import re
import time
import zipfile
from contextlib import closing
from datetime import datetime
from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from app.db.cached import FRESH_SECONDS
from app.models import metadata
from sayso import Conflict, Sayso
from tests.archiving.conftest import calls_in, lines_of, now
from tests.audit.logs import drop_guards
from tests.audit.trail import CARD, Trail, sayso
from tests.console.team import Session
from tests.facts import shop
from tests.support.steps import CLAIM, act, decide, ok, refusal, submit


@pytest.fixture(scope="module")
def past(operator):
    server, file = operator.server, operator.folder / "old.jsonl"
    server.publish(shop.POLICY)
    desk = shop.Shop(server)
    lookup = desk.look_up()
    refund = desk.ran("issue_refund", {"order_id": "1", "amount": 20}, "Refunded")
    trail = Trail(server)
    trail.every_kind()
    erased, waiting = ok(trail.erase(trail.refund("Forgotten"))), trail.submit()
    with Sayso(server.url, desk.agent.key) as client:
        assert read_order(client, []) == ["ran"]
    ok(server.admin.get("/v1/calls?value=129"))
    (operator.folder / "old-head").write_bytes(server.admin.get("/v1/audit/head").content)
    before = now()
    later = trail.refund()
    code, printed = sayso(server, "archive", "--before", before, "--to", file)
    assert code == 0, printed
    time.sleep(FRESH_SECONDS)
    return SimpleNamespace(**locals())


def read_order(client, ran):
    @client.tool
    def get_order(order_id: str) -> str:
        ran.append("ran")
        return "delivered"

    with client.run("by-the-client"):
        get_order("1")
    return ran


def test_ended_calls_leave_every_table_and_the_rest_stay(operator, past):
    gone = calls_in(past.file)
    assert {past.lookup["id"], past.refund["id"], past.erased["id"]} < gone
    assert f"Calls moved: {len(gone)}, to archive 1 (old.jsonl" in past.printed
    assert operator.has(past.waiting) and operator.has(past.later)
    holding = {
        table
        for table in metadata.tables
        if any(id in str(operator.sql(f"SELECT * FROM {table}")) for id in gone)
    }
    # The event is the making of a standing approval, or names a look-up. Neither says what a call said.
    assert holding - {"events"} == {"archived_calls", "charges"}
    assert not gone & {call for (call,) in operator.sql("SELECT call FROM events")}
    assert operator.audit("check").startswith("OK")


def test_the_file_has_captions_and_nothing_that_was_erased_or_redacted(past):
    text = past.file.read_text()
    assert "Refund 20 on order 1" in text and "Sam" in text
    redacting = [line for line in text.splitlines() if re.search(r'tool\\":\\"(refund|charge)', line)]
    assert redacting and CARD not in "".join(redacting) and "Forgotten" not in text
    assert past.file.stat().st_mode & 0o077 == 0


def test_a_repeat_is_never_granted_and_names_the_archive(operator, past):
    repeat = {name: past.lookup[name] for name in ("run_id", "call_id", "tool", "arguments")}
    reply = submit(past.desk.agent, **repeat, claim_token=CLAIM)
    assert refusal(reply) == (409, "archived") and "archive 1 (old.jsonl" in reply.json()["detail"]
    assert ok(submit(past.trail.agent, **repeat, claim_token=CLAIM))["granted"]
    ran = []
    with Sayso(past.server.url, past.desk.agent.key) as client, pytest.raises(Conflict, match="archive 1"):
        read_order(client, ran)
    assert not ran


def test_whoever_may_know_of_the_call_is_told_where_it_is(operator, past):
    call, admin = past.refund, operator.admin
    replies = [admin.get(f"/v1/calls/{call['id']}{part}") for part in ("", "/events", "/evidence", "/result")]
    replies += [act(past.desk.agent, call, "claim", claim_token=CLAIM), decide(past.desk.ana, call)]
    replies.append(act(admin, call, "erase", reason="Asked to"))
    assert {*map(refusal, replies)} == {(409, "archived")}
    for stranger in (past.trail.agent, past.server.principal("auditor", agents=["another"])):
        assert refusal(stranger.get(f"/v1/calls/{call['id']}")) == (404, "not_found")


def test_each_answer_that_reaches_the_archived_period_says_so(operator, past, caplog):
    admin, before = operator.admin, past.before
    with Sayso(past.server.url, past.server.admin.key) as client:
        assert client.list_calls().archived_before == datetime.fromisoformat(before)
        assert [*client.iter_calls()] and caplog.text.count("leaves out the archived calls") == 1
    for route in ("/v1/calls", "/v1/stats"):
        assert ok(admin.get(route))["archived_before"] == before
        for query in ({"since": before}, {"decided_since": before}, {"status": "pending"}):
            assert "archived_before" not in ok(admin.get(route, params=query))
    assert ok(admin.get("/v1/audit/events"))["archived_before"] == before
    erasure = {"on_behalf_of": "Sam", "reason": "Asked to", "dry_run": True}
    assert ok(admin.post("/v1/calls/erase", json=erasure))["archived_before"] == before
    headers = admin.get("/v1/calls?format=csv").headers
    assert headers["Sayso-Archived-Before"] == before and "except-archived" in headers["Content-Disposition"]
    with closing(Session(past.server, admin)) as browser:
        agent = past.desk.agent.name
        for page in ("/log", "/log/charts", "/admin/erasure", f"/threads/{agent}/{past.desk.thread}"):
            assert "archived" in browser.get(page).text, page
        assert "old.jsonl" in browser.get(f"/calls/{past.refund['id']}").text
        assert "archived" not in browser.get("/log", params={"since": before}).text


def test_proofs_hold_for_the_file_the_export_and_a_remaining_call(operator, past, verified, tmp_path):
    assert verified(past.file).startswith("OK: the archive's")
    export = [*operator.export(tmp_path), "--previous-head", operator.folder / "old-head"]
    events = sum("leaf" in line for line in lines_of(past.file))
    assert f"NOT IN THIS FILE: {events} of them are archived" in verified(*export)
    whole = verified(*export, "--archive", past.file)
    assert f"{events} of them are in the archives" in whole and "extends" in whole and "NOT IN" not in whole
    (tmp_path / "evidence").write_bytes(operator.admin.get(f"/v1/calls/{past.later['id']}/evidence").content)
    assert verified(tmp_path / "evidence").startswith("OK")


def test_a_report_says_whether_its_period_is_whole(operator, past, verified, tmp_path):
    for since, is_whole in (("2020-01-01", False), (past.before, True)):
        (report := tmp_path / "report.zip").write_bytes(
            operator.admin.get("/v1/audit/report", params={"since": since}).content
        )
        printed = verified(report, "--archive", past.file)
        assert printed.startswith("OK") and ("EXCEPT THOSE THAT ARE ARCHIVED" not in printed) == is_whole
        assert (b"old.jsonl" not in zipfile.Path(report, "summary.html").read_bytes()) == is_whole


def first(lines, field):
    return next(line for line in lines if line.get(field))


def as_gap(line):
    for name in ("leaf", "salt", "payload", "caption"):
        line.pop(name, None)
    line["width"] = 1


DAMAGE = {
    "altered: its payload": lambda lines: first(lines, "payload").update(payload="{}"),
    "altered: the caption": lambda lines: first(lines, "caption").update(caption="{}"),
    "hidden without an erasure": lambda lines: first(lines, "payload").update(payload=None, salt=None),
    "altered": lambda lines: first(lines, "width").update(hash=first(lines, "leaf")["hash"]),
    "missing": lambda lines: lines.remove(first(lines, "leaf")),
    "damaged: no subtree": lambda lines: first(lines, "width").update(width=3),
    "cut short": lambda lines: lines.pop(),
}


def rewritten(file, change, to):
    change(lines := lines_of(file))
    to.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    return to


def test_the_verifier_finds_what_is_changed_or_left_out(operator, past, verified, tmp_path):
    for fault, change in DAMAGE.items():
        printed = verified(rewritten(past.file, change, tmp_path / "changed"))
        assert printed.startswith("FAILED") and fault in printed
    export = operator.export(tmp_path)
    for fault, change in {
        "archive 1 should have it": lambda lines: as_gap(first(lines, "leaf")),
        "archive 1 has another event there": lambda lines: (line := first(lines, "payload")).update(
            leaf=f" {line['leaf']}"
        ),
    }.items():
        assert fault in verified(*export, "--archive", rewritten(past.file, change, tmp_path / "changed"))
    rewritten(export[0], lambda lines: lines[0].update(leaf=None, salt=None, payload=None), export[0])
    assert "index 0: missing: only its hash is there" in verified(*export)


def test_the_database_guards_what_stays_and_the_check_finds_a_deletion(operator, past):
    of_later = f"DELETE FROM events WHERE call = '{past.later['id']}'"
    for statement in ("DELETE FROM archived_calls", "UPDATE archived_calls SET call_id = id", of_later):
        with pytest.raises(sa.exc.IntegrityError, match="append-only"):
            operator.sql(statement)
    drop_guards(operator.engine)
    operator.sql("DROP TRIGGER archived_calls_stay" + " ON archived_calls" * bool(past.server.database_url))
    operator.sql(of_later)
    operator.sql(f"DELETE FROM archived_calls WHERE id = '{past.refund['id']}'")
    printed = operator.audit("check")
    assert ": missing" in printed and "archive 1: the ids of" in printed
