"""What a batch's outcomes make of its deliveries and of its queue."""

import random
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import assert_never

from app.models.deliveries import DeliveryStatus as Status
from app.outbox.delivery import Delivery
from app.outbox.sender import Hold, NeedsOperator, Outcome, Permanent, Retry, Sent, Skipped
from app.values.visible import visible

JITTER = 0.2
MAX_DETAIL = 500
MAX_HOLD_SECONDS = 3600
# Else a destination that always answers "later" would hide its trouble from the operator for ever.
MAX_HELD = timedelta(days=3)


def settle(delivery: Delivery, outcome: Outcome, schedule: Sequence[float], now: datetime) -> Delivery:
    delivery = delivery._replace(detail=outcome.detail and visible(outcome.detail[:MAX_DETAIL]))
    match outcome:
        case Hold() if now - delivery.due_at < MAX_HELD:
            return delivery
        case Retry() if delivery.failures < len(schedule):
            wait = timedelta(seconds=schedule[delivery.failures] * random.uniform(1 - JITTER, 1 + JITTER))
            return delivery._replace(
                status=Status.SCHEDULED, failures=delivery.failures + 1, due_at=now + wait
            )
        case Sent():
            status = Status.SENT
        case Skipped():
            status = Status.SKIPPED
        case Hold() | Retry() | NeedsOperator():
            status = Status.FAILED
        case Permanent():
            status = Status.UNDELIVERABLE
        case _:
            assert_never(outcome)
    return delivery._replace(status=status, finished_at=now)


def pause(outcomes: Sequence[Outcome], pace: float) -> timedelta:
    # A hold has a floor, so that "Retry-After: 0" does not become a busy loop.
    holds = [min(max(1, each.seconds), MAX_HOLD_SECONDS) for each in outcomes if isinstance(each, Hold)]
    holds += [min(each.pause, MAX_HOLD_SECONDS) for each in outcomes if isinstance(each, Retry)]
    spent = not all(isinstance(each, Skipped) for each in outcomes)
    return timedelta(seconds=max([pace if spent else 0, *holds]))
