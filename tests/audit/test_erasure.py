import sqlalchemy as sa
from typer.testing import CliRunner

from app.cli import audit
from app.config import Settings
from app.db import open_database
from app.models import metadata
from sayso.verify.command import main as verify
from tests.audit.trail import CARD, TOKEN, Trail, ok, verify_log
from tests.support.server import Server, unique
from tests.support.waiting import eventually


def tables_holding(server, word):
    engine = open_database(Settings(data_dir=server.folder / "data", database_url=server.database_url)).engine
    with engine.connect() as connection:
        rows = {name: connection.execute(sa.select(table)).all() for name, table in metadata.tables.items()}
    engine.dispose()
    return {name for name in rows if any(word in repr(tuple(row)) for row in rows[name])}


def start_run(trail):
    run_id = unique("run")
    ok(trail.agent.post(f"/v1/runs/{run_id}/start", json={"lease_token": TOKEN, "framework": "plain"}))
    return run_id


def finish_run(trail, run_id, output):
    body = {"lease_token": TOKEN, "status": "finished", "output": output}
    ok(trail.agent.post(f"/v1/runs/{run_id}/finish", json=body))


def test_erasure_leaves_no_copy_and_every_proof_holds(server, tmp_path, capsys):
    trail, word = Trail(server), unique("customer")
    run_id = start_run(trail)
    call = trail.refund(word, run_id=run_id, lease_token=TOKEN)
    finish_run(trail, run_id, f"Refunded {word}")
    (tmp_path / "earlier").write_bytes(server.admin.get("/v1/audit/head").content)
    assert tables_holding(server, word) == {"calls", "events", "runs"}

    erased = ok(trail.erase(call))
    assert tables_holding(server, word) == set()
    assert (erased["status"], erased["digest"], erased["votes"][0]["by"]) == (
        "succeeded",
        call["digest"],
        trail.ana.name,
    )
    assert ok(trail.agent.get(f"/v1/runs/{run_id}"))["output"] == "[erased]"
    assert verify_log(server, tmp_path, capsys, "--previous-head", tmp_path / "earlier")[0] == 0

    assert ok(trail.erase(call)) == erased
    *before, last = ok(server.admin.get(f"/v1/calls/{call['id']}/events"))["items"]
    assert {event["payload"] for event in before} == {None}
    assert (last["type"], last["actor"], last["payload"]) == (
        "call.erased",
        "admin",
        {"reason": "Request 118"},
    )


def test_an_erased_call_neither_runs_again_nor_looks_empty(server):
    trail = Trail(server)
    call = trail.run(trail.submit("get_order"), result={"worth": 129})
    ok(trail.erase(call))
    again = trail.submit("get_order", run_id=call["run_id"], claim_token=TOKEN)
    assert (again["id"], again["granted"], again["result"]) == (call["id"], False, "[erased]")
    assert again["erased_at"]
    assert CARD not in str(again)
    claim = trail.agent.post(f"/v1/calls/{call['id']}/claim", json={"claim_token": TOKEN})
    report = trail.agent.post(
        f"/v1/calls/{call['id']}/result", json={"claim_token": TOKEN, "status": "succeeded", "result": 1}
    )
    assert (claim.status_code, report.status_code) == (409, 409)


def test_erasing_again_reaches_a_run_that_ended_later(sqlite_server):
    trail, word = Trail(sqlite_server), unique("customer")
    run_id = start_run(trail)
    call = trail.refund(word, run_id=run_id, lease_token=TOKEN)
    first = ok(trail.erase(call))
    finish_run(trail, run_id, word)
    assert ok(trail.erase(call)) == first
    assert tables_holding(sqlite_server, word) == set()


def test_only_an_admin_erases_and_only_an_ended_call(sqlite_server):
    trail = Trail(sqlite_server)
    pending, ended = trail.submit(), trail.submit("drop")
    assert trail.erase(pending).json()["code"] == "status_conflict"
    route = f"/v1/calls/{ended['id']}/erase"
    for caller in (trail.agent, trail.ana, sqlite_server.principal("auditor")):
        assert caller.post(route, json={"reason": "Mine"}).status_code == 403
    assert sqlite_server.admin.post(route, json={"reason": " "}).status_code == 422
    assert trail.erase({"id": "call_none"}).status_code == 404


def test_an_erasure_during_an_export_does_not_spoil_it(sqlite_server, tmp_path, monkeypatch):
    trail = Trail(sqlite_server)
    calls, download = [trail.refund()], audit._download

    def erase_and_download(*arguments):
        if calls:
            ok(trail.erase(calls.pop()))
        return download(*arguments)

    monkeypatch.setattr(audit, "_download", erase_and_download)
    variables = {"SAYSO_URL": sqlite_server.url, "SAYSO_KEY": sqlite_server.admin.key}
    done = CliRunner().invoke(audit.commands, ["export", str(tmp_path)], env=variables)
    assert verify(done.output.splitlines()[-1].split()[1:]) == 0


def test_retention_erases_old_ended_calls_and_no_others(new_database, tmp_path, capsys):
    with Server(tmp_path, new_database(), retention_days=1 / 86_400) as server:
        trail = Trail(server)
        pending = trail.submit(arguments={"amount": 1})
        trail.refund("forgotten")
        for _ in range(3):
            trail.submit("drop", summary="forgotten")
        eventually(lambda: not tables_holding(server, "forgotten"))
        assert ok(trail.agent.get(f"/v1/calls/{pending['id']}"))["arguments"] == {"amount": 1}
        erasures = ok(server.admin.get("/v1/audit/events?type=call.erased"))["items"]
        assert [event["actor"] for event in erasures] == ["@clock"] * 4
        assert verify_log(server, tmp_path, capsys)[0] == 0


def test_a_young_call_is_kept_for_the_minimum(tmp_path):
    with Server(tmp_path, min_retention_days=180) as server:
        trail = Trail(server)
        refused = trail.erase(trail.submit("drop"))
        assert refused.status_code == 409
        assert "kept for 180 days" in refused.json()["detail"]
