"""CEL's functions of durations and timestamps, as its language definition gives them."""

import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import partial
from zoneinfo import ZoneInfo

_NANOSECONDS = {
    "ns": 1,
    "us": 10**3,
    "µs": 10**3,
    "ms": 10**6,
    "s": 10**9,
    "m": 60 * 10**9,
    "h": 3600 * 10**9,
}
_PART = re.compile(rf"(?=\.?[0-9])([0-9]*+)(?:\.([0-9]*+))?({'|'.join(_NANOSECONDS)})")
# Not `++`, with which Python before 3.11.5 takes "0h0" for a match.
_DURATION = re.compile(rf"[-+]?(?:0|(?>(?>{_PART.pattern})+))")
_OFFSET = re.compile(r"([-+])([0-9]{2}):([0-5][0-9])")
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)

_OF_A_TIMESTAMP: dict[str, Callable[[datetime], int]] = {
    "getFullYear": lambda at: at.year,
    "getMonth": lambda at: at.month - 1,
    "getDate": lambda at: at.day,
    "getDayOfMonth": lambda at: at.day - 1,
    "getDayOfWeek": lambda at: at.isoweekday() % 7,
    "getDayOfYear": lambda at: at.timetuple().tm_yday - 1,
    "getHours": lambda at: at.hour,
    "getMinutes": lambda at: at.minute,
    "getSeconds": lambda at: at.second,
    "getMilliseconds": lambda at: at.microsecond // 1000,
}
_OF_A_DURATION: dict[str, Callable[[timedelta], int]] = {
    "getHours": lambda length: length // timedelta(hours=1),
    "getMinutes": lambda length: length // timedelta(minutes=1),
    "getSeconds": lambda length: length // timedelta(seconds=1),
    "getMilliseconds": lambda length: length.microseconds // 1000,
}


def checked_duration(value: str | timedelta) -> str | timedelta:
    """Spells a duration in a way that the CEL library reads exactly. It would read "1month" as a minute.

    The answer is text because a `timedelta` has no nanoseconds.
    """
    if isinstance(value, timedelta):
        return value
    if not _DURATION.fullmatch(value):
        raise ValueError("not a duration")
    parts = _PART.findall(value)
    total = sum(int(whole + part) * _NANOSECONDS[unit] // 10 ** len(part) for whole, part, unit in parts)
    if total >= 2**63:
        raise OverflowError("the duration is out of range")
    hours, rest = divmod(total, _NANOSECONDS["h"])
    return f"{'-' if value[0] == '-' else ''}{hours}h{rest}ns"


def as_text(value: datetime | timedelta) -> str:
    """A timestamp in RFC 3339 and UTC, or a duration in seconds."""
    if isinstance(value, datetime):
        whole = value.astimezone(UTC).replace(tzinfo=None).isoformat(timespec="seconds")
        return f"{whole}{_fraction(value.microsecond)}Z"
    sign, length = "-" if value.days < 0 else "", abs(value)
    return f"{sign}{length // timedelta(seconds=1)}{_fraction(length.microseconds)}s"


def unix_seconds(at: datetime) -> int:
    return (at - _EPOCH) // timedelta(seconds=1)


def zone_named(name: str) -> tzinfo:
    if offset := _OFFSET.fullmatch(name):
        length = timedelta(hours=int(offset[2]), minutes=int(offset[3]))
        return timezone(-length if offset[1] == "-" else length)
    # The folder of zones also holds `localtime`, which would differ from one server to the next.
    if not name[:1].isupper():
        raise ValueError("not a time zone")
    return ZoneInfo(name)


def _get(name: str, value: datetime | timedelta, *zone: str) -> int:
    if isinstance(value, datetime):
        return _OF_A_TIMESTAMP[name](value.astimezone(zone_named(*zone) if zone else UTC))
    if zone or not isinstance(value, timedelta):
        raise TypeError("takes a timestamp, or a duration and no zone")
    return _OF_A_DURATION[name](abs(value)) * (-1 if value.days < 0 else 1)


def _fraction(microseconds: int) -> str:
    return f".{microseconds:06}".rstrip("0").rstrip(".")


GETTERS = {name: partial(_get, name) for name in _OF_A_TIMESTAMP}
