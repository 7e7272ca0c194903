"""A reply stays in memory until its client has read it, so large ones share an allowance."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from app.api.load import REPLY_BYTES
from app.api.problems import problem
from app.api.request import BODY_SECONDS
from app.errors import Refusal

PIECE_BYTES = 256 * 1024


def send_reply(response: Response, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
    if len(getattr(response, "body", b"")) <= PIECE_BYTES:
        return response(scope, receive, send)
    return _send_large(response, scope["state"]["core"].settings.max_buffered_bytes, scope, receive, send)


async def _send_large(response: Response, limit: int, scope: Scope, receive: Receive, send: Send) -> None:
    """Sends a large reply in pieces, or a 503 if too many are under way.

    The request's change stands either way.
    """
    body = response.body
    try:
        REPLY_BYTES.take(len(body), max(limit, len(body)))
    except Refusal as refusal:
        return await problem(refusal.code, refusal.detail)(scope, receive, send)
    try:
        # Uvicorn closes the connection of a reply that is left unfinished.
        with suppress(TimeoutError):
            async with asyncio.timeout(BODY_SECONDS):
                head = {"status": response.status_code, "headers": response.raw_headers}
                await send({"type": "http.response.start", **head})
                # Each piece waits until the last has left.
                for start in range(0, len(body), PIECE_BYTES):
                    end = start + PIECE_BYTES
                    await send(
                        {"type": "http.response.body", "body": body[start:end], "more_body": end < len(body)}
                    )
    finally:
        REPLY_BYTES.give_back(len(body))
