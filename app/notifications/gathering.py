"""Sends notices to a place that cannot update a message, and gathers a flood of them into digests.

Each notice is a delivery. The one at the head of a queue takes others with it, and `sent_notices` records
which message carried each. Those others are skipped when their turn comes. The outbox lets one process at a
time serve a queue, so replicas need no more than that.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import StrEnum
from itertools import chain, zip_longest
from typing import NamedTuple

import sqlalchemy as sa

from app.calls.call import Call
from app.calls.store import CallStore
from app.db.database import Database
from app.db.writes import Row
from app.events import EventType
from app.loops import Loop
from app.models import CALLS
from app.models.calls import CallStatus as Status
from app.models.deliveries import DELIVERIES, SENT_NOTICES, DeliveryStatus
from app.notifications.notices import Notice, Occasion, reminder_time
from app.outbox.delivery import Delivery
from app.outbox.queue import has_status
from app.outbox.sender import Hold, Outcome, Sent, Skipped
from app.values.times import SKEW, rfc3339_or_none, utcnow

FLOOD = 5
"""This many calls in one queue go as a digest, even to someone who has had no message lately."""
MOST_GATHERED = 5000
KEPT = timedelta(days=1)
FORGET_SECONDS = 3600


class Reason(StrEnum):
    """Why a message is sent. Where several are queued for one call, it gives the first of these."""

    UNKNOWN = "unknown"
    ESCALATION = "escalation"
    REQUEST = "request"
    REMINDER = "reminder"


class Planned(NamedTuple):
    body: dict[str, object]
    """For the delivery. With `once`, it is dropped if the destination has heard of the call."""
    not_before: datetime | None = None


def planned(notice: Notice, reminder_seconds: float) -> list[Planned]:
    """The messages that a notice calls for."""
    occasion, call, event = notice
    match occasion:
        case Occasion.REQUEST:
            found = [Planned({"reason": Reason.REQUEST, "once": event.type is EventType.CALL_PENDING})]
            if at := reminder_time(notice, reminder_seconds):
                body = {"reason": Reason.REMINDER, "expires_at": rfc3339_or_none(call.expires_at)}
                found.append(Planned(dict(body), at))
            return found
        case Occasion.ESCALATION:
            return [Planned({"reason": Reason.ESCALATION, "to": event.details["to"]})]
        case Occasion.HANDOVER:
            return [Planned({"reason": Reason.REQUEST})]
        case Occasion.UNKNOWN:
            return [Planned({"reason": Reason.UNKNOWN})]
        case _:
            return []


def why_outdated(body: Row, call: Call) -> str | None:
    """Why a delivery with this body should no longer be sent, if so."""
    if call.status is not (Status.UNKNOWN if body["reason"] == Reason.UNKNOWN else Status.PENDING):
        return f"The call is {call.status}."
    if body["reason"] == Reason.REMINDER and body["expires_at"] != rfc3339_or_none(call.expires_at):
        return "The deadline has moved."
    return None


class Allowance(NamedTuple):
    """After a digest, or `burst` messages within `window` seconds, the next waits for `gap` seconds."""

    burst: int
    window: float
    gap: float


class Item(NamedTuple):
    call: Call
    """Unmasked."""
    reason: Reason


class Message(NamedTuple):
    delivery: Delivery
    items: list[Item]
    """The first is the delivery's own call."""
    more: int
    """How many further calls it stands for, and does not list."""
    earlier: list[str]
    """The deliveries that have told this destination of the first call before, oldest first."""

    @property
    def is_digest(self) -> bool:
        return len(self.items) + self.more > 1


