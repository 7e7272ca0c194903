"""What an erasure did, and what it had to leave."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

MOST_LISTED = 1000


class Obstacle(StrEnum):
    CALL_NOT_ENDED = "call_not_ended"
    MINIMUM_RETENTION = "minimum_retention"
    RUN_NOT_ENDED = "run_not_ended"


class Kept(NamedTuple):
    """A call or a run that cannot be erased yet."""

    why: Obstacle
    detail: str
    agent: str
    run_id: str
    call: str | None = None
    until: datetime | None = None


@dataclass
class Report:
    calls: int = 0
    runs: int = 0
    kept: list[Kept] = field(default_factory=list)
    """The first `MOST_LISTED`."""
    kept_count: int = 0
    threads: set[tuple[str, str]] = field(default_factory=set)
    """The agent and the id of each thread that a person's calls were in."""
    more: bool = False
    """Whether time ran out first."""

    def keep(self, kept: Kept) -> None:
        self.kept_count += 1
        if len(self.kept) < MOST_LISTED:
            self.kept.append(kept)
