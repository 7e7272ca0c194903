"""The geometry of the log's charts, in percent, for a template to draw as SVG."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from app.call_log.stats import Figures

OUTCOMES = {
    "good": ("Ran or answered", ("succeeded", "answered", "observed")),
    "open": ("Still open", ("pending", "approved", "running", "unknown")),
    "bad": ("Refused or failed", ("denied", "rejected", "failed")),
    "idle": ("Expired or cancelled", ("expired", "cancelled")),
}
_WAIT_SCALES = (10, 30, 60, 120, 300, 600, 1200, 1800, 3600, 7200, 14400, 28800, 43200)


class Bar(NamedTuple):
    day: Figures
    kind: str
    x: float
    y: float
    width: float
    height: float


class Chart(NamedTuple):
    top: float
    """The value at the top of the axis."""
    bars: list[Bar]


def by_outcome(figures: Figures) -> dict[str, int]:
    counts = figures["statuses"]
    return {kind: sum(counts.get(status, 0) for status in listed) for kind, (_, listed) in OUTCOMES.items()}


def statuses_of(kind: str, in_force: Collection[str]) -> str:
    """The filter for the calls of one outcome, within the statuses that are chosen already."""
    return ",".join(status for status in OUTCOMES[kind][1] if not in_force or status in in_force)


def volume(days: Sequence[Figures]) -> Chart:
    most = max(1, *(day["count"] for day in days))
    step = 10 ** int(math.log10(most))
    return _stacked(days, [by_outcome(day) for day in days], math.ceil(most / step) * step)


def waits(days: Sequence[Figures]) -> Chart:
    pairs = [(day["p50_seconds"] or 0, day["p95_seconds"] or 0) for day in days]
    most = max(slow for _, slow in pairs)
    top = next((scale for scale in _WAIT_SCALES if scale >= most), math.ceil(most / 86400) * 86400)
    return _stacked(days, [{"median": median, "slow": slow - median} for median, slow in pairs], top)


def _stacked(
    days: Sequence[Figures], stacks: Sequence[dict[str, int] | dict[str, float]], top: float
) -> Chart:
    slot, bars = 100 / len(days), []
    width = min(slot * 0.7, 8)
    for index, (day, stack) in enumerate(zip(days, stacks, strict=True)):
        y = 100.0
        for kind, value in stack.items():
            if value > 0:
                y -= (height := 100 * value / top)
                bars.append(Bar(day, kind, (index + 0.5) * slot - width / 2, y, width, height))
    return Chart(top, bars)
