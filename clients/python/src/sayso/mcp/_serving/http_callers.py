"""Who may use the gateway over HTTP, and the sessions that each has."""

import asyncio
import secrets
import time
from contextlib import suppress

from sayso._errors import Forbidden
from sayso._io_actions import arun
from sayso._transport.connection import Request
from sayso.mcp._calls.agent import AgentContext
from sayso.mcp._messages import Exchange, Message, ProtocolError, is_modern, rpc
from sayso.mcp._serving.session import Session
from sayso.mcp._setup.options import GatewayOptions

KEY_TRUSTED_FOR = 5
IDLE_SECONDS = 1800
MOST_SESSIONS = 32
OWN_HANDSHAKE = rpc(
    "initialize",
    protocolVersion="2025-06-18",
    capabilities={},
    clientInfo={"name": "sayso-mcp", "version": "1"},
)


class TooManySessions(Exception):
    """A key has as many sessions as it may, and none of them is idle."""


class HttpSession(Session):
    """A session with its own server process or connection, so that no two agents share a server's state."""

    def __init__(self, agent: AgentContext, *, shared: bool) -> None:
        super().__init__(agent, self._route, shared=shared)
        self.id = secrets.token_urlsafe(24)
        self.unsolicited: asyncio.Queue[Message] = asyncio.Queue(256)
        self.listeners = 0
        self.used_at = time.monotonic()
        self.handshake: asyncio.Task[None] | None = None
        self._has_ended = False

    @property
    def dead(self) -> bool:
        return self._has_ended or bool(self.servers.dead)

    async def close(self) -> None:
        self._has_ended = True
        await super().close()

    def _route(self, message: Message) -> None:
        """Sends a server's message on any open stream, since stdio does not say which request it is for."""
        streams = [exchange for exchange in self.in_flight.values() if not exchange.gone]
        if streams and not self.listeners:
            streams[-1].emit(message)
        else:
            with suppress(asyncio.QueueFull):
                self.unsolicited.put_nowait(message)

    async def initialize(self) -> None:
        try:
            await self.servers.answer(Exchange({**OWN_HANDSHAKE, "id": 0}, lambda _: None))
            await self.handle_notification(rpc("notifications/initialized"))
        except ProtocolError:
            self._has_ended = True


class Caller(AgentContext):
    """An agent that uses the gateway over HTTP, and its sessions."""

    def __init__(self, options: GatewayOptions, key: str) -> None:
        super().__init__(options, key)
        self.trusted_until = 0.0
        self.sessions: dict[str, HttpSession] = {}
        self._closing: set[asyncio.Task[None]] = set()

    async def check_key(self) -> None:
        """Checks the key with Sayso, because requests for lists and resources would never reach it."""
        if time.monotonic() >= self.trusted_until:
            me = await arun(self.connection.send(Request("GET", "/v1/me")))
            if "agent" not in (me or {}).get("roles", ()):
                raise Forbidden("The gateway takes only an agent's key.")
            self.trusted_until = time.monotonic() + KEY_TRUSTED_FOR

    def find(self, name: str) -> HttpSession | None:
        self.end_idle_sessions()
        if session := self.sessions.get(name):
            session.used_at = time.monotonic()
        return session

    def open(self, shared_as: str | None = None) -> HttpSession:
        self.end_idle_sessions()
        if len(self.sessions) >= MOST_SESSIONS:
            # Many clients never end their sessions.
            if not (idle := [name for name, session in self.sessions.items() if not session.busy]):
                raise TooManySessions(f"This key has {MOST_SESSIONS} sessions at work, which is the most.")
            self.end(min(idle, key=lambda name: self.sessions[name].used_at))
        session = HttpSession(self, shared=shared_as is not None)
        self.sessions[shared_as or session.id] = session
        return session

    async def shared(self, exchange: Exchange) -> HttpSession:
        """Returns the session for requests that name none. Each generation of the protocol needs its own."""
        modern = is_modern(exchange.request)
        name = "(modern)" if modern else "(handshake)"
        session = self.find(name) or self.open(name)
        if not modern:
            session.handshake = session.handshake or asyncio.create_task(session.initialize())
            await asyncio.wait([session.handshake], timeout=30)
        return session

    def end(self, name: str) -> None:
        if session := self.sessions.pop(name, None):
            task = asyncio.create_task(session.close())
            self._closing.add(task)
            task.add_done_callback(self._closing.discard)

    def end_idle_sessions(self) -> None:
        for name, session in list(self.sessions.items()):
            idle = time.monotonic() - session.used_at > IDLE_SECONDS and not session.listeners
            if (idle or session.dead) and not session.busy:
                self.end(name)

    async def close(self) -> None:
        for name in list(self.sessions):
            self.end(name)
        await asyncio.gather(*self._closing)
