"""A delivery, and how one is added."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from app.db.wakeups import Topic
from app.db.writes import Append
from app.models.deliveries import DELIVERIES
from app.models.deliveries import DeliveryStatus as Status
from app.values.ids import new_id
from app.values.times import utcnow

DELIVERIES_ADDED = Topic("outbox", "added")


class Delivery(NamedTuple):
    id: str
    version: int
    channel: str
    destination: str
    lane: str
    """The id of its destination's queue."""
    subject: str
    party: str
    body: Mapping[str, Any]
    coalesce: bool
    status: Status
    attempts: int
    """As a sender sees it, this one included. Above 1, an earlier attempt may have arrived."""
    failures: int
    """Its place in the retry schedule."""
    created_at: datetime
    due_at: datetime
    detail: str | None = None
    """What the last attempt came to, for the operator."""
    finished_at: datetime | None = None


def enqueue(
    channel: str,
    destination: str,
    subject: str,
    body: Mapping[str, Any],
    *,
    party: str,
    not_before: datetime | None = None,
    coalesce: bool = False,
) -> Append:
    """The row for a channel to return. Erasing a call does not reach `body`: keep erasable text out.

    `channel` holds no colon. `subject` is what the delivery is about, such as a call's id, and `party`
    whose traffic it is, such as an agent's name. With `coalesce`, one send stands for all that are
    queued with the same destination, subject and body: for a sender that reads the newest state.
    """
    now = utcnow()
    due_at = max(not_before or now, now)
    delivery = Delivery(
        id=new_id("delivery", now),
        version=1,
        channel=channel,
        destination=destination,
        lane=f"{channel}:{destination}",
        subject=subject,
        party=party,
        body=dict(body),
        coalesce=coalesce,
        status=Status.SCHEDULED if due_at > now else Status.QUEUED,
        attempts=0,
        failures=0,
        created_at=now,
        due_at=due_at,
    )
    return Append(DELIVERIES, delivery._asdict())
