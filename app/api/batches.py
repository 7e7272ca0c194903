"""Several submits, claims or results in one request, as a turn's parallel calls make them.

Each is handed to its own route, side by side, exactly as if it had come alone. Nothing is shared between
them but the key, so the batch has no rules of its own.
"""

import asyncio
import logging
from collections.abc import Sequence
from typing import Annotated, Any, NotRequired

from pydantic import Field, with_config
from starlette.responses import Response
from starlette.types import Message
from typing_extensions import TypedDict

from app.api.problems import crashed, problem
from app.api.request import ApiRequest
from app.api.routing import Route
from app.errors import Code, Refusal
from app.values.fields import DOCUMENTED, Command, Label
from app.values.jsontext import quick_bytes
from app.values.large_json import LARGE_BYTES

log = logging.getLogger(__name__)

MOST_REQUESTS = 100


class BatchedRequest(Command):
    path: Label
    """`/v1/calls`, `/v1/calls/{id}/claim` or `/v1/calls/{id}/result`."""
    body: dict[str, Any]
    traceparent: Label | None = None
    """In place of the header."""


class Batch(Command):
    requests: Annotated[list[BatchedRequest], Field(min_length=1, max_length=MOST_REQUESTS)]


@with_config(DOCUMENTED)
class BatchedReply(TypedDict):
    status: int
    retry_after: NotRequired[int]
    """In place of the header."""
    body: dict[str, Any]


@with_config(DOCUMENTED)
class BatchReplies(TypedDict):
    replies: list[BatchedReply | None]
    """In the order of the requests. Null where the request or its reply is over 64 KiB: send it alone."""


async def respond_to_each(outer: ApiRequest, batch: Batch, routes: Sequence[Route]) -> Response:
    replies = await asyncio.gather(*(_reply(outer, each, routes) for each in batch.requests))
    return Response(b'{"replies":[%s]}' % b",".join(replies), media_type="application/json")


async def _reply(outer: ApiRequest, request: BatchedRequest, routes: Sequence[Route]) -> bytes:
    # A large body would wait for the lock on large bodies, which its own batch holds.
    if len(content := quick_bytes(request.body)) > LARGE_BYTES:
        return b"null"
    try:
        response = await _respond(outer, request, content, routes)
    except Refusal as refusal:
        response = problem(refusal.code, refusal.detail)
    except Exception:
        log.exception("A request to %s in a batch failed", request.path)
        response = crashed()
    if len(response.body) > LARGE_BYTES:
        return b"null"
    wait = response.headers.get("Retry-After")
    retry_after = b'"retry_after":%d,' % int(wait) if wait else b""
    return b'{"status":%d,%s"body":%s}' % (response.status_code, retry_after, response.body)


async def _respond(
    outer: ApiRequest, request: BatchedRequest, content: bytes, routes: Sequence[Route]
) -> Response:
    async def receive() -> Message:
        return {"type": "http.request", "body": content}

    headers = [
        (b"authorization", (outer.header(b"authorization") or "").encode("latin-1")),
        (b"traceparent", (request.traceparent or "").encode()),
    ]
    for route in routes:
        if found := route.path_regex.match(request.path):
            scope = {**outer.http.scope, "headers": headers, "path_params": found.groupdict()}
            return await route.respond(scope, receive)
    raise Refusal(Code.INVALID, f"path: must be one of {', '.join(route.path for route in routes)}")
