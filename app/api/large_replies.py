"""A reply stays in memory until its client has read it, so large ones share an allowance."""

import asyncio
from collections.abc import AsyncIterator, Awaitable
from contextlib import suppress

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from app.api.load import REPLY_BYTES
from app.api.problems import problem
from app.api.request import BODY_SECONDS
from app.errors import Refusal
from app.values.pages import BATCH_BYTES

PIECE_BYTES = 256 * 1024


class InParts(Response):
    """JSON that is too large to hold, and so is made while it is sent."""

    def __init__(self, parts: AsyncIterator[bytes]) -> None:
        self.status_code, self.parts = 200, parts
        self.raw_headers = [(b"content-type", b"application/json")]


def send_reply(response: Response, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
    if len(getattr(response, "body", b"")) <= PIECE_BYTES and type(response) is not InParts:
        return response(scope, receive, send)
    return _send_large(response, scope["state"]["core"].settings.max_buffered_bytes, scope, receive, send)


async def _send_large(response: Response, limit: int, scope: Scope, receive: Receive, send: Send) -> None:
    """Sends a large reply in pieces, or a 503 if too many are under way.

    The request's change stands either way.
    """
    if isinstance(response, InParts):
        parts, held = response.parts, 4 * BATCH_BYTES
    else:
        parts, held = _whole(bytes(response.body)), len(response.body)
    try:
        REPLY_BYTES.take(held, max(limit, held))
    except Refusal as refusal:
        return await problem(refusal.code, refusal.detail)(scope, receive, send)
    try:
        # Uvicorn closes the connection of a reply that is left unfinished.
        with suppress(TimeoutError, Refusal):
            async with asyncio.timeout(BODY_SECONDS):
                head = {"status": response.status_code, "headers": response.raw_headers}
                await send({"type": "http.response.start", **head})
                async for part in parts:
                    # Each piece waits until the last has left.
                    for start in range(0, len(part), PIECE_BYTES):
                        piece = part[start : start + PIECE_BYTES]
                        await send({"type": "http.response.body", "body": piece, "more_body": True})
                await send({"type": "http.response.body"})
    finally:
        REPLY_BYTES.give_back(held)


async def _whole(body: bytes) -> AsyncIterator[bytes]:
    yield body
