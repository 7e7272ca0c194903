"""What the gateway knows of a session's client: how long it waits, and which roots it works in."""

import asyncio
import time
from contextlib import suppress

from sayso._gate.call_ids import new_token
from sayso.mcp._calls.patience import LEAST_FOR_A_TOOL, USUAL_HOLD, Patience
from sayso.mcp._messages import CAPABILITIES, RESERVED, Exchange, Message, is_modern, meta, object_at, rpc

# Pydantic AI calls itself "fastmcp". It gives up after 300 s, and its run ends at a tool's second error.
# It repeats a request ten times if it is asked to, and the tool may need some of those for its own input.
FASTMCP, FASTMCP_HOLD, FASTMCP_ROUNDS = "fastmcp", 285, 6
# OpenAI Agents leaves the Python SDK's name as it is, asks for no progress, and gives up after 5 s.
PYTHON_SDK, PYTHON_SDK_HOLD = "mcp", 3
ROOTS_SECONDS = 3
OWN_REQUEST = "sayso-roots-"


class Client:
    """A `shared` session serves the requests that name none, which may be many clients'."""

    def __init__(self, hold: float | None, *, shared: bool) -> None:
        self.shared = shared
        self.handshake: Message = {}
        self._hold = hold
        self._learnt_hold = float("inf")
        self._roots_request = ""
        self._roots_answered = asyncio.Event()
        self._roots_due = 0.0
        self._roots: list[str] | None = None

    def capabilities(self, request: Message) -> Message:
        if is_modern(request):
            return object_at(meta(request), CAPABILITIES)
        return object_at(self.handshake, "capabilities")

    def patience(self, exchange: Exchange) -> Patience:
        fields, modern = meta(exchange.request), is_modern(exchange.request)
        about = object_at(fields, f"{RESERVED}clientInfo") or object_at(self.handshake, "clientInfo")
        name, hold = about.get("name"), self._hold
        if hold is None:
            hold = FASTMCP_HOLD if name == FASTMCP else USUAL_HOLD
        # Other clients go by this name too, so a tool that need not wait is not hurried.
        is_hasty = self._hold is None and name == PYTHON_SDK and "progressToken" not in fields
        waiting = min(PYTHON_SDK_HOLD if is_hasty else hold, self._learnt_hold)
        rounds = FASTMCP_ROUNDS if name == FASTMCP and modern and hold else 0
        return Patience(exchange.began, waiting, hold or None, rounds)

    def timed_out(self, exchange: Exchange) -> None:
        """Takes note that the client gave up on a request, so that the next is answered sooner."""
        limit = time.monotonic() - exchange.began
        self._learnt_hold = max(0.8 * limit - LEAST_FOR_A_TOOL, limit / 4)

    async def roots(self, exchange: Exchange) -> list[str] | None:
        """Returns the roots of a client that has shaken hands, or None if it has some and does not say."""
        if "roots" not in self.capabilities(exchange.request):
            return []
        if not self._roots_request:
            self._roots_request, self._roots = f"{OWN_REQUEST}{new_token()}", None
            self._roots_answered, self._roots_due = asyncio.Event(), time.monotonic() + ROOTS_SECONDS
            exchange.emit({**rpc("roots/list"), "id": self._roots_request})
        asked = self._roots_request
        if not self._roots_answered.is_set() and (left := self._roots_due - time.monotonic()) > 0:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._roots_answered.wait(), left)
        return self._roots if asked == self._roots_request else await self.roots(exchange)

    def takes(self, message: Message) -> bool:
        """Reads a notification or an answer of the client's. Returns whether it is for the gateway alone."""
        if message.get("method") == "notifications/roots/list_changed":
            self._roots_request = ""
            self._roots_answered.set()
        elif "method" not in message and str(message.get("id")).startswith(OWN_REQUEST):
            if message["id"] == self._roots_request:
                self._roots = roots_in(object_at(message, "result"))
                self._roots_answered.set()
            return True
        return False


def roots_in(result: Message) -> list[str] | None:
    """Returns the addresses in the client's order, since a server may start relative paths at the first."""
    if not isinstance(roots := result.get("roots"), list):
        return None
    return [str(object_at(root).get("uri")) for root in roots]
