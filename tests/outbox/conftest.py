import asyncio
from contextlib import suppress

import pytest
import sqlalchemy as sa

from app.authority import AS_OPERATOR
from app.config import Settings
from app.db import open_database
from app.db.migrate import migrate
from app.db.wakeups import Wakeups
from app.models.deliveries import DELIVERIES, DESTINATION_QUEUES
from app.outbox.delivery import DELIVERIES_ADDED, enqueue
from app.outbox.outbox import Outbox
from app.outbox.records import DeliveryRecords, Filter
from app.outbox.sender import Sent
from app.values.times import utcnow


class Recorder:
    """A sender that notes each delivery and when it came, and answers as `answer` does."""

    def __init__(self, answer=None, pace=0, parallel=1, schedule=()):
        self.answer, self.pace, self.parallel, self.schedule = answer, pace, parallel, schedule
        self.seen, self.times = [], []

    async def send(self, delivery):
        self.seen.append(delivery)
        self.times.append(utcnow())
        outcome = self.answer(delivery) if self.answer else Sent()
        return await outcome if asyncio.iscoroutine(outcome) else outcome


class Rig:
    """Outboxes that share nothing but the database, as those of separate processes do."""

    def __init__(self, settings):
        self.settings = settings
        self.database = open_database(settings)
        self.records = DeliveryRecords(self.database, Wakeups(self.database))
        self.running = []

    def start(self, sender, outboxes=1):
        for _ in range(outboxes):
            database = open_database(self.settings)
            wakeups = Wakeups(database)
            outbox = Outbox(database, wakeups)
            outbox.register("test", sender)
            self.running.append((asyncio.create_task(outbox.run()), wakeups, database))
        return sender

    async def add(self, *subjects, to="room", party="agent", body=None, channel="test", **more):
        rows = [enqueue(channel, to, str(subject), body or {}, party=party, **more) for subject in subjects]
        assert await self.database.commit(rows)
        self.wake()
        return [row.values["id"] for row in rows]

    def wake(self):
        for _, wakeups, _ in self.running:
            wakeups.wake(DELIVERIES_ADDED)

    async def having(self, status, count=1):
        """The deliveries with that status, oldest first, once there are so many."""
        async with asyncio.timeout(60):
            while len(found := (await self.records.page(AS_OPERATOR, Filter(status), 1000)).items) < count:  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        return found[::-1]

    async def stop(self):
        while self.running:
            task, _, database = self.running.pop()
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
            await database.close()


@pytest.fixture(scope="session")
def outbox_settings(new_database, tmp_path_factory):
    settings = Settings(data_dir=tmp_path_factory.mktemp("outbox"), database_url=new_database())
    database = open_database(settings)
    migrate(database)
    asyncio.run(database.close())
    return settings


@pytest.fixture
async def rig(outbox_settings):
    rig = Rig(outbox_settings)
    for table in (DELIVERIES, DESTINATION_QUEUES):
        await rig.database.transact(lambda connection, table=table: connection.execute(sa.delete(table)))
    yield rig
    await rig.stop()
    await rig.database.close()
