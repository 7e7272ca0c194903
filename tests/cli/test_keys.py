"""A digest key that is replaced, and keys that are lost."""

import sqlite3

import psycopg
import pytest

from tests.cli.test_db import run, verifies
from tests.support.commands import sayso
from tests.support.server import Server
from tests.support.steps import CLAIM, act, decide, ok, post, refusal, submit

POLICY = """
facts:
  order: {from: [get_order], match: {args.id: args.id}}
tools:
  refund: {redact: [card]}
rules:
  - {name: looking, tools: [get_order], effect: allow}
  - name: paying
    tools: [pay]
    effect: allow
    limit: {sum: args.amount, by: facts.order.result.number, max: 10, per: 1d, count_approved: true}
  - {name: mailing, tools: [mail], effect: allow, limit: {by: args.id, max: 1, per: 1d}}
  - {name: asking, tools: [refund, pay, mail], effect: ask, ask_again_after: 1h}
"""


def attempt(server, *arguments):
    return sayso(*arguments, **{name: value for name, value in server.settings.items() if value})


def stop(server):
    server.process.terminate()
    server.process.wait()


@pytest.mark.parametrize("is_lost", [False, True])
def test_nothing_runs_twice_or_is_let_through_under_a_new_digest_key(new_database, tmp_path, is_lost):
    with Server(tmp_path, new_database()) as server:
        server.publish(POLICY)
        agent, admin = server.principal("agent"), server.admin
        sent = {}

        def send(tool, id, run_id="run", **arguments):
            fields = {
                "tool": tool,
                "arguments": {"id": id, **arguments},
                "run_id": run_id,
                "claim_token": CLAIM,
            }
            fields["call_id"] = f"{len(sent):032x}-1"
            call = ok(submit(agent, **fields))
            sent[call["id"]] = fields
            if call["granted"]:
                return ok(
                    act(agent, call, "result", claim_token=CLAIM, status="succeeded", result={"number": id})
                )
            return call

        for id in "abc":
            send("get_order", id)
        send("pay", "a", amount=10)
        over = send("pay", "b", amount=11)
        send("mail", "kept")
        erased = send("mail", "erased")
        ok(decide(admin, send("refund", "rejected", card="4242"), "reject"))
        forgotten = ok(decide(admin, send("refund", "rejected", "other"), "reject"))
        edited = ok(
            decide(
                admin, send("refund", "edited", card="4242"), "edit", arguments={"id": "e", "card": "4343"}
            )
        )
        waiting = send("refund", "waiting", card="4242")
        for call in (erased, forgotten):
            ok(act(admin, call, "erase", reason="Asked for."))
        webhook = ok(post(admin, "/v1/webhooks", url="https://example.invalid/", events=["pause.created"]))
        old_key, old_head = admin.get("/v1/audit/key").text, admin.get("/v1/audit/head").text
        stop(server)

        if is_lost:
            for path in (tmp_path / "data").glob("*.key"):
                path.unlink()
            assert "recover-keys" in attempt(server, "serve").stderr
            assert "nothing was changed" in attempt(server, "db", "recover-keys").stderr
            said = run(server, "db", "recover-keys", "--yes")
            assert "Tallies of the rule mailing that start again from nothing: 1" in said
            assert "paying" not in said
        # What is carried over must also outlast a further key.
        said = run(server, "db", "rotate-key", "digest")
        assert "Back it up" in said
        assert webhook["id"] in said
        assert webhook["secret"] not in said
        server.start()

        for id, fields in list(sent.items()):
            again = ok(submit(agent, **fields))
            assert (again["id"], again["granted"]) == (id, id == edited["id"])
        assert refusal(submit(agent, **sent[waiting["id"]] | {"arguments": {}})) == (409, "call_mismatch")
        assert send("refund", "rejected", card="4242")["status"] == "denied"
        assert send("refund", "rejected", card="4141")["status"] == "pending"
        assert send("refund", "rejected", "other")["status"] == "denied"
        assert send("mail", "kept")["status"] == "pending"
        assert send("mail", "erased")["status"] == ("succeeded" if is_lost else "pending")
        ok(decide(admin, over))
        assert [send("pay", id, amount=1)["status"] for id in "abc"] == ["pending", "pending", "succeeded"]
        same = ok(decide(admin, waiting, "edit", arguments=waiting["arguments"]))
        assert (same["status"], same["original_arguments"]) == ("approved", None)
        assert [call["id"] for call in ok(admin.get("/v1/calls?value=waiting"))["items"]] == [waiting["id"]]
        assert verifies(server, tmp_path, admin.get("/v1/audit/key").text)
        assert verifies(server, tmp_path, old_key, old_head)
        assert run(server, "audit", "check").startswith("OK")

        url = server.database_url
        with psycopg.connect(url) if url else sqlite3.connect(tmp_path / "data/sayso.db") as database:
            database.execute("UPDATE calls SET arguments = replace(arguments, 'waiting', 'another')")
        assert f"{waiting['id']}: its row differs" in attempt(server, "audit", "check").stdout


def test_keys_are_not_replaced_under_a_running_server_or_over_a_strange_file(tmp_path):
    with Server(tmp_path, digest_key="a" * 32) as server:
        assert run(server, "db", "recover-keys") == "No key is lost.\n"
        server.settings["digest_key"] = "b" * 32
        assert "still using" in attempt(server, "db", "recover-keys", "--yes").stderr
        stop(server)
        (tmp_path / "data/log.key").write_text("c" * 32)
        assert "move it away" in attempt(server, "db", "recover-keys", "--yes").stderr
        (tmp_path / "data/log.key").unlink()
        run(server, "db", "recover-keys", "--yes")
        server.start()


def test_no_key_is_rotated_under_a_running_server(tmp_path):
    def key_files():
        return {path.name: path.read_text() for path in (tmp_path / "data").glob("*.key")}

    with Server(tmp_path) as server:
        before = key_files()
        for name in ("log", "receipt", "digest"):
            assert "still using" in attempt(server, "db", "rotate-key", name).stderr
        assert key_files() == before
        assert not list((tmp_path / "data").glob("*.new"))
        assert verifies(server, tmp_path, server.admin.get("/v1/audit/key").text)


def test_a_wrong_key_is_refused_with_the_step_that_mends_it(tmp_path):
    with Server(tmp_path) as server:
        stop(server)
        path = tmp_path / "data/digest.key"
        old = path.read_text().strip()
        run(server, "db", "rotate-key", "digest")

        # A variable wins over the file, so copying a file would not help.
        server.settings["digest_key"] = old
        said = attempt(server, "audit", "check").stderr
        assert "set SAYSO_DIGEST_KEY to the one that it last used" in said
        assert str(path) not in said

        server.settings["digest_key"] = None
        staged = path.rename(path.with_suffix(".new"))
        path.write_text(old)
        assert f"rename {staged} to {path}" in attempt(server, "db", "rotate-key", "digest").stderr
        staged.replace(path)
        assert run(server, "audit", "check").startswith("OK")
