"""Tells a channel of the calls that began to wait while it was off, or while their agent was disabled."""

from collections.abc import Sequence
from datetime import timedelta

import sqlalchemy as sa

from app.calls.store import CallStore
from app.db.cached import FRESH_SECONDS
from app.db.writes import Append
from app.events import POLICY, Event, EventType
from app.loops import Loop
from app.models import CALLS
from app.models.calls import CallStatus as Status
from app.models.deliveries import DELIVERIES
from app.notifications.channel import Channel
from app.notifications.notices import RETRY_SCHEDULE
from app.outbox.delivery import DELIVERIES_ADDED, Delivery, enqueue
from app.outbox.sender import Outcome, Sent
from app.unit_of_work import ChangeSet, UnitOfWork, Wake
from app.values.ids import lowest_id
from app.values.times import utcnow

# During a rolling restart, replicas that lack the channel go on taking calls.
AGAIN_SECONDS = 60
OVERLAP = timedelta(minutes=1)


class CatchUp:
    """Every replica does this, so the channel must not repeat a request that it has already sent."""

    pace = 0.0
    parallel = 1
    schedule = RETRY_SCHEDULE

    def __init__(self, channel: Channel, calls: CallStore, unit_of_work: UnitOfWork) -> None:
        self._channel = channel
        self._calls = calls
        self._unit_of_work = unit_of_work
        self._after = ""

    def loop(self) -> Loop:
        return Loop(f"catching up {type(self._channel).__name__}", self._run, AGAIN_SECONDS)

    def deliveries(self, outbox_channel: str, events: Sequence[Event]) -> list[Append]:
        """For a channel that registers this as a sender too. It drops the messages of a disabled agent."""
        # Until every replica's cache has the change.
        later = utcnow() + timedelta(seconds=2 * FRESH_SECONDS)
        return [
            enqueue(
                outbox_channel,
                "agents",
                str(event.details["principal"]),
                {},
                party="@agents",
                not_before=later,
            )
            for event in events
            if event.type is EventType.PRINCIPAL_CHANGED and event.payload.get("disabled") is False
        ]

    async def send(self, delivery: Delivery) -> Outcome:
        await self._request(CALLS.c.agent == delivery.subject)
        return Sent()

    async def _run(self) -> None:
        began = utcnow()
        heard = sa.exists().where(
            DELIVERIES.c.subject == CALLS.c.id, DELIVERIES.c.channel.in_(list(self._channel.senders()))
        )
        await self._request(CALLS.c.id > min(self._after, lowest_id("call", began - 2 * OVERLAP)), ~heard)
        self._after = lowest_id("call", began - OVERLAP)

    async def _request(self, *where: sa.ColumnElement[bool]) -> None:
        async for ids in self._calls.id_batches([CALLS.c.status == Status.PENDING, *where]):
            # These events are not stored: the log has each call's own.
            calls = await self._calls.read_together(ids)
            events = [Event(EventType.CALL_PENDING, utcnow(), POLICY, call) for call in calls]
            if deliveries := await self._channel.deliveries(events):
                await self._unit_of_work.commit(ChangeSet(deliveries, wakes=[Wake(DELIVERIES_ADDED)]))
