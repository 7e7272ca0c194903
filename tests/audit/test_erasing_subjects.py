"""Erasing everything of a person or a thread. tests/leaks checks that nothing is left."""

import asyncio
import re
from datetime import timedelta

import sqlalchemy as sa
from typer.testing import CliRunner

from app.cli.main import sayso
from app.config import Settings
from app.core import open_core
from app.erasure import subjects
from app.models import CALLS
from app.values.times import utcnow
from tests.audit.test_erasure import finish_run, start_run, tables_holding
from tests.audit.trail import TOKEN, Trail, ok
from tests.support.server import Server, unique
from tests.support.steps import NAVIGATING, post, read, refusal


def erase(server, **body):
    return post(server.admin, "/v1/calls/erase", **{"reason": "Request 118"} | body)


def command(server, *arguments):
    variables = {"SAYSO_URL": server.url, "SAYSO_KEY": server.admin.key}
    return CliRunner().invoke(sayso, ["erase", *arguments, "--reason", "Request 118"], env=variables)


def beside(server, work):
    """Does the work in this process, on the server's database."""

    async def run():
        async with open_core(Settings(data_dir=server.folder / "data")) as core:
            return await work(core)

    return asyncio.run(run())


def is_erased(trail, *calls):
    return [bool(read(trail.agent, call)["erased_at"]) for call in calls]


def test_it_says_what_is_still_live_and_a_second_try_finds_it(server):
    trail, sam = Trail(server), f"{unique('sam')}@shop.example"
    run_id = start_run(trail)
    ended = trail.submit("drop", run_id=run_id, on_behalf_of=sam.upper(), thread_id="chat")
    running = trail.submit("get_order", on_behalf_of=sam, claim_token=TOKEN)
    pending, other = trail.submit(on_behalf_of=sam), trail.submit("drop", on_behalf_of=f"x{sam}")
    ok(post(trail.agent, f"/v1/runs/{run_id}/heartbeat", lease_token=TOKEN, metadata={"for": sam}))

    planned = ok(erase(server, on_behalf_of=sam, dry_run=True, cancel=True))
    assert is_erased(trail, ended) == [False]
    assert ok(erase(server, on_behalf_of=sam)) == planned
    assert (planned["calls"], planned["threads"]) == (1, [{"agent": trail.agent.name, "thread_id": "chat"}])
    assert {(each["why"], each["call"] or each["run_id"]) for each in planned["kept"]} == {
        ("run_not_ended", run_id),
        ("call_not_ended", running["id"]),
        ("call_not_ended", pending["id"]),
    }

    # No call of that run names the person any longer.
    again = command(server, "--on-behalf-of", sam, "--cancel")
    assert (again.exit_code, again.output.splitlines()) == (
        3,
        [
            "Erased 1 call and 1 run.",
            "Cannot be erased yet (1):",
            f"  {running['id']}: The call is running. Only an ended one can be erased.",
        ],
    )
    assert (
        ok(trail.agent.get(f"/v1/runs/{run_id}")).items() >= {"status": "cancelled", "metadata": None}.items()
    )
    assert is_erased(trail, ended, pending, running, other) == [True, True, False, False]


def test_only_an_email_and_a_principal_have_other_spellings(server):
    trail, id, name = Trail(server), unique("Id"), unique("lee")
    server.principal("auditor", name=name, email=f"{name}@example.com")
    spellings = id, id.lower(), name.upper(), f"{name}@example.com", "\0\ud800@"
    body = {"run_id": "run", "tool": "drop", "arguments": {}}
    calls = [
        ok(post(trail.agent, "/v1/calls", call_id=unique(""), on_behalf_of=one, **body)) for one in spellings
    ]
    assert [ok(erase(server, on_behalf_of=one))["calls"] for one in (id, name, "\0\ud800@", id)] == [
        1,
        2,
        1,
        0,
    ]
    assert is_erased(trail, *calls) == [True, False, True, True, True]


