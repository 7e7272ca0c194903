"""Archives beside a witness, a restore, a new key and lost keys."""

import pytest

from app.maintenance.archiving import operation
from app.maintenance.archiving.operation import Archiving
from sayso.verify.command import main as verify
from tests.archiving.conftest import Operator
from tests.archiving.test_moving import Killed, before_step, kill
from tests.cli.test_db import backed_up, run
from tests.cli.test_keys import stop
from tests.support.server import Server
from tests.support.steps import CLAIM, act, ok, refusal, submit
from tests.support.witness import Litewitness

POLICY = """
default: allow
rules:
  - {name: plain, tools: [plain], effect: allow, limit: {sum: size(args.id), max: 5, per: 1d}}
  - {name: keyed, tools: [keyed], effect: allow, limit: {by: args.id, max: 1, per: 1d}}
"""


@pytest.fixture
def operator_of(monkeypatch):
    monkeypatch.setattr(operation, "FRESH_SECONDS", 0)
    made = []
    yield lambda server: made.append(Operator(server)) or made[-1]
    for each in made:
        each.engine.dispose()


def send(agent, name, tool="read"):
    return submit(agent, run_id=name, call_id="1", tool=tool, arguments={"id": name}, claim_token=CLAIM)


def ran(agent, name, tool="read"):
    return ok(act(agent, ok(send(agent, name, tool)), "result", claim_token=CLAIM, status="succeeded"))


def key_of(server):
    return server.admin.get("/v1/audit/key").text.strip()


def holds(key, *arguments):
    return verify([*map(str, arguments), "--key", key]) == 0


def test_a_witness_cosigns_the_file_and_the_log_that_follows_it(tmp_path, operator_of):
    with Litewitness() as witness, Server(tmp_path, witnesses=witness.setting) as server:
        server.publish(POLICY)
        witness.add_log(key := key_of(server))
        ran(server.principal("agent"), "old")
        operator, file = operator_of(server), tmp_path / "old.jsonl"
        assert "Calls moved: 1," in operator.archive(file)
        assert holds(key, file, "--witness", witness.key)
        assert holds(key, *operator.export(tmp_path), "--archive", file, "--witness", witness.key)


@pytest.mark.parametrize("is_later", [False, True])
def test_archiving_goes_on_after_a_restore(new_database, tmp_path, request, operator_of, is_later):
    first, second = tmp_path / "first.jsonl", tmp_path / "second.jsonl"
    with Server(tmp_path, new_database()) as server:
        server.publish(POLICY)
        agent, old_key = server.principal("agent"), key_of(server)
        ran(agent, "old")
        earlier = None if is_later else backed_up(server, tmp_path / "restored", request)
        ran(agent, "newer")
        assert "Calls moved: 2," in operator_of(server).archive(first)
        restored = earlier or backed_up(server, tmp_path / "restored", request)
    run(restored, "db", "after-restore")
    with restored:
        agent, operator = restored.caller(agent.name, agent.key), operator_of(restored)
        ran(agent, "newest")
        assert f"to archive {1 + is_later}" in operator.archive(second)
        assert refusal(send(agent, "old")) == (409, "archived")
        assert send(agent, "newer").status_code == (409 if is_later else 201)
        export = [*operator.export(tmp_path), "--archive", second]
        assert holds(key_of(restored), *export) and holds(old_key, first)
        assert holds(key_of(restored), *export, "--archive", first) == is_later
        assert operator.audit("check").startswith("OK")


def test_an_archive_that_is_finished_under_a_new_key_names_the_old_one(tmp_path, operator_of, monkeypatch):
    with Server(tmp_path) as server:
        server.publish(POLICY)
        agent, old_key = server.principal("agent"), key_of(server)
        operator, file = operator_of(server), tmp_path / "old.jsonl"
        ran(agent, "old")
        before_step(monkeypatch, Archiving, "_drop_all", kill)
        with pytest.raises(Killed):
            operator.archive(file)
        stop(server)
        run(server, "db", "rotate-key", "log")
        server.start()
        said, new_key = operator.archive(file), key_of(server)
        assert new_key not in said and f"begins with {old_key.partition('+')[0]}+" in said
        assert holds(old_key, file) and holds(new_key, *operator.export(tmp_path), "--archive", file)
        assert refusal(send(agent, "old")) == (409, "archived")
        ran(agent, "new")
        assert f"--key {new_key}" in operator.archive(tmp_path / "new.jsonl")


def test_lost_keys_cost_only_the_archived_tallies_that_had_a_by_and_were_in_use(tmp_path, operator_of):
    with Server(tmp_path) as server:
        server.publish(POLICY)
        agent, operator, file = server.principal("agent"), operator_of(server), tmp_path / "old.jsonl"
        ran(agent, "plain", "plain")
        ran(agent, "recent", "keyed")
        old = ran(agent, "old", "keyed")
        operator.sql(
            f"UPDATE charges SET charged_at = '2020-01-01T00:00:00.000000Z' WHERE call = '{old['id']}'"
        )
        assert "Calls moved: 3," in operator.archive(file)
        stop(server)
        for path in (tmp_path / "data").glob("*.key"):
            path.unlink()
        assert "(unknown) that start again from nothing: 1\n" in run(server, "db", "recover-keys", "--yes")
        server.start()
        assert ok(send(agent, "again", "plain"))["status"] == "pending"
        assert refusal(send(agent, "old", "keyed")) == (409, "archived")
        assert holds(key_of(server), *operator.export(tmp_path), "--archive", file)
        assert operator.audit("check").startswith("OK")
