from datetime import timedelta

import pytest

from app.outbox.delivery import Delivery, enqueue
from app.outbox.outcomes import pause, settle
from app.outbox.sender import Hold, Retry, Sent

DELIVERY = Delivery(**enqueue("test", "room", "a", {}, party="agent").values)
NOW = DELIVERY.created_at


def test_retries_follow_the_schedule_and_are_spread():
    second = DELIVERY._replace(failures=1)
    waits = {(settle(second, Retry("500"), (5, 100), NOW).due_at - NOW).total_seconds() for _ in range(50)}
    assert len(waits) > 40
    assert all(80 <= wait <= 120 for wait in waits)


def test_a_destination_that_says_later_for_days_comes_to_the_operator():
    statuses = [settle(DELIVERY, Hold(1, "429"), (), NOW + timedelta(days)).status for days in (2, 4)]
    assert statuses == ["queued", "failed"]


@pytest.mark.parametrize(("asked", "held"), [(-5, 1), (float("nan"), 1), (30, 30), (float("inf"), 3600)])
def test_a_hold_is_bounded(asked, held):
    assert pause([Sent(), Hold(asked, "429")], pace=0.5) == timedelta(seconds=held)
