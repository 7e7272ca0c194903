"""A process works from its own copy of a call only while every version of that call is its own."""

import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from app.authority import AS_OPERATOR
from app.calls.commands import Claim, Decision, Report, Submit
from app.calls.transitions.change import CallChange
from app.config import Settings
from app.core import open_core, prepare_database
from app.errors import Code, Refusal
from app.events import OPERATOR, EventType
from app.identity.commands import NewPrincipal
from app.policy.draft import Draft
from app.values.times import utcnow
from tests.support.steps import CLAIM, REFUND

pytestmark = pytest.mark.anyio

APPROVE = Decision(action="approve")
ROLES = {"agent": "agent", "stranger": "agent", "ana": "approver", "ben": "approver", "cy": "approver"}


@pytest.fixture
async def shop(tmp_path):
    """A new call that needs two approvals, in a process whose background loops do not run."""
    await prepare_database(settings := Settings(data_dir=tmp_path))
    async with open_core(settings) as core:
        await core.continuity.join()
        actors = {}
        for name, role in ROLES.items():
            issued = await core.principals.create(AS_OPERATOR, NewPrincipal(name=name, roles=[role]))
            actors[name] = await core.principals.authenticate(issued.secret)
        policy = "{default: deny, rules: [{name: two, tools: [refund], effect: ask, quorum: 2}]}"
        await core.policies.publish(AS_OPERATOR, Draft(policy))
        command = Submit(run_id="run", call_id="1", tool="refund", arguments=REFUND)
        call = (await core.calls.submit(actors["agent"], command)).call
        yield SimpleNamespace(core=core, id=call.id, **actors)


async def approve(shop):
    for person in (shop.ana, shop.ben):
        await shop.core.calls.decide(person, shop.id, APPROVE)


async def test_a_whole_life_reads_no_row_and_each_copy_is_the_stored_call(shop, monkeypatch):
    calls, store = shop.core.calls, shop.core.call_store
    monkeypatch.delattr(type(store), "read")

    async def check(step):
        await step
        stored = await store.find(id=shop.id)
        assert await store.own_copy(shop.id) == stored
        return stored

    edited = await check(calls.decide(shop.ana, shop.id, Decision(action="edit", arguments={"amount": 5.0})))
    await check(calls.decide(shop.ben, shop.id, Decision(action="approve", expected_digest=edited.digest)))
    await check(calls.claim(shop.agent, shop.id, Claim(claim_token=CLAIM)))
    await calls.report(shop.agent, shop.id, Report(claim_token=CLAIM, status="succeeded"))
    assert ((await store.find(id=shop.id)).status, await store.own_copy(shop.id)) == ("succeeded", None)


async def test_another_agent_cannot_claim_the_copy(shop):
    await approve(shop)
    with pytest.raises(Refusal) as refused:
        await shop.core.calls.claim(shop.stranger, shop.id, Claim(claim_token=CLAIM))
    assert refused.value.code is Code.NOT_FOUND


async def test_a_change_to_a_call_without_its_arguments_does_not_become_the_copy(shop):
    await approve(shop)
    [outline] = await shop.core.call_store.read_outlines([shop.id])
    change = (
        CallChange.of(outline).update(awaited=False).record(EventType.CALL_AGENT_LEFT, utcnow(), OPERATOR)
    )
    assert await shop.core.call_store.commit(change)
    admitted = await shop.core.calls.claim(shop.agent, shop.id, Claim(claim_token=CLAIM))
    assert admitted.call.arguments == REFUND


async def test_a_version_that_a_restore_gave_to_another_change_is_not_taken_for_the_copy(shop):
    with (
        closing(sqlite3.connect(shop.core.settings.sqlite_file)) as live,
        closing(sqlite3.connect("")) as backup,
    ):
        live.backup(backup)
        await shop.core.calls.decide(shop.ana, shop.id, APPROVE)
        backup.backup(live)
    async with open_core(shop.core.settings) as other:
        await other.calls.decide(shop.cy, shop.id, Decision(action="edit", arguments={"amount": 9000}))
    assert (await shop.core.call_store.own_copy(shop.id)).version == 2
    with pytest.raises(Refusal) as refused:
        await shop.core.calls.decide(shop.ben, shop.id, APPROVE)
    assert (refused.value.code, refused.value.about.version) == (Code.STALE_DIGEST, 2)
