import json

import pytest
from typer.testing import CliRunner

from app.cli.main import sayso as commands
from tests.support.commands import sayso
from tests.support.server import unique
from tests.support.steps import CLAIM, act, ok, read, submit
from tests.support.waiting import free_port


@pytest.fixture
def agent(sqlite_server):
    return sqlite_server.principal("agent")


@pytest.fixture
def run(sqlite_server):
    def invoke(*arguments):
        variables = {"SAYSO_URL": sqlite_server.url, "SAYSO_KEY": sqlite_server.admin.key}
        result = CliRunner().invoke(commands, arguments, env=variables, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    return invoke


def test_each_decision_is_one_command(run, agent):
    calls = [ok(submit(agent)) for _ in range(4)]
    assert "approved" in run("calls", "approve", calls[0]["id"])
    assert json.loads(run("calls", "reject", calls[1]["id"], "--reason", "No", "--json"))["reason"] == "No"
    run("calls", "edit", calls[2]["id"], "amount=50", "order_id=17")
    run("calls", "respond", calls[3]["id"], "Use a voucher")
    assert read(agent, calls[2])["arguments"] == {"order_id": "17", "amount": 50}
    assert read(agent, calls[3])["result"] == "Use a voucher"
    run("calls", "reject", calls[2]["id"], "--withdraw")
    ok(act(agent, calls[0], "claim", claim_token=CLAIM))
    ok(act(agent, calls[0], "result", claim_token=CLAIM, status="unknown"))
    run("calls", "reconcile", calls[0]["id"], "succeeded", "--reason", "In the ledger")
    listed = json.loads(run("calls", "list", "--agent", agent.name, "--json"))
    assert [call["status"] for call in listed] == ["answered", "rejected", "rejected", "succeeded"]
    assert len(run("calls", "list", "--agent", agent.name, "--csv").splitlines()) == 5
    wanted = [
        "--approved-by",
        "admin",
        "--decided-since",
        calls[3]["created_at"],
        "--decided-until",
        "2999-01-01",
    ]
    wanted += ["--agent", agent.name, "--argument", "order_id", "--value", "17"]
    assert run("calls", "list", *wanted, "--ids").split() == [calls[2]["id"]]
    assert run("calls", "list", *wanted, "--title", "none", "--spreadsheet").count("\n") == 1


def test_what_an_agent_wrote_stays_text_in_the_terminal(run, agent):
    hostile = "\x1b[2J[red]x[/red]:smile:\u202e\ud800\nStatus approved"
    call = ok(submit(agent, arguments={"note": hostile}, summary=hostile, tool="[bold]pay"))
    shown, listed = run("calls", "show", call["id"]), run("calls", "list", "--agent", agent.name)
    assert shown.count(r"\u001b[2J[red]x[/red]:smile:\u202e\ud800\nStatus approved") == 2
    assert "[bold]pay" in listed
    assert (shown + listed).replace("\n", "").isprintable()
    assert json.loads(run("calls", "show", call["id"], "--json"))["summary"] == hostile


def test_principals_are_made_changed_and_given_keys(run, sqlite_server):
    name = unique("ana")
    ana = sqlite_server.caller(name, run("principals", "create", name, "--role", "approver").strip())
    run("principals", "change", name, "--group", "finance", "--email", f"{name}@example.com")
    run("principals", "change", name, "--email", "")
    me = ok(ana.get("/v1/me"))
    assert (me["groups"], me["email"]) == (["finance"], None)
    again = sqlite_server.caller(name, run("principals", "issue-key", name).strip())
    assert me["keys"][0]["id"] in run("principals", "list")
    run("principals", "revoke-key", name, me["keys"][0]["id"])
    assert (ana.get("/v1/me").status_code, again.get("/v1/me").status_code) == (401, 200)


def test_a_failure_is_one_line_that_names_the_cause(sqlite_server):
    there = {"url": sqlite_server.url, "key": sqlite_server.admin.key}
    for variables, cause in (
        (there, "no such call"),
        (there | {"key": ""}, "SAYSO_KEY"),
        (there | {"url": f"http://127.0.0.1:{free_port()}"}, "cannot reach"),
    ):
        failed = sayso("calls", "approve", "..", **variables)
        assert (failed.returncode, len(failed.stderr.splitlines())) == (1, 1)
        assert cause in failed.stderr


def test_an_operator_finds_a_failed_run_and_retries_it(run, agent):
    lease = {"lease_token": CLAIM}
    ok(agent.post("/v1/runs/job/suspend", json={"framework": "test", "state": "", "waiting_on": []}))
    ok(agent.post("/v1/runs/resume", json=lease))
    ok(agent.post("/v1/runs/job/finish", json=lease | {"status": "failed", "error_type": "Outage"}))
    assert "Outage" in run("runs", "list", "--status", "failed", "--agent", agent.name)
    assert run("runs", "retry", "job", "--agent", agent.name) == "Run job is ready.\n"
