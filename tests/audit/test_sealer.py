import asyncio
from base64 import b64decode
from datetime import timedelta

import pytest
import sqlalchemy as sa

from app.audit import sealed_events as sealed
from app.audit import sealer
from app.audit.announcer import Announcer
from app.audit.tree import Damaged
from app.config import Settings
from app.db.writes import Append
from app.events import EventType
from app.models import EVENTS, SECRET_FINGERPRINTS
from app.values.times import utcnow
from tests.audit import reference
from tests.audit.logs import Logs, drop_guards, event

pytestmark = pytest.mark.anyio


async def follow(log, after, *conditions, limit=1000, wait=0):
    found, _ = await log.page(after, conditions, limit, wait)
    return found


async def everything(log):
    found = []
    while more := await follow(log, len(found) - 1):
        found += more
    return found


async def leaves_of(log):
    return [each.leaf.encode() for each in await everything(log)]


async def test_heads_and_proofs_are_those_of_the_rfc(logs, monkeypatch):
    monkeypatch.setattr(sealer, "BATCH", 100)
    log = logs.open()
    heads = [await log.sealer.seal()]
    for count in (1, 62, 1, 333):
        await logs.fill(count)
        heads.append(await log.sealer.seal())
    await logs.add(event(actor="zoë \N{GRINNING FACE}ÿ,\n"))
    heads.append(await log.sealer.seal())

    leaves = await leaves_of(log)
    assert [head.size for head in heads] == [0, 1, 63, 64, 397, 398]
    assert [head.root for head in heads] == [reference.root(leaves[: head.size]) for head in heads]
    for n, size in [(0, 1), (5, 64), (63, 65), (64, 398), (127, 256), (200, 397), (397, 398)]:
        assert [*map(b64decode, await log.inclusion(n, size))] == reference.inclusion(n, leaves[:size])
        assert [*map(b64decode, await log.consistency(n + 1, size))] == reference.consistency(
            n + 1, leaves[:size]
        )
    assert len(logs.sql("SELECT id FROM nodes")) < 398 / 32


async def test_racing_sealers_never_disagree_and_miss_nothing(logs):
    heads = []

    async def work(log):
        for _ in range(15):
            await logs.fill(7)
            heads.append(await log.sealer.seal())

    await asyncio.gather(*(work(logs.open()) for _ in range(4)))
    restarted = logs.open()
    assert (await restarted.sealer.seal()).size == 4 * 15 * 7
    leaves = await leaves_of(restarted)
    assert sorted(leaves) == sorted(leaf.encode() for (leaf,) in logs.sql("SELECT leaf FROM events"))
    assert all(head.root == reference.root(leaves[: head.size]) for head in heads)


async def test_a_low_id_that_commits_late_is_sealed_late(cluster, tmp_path):
    logs = Logs(Settings(data_dir=tmp_path, database_url=cluster.new_database()))
    log = logs.open()
    with logs.database.engine.execution_options(isolation_level="READ COMMITTED").connect() as slow:
        slow.execute(sa.insert(EVENTS), event(actor="rolled-back").values)
        slow.rollback()
        slow.execute(sa.insert(EVENTS), event(actor="slow").values)
        await logs.add(event(actor="quick"))
        assert (await log.sealer.seal()).size == 1
        slow.commit()
    await log.sealer.seal()
    assert [each.fields()["actor"] for each in await everything(log)] == ["quick", "slow"]
    await logs.close()


async def test_a_seal_whose_reply_is_lost_is_not_repeated(logs, monkeypatch):
    log = logs.open()
    store = log.sealer._sealing.store

    async def store_and_fail(*arguments):
        await store(*arguments)
        raise ConnectionError

    await logs.fill(70)
    with monkeypatch.context() as patch, pytest.raises(ConnectionError):
        patch.setattr(log.sealer._sealing, "store", store_and_fail)
        await log.sealer.seal()
    await logs.fill(1)
    head = await log.sealer.seal()
    assert (head.size, head.root) == (71, reference.root(await leaves_of(log)))


