from datetime import timedelta
from email.utils import format_datetime

import pytest

from app.channels.webhooks.sender import outcome_of
from app.outbox.outcomes import pause
from app.outbox.sender import Hold, NeedsOperator, Retry, Sent
from app.values.times import utcnow


@pytest.mark.parametrize(
    ("status", "retry_after", "kind"),
    [
        (204, "", Sent),
        (302, "", Retry),
        (404, "5", Retry),
        (410, "", NeedsOperator),
        (429, "", Retry),
        (429, "soon", Retry),
        (429, "Mon, 01 Jan 99999999999 00:00:00 GMT", Retry),
        (503, " 7 ", Hold),
        (502, "7", Hold),
    ],
)
def test_only_a_2xx_is_a_success(status, retry_after, kind):
    assert type(outcome_of(status, retry_after)) is kind


def test_an_overloaded_receiver_gets_a_pause_from_every_delivery():
    replies = [(429, ""), (502, ""), (504, "nan"), (500, ""), (500, "9")]
    assert [pause([outcome_of(*reply)], 0).total_seconds() for reply in replies] == [1, 1, 1, 0, 9]


def test_retry_after_is_seconds_or_a_date():
    assert outcome_of(429, "120").seconds == 120
    assert (
        500 < outcome_of(429, format_datetime(utcnow() + timedelta(seconds=600), usegmt=True)).seconds <= 600
    )