class GatheringSender(ABC):
    """A `Sender` for deliveries whose bodies come from `planned`."""

    parallel = 1
    allowance: Allowance
    most_listed: int

    def __init__(self, database: Database, calls: CallStore) -> None:
        self._database = database
        self._calls = calls

    @abstractmethod
    async def transmit(self, message: Message) -> Outcome:
        """Draws the message, and makes one attempt to send it."""

    async def concerns(self, destination: str, call: Call) -> bool:
        """Whether the destination should still hear of the call."""
        return True

    def may_leave_out(self, destination: str) -> bool:
        """Whether a digest may only count some calls. If not, they wait for the next one."""
        return True

    def forgetting(self) -> Loop:
        return Loop("forgetting sent notices", self._forget, FORGET_SECONDS)

    async def send(self, delivery: Delivery) -> Outcome:
        told = await self._database.rows(
            sa.select(SENT_NOTICES)
            .filter_by(call=delivery.subject, lane=delivery.lane)
            .where(SENT_NOTICES.c.message != delivery.id)
            .order_by(SENT_NOTICES.c.at)
        )
        for row in told:
            if row["id"] == delivery.id or delivery.body.get("once"):
                return Skipped(f"It went out with {row['message']}.")
        if why := await self._why_not(delivery, await self._calls.read(delivery.subject)):
            return Skipped(why)
        turn = await self._next_turn(delivery.lane)
        if turn and turn > utcnow():
            return Hold((turn - utcnow()).total_seconds(), "It waits for the next digest.")

        # The queue is read before the calls, so the message shows all that these deliveries were to tell.
        queued = await self._queued(delivery)
        if turn is None and len(queued) < FLOOD:
            queued = {delivery.subject: queued[delivery.subject]}
        ids = _in_turns(queued)
        listed, rest = ids[: self.most_listed], ids[self.most_listed :]
        items = await self._items(delivery.destination, listed, queued)
        if not items or items[0].call.id != delivery.subject:
            return Skipped("The call no longer waits.")
        rest = rest if self.may_leave_out(delivery.destination) else []
        message = Message(delivery, items, len(rest), list(dict.fromkeys(row["message"] for row in told)))
        outcome = await self.transmit(message)
        if isinstance(outcome, Sent):
            carried = [*(item.call.id for item in items), *rest]
            await self._record(message, [row for id in carried for row in queued[id]])
        return outcome

    async def _why_not(self, delivery: Delivery, call: Call) -> str | None:
        if why := why_outdated(delivery.body, call):
            return why
        return None if await self.concerns(delivery.destination, call) else "It does not wait for them now."

    async def _next_turn(self, lane: str) -> datetime | None:
        """When the next message may go, or None if there has been no flood lately."""
        burst, window, gap = self.allowance
        now, sent = utcnow(), SENT_NOTICES.c
        recent = await self._database.rows(
            sa.select(sent.at, sent.is_digest)
            .where(sent.lane == lane, sent.id == sent.message, sent.at > now - timedelta(seconds=window))
            .where(sent.at <= now + SKEW)
            .order_by(sent.at.desc())
            .limit(burst)
        )
        if len(recent) == burst or (recent and recent[0]["is_digest"]):
            turn: datetime = recent[0]["at"] + timedelta(seconds=gap)
            return turn
        return None

    async def _queued(self, head: Delivery) -> dict[str, list[Row]]:
        """The head and the deliveries behind it that no message has carried, by call."""
        columns = DELIVERIES.c
        is_open = sa.exists().where(
            CALLS.c.id == columns.subject, CALLS.c.status.in_((Status.PENDING, Status.UNKNOWN))
        )
        rows = await self._database.rows(
            sa.select(columns.id, columns.subject, columns.party, columns.body)
            .where(has_status(DeliveryStatus.QUEUED), columns.lane == head.lane, columns.id != head.id)
            .where(is_open, ~sa.exists().where(SENT_NOTICES.c.id == columns.id))
            .order_by(columns.due_at, columns.id)
            .limit(MOST_GATHERED)
        )
        queued: dict[str, list[Row]] = {}
        for row in [head._asdict(), *rows]:
            queued.setdefault(row["subject"], []).append(row)
        return queued

    async def _items(self, destination: str, ids: Sequence[str], queued: dict[str, list[Row]]) -> list[Item]:
        items = []
        for call in await self._calls.read_together(ids):
            due = {row["body"]["reason"] for row in queued[call.id] if not why_outdated(row["body"], call)}
            if due and await self.concerns(destination, call):
                items.append(Item(call, next(reason for reason in Reason if reason in due)))
        return items

    async def _record(self, message: Message, carried: Sequence[Row]) -> None:
        head = message.delivery
        shared = {"lane": head.lane, "message": head.id, "is_digest": message.is_digest, "at": utcnow()}
        rows = [{"id": row["id"], "call": row["subject"], **shared} for row in carried]

        def write(connection: sa.Connection) -> None:
            # The head has a row already if an operator has sent it again.
            connection.execute(sa.delete(SENT_NOTICES).filter_by(id=head.id))
            connection.execute(sa.insert(SENT_NOTICES), rows)

        await self._database.transact(write)

    async def _forget(self) -> None:
        has_ended = sa.exists().where(CALLS.c.id == SENT_NOTICES.c.call, CALLS.c.finished_at.is_not(None))
        old = sa.delete(SENT_NOTICES).where(SENT_NOTICES.c.at < utcnow() - KEPT, has_ended)
        await self._database.transact(lambda connection: connection.execute(old))


def _in_turns(queued: dict[str, list[Row]]) -> list[str]:
    """The calls, with their agents taking turns, so that one agent's flood cannot hide another's call."""
    by_agent: dict[str, list[str]] = {}
    for id, rows in queued.items():
        by_agent.setdefault(rows[0]["party"], []).append(id)
    return list(filter(None, chain.from_iterable(zip_longest(*by_agent.values()))))