async def test_the_database_refuses_to_change_the_log(logs):
    await logs.fill(64)
    await logs.open().sealer.seal()
    statements = [
        *(f"DELETE FROM {table}" for table in ("events", "leaves", "nodes", "head")),
        *(
            f"UPDATE events SET {column} = 'x'"
            for column in ("leaf", "type", "actor", "call", "payload", "salt")
        ),
        "UPDATE events SET salt = NULL, payload = NULL",
        "UPDATE leaves SET position = position + 100",
        "UPDATE nodes SET id = 1",
        "UPDATE head SET size = 3",
        "UPDATE head SET note = 'x'",
    ]
    if logs.settings.database_url:
        statements += ["TRUNCATE events", "TRUNCATE leaves"]
    else:
        statements += [
            f"REPLACE INTO {table} SELECT * FROM {table}" for table in ("events", "leaves", "head")
        ]
    for statement in statements:
        with pytest.raises(sa.exc.IntegrityError, match="append-only"):
            logs.sql(statement)


async def test_an_erasure_drops_the_payloads_of_its_call_alone(logs):
    log = logs.open()
    await logs.add(event("call_1", name="Sam"), event("call_2", name="Ana"))
    await logs.add(event("call_1", EventType.CALL_ERASED, reason="asked"))
    await log.sealer.seal()
    payloads = [each.fields()["payload"] for each in await everything(log)]
    assert payloads == [None, {"name": "Ana"}, {"reason": "asked"}]


async def test_nothing_is_signed_over_a_log_that_shrank_or_forked(logs):
    running = logs.open()
    await logs.fill(3)
    early = await running.sealer.seal()
    await logs.fill(3)
    await running.sealer.seal()
    drop_guards(logs.database.engine)
    logs.sql("DELETE FROM leaves WHERE position >= 3")
    logs.sql("DELETE FROM events WHERE id > 3")
    logs.sql("UPDATE head SET size = 3, note = :note", note=early.note)
    with pytest.raises(Damaged, match="shrunk from 6 events to 3"):
        await running.sealer.seal()

    await logs.fill(5)
    await logs.open().sealer.seal()
    with pytest.raises(Damaged, match="does not follow"):
        await running.sealer.seal()


async def test_a_new_process_does_not_sign_over_a_changed_tree(logs):
    await logs.fill(3)
    await logs.open().sealer.seal()
    drop_guards(logs.database.engine)
    logs.sql("UPDATE leaves SET hash = :hash WHERE position = 1", hash=bytes(32))
    await logs.fill(1)
    with pytest.raises(Damaged):
        await logs.open().sealer.seal()
    assert logs.sql("SELECT size FROM head") == [(3,)]


async def test_a_follower_is_woken_and_gets_only_what_it_asked_for(logs, monkeypatch):
    monkeypatch.setitem(sealed.batches.__kwdefaults__, "scan", 4)
    log, other = logs.open(), logs.open()
    waiting = asyncio.create_task(follow(log, -1, EVENTS.c.actor == "ana", wait=60))
    await logs.fill(9)
    await log.sealer.seal()
    await logs.add(event(actor="ana", text="x" * 20_000), event(actor="ana"))
    await other.sealer.seal()
    await log.sealer.seal()
    assert [(each.position, len(each.payload)) for each in await waiting] == [(9, 20_011), (10, 2)]
    assert [each.position for each in await follow(log, 2, limit=2)] == [3, 4]
    assert await follow(log, 10, wait=0.01) == []


async def test_a_head_goes_out_once_an_interval_across_processes(logs):
    channels = []

    async def deliveries_for(head, at):
        """An event stands in for a channel's outbox row, since it can be counted."""
        return [event(None, actor=channel, note=head.note) for channel in channels]

    replicas = [Announcer(logs.database, logs.open().sealer, 60, deliveries_for) for _ in range(3)]
    now = utcnow()
    assert not await replicas[0].announce(now)
    channels.append("channel")

    async def sent(seconds):
        return sum(
            await asyncio.gather(*(each.announce(now + timedelta(seconds=seconds)) for each in replicas))
        )

    assert [await sent(0), await sent(59), await sent(60)] == [1, 0, 1]
    assert logs.sql("SELECT count(*) FROM events") == [(2,)]


async def test_an_unchanged_head_goes_out_once_a_day(logs):
    async def without_an_event(head, at):
        return [Append(SECRET_FINGERPRINTS, {"id": at.isoformat(), "fingerprint": head.note})]

    announcer, now = Announcer(logs.database, logs.open().sealer, 3600, without_an_event), utcnow()
    assert [await announcer.announce(now + timedelta(hours=hours)) for hours in (0, 23, 24)] == [
        True,
        False,
        True,
    ]
