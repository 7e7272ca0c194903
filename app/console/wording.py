"""Times and approvers, in words."""

import math
from datetime import datetime

_UNITS = (("d", 86400), ("h", 3600), ("min", 60), ("s", 1))


def moment(time: datetime | str) -> datetime:
    return datetime.fromisoformat(time) if isinstance(time, str) else time


def at_most(seconds: float) -> str:
    """A length of time in up to two units, rounded up, so that "within" it stays true."""
    step = 3600 if seconds > 86400 else 60 if seconds > 3600 else 1
    left, parts = max(1, math.ceil(seconds / step)) * step, []
    for unit, size in _UNITS:
        count, left = divmod(left, size)
        parts += [f"{count} {unit}"] if count else []
    return " ".join(parts)


def audience(selectors: list[str]) -> str:
    return " or ".join(one.partition(":")[2] or f"the {one}" for one in selectors) or "any approver"


def via(way: str) -> str:
    """How a vote was cast. Any other way is the name of a channel."""
    ways = {"console": "in the console", "api": "through the API", "grant": "by a standing approval"}
    return ways.get(way, f"in {way.capitalize()}")
