"""One request, as a route sees it."""

import asyncio
from collections.abc import Coroutine
from typing import Annotated, Any, TypeVar

from fastapi import Depends
from fastapi.security import HTTPBearer
from starlette.requests import ClientDisconnect, Request
from starlette.types import Message

from app.api.load import BODY_BYTES, WAITERS
from app.core import Core
from app.errors import Code, Refusal
from app.identity.principal import Actor
from app.values.large_json import LARGE_BYTES

T = TypeVar("T")

BODY_SECONDS = 120


class ApiRequest:
    actor: Actor
    """Absent on a public route."""

    def __init__(self, http: Request, status: int) -> None:
        self.http = http
        self.core: Core = http.scope["state"]["core"]
        self.status = status
        """The reply's status, which the route may change."""
        self._headers = dict(reversed(http.scope["headers"]))
        self._held = 0
        self._deadline = asyncio.get_running_loop().time() + BODY_SECONDS

    def header(self, name: bytes) -> str | None:
        """The first header of that name, which must be given in lower case."""
        value = self._headers.get(name)
        return None if value is None else str(value, "latin-1")

    async def authenticate(self) -> None:
        scheme, _, key = (self.header(b"authorization") or "").partition(" ")
        if scheme.lower() != "bearer" or not key.strip():
            raise Refusal(Code.UNAUTHENTICATED, "Send a key, as `Authorization: Bearer KEY`.")
        self.actor = await self.core.principals.authenticate(key.strip())

    async def read(self, limit: int) -> bytes:
        """The body. One past the limit is refused before the rest of it arrives."""
        self._make_room(int(self.header(b"content-length") or 0), limit)
        chunks: list[bytes] = []
        size, more = 0, True
        while more:
            # The first message seldom waits, and a timer for it would slow every request.
            message = await (self._in_time() if chunks else self.http.receive())
            if message["type"] == "http.disconnect":
                raise ClientDisconnect
            chunks.append(message.get("body", b""))
            size, more = size + len(chunks[-1]), message.get("more_body", False)
            self._make_room(size, limit, hold=True)
        return b"".join(chunks)

    def close(self) -> None:
        BODY_BYTES.give_back(self._held)

    def _make_room(self, size: int, limit: int, *, hold: bool = False) -> None:
        if size > limit:
            raise Refusal(
                Code.TOO_LARGE, f"The request's body is over this route's limit of {limit:,} bytes."
            )
        if hold and size > LARGE_BYTES:
            # All that was declared, or large bodies would each get part of the room and none would finish.
            wanted = max(size, int(self.header(b"content-length") or 0), self._held)
            BODY_BYTES.take(wanted - self._held, max(limit, self.core.settings.max_buffered_bytes))
            self._held = wanted

    async def _in_time(self) -> Message:
        try:
            async with asyncio.timeout_at(self._deadline):
                return await self.http.receive()
        except TimeoutError:
            raise Refusal(Code.UNAVAILABLE, f"The body took over {BODY_SECONDS} seconds to arrive.") from None

    async def while_connected(self, work: Coroutine[Any, Any, T], wait: float) -> T:
        """Ends a long poll when its client leaves, so that no run is leased to a worker that has gone."""
        if not wait:
            return await work
        try:
            WAITERS.take(1, self.core.settings.max_waiters)
        except Refusal:
            work.close()
            raise
        working, leaving = asyncio.ensure_future(work), asyncio.ensure_future(self._disconnection())
        try:
            await asyncio.wait((working, leaving), return_when=asyncio.FIRST_COMPLETED)
            if not working.done():
                raise ClientDisconnect
            return working.result()
        finally:
            WAITERS.give_back(1)
            working.cancel()
            leaving.cancel()

    async def _disconnection(self) -> None:
        while (await self.http.receive())["type"] != "http.disconnect":
            pass


# The dependencies are never run. They tell the OpenAPI schema whether the route needs a key.
AuthenticatedRequest = Annotated[
    ApiRequest, Depends(HTTPBearer(scheme_name="key", description="A principal's key."))
]
PublicRequest = Annotated[ApiRequest, Depends(lambda: None)]
