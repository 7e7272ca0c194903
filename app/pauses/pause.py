"""A pause, what it covers, and for how long."""

import re
from collections.abc import Callable, Iterable
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from app.errors import Code, Refusal
from app.policy.globs import glob_matcher


@lru_cache(maxsize=1024)
def _matcher(globs: tuple[str, ...], flags: int = 0) -> Callable[[str], object]:
    return glob_matcher(globs, flags)


class Pause(NamedTuple):
    id: str
    version: int
    reason: str
    agents: list[str] | None
    """Globs. None stands for all, and so it does for `tools`."""
    tools: list[str] | None
    created_by: str
    created_at: datetime
    lifted_by: str | None = None
    lifted_at: datetime | None = None

    def names(self, agent: str) -> bool:
        """Whether it covers any of this agent's calls."""
        return self.agents is None or bool(_matcher(tuple(self.agents), re.IGNORECASE)(agent))

    def covers(self, agent: str, tool: str) -> bool:
        return self.names(agent) and (self.tools is None or bool(_matcher(tuple(self.tools))(tool)))

    def covers_all_of(self, agent: str) -> bool:
        return self.tools is None and self.names(agent)

    @property
    def covers_everything(self) -> bool:
        return self.agents is None and self.tools is None

    @property
    def scope(self) -> str:
        """What it covers, in words."""
        agents = ", ".join(self.agents) if self.agents else "all agents"
        return f"{', '.join(self.tools)} for {agents}" if self.tools else agents

    def refusal(self, about: object) -> Refusal:
        return Refusal(
            Code.PAUSED, f"An admin has paused this call, until further notice: {self.reason}", about
        )


def paused_periods(
    pauses: Iterable[Pause], since: datetime, until: datetime
) -> list[tuple[datetime, datetime]]:
    """The times between two moments in which any of the pauses was in force, in order and without overlap."""
    periods: list[tuple[datetime, datetime]] = []
    for pause in sorted(pauses, key=lambda pause: pause.created_at):
        start, end = (
            max(pause.created_at, periods[-1][1] if periods else since),
            min(pause.lifted_at or until, until),
        )
        if start < end:
            periods.append((start, end))
    return periods
