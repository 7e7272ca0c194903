"""How long a request may take, so that its client gets an answer before it gives up."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from sayso.mcp._messages import ProtocolError

# The TypeScript SDK gives up after 60 s.
USUAL_HOLD = 50
# A tool that starts at the last moment still gets this long, since most need no more.
LEAST_FOR_A_TOOL = 1
# A hold that is very short says not to wait for people. It must not fail every call on a slow machine.
LEAST_FOR_SAYSO, SAYSO_OVERTIME = 8, 3


class Unanswered(ProtocolError):
    """The tool did not run, for want of an answer that may well come next time."""


@dataclass(frozen=True)
class Patience:
    """Seconds from `began`.

    `waiting` bounds a request that has had to wait for something, tool included. `running` bounds one whose
    tool starts at once, and is None for no bound. `rounds` is how often the client repeats a request by
    itself, without its model, if it is asked to.
    """

    began: float
    waiting: float
    running: float | None
    rounds: int = 0

    def left_for_people(self) -> float:
        return self.began + self.waiting - time.monotonic()

    def left_for_tool(self, *, has_waited: bool) -> float | None:
        if self.running is None:
            return None
        end = self.began + (self.waiting if has_waited else self.running)
        return max(end - time.monotonic(), LEAST_FOR_A_TOOL)

    @asynccontextmanager
    async def bounding(self) -> AsyncIterator[None]:
        """Bounds what comes before the tool."""
        seconds = max((self.running or 0) + SAYSO_OVERTIME, LEAST_FOR_SAYSO)
        try:
            async with asyncio.timeout(
                None if self.running is None else self.began + seconds - time.monotonic()
            ):
                yield
        except TimeoutError:
            raise Unanswered(
                f"The tool did not run. Sayso or the MCP server gave no answer within {seconds:g} s."
            ) from None
