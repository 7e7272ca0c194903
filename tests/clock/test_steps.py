"""Steps of the wall clock in both directions: brief ones, lasting ones, and starts on a wrong clock."""

import time
from datetime import timedelta

import pytest
import sqlalchemy as sa

from app.audit.announcer import Announcer
from app.calls.commands import Claim, Decision, Report, Submit
from app.calls.facts.order import MOST_A_KEY
from app.calls.run_lease import run_key
from app.errors import Refusal
from app.models.calls import CALLS, FACT_KEYS
from app.outbox.delivery import enqueue
from app.outbox.sender import Retry, Sent
from app.runs.commands import Start
from app.values.times import ago, utcnow
from tests.clock.conftest import DAY
from tests.outbox.conftest import Recorder, outbox_settings, rig  # noqa: F401
from tests.support.server import unique
from tests.support.steps import CLAIM, LEASE

pytestmark = pytest.mark.anyio
HOUR = 3600


def error_of(machine):
    return round(utcnow().timestamp() - time.time() - machine.passed)


async def submit(core, tool, run, **fields):
    command = Submit(run_id=run, call_id=unique("call"), tool=tool, arguments={"id": run}, **fields)
    return (await core.calls.submit(core.agent, command)).call


async def is_allowed(core, tool, run):
    return (await submit(core, tool, run)).status == "approved"


async def look_up(core, run, **result):
    call = await submit(core, "get_order", run, claim_token=CLAIM)
    await core.calls.report(core.agent, call.id, Report(claim_token=CLAIM, status="succeeded", result=result))


async def decided(core, run, action="approve", **fields):
    call = await submit(core, "refund", run)
    return await core.calls.decide(core.approver, call.id, Decision(action=action, **fields))


@pytest.mark.parametrize("step", [DAY, -DAY])
def test_a_step_is_followed_only_once_it_has_lasted(machine, step):
    machine.step_to(step)
    machine.wait(3)
    assert error_of(machine) == 0
    machine.step_to(0)
    machine.step_to(step)
    machine.wait(59)
    assert error_of(machine) == 0
    machine.wait(2)
    assert error_of(machine) == step
    hour = timedelta(hours=1)
    assert round((utcnow() - ago(hour)).total_seconds()) == HOUR + max(step, 0)
    machine.wait(HOUR + 1)
    assert round((utcnow() - ago(hour)).total_seconds()) == HOUR


def test_a_process_that_started_on_a_wrong_clock_soon_takes_the_correction(machine):
    machine.restart(DAY)
    machine.wait(2)
    machine.step_to(0)
    machine.wait(3)
    assert error_of(machine) == 0


async def test_a_brief_step_forward_ends_nothing_and_grants_nothing_that_may_have_expired(core, machine):
    run = unique("run")
    assert await is_allowed(core, "pay", run)
    await look_up(core, run)
    waiting, approved = await submit(core, "refund", run), await decided(core, run, remember=True)
    machine.step_to(DAY)
    await core.call_store.sweep()
    for tool in ("pay", "quote", "refund"):
        assert not await is_allowed(core, tool, run)
    with pytest.raises(Refusal, match="clock has just stepped"):
        await core.calls.claim(core.agent, approved.id, Claim(claim_token=CLAIM))
    with pytest.raises(Refusal, match="clock has just stepped"):
        await core.calls.decide(core.approver, waiting.id, Decision(action="approve"))
    machine.step_to(0)
    assert (await core.calls.claim(core.agent, approved.id, Claim(claim_token=CLAIM))).granted
    assert (await core.call_store.read(waiting.id)).status == "pending"


@pytest.mark.parametrize("step", [DAY, -DAY])
async def test_a_lasting_step_neither_refills_a_limit_nor_keeps_it_from_refilling(core, machine, step):
    run = unique("run")
    assert await is_allowed(core, "pay", run)
    await decided(core, run, "reject")
    machine.step_to(step)
    machine.wait(61)
    await core.timers.tick()
    machine.wait(HOUR - 100)
    assert not await is_allowed(core, "pay", run)
    assert (await submit(core, "refund", run)).status == "denied"
    machine.wait(101)
    assert [await is_allowed(core, "pay", run) for _ in "12"] == [True, False]
    machine.wait(HOUR + 1)
    assert [await is_allowed(core, "pay", run) for _ in "12"] == [True, False]


async def test_a_start_on_a_clock_that_is_behind_loosens_and_ends_nothing(core, machine):
    run = unique("run")
    assert await is_allowed(core, "pay", run)
    approved = await decided(core, run)
    machine.restart(-DAY)
    await core.timers.tick()
    assert not await is_allowed(core, "pay", run)
    machine.restart()
    assert not await is_allowed(core, "pay", run)
    assert (await core.calls.claim(core.agent, approved.id, Claim(claim_token=CLAIM))).granted


