"""One request, as a route sees it."""

import asyncio
from collections.abc import Awaitable
from typing import Annotated, TypeVar

from fastapi import Depends
from fastapi.security import HTTPBearer
from starlette.requests import ClientDisconnect, Request

from app.core import Core
from app.errors import Code, Refusal
from app.identity.principal import Actor

T = TypeVar("T")


class Exchange:
    actor: Actor
    """Absent on a public route."""

    def __init__(self, request: Request, status: int) -> None:
        self.request = request
        self.core: Core = request.scope["state"]["core"]
        self.status = status
        """The reply's status, which the route may change."""

    def header(self, name: bytes) -> str | None:
        """`name` is in lower case."""
        for key, value in self.request.scope["headers"]:
            if key == name:
                return str(value, "latin-1")
        return None

    async def authenticate(self) -> None:
        scheme, _, key = (self.header(b"authorization") or "").partition(" ")
        if scheme.lower() != "bearer" or not key.strip():
            raise Refusal(Code.UNAUTHENTICATED, "Send a key, as `Authorization: Bearer KEY`.")
        self.actor = await self.core.principals.authenticate(key.strip())

    async def read(self, limit: int) -> bytes:
        """The body. One past the limit is refused before the rest of it arrives."""
        chunks, size = [], int(self.header(b"content-length") or 0)
        if size <= limit:
            size = 0
            while size <= limit:
                message = await self.request.receive()
                if message["type"] == "http.disconnect":
                    raise ClientDisconnect
                chunks.append(message.get("body", b""))
                size += len(chunks[-1])
                if size <= limit and not message.get("more_body"):
                    return b"".join(chunks)
        raise Refusal(Code.TOO_LARGE, f"The request's body is over this route's limit of {limit:,} bytes.")

    async def while_connected(self, work: Awaitable[T], wait: float) -> T:
        """Ends a long poll when its client leaves, so that no run is leased to a worker that has gone."""
        if not wait:
            return await work
        working, leaving = asyncio.ensure_future(work), asyncio.ensure_future(self._disconnection())
        try:
            await asyncio.wait((working, leaving), return_when=asyncio.FIRST_COMPLETED)
            if not working.done():
                raise ClientDisconnect
            return working.result()
        finally:
            working.cancel()
            leaving.cancel()

    async def _disconnection(self) -> None:
        while (await self.request.receive())["type"] != "http.disconnect":
            pass


# The dependencies are never run. They tell the OpenAPI schema whether the route needs a key.
Keyed = Annotated[Exchange, Depends(HTTPBearer(scheme_name="key", description="A principal's key."))]
Public = Annotated[Exchange, Depends(lambda: None)]
