"""Answers over HTTP: one JSON message, or a stream of events."""

import asyncio
from collections.abc import Mapping

from mcp.shared.inbound import ERROR_CODE_HTTP_STATUS
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from sayso.mcp._messages import (
    INTERNAL_ERROR,
    INVALID_PARAMS,
    INVALID_REQUEST,
    Exchange,
    Message,
    ProtocolError,
    is_modern,
    object_at,
    write,
)
from sayso.mcp._serving.http_callers import HttpSession

EVENTS = "text/event-stream"
JSON = "application/json"
KEEP_ALIVE = 15
STREAM_HEADERS = {"content-type": EVENTS, "cache-control": "no-cache", "x-accel-buffering": "no"}


def refusal(status: int, cause: Exception | str, headers: Mapping[str, str] | None = None) -> Response:
    code = INTERNAL_ERROR if status >= 500 else INVALID_REQUEST
    error = cause if isinstance(cause, ProtocolError) else ProtocolError(str(cause), code)
    return Response(write(error.answer()), status, headers, JSON)


class _Stream:
    """A stream of server-sent events, whose headers are sent with its first event."""

    def __init__(self, send: Send, headers: Mapping[str, str]) -> None:
        self.started = False
        self._send = send
        self._headers = [
            (name.encode(), text.encode()) for name, text in {**STREAM_HEADERS, **headers}.items()
        ]

    async def event(self, message: Message | None, *, last: bool = False) -> None:
        if not self.started:
            self.started = True
            await self._send({"type": "http.response.start", "status": 200, "headers": self._headers})
        body = b"event: message\ndata: %b\n\n" % write(message) if message else b": waiting\n\n"
        await self._send({"type": "http.response.body", "body": body, "more_body": not last})


async def _disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


class AnswerResponse(Response):
    """The response to a request. It is JSON, or a stream if messages precede the answer or it is slow."""

    def __init__(
        self,
        answer: asyncio.Task[Message],
        exchange: Exchange,
        related: asyncio.Queue[Message],
        may_stream: bool,
        headers: Mapping[str, str],
    ) -> None:
        self._answer = answer
        self._exchange = exchange
        self._related = related
        self._may_stream = may_stream
        self._named = headers

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, stream = self._exchange.request, _Stream(send, self._named)
        left = asyncio.create_task(_disconnect(receive))
        taking = asyncio.create_task(self._related.get())
        try:
            while not self._answer.done() or taking.done() or not self._related.empty():
                either = [taking] if self._answer.done() else [self._answer, taking, left]
                done, _ = await asyncio.wait(either, timeout=KEEP_ALIVE, return_when=asyncio.FIRST_COMPLETED)
                if left.done():
                    return
                message = None
                if taking.done():
                    message, taking = taking.result(), asyncio.create_task(self._related.get())
                if self._may_stream and (message or not done):
                    await stream.event(message)
        finally:
            left.cancel()
            taking.cancel()
            self._exchange.gone = not self._answer.done()
            # Only in the newer protocol does hanging up cancel a request.
            if is_modern(request):
                self._answer.cancel()
        cancelled = ProtocolError("The request was cancelled.")
        answer = cancelled.answer(request) if self._answer.cancelled() else self._answer.result()
        if stream.started:
            await stream.event(answer, last=True)
        else:
            await Response(write(answer), _status(request, answer), self._named, JSON)(scope, receive, send)


class UnsolicitedResponse(Response):
    """The stream of the messages that the server sends without being asked."""

    def __init__(self, session: HttpSession) -> None:
        self._session = session

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        session, stream = self._session, _Stream(send, {})
        left = asyncio.create_task(_disconnect(receive))
        taking = asyncio.create_task(session.unsolicited.get())
        session.listeners += 1
        try:
            message = None
            while not left.done() and not session.dead:
                await stream.event(message)
                await asyncio.wait([taking, left], timeout=KEEP_ALIVE, return_when=asyncio.FIRST_COMPLETED)
                message = None
                if taking.done():
                    message, taking = taking.result(), asyncio.create_task(session.unsolicited.get())
            await stream.event(message, last=True)
        finally:
            session.listeners -= 1
            left.cancel()
            taking.cancel()


def _status(request: Message, answer: Message) -> int:
    code = object_at(answer, "error").get("code")
    # A handler also gives these two codes for a well-formed request, so they do not mean an HTTP error.
    if not is_modern(request) or not isinstance(code, int) or code in (INVALID_PARAMS, INVALID_REQUEST):
        return 200
    return ERROR_CODE_HTTP_STATUS.get(code, 200)