async def test_what_began_in_the_future_lasts_its_own_length(core, machine):
    run = unique("run")
    machine.restart(DAY)
    assert await is_allowed(core, "pay", run)
    await core.runs.start(core.agent, leased := unique("run"), Start(lease_token=LEASE, framework="test"))
    running = await submit(core, "get_order", run, claim_token=CLAIM)
    calls = running, await submit(core, "refund", run), await decided(core, run, remember=True)
    session = await core.sessions.begin(core.approver, "key")
    machine.restart()

    async def after(seconds):
        machine.wait(seconds)
        await core.timers.tick()
        statuses = [(await core.call_store.read(call.id)).status for call in calls]
        return " ".join([(await core.run_store.find(run_key("agent", leased))).status, *statuses])

    assert await after(0) == await after(50) == "active running pending approved"
    assert await after(11) == "interrupted unknown pending approved"
    assert await is_allowed(core, "refund", run)
    assert not await is_allowed(core, "pay", run)
    assert await after(HOUR) == "interrupted unknown pending expired"
    assert not await is_allowed(core, "refund", run)
    assert await is_allowed(core, "pay", run)
    assert await after(HOUR) == "interrupted unknown expired expired"
    assert await core.sessions.resume(session)
    await after(10 * HOUR)
    assert not await core.sessions.resume(session)


async def test_a_look_up_from_the_future_hides_no_later_one(core, machine):
    run, unread, doubted = (unique("run") for _ in "123")
    machine.restart(DAY)
    for each in (run, unread, doubted):
        await look_up(core, each, paid=True)
    machine.restart()
    assert await is_allowed(core, "ship", run)
    assert not await is_allowed(core, "quote", run)
    await submit(core, "get_order", doubted, claim_token=CLAIM)
    assert not await is_allowed(core, "ship", doubted)
    for each in (run, unread):
        await look_up(core, each, paid=False)
    assert not await is_allowed(core, "ship", run)
    assert await is_allowed(core, "quote", run)
    machine.wait(DAY + 1)
    assert not await is_allowed(core, "ship", unread)


@pytest.mark.parametrize("behind", [1, DAY])
async def test_a_look_up_on_a_clock_that_is_behind_is_still_the_latest(core, machine, behind):
    run, doubted = unique("run"), unique("run")
    for each in (run, doubted):
        await look_up(core, each, paid=True)
    machine.restart(-behind)
    await look_up(core, run, paid=False)
    await submit(core, "get_order", doubted, claim_token=CLAIM)
    machine.restart()
    assert [await is_allowed(core, "ship", each) for each in (run, doubted)] == [False, False]


async def test_a_look_up_that_is_often_repeated_leaves_only_its_latest_in_the_index(core, machine):
    run = unique("run")
    for n in range(MOST_A_KEY + 1):
        machine.restart(-n)
        await look_up(core, run, paid=n == MOST_A_KEY)
    machine.restart()
    in_run = sa.select(FACT_KEYS.c.call).join(CALLS, CALLS.c.id == FACT_KEYS.c.call).filter_by(run_id=run)
    assert await is_allowed(core, "ship", run)
    assert len({row["call"] for row in await core.database.rows(in_run)}) == 1
    assert await is_allowed(core, "ship", run)


async def test_a_head_that_was_sent_in_the_future_does_not_silence_the_next(core, machine):
    async def deliveries(head, at):
        return [enqueue("nowhere", "heads", "head", {}, party="@log")]

    announcer = Announcer(core.database, core.sealed_log.sealer, 60, deliveries)
    assert await announcer.announce(utcnow() + timedelta(days=30))
    assert [await announcer.announce(utcnow()) for _ in "12"] == [True, False]


async def test_a_pause_and_a_retry_from_the_future_hold_up_no_delivery(machine, rig):  # noqa: F811
    machine.restart(DAY)
    rig.start(Recorder(lambda _: Retry("Busy."), pace=30, schedule=[100]))
    await rig.add("retried")
    await rig.having("scheduled")
    await rig.stop()
    machine.restart()
    sender = rig.start(Recorder(lambda _: Sent()))
    await rig.add("paused")
    await rig.add("elsewhere", to="other")
    await rig.having("sent")
    assert [each.subject for each in sender.seen] == ["elsewhere"]
    for seconds, count in ((31, 2), (90, 3)):
        machine.wait(seconds)
        rig.wake()
        assert len(await rig.having("sent", count)) == count
