"""Which database a process is talking to, and the last events that each has acknowledged to it."""

from collections import deque
from typing import NamedTuple

KEPT = 16
"""More than can be under way at once, so the last to commit is among them in whatever order they reply."""


class Whereabouts(NamedTuple):
    instance: str
    """Changes at a restart, a failover or a restore."""
    identity: str | None = None
    """Changes when PostgreSQL's data is copied to another cluster, database or table."""
    timeline: str | None = None
    """Changes when a standby is promoted, or an archive is replayed."""


class Mark(NamedTuple):
    event: int
    leaf: str


class Acknowledged:
    def __init__(self) -> None:
        self._marks: dict[str, deque[Mark]] = {}
        self._visited: set[str] = set()
        self._current: str | None = None

    def marks(self) -> list[Mark]:
        return [mark for marks in self._marks.values() for mark in marks]

    def add(self, instance: str, mark: Mark | None) -> bool:
        """Keeps a commit's mark. Returns False if it went to an instance that this process has left."""
        if instance != self._current and instance in self._visited:
            return False
        if mark:
            if instance not in self._marks:
                self._marks[instance] = deque(maxlen=KEPT)
            self._marks[instance].append(mark)
        return True

    def move_to(self, instance: str) -> None:
        """An old primary can go on answering. From now on, what it commits must not be acknowledged."""
        self._visited |= {instance, *self._marks}
        self._current = instance
