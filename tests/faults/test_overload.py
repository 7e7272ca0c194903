"""Far more is offered than the server may hold. It refuses the excess, and its memory shows that."""

import asyncio
import re
from collections import Counter
from pathlib import Path

import httpx
import pytest

from app.db.group_commit import MAX_WAITING, GroupCommit
from app.errors import Code, Refusal
from tests.faults.wire import begin, commits_held, finish, submission
from tests.support.server import Server
from tests.support.steps import ok, refusal, submit

MIB = 1024 * 1024
LARGE = {"text": "x" * 1_000_000}
OFFERED = 300


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, max_buffered_bytes=4 * MIB, max_pending_calls=50) as running:
        yield running
        assert "Traceback" not in running.log.read_text()


def peak_memory(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]) * 1024


def test_large_writes_to_a_stalled_database_are_refused(server):
    agent, before = server.principal("agent"), peak_memory(server)
    with commits_held(server):
        sent = [begin(agent, "POST", "/v1/calls", submission(arguments=LARGE)) for _ in range(OFFERED)]
        ok(agent.get("/v1/me"))
    statuses = Counter(finish(connection)[0] for connection in sent)
    assert statuses[503] and set(statuses) <= {201, 503}
    assert peak_memory(server) - before < OFFERED * MIB / 3
    assert len(ok(agent.get("/v1/calls"))["items"]) == statuses[201]
    ok(submit(agent, arguments=LARGE))


def test_large_replies_that_nobody_reads_are_refused(server):
    agent = server.principal("agent")
    server.publish("default: allow")
    call = ok(submit(agent, claim_token="t" * 16))
    report = {"claim_token": "t" * 16, "status": "succeeded", "result": "x" * 12 * MIB}
    ok(agent.post(f"/v1/calls/{call['id']}/result", json=report))
    before = peak_memory(server)
    sent = [begin(agent, "GET", f"/v1/calls/{call['id']}") for _ in range(40)]
    assert finish(begin(agent, "GET", "/v1/me"))[0] == 200
    statuses = Counter(finish(connection)[0] for connection in sent)
    assert peak_memory(server) - before < 40 * 12 * MIB / 3
    assert set(statuses) == {200, 503}
    ok(agent.get(f"/v1/calls/{call['id']}"))


def test_a_flood_of_questions_stops_only_its_own_agent(server):
    flooding, other = server.principal("agent"), server.principal("agent")
    sent = [begin(flooding, "POST", "/v1/calls", submission()) for _ in range(OFFERED)]
    statuses = Counter(finish(connection)[0] for connection in sent)
    assert statuses == {201: 50, 429: OFFERED - 50}
    refused = submit(flooding)
    assert (refusal(refused), "retry-after" in refused.headers) == ((429, "rate_limited"), True)
    ok(submit(other))


def test_large_forms_give_their_room_back(server):
    with httpx.Client(base_url=server.url, verify=False, timeout=60) as browser:
        browser.post("/sign-in", data={"key": server.admin.key})
        assert [browser.post("/review", data=LARGE).status_code for _ in range(20)] == [403] * 20
    ok(submit(server.principal("agent"), arguments=LARGE))


def test_only_so_many_changes_wait_for_the_database():
    async def flood():
        async def apply(changes):
            return [True] * len(changes)

        commits = GroupCommit(apply)
        waiting = [commits.commit([]) for _ in range(MAX_WAITING)]
        with pytest.raises(Refusal) as refused:
            commits.commit([])
        assert refused.value.code is Code.UNAVAILABLE
        assert all(await asyncio.gather(*waiting))
        assert await commits.commit([])

    asyncio.run(flood())
