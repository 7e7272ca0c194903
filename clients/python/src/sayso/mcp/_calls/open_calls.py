"""Telling a retry from a new call, which MCP leaves to us: a retry has a new id, and maybe a new session.

A call stays open until its client has been told how it ended. An identical request joins an open call that
had to wait, or whose client has left. Which of the joined requests runs the tool is for the server's claim
to settle, so a mistake here can ask a person twice but cannot use an approval twice.
"""

import asyncio
import secrets
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from sayso._io_actions import arun
from sayso._models import Call, CallStatus
from sayso._transport import api
from sayso._transport.connection import Connection
from sayso.mcp._calls.forwarding import ForwardedCall
from sayso.mcp._messages import Exchange

UNSETTLED = (CallStatus.PENDING, CallStatus.APPROVED, CallStatus.RUNNING, CallStatus.UNKNOWN)
REFUSED_BY_PEOPLE = (CallStatus.REJECTED, CallStatus.ANSWERED)
RECENT = timedelta(hours=1)
MOST_OPEN_CALLS = 20_000
LEFT, RETURNED = "call.agent_left", "call.agent_returned"


@dataclass(eq=False)
class OpenCall:
    """A call whose client has not yet been told how it ended.

    It stays in the run and the thread of its first request, whichever session joins it.

    `sole_client` is the one request that it belongs to, until others may join. `spare_token` is a claim token
    that may have been granted, but under which no tool has run. `forwarding` is its tool, once this gateway
    has started that. It is `unattended` if the tool was still running when its request ended.

    The rest is for `Presence`. `id` is Sayso's id of a call that had to wait, `waiters` are the requests that
    wait for it now, and `left` is whether Sayso may have it down as left by its client.
    """

    run_id: str
    thread_id: str | None
    call_id: str
    sole_client: Exchange | None = None
    spare_token: str | None = None
    forwarding: ForwardedCall | None = None
    unattended: bool = False
    id: str | None = None
    waiters: set[Exchange] = field(default_factory=set)
    left: bool = False
    closed: bool = False
    telling: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def fingerprint(self) -> str:
        return self.call_id.partition("-")[0]


class OpenCalls:
    """The open calls of one agent."""

    def __init__(self, connection: Connection, framework: str) -> None:
        self._connection = connection
        self._framework = framework
        self._calls: dict[str, list[OpenCall]] = {}
        self._recalled: set[str] = set()
        self._refused: dict[str, Call] = {}
        self._recalling: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def join(
        self, tool: str, fingerprint: str, run_id: str, thread_id: str | None, exchange: Exchange
    ) -> OpenCall:
        if tool not in self._recalled:
            async with self._recalling[tool]:
                await self._recall(tool)
        if (refused := self._refused.get(fingerprint)) is not None:
            is_news = await self._was_never_heard(refused)
            if self._refused.pop(fingerprint, None) and is_news:
                self._add(_recalled(refused))
        for call in self._calls.get(fingerprint, ()):
            if call.sole_client is None or call.sole_client.gone:
                return call
        return self._add(OpenCall(run_id, thread_id, f"{fingerprint}-{secrets.token_hex(8)}", exchange))

    def has(self, fingerprint: str) -> bool:
        return fingerprint in self._calls

    def close(self, call: OpenCall) -> None:
        call.closed = True
        if others := [other for other in self._calls.pop(call.fingerprint, ()) if other is not call]:
            self._calls[call.fingerprint] = others

    def _add(self, call: OpenCall) -> OpenCall:
        self._calls.setdefault(call.fingerprint, []).append(call)
        if len(self._calls) > MOST_OPEN_CALLS:
            del self._calls[next(iter(self._calls))]
        return call

    async def _recall(self, tool: str) -> None:
        """Loads the calls that an earlier gateway left open, and recent refusals that it may not have passed
        on.
        """
        if tool in self._recalled:
            return
        which: api.CallFilters = {"tool": tool, "framework": self._framework}
        unsettled: api.CallFilters = {**which, "status": ",".join(UNSETTLED)}
        found: list[Call] = []
        cursor = None
        while True:
            page = await arun(api.list_calls(self._connection, cursor=cursor, **unsettled))
            found += page.items
            if not (cursor := page.next_cursor):
                break
        newest = (await arun(api.list_calls(self._connection, **which))).items
        latest = {call.call_id.partition("-")[0]: call for call in reversed(newest)}
        since = datetime.now(UTC) - RECENT
        self._refused |= {
            fingerprint: call
            for fingerprint, call in latest.items()
            if call.status in REFUSED_BY_PEOPLE and call.finished_at and call.finished_at > since
        }
        for call in {call.id: call for call in reversed(found)}.values():
            self._add(_recalled(call))
        self._recalled.add(tool)

    async def _was_never_heard(self, call: Call) -> bool:
        """A gateway that could not give the outcome says that the client left. One that can undoes that."""
        events = await arun(api.call_events(self._connection, call))
        return [event.type for event in events if event.type in (LEFT, RETURNED)][-1:] == [LEFT]


def _recalled(call: Call) -> OpenCall:
    return OpenCall(call.run_id, call.thread_id, call.call_id, id=call.id, left=True)
