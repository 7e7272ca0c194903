"""Many large calls are never all in memory, and a large value stays exact."""

import asyncio
import tracemalloc

from app.calls.commands import Submit
from app.config import Settings
from app.core import open_core, prepare_database
from app.runs.commands import CancelRun, Suspend
from tests.calls.making import AGENT
from tests.support.steps import CLAIM, LEASE, act, decide, events, ok, post, read, submit


def test_a_resume_gives_every_large_call_or_only_their_ids(server):
    agent = server.principal("agent")
    calls = [ok(submit(agent, arguments={"text": letter * 900_000})) for letter in "abcde"][::-1]
    ids = [call["id"] for call in calls]
    ok(post(agent, "/v1/runs/run-1/suspend", framework="x", state="AAAA", waiting_on=ids))
    decided = [ok(decide(server.admin, call)) for call in calls]
    whole = post(agent, "/v1/runs/resume", lease_token=LEASE)
    assert whole.headers["transfer-encoding"] == "chunked"
    assert (ok(whole)["calls"], ok(whole)["waiting_on"], ok(whole)["state"]) == (decided, ids, "AAAA")
    brief = agent.post("/v1/runs/resume", json={"lease_token": LEASE}, headers={"Prefer": "return=minimal"})
    assert ok(brief) == ok(whole) | {"calls": []}


def test_suspending_and_cancelling_hold_only_a_few_calls_at_a_time(tmp_path, monkeypatch):
    count, size = 40, 60_000
    monkeypatch.setattr("app.values.pages.BATCH_BYTES", 2 * size)

    async def peak():
        await prepare_database(settings := Settings(data_dir=tmp_path))
        async with open_core(settings) as core:
            ids = []
            for n in range(count):
                command = Submit(run_id="run", call_id=str(n), tool="save", arguments={"text": "x" * size})
                ids.append((await core.calls.submit(AGENT, command)).call.id)
            tracemalloc.start()
            try:
                await core.runs.suspend(AGENT, "run", Suspend(framework="x", state="", waiting_on=ids))
                await core.runs.cancel(AGENT, "run", CancelRun())
                assert {call.status for call in await core.call_store.read_outlines(ids)} == {"cancelled"}
                return tracemalloc.get_traced_memory()[1]
            finally:
                tracemalloc.stop()

    assert asyncio.run(peak()) < count * size / 2


def test_a_large_result_stays_exact_in_the_reply_the_row_and_the_log(server):
    agent = server.principal("agent")
    result = {"rows": [{"n": n / 4} for n in range(10_000)], "odd": ["\ud800", "\0", 10**30]}
    call = ok(decide(server.admin, ok(submit(agent))))
    ok(act(agent, call, "claim", claim_token=CLAIM))
    reply = ok(act(agent, call, "result", claim_token=CLAIM, status="succeeded", result=result))
    assert (
        reply["result"]
        == read(agent, call)["result"]
        == events(agent, call)[-1]["payload"]["result"]
        == result
    )
