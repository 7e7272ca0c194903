"""This process's clock: the machine's wall clock, less its brief steps. See `app.clock_steps`."""

import logging
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

# A smaller step is followed at once.
DRIFT_SECONDS = 0.25
SETTLE_SECONDS = 60.0

log = logging.getLogger(__name__)

# Unlike `time.monotonic`, these go on while the machine sleeps.
_ELAPSED: Callable[[], float] = (
    partial(time.clock_gettime, getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC))
    if hasattr(time, "clock_gettime")
    else time.monotonic
)


class _Setting(NamedTuple):
    """How the wall clock is set, in terms of `elapsed`."""

    offset: float
    since: float


class SteadyClock:
    """Follows a step once it has lasted a minute, or longer than the setting before it had.

    Until then it counts on from where it was. All times are in seconds.
    """

    def __init__(self, wall: Callable[[], float], ticks: Callable[[], float]) -> None:
        self._wall = wall
        self.elapsed = ticks
        self._since = ticks()
        self._offset = wall() - self._since
        self._doubted: _Setting | None = None
        self._left: list[tuple[float, float]] = []
        """Each earlier offset, and when it was left."""

    @property
    def steps(self) -> int:
        """How many it has followed."""
        return len(self._left)

    def now(self) -> float:
        wall, ticks = self._wall(), self.elapsed()
        offset, doubted = wall - ticks, self._doubted
        if abs(offset - self._offset) < DRIFT_SECONDS:
            self._offset, self._doubted = offset, None
            return wall
        if doubted is None or abs(offset - doubted.offset) >= DRIFT_SECONDS:
            self._doubted = _Setting(offset, ticks)
        elif ticks - doubted.since > min(SETTLE_SECONDS, doubted.since - self._since):
            log.warning("The clock has stepped by %+.1f seconds, and stayed there.", offset - self._offset)
            self._left.append((self._offset, ticks))
            self._offset, self._since, self._doubted = offset, doubted.since, None
        return ticks + self._offset

    def gained_in(self, seconds: float) -> float:
        """How far it has stepped forward within the last so many seconds."""
        start = self.elapsed() - seconds
        return self._offset - min([self._offset, *(offset for offset, at in self._left if at > start)])

    def lag_since(self, moment: float) -> float:
        """How far the wall clock has stepped forward since then, without being followed yet."""
        doubted = self._doubted
        if doubted is None or doubted.since + self._offset < moment:
            return 0
        return max(0, doubted.offset - self._offset)


clock = SteadyClock(time.time, _ELAPSED)
