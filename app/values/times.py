"""Times are UTC everywhere, and have one spelling."""

from datetime import UTC, datetime, timedelta
from functools import lru_cache
from itertools import pairwise

import orjson

from app.values.clock import clock

SKEW = timedelta(seconds=2)
"""By how much replicas' clocks may differ. A stored moment further ahead than this is in the future."""

_UNITS = (("d", 86400), ("h", 3600), ("min", 60))


def utcnow() -> datetime:
    return datetime.fromtimestamp(clock.now(), UTC)


def ago(length: timedelta) -> datetime:
    """What is dated before this is surely that old, even if the clock has stepped forward meanwhile."""
    return utcnow() - length - timedelta(seconds=clock.gained_in(length.total_seconds()))


def latest_now(since: datetime) -> datetime:
    """The latest that it may be, for the expiry of something that began at `since`.

    It is later than `utcnow` only while a step forward is in doubt.
    """
    return utcnow() + timedelta(seconds=clock.lag_since(since.timestamp()))


def is_in_future(moment: datetime) -> bool:
    """For a moment that should have passed. Either its clock or ours was wrong."""
    return moment > utcnow() + SKEW


# One step writes the same moment in several columns and events.
@lru_cache(maxsize=256)
def rfc3339(time: datetime) -> str:
    """A time in UTC at a fixed width, so that the order of the texts is the order of the times."""
    # Several times quicker than `isoformat`, but it leaves out a fraction of zero.
    text = orjson.dumps(time.astimezone(UTC), option=orjson.OPT_UTC_Z)[1:-1].decode()
    return text if time.microsecond else f"{text[:-1]}.000000Z"


def rfc3339_or_none(time: datetime | None) -> str | None:
    return rfc3339(time) if time else None


def in_words(length: timedelta | float) -> str:
    """A length of time in words, rounded down so that a deadline never seems further off than it is."""
    seconds = max(0, length.total_seconds() if isinstance(length, timedelta) else length)
    for (unit, size), (smaller, step) in pairwise(_UNITS):
        if seconds >= size:
            whole, rest = divmod(int(seconds), size)
            return f"{whole} {unit} {rest // step} {smaller}" if rest >= step else f"{whole} {unit}"
    return f"{seconds // 60:.0f} min" if seconds >= 60 else f"{int(seconds)} s"
