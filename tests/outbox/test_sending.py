import asyncio
from collections import Counter
from datetime import timedelta
from itertools import pairwise

import pytest

from app.calls.eligibility import no_such_call
from app.outbox import batch_sender
from app.outbox.sender import Hold, NeedsOperator, Permanent, Retry, Sent, Skipped
from app.values.times import utcnow
from tests.outbox.conftest import Recorder

pytestmark = pytest.mark.anyio


async def test_a_body_arrives_as_it_was_given(rig):
    body = {"text": "nul \0, half \ud800", "n": 2**70}
    sender = rig.start(Recorder())
    [id] = await rig.add("call", body=body)
    [sent] = await rig.having("sent")
    assert [(each.id, each.body, each.attempts) for each in sender.seen] == [(id, body, 1)]
    assert sent.finished_at


async def test_three_outboxes_send_each_delivery_once_and_a_subject_alone_and_in_order(rig):
    flying, most, most_of_one = Counter(), [], []

    async def answer(delivery):
        flying[delivery.subject] += 1
        most.append(flying.total())
        most_of_one.append(flying[delivery.subject])
        await asyncio.sleep(0.005)
        flying[delivery.subject] -= 1
        return Sent()

    sender = rig.start(Recorder(answer, parallel=8), outboxes=3)
    ids = await rig.add(*[n % 5 for n in range(60)])
    await rig.having("sent", 60)
    assert max(most_of_one) == 1 < max(most)
    assert sorted(each.id for each in sender.seen) == sorted(ids)
    assert [each.id for each in sender.seen if each.subject == "0"] == ids[::5]


async def test_one_send_stands_for_its_queued_twins_only(rig):
    await rig.add("a", "a", "a", "b", coalesce=True)
    await rig.add("a", body={"kind": "reminder"}, coalesce=True)
    await rig.add("a", to="other", coalesce=True)
    await rig.add("a")
    sender = rig.start(Recorder())
    await rig.having("sent", 5)
    assert (len(sender.seen), len(await rig.having("skipped", 2))) == (5, 2)


async def test_a_twin_added_during_a_send_is_sent_after_it(rig):
    async def answer(delivery):
        if len(sender.seen) == 1:
            await rig.add("a", coalesce=True)
        return Sent()

    sender = rig.start(Recorder(answer))
    await rig.add("a", coalesce=True)
    assert len(await rig.having("sent", 2)) == 2


async def test_the_pace_binds_every_outbox(rig):
    sender = rig.start(Recorder(pace=0.15), outboxes=2)
    await rig.add(*range(4))
    await rig.having("sent", 4)
    assert all(later - earlier >= timedelta(seconds=0.15) for earlier, later in pairwise(sender.times))


async def test_a_skip_does_not_spend_the_pace(rig):
    rig.start(Recorder(lambda each: Sent() if each.subject == "live" else Skipped("Ended."), pace=3600))
    await rig.add("a", "b", "c", "live")
    assert [each.subject for each in await rig.having("sent")] == ["live"]


@pytest.mark.parametrize("parallel", [1, 4])
async def test_a_backlog_delays_only_its_own_party(rig, parallel):
    await rig.add(*range(2000), party="busy")
    await rig.add("x", party="calm")
    await rig.add("y", party="another")
    sender = rig.start(Recorder(parallel=parallel), outboxes=2)
    await rig.having("sent", 4)
    assert {each.party for each in sender.seen[:3]} == {"another", "busy", "calm"}


async def test_a_stuck_destination_holds_up_no_other(rig):
    released = asyncio.Event()

    async def answer(delivery):
        if delivery.destination != "quick":
            await released.wait()
        return Sent()

    rig.start(Recorder(answer))
    for n in range(12):
        await rig.add("a", to=f"a stuck one {n}")
    await rig.add("a", "b", to="quick")
    assert {each.destination for each in await rig.having("sent", 2)} == {"quick"}
    released.set()


async def test_a_retry_after_holds_the_whole_destination_and_spends_no_retry(rig):
    sender = Recorder(lambda _: Hold(1, "429") if len(sender.seen) == 1 else Sent(), schedule=())
    rig.start(sender, outboxes=2)
    await rig.add("a", "b")
    await rig.having("sent", 2)
    assert [each.subject for each in sender.seen] == ["a", "a", "b"]
    assert sender.times[1] - sender.times[0] >= timedelta(seconds=1)


async def test_a_delivery_waits_for_its_time_and_holds_up_nothing(rig):
    sender = rig.start(Recorder())
    moment = utcnow() + timedelta(seconds=0.3)
    await rig.add("next year", not_before=moment + timedelta(days=365))
    await rig.add("soon", not_before=moment)
    assert [each.subject for each in await rig.having("sent")] == ["soon"]
    assert sender.times[0] >= moment


async def test_a_spent_schedule_fails_the_delivery(rig):
    sender = rig.start(Recorder(lambda _: Retry("HTTP 500\x1b[2J"), schedule=(0.01, 0.02)))
    await rig.add("a")
    [failed] = await rig.having("failed")
    assert [each.attempts for each in sender.seen] == [1, 2, 3]
    assert failed.detail == "HTTP 500\\u001b[2J"


async def test_errors_that_no_retry_mends_end_at_once(rig):
    outcomes = {"a": NeedsOperator("Invite the bot."), "b": Permanent("Too long.")}
    sender = rig.start(Recorder(lambda each: outcomes[each.subject], schedule=(0.01,)))
    await rig.add("a", "b")
    assert [each.detail for each in await rig.having("undeliverable")] == ["Too long."]
    assert [each.detail for each in await rig.having("failed")] == ["Invite the bot."]
    assert len(sender.seen) == 2


async def test_a_delivery_about_a_call_that_the_database_has_lost_is_not_retried(rig):
    def answer(_):
        raise no_such_call()

    rig.start(Recorder(answer))
    await rig.add("lost")
    assert [each.attempts for each in await rig.having("skipped")] == [1]


async def test_a_sender_that_raises_or_hangs_is_retried_and_its_text_is_not_stored(rig, monkeypatch):
    async def answer(delivery):
        if delivery.subject == "raises":
            raise ValueError("token xoxb-1")
        await asyncio.Event().wait()

    monkeypatch.setattr(batch_sender, "SEND_SECONDS", 0.05)
    rig.start(Recorder(answer, schedule=(3600,)))
    await rig.add("raises", "hangs")
    details = [each.detail for each in await rig.having("scheduled", 2)]
    assert details == ["ValueError: see the server's log.", "No answer in time."]


async def test_a_channel_without_a_sender_stays_queued(rig):
    rig.start(Recorder())
    await rig.add("a", channel="off")
    await rig.add("b")
    await rig.having("sent")
    assert [(each.channel, each.attempts) for each in await rig.having("queued")] == [("off", 0)]
