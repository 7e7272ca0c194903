"""HTTP's ways of saying that a destination has too much to do."""

import math
from email.utils import mktime_tz, parsedate_tz

from app.outbox.sender import Hold, Retry
from app.values.times import utcnow

OVERLOADED = (429, 502, 503, 504)
PAUSE_SECONDS = 1.0


def slow_down(detail: str, retry_after: str) -> Hold | Retry:
    """The outcome of a status in `OVERLOADED`."""
    if (seconds := seconds_in(retry_after)) is None:
        return Retry(detail, PAUSE_SECONDS)
    return Hold(seconds, f"{detail}: the receiver asked us to wait.")


def seconds_in(retry_after: str) -> float | None:
    """A Retry-After is a number of seconds, or a date."""
    try:
        date = parsedate_tz(retry_after.strip())
        seconds = mktime_tz(date) - utcnow().timestamp() if date else float(retry_after)
    except (ValueError, OverflowError):
        return None
    return None if math.isnan(seconds) else seconds