def test_a_thread_is_one_agents_and_has_its_runs_calls(server):
    trail, stranger, thread, word = Trail(server), Trail(server), unique("chat"), unique("said")
    theirs = stranger.submit("drop", thread_id=thread)
    for has_a_call in (True, False):
        run_id = start_run(trail)
        if has_a_call:
            trail.submit("drop", run_id=run_id, summary=word)
        ok(post(trail.agent, f"/v1/runs/{run_id}/heartbeat", lease_token=TOKEN, thread_id=thread))
        finish_run(trail, run_id, word)
    assert stranger.agent.name in erase(server, thread_id=thread).json()["detail"]
    done = ok(erase(server, thread_id=thread, agent=trail.agent.name.upper()))
    assert (done["calls"], done["runs"], done["kept"]) == (1, 2, [])
    assert (tables_holding(server, word), is_erased(stranger, theirs)) == (set(), [False])
    for bad in (
        {},
        {"on_behalf_of": ""},
        {"on_behalf_of": "a", "thread_id": "b"},
        {"thread_id": "b", "agent": "z"},
    ):
        assert refusal(erase(server, **bad)) == (422, "invalid")


def test_the_console_shows_what_there_is_and_then_erases_it(sqlite_server):
    trail, sam, admin = Trail(sqlite_server), unique("sam"), sqlite_server.principal("admin")
    calls = trail.submit("drop", on_behalf_of=sam), trail.submit(on_behalf_of=sam)
    admin.headers.update(NAVIGATING)
    admin.post("/sign-in", data={"key": admin.key})
    page = admin.get(address := f"/admin/erasure?on_behalf_of={sam}&thread_id=&agent=").text
    assert "The call is pending" in page and is_erased(trail, *calls) == [False, False]
    form = {"csrf": re.search(r'name="csrf" value="(\w+)"', page)[1], "reason": "Request 118"}
    part = admin.post(address, data=form, follow_redirects=True).text
    assert "Calls erased: 1." in part and calls[1]["id"] in part
    assert (
        "Calls erased: 1." in admin.post(address, data=form | {"cancel": "yes"}, follow_redirects=True).text
    )
    assert is_erased(trail, *calls) == [True, True]


def test_a_young_repeat_is_reported_and_a_run_is_erased_once_it_ends(tmp_path):
    with Server(tmp_path, min_retention_days=180) as server:
        trail, word = Trail(server), unique("said")
        server.publish("rules: [{name: once, effect: ask, ask_again_after: 1h}]")
        run_id = start_run(trail)
        rejected = trail.decide(trail.submit(run_id=run_id, on_behalf_of="sam"), "reject", reason="No")
        repeat = trail.submit(run_id=run_id, call_id="2")
        kept = {each["call"]: each for each in ok(erase(server, on_behalf_of="sam"))["kept"]}
        assert kept.keys() == {None, rejected["id"], repeat["id"]}
        assert kept[repeat["id"]]["why"] == "minimum_retention"
        assert kept[repeat["id"]]["until"] > repeat["finished_at"]

        old = sa.update(CALLS).filter_by(id=rejected["id"]).values(finished_at=utcnow() - timedelta(181))
        beside(
            server, lambda core: core.database.transact(lambda connection: connection.execute(old).close())
        )
        erased = ok(trail.erase(rejected))
        assert erased["erased_at"] and erased["kept"] == [kept[repeat["id"]]]

        finish_run(trail, run_id, word)
        beside(server, lambda core: core.erasure.sweep())
        assert (tables_holding(server, word), tables_holding(server, f"/{run_id}")) == (set(), {"runs"})


def test_a_long_erasure_goes_on_where_it_stopped(sqlite_server, monkeypatch):
    trail, sam = Trail(sqlite_server), unique("sam")
    calls = [trail.submit("drop", on_behalf_of=sam) for _ in range(3)]
    monkeypatch.setattr(subjects, "WORKING_SECONDS", 0)
    monkeypatch.setattr(subjects, "SWEEP_BATCH", 2)

    async def twice(core):
        admin = await core.principals.authenticate(sqlite_server.admin.key)
        wanted = subjects.EraseAll(on_behalf_of=sam, reason="Request 118")
        return [await core.subject_erasure.erase(admin, wanted) for _ in range(2)]

    assert [(each.calls, each.more) for each in beside(sqlite_server, twice)] == [(2, True), (1, False)]
    assert all(is_erased(trail, *calls))
