"""Which calls go, and what happens when the command is cut short or the service goes on meanwhile."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from app.maintenance.archiving import choosing, dropping
from app.maintenance.archiving.choosing import Hold
from app.maintenance.archiving.file import ArchiveFile
from app.maintenance.archiving.operation import Archiving
from tests.archiving.conftest import calls_in, now
from tests.audit.trail import sayso
from tests.facts.shop import Shop
from tests.support.steps import CLAIM, LEASE, decide, ok, post, refusal, submit
from tests.support.waiting import eventually

POLICY = """
rules:
  - {name: reads, tools: [get_*], effect: allow}
  - {name: emails, tools: [email], effect: ask, remember: 1h}
  - {name: refunds, tools: [issue_refund], effect: ask, ask_again_after: 1h}
"""


class Killed(Exception):
    pass


@pytest.fixture
def shop(operator):
    operator.server.publish(POLICY)
    return Shop(operator.server)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "old.jsonl"


def alone(shop, **where):
    return shop.look_up(where={"thread_id": None} | where)


def before_step(monkeypatch, owner, name, work):
    """Does `work` once, when the command next comes to that step."""
    step = getattr(owner, name)

    def interrupted(*arguments):
        monkeypatch.setattr(owner, name, step)
        work()
        return step(*arguments)

    monkeypatch.setattr(owner, name, interrupted)


def kill():
    raise Killed


def cut_short(operator, file, monkeypatch):
    """After the first batch, of one call."""
    monkeypatch.setattr(choosing, "PAGE", 1)
    before_step(
        monkeypatch, dropping, "_erase_runs", lambda: before_step(monkeypatch, dropping, "drop", kill)
    )
    with pytest.raises(Killed):
        operator.archive(file)


def test_what_can_still_be_needed_stays_with_its_run_and_thread(operator, shop, file, monkeypatch):
    monkeypatch.setattr(choosing, "MOST_A_BATCH", 4)
    agent, none = shop.agent, {"thread_id": None}
    # A thread reaches a call that waits only through the second run, which began without the thread.
    chain = [alone(shop, run_id="first", thread_id="chat"), alone(shop, run_id="second", thread_id="chat")]
    shop.submit("other", {}, run_id="second", **none)
    for run_id, thread in (("open", None), ("next-turn", "resumed"), ("done", None)):
        ok(post(agent, f"/v1/runs/{run_id}/start", lease_token=LEASE, framework="test", thread_id=thread))
    in_runs = [alone(shop, run_id="open"), alone(shop, thread_id="resumed")]
    done = alone(shop, run_id="done")
    ok(post(agent, "/v1/runs/done/finish", lease_token=LEASE, status="finished", output="Sam's order"))
    rejected = ok(decide(shop.ana, shop.refund(**none), "reject"))
    remembered = shop.claim(ok(decide(shop.ana, shop.submit("email", {}, **none), remember=True)))
    shop.end(remembered)
    many = [alone(shop, run_id="long") for _ in range(5)]
    secret = shop.ran("get_card", {"card": "4111111111111111"}, None, **none)
    no_secret = shop.ran("get_card", {}, None, **none)
    operator.server.publish(POLICY + "tools: {get_card: {redact: [card]}}")

    printed = operator.archive(file)
    assert calls_in(file) == {done["id"], no_secret["id"]}
    assert all(map(operator.has, [*chain, *in_runs, rejected, remembered, *many, secret]))
    kept = {Hold.LATER: 3, Hold.OPEN_RUN: 2, Hold.IN_FORCE: 2, Hold.TOO_MANY: 5, Hold.REDACTED: 1}
    assert all(f"Older calls kept: {count}, since {hold}." in printed for hold, count in kept.items()), (
        printed
    )
    assert ok(agent.get("/v1/runs/done"))["output"] == "[erased]"
    # So that later tests do not archive them.
    shop.erase(secret)
    monkeypatch.undo()
    assert "Calls moved: 6," in operator.archive(file.with_name("rest"))


def test_a_call_stays_while_a_message_about_it_is_unsent(operator, shop, file):
    call = alone(shop)
    operator.sql(
        f"""INSERT INTO deliveries (id, version, channel, destination, lane, subject, party, body, "coalesce",
            status, attempts, failures, created_at, due_at)
        VALUES ('one', 1, 'pager', 'a', 'a', '{call["id"]}', 'a', '{{}}', FALSE, 'scheduled', 0, 0, '{now()}',
            '2999-01-01T00:00:00.000000Z')"""
    )
    assert Hold.UNSENT in operator.archive(file) and not file.exists()
    operator.sql("UPDATE deliveries SET status = 'sent'")
    assert "Calls moved: 1," in operator.archive(file)
    assert not operator.sql("SELECT * FROM deliveries")


@pytest.mark.parametrize("step", ["_write", "_put_in_place", "_finish"])
def test_it_goes_on_from_where_it_was_killed(operator, shop, file, monkeypatch, step):
    call = alone(shop)
    before_step(monkeypatch, Archiving, step, kill)
    with pytest.raises(Killed):
        operator.archive(file)
    assert operator.has(call) == (step != "_finish")
    assert "Keep the file" in operator.archive(file)
    assert calls_in(file) == {call["id"]} and not operator.has(call)


def test_half_an_archive_is_sound_and_needs_its_own_file(operator, shop, file, monkeypatch, verified):
    calls = [alone(shop) for _ in range(3)]
    cut_short(operator, file, monkeypatch)
    assert [*map(operator.has, calls)] == [False, True, True]
    assert operator.audit("check").startswith("OK")
    assert verified(*operator.export(file.parent), "--archive", file).startswith("OK")
    assert "was cut short, and this is not its file" in operator.archive(file.with_name("another"))
    assert "Gave up" in operator.archive(file, None, "--abandon")
    assert "Calls moved: 2," in operator.archive(file.with_name("another"))
    assert operator.audit("check").startswith("OK")


def test_a_call_that_changes_after_the_file_is_begun_stays(operator, shop, file, monkeypatch, verified):
    erased, refused, late, plain = (alone(shop) for _ in range(4))
    joined, auditor = alone(shop, thread_id=shop.thread), operator.server.principal("auditor")

    def meanwhile():
        shop.erase(erased)
        assert decide(auditor, refused).status_code == 403
        shop.look_up()

    before_step(monkeypatch, ArchiveFile, "_events", meanwhile)
    drop = Archiving._drop

    async def drop_after_a_last_change(self, groups):
        before_step(monkeypatch, Archiving, "_transact", lambda: decide(auditor, late))
        monkeypatch.setattr(Archiving, "_drop", drop)
        await drop(self, groups)

    monkeypatch.setattr(Archiving, "_drop", drop_after_a_last_change)
    printed = operator.archive(file)
    assert [*map(operator.has, (erased, refused, late, joined, plain))] == [True] * 4 + [False]
    assert f"Older calls kept: 1, since {Hold.ERASED}" in printed
    assert f"Older calls kept: 3, since {Hold.CHANGED}" in printed
    assert verified(file).startswith("OK")
    assert "Calls moved: 5," in operator.archive(file.with_name("rest"))
    assert operator.audit("check").startswith("OK")


def test_a_repeat_that_waits_for_the_deletion_is_not_granted(operator, shop, file, monkeypatch):
    call = alone(shop)
    repeat = {name: call[name] for name in ("run_id", "call_id", "tool", "arguments")}
    replies = []

    def repeat_meanwhile():
        replies.append(threads.submit(submit, shop.agent, **repeat, claim_token=CLAIM))
        if operator.server.database_url:
            eventually(lambda: operator.sql("SELECT 1 FROM pg_locks WHERE NOT granted"))

    with ThreadPoolExecutor() as threads:
        before_step(monkeypatch, dropping, "_erase_runs", repeat_meanwhile)
        operator.archive(file)
    assert refusal(replies[0].result()) == (409, "archived")


def test_a_second_command_stops_the_first(operator, shop, file, monkeypatch):
    call, other = alone(shop), file.with_name("other")
    second = ("archive", "--before", now(), "--to", other)
    before_step(monkeypatch, Archiving, "_write", lambda: sayso(operator.server, *second))
    assert "has taken this one's place" in operator.archive(file)
    assert calls_in(other) == {call["id"]} and not file.exists()


def test_a_damaged_file_drops_nothing(operator, shop, file, monkeypatch):
    call, draft = alone(shop), file.with_name("old.jsonl.partial")

    def damage(old, new):
        draft.write_bytes(draft.read_bytes().replace(old, new))

    for old, new in ((b"delivered", b"delivereD"), (b"call.approved", b"call.approveD")):
        before_step(monkeypatch, ArchiveFile, "check", partial(damage, old, new))
        assert "failed its check" in operator.archive(file)
        assert operator.has(call) and not [*file.parent.iterdir()]
    assert "Calls moved: 1," in operator.archive(file)


def test_bad_input_is_refused_with_its_cause(operator, file):
    assert "must be a date" in operator.archive(file, "2026-13-01")
    assert "must not be later than now" in operator.archive(file, "2999-01-01")
    recent = ("archive", "--before", "1d", "--to", file)
    assert "SAYSO_MIN_RETENTION_DAYS" in operator.audit(*recent, SAYSO_MIN_RETENTION_DAYS="30")
    assert "cannot write" in operator.archive(file / "nowhere")
    assert "no archive has been cut short" in operator.archive(file, None, "--abandon")
    file.write_text("mine")
    assert "never replaces a file" in operator.archive(file) and file.read_text() == "mine"
