from datetime import UTC, datetime, timedelta, timezone

import pytest

from app.values.times import rfc3339


@pytest.mark.parametrize(
    ("time", "text"),
    [
        (datetime(2027, 1, 2, 3, 4, 5, tzinfo=UTC), "2027-01-02T03:04:05.000000Z"),
        (datetime(2027, 1, 2, 3, 4, 5, 1000, UTC), "2027-01-02T03:04:05.001000Z"),
        (datetime(2027, 1, 1, 0, 0, 0, 7, timezone(timedelta(hours=5.5))), "2026-12-31T18:30:00.000007Z"),
        (datetime.min.replace(tzinfo=UTC), "0001-01-01T00:00:00.000000Z"),
        (datetime.max.replace(tzinfo=UTC), "9999-12-31T23:59:59.999999Z"),
    ],
)
def test_every_time_is_written_in_utc_at_one_width(time, text):
    assert rfc3339(time) == text
