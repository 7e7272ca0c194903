"""A server at a URL, over Streamable HTTP. No header of the client's reaches it."""

import asyncio
import json
from collections.abc import AsyncGenerator, AsyncIterator, Coroutine, Mapping
from contextlib import aclosing, asynccontextmanager, suppress
from typing import Any

import httpx
from mcp.shared import inbound

from sayso._transport.wire import LIMITS, NEVER_SENT
from sayso.mcp._messages import (
    CALL,
    CANCELLED,
    LARGEST_MESSAGE,
    METHOD_NOT_FOUND,
    TOO_LARGE,
    VERSION,
    Emit,
    Message,
    ProtocolError,
    is_modern,
    meta,
    object_at,
    rpc,
    write,
)
from sayso.mcp._upstream.base import AnswerLost, NotSent, Upstream
from sayso.mcp._upstream.oauth import SignIn

SESSION = "mcp-session-id"
EVENTS = "text/event-stream"
TIMEOUT_SECONDS = 10


class _SessionEnded(NotSent):
    pass


class HttpUpstream(Upstream):
    def __init__(self, url: str, headers: Mapping[str, str], sign_in: SignIn, unrelated: Emit) -> None:
        super().__init__(unrelated)
        self._sign_in = sign_in
        self._url = url
        self._client = httpx.AsyncClient(
            headers={**headers, "accept": f"application/json, {EVENTS}", "content-type": "application/json"},
            limits=LIMITS,
        )
        self._session: dict[str, str] = {}
        self._handshake: Message = {}
        self._renewing = asyncio.Lock()
        self._background: set[asyncio.Task[None]] = set()

    async def request(self, request: Message, emit: Emit, schema: object = None) -> Message:
        if request["method"] == "initialize":
            self._handshake, self._session = request, {}
            answer = await super().request(request, emit)
            if version := object_at(answer, "result").get("protocolVersion"):
                self._session[inbound.MCP_PROTOCOL_VERSION_HEADER] = str(version)
            return answer
        async with self._renewing:
            session = self._session
        try:
            return await super().request(request, emit, schema)
        except _SessionEnded:
            # The client cannot see the 404 that would tell it to shake hands again.
            async with self._renewing:
                if self._session is session:
                    await self._renew(emit)
            return await super().request(request, emit, schema)

    async def send(self, message: Message) -> None:
        try:
            async with self._open("POST", self._headers(message, None), message, TIMEOUT_SECONDS) as reply:
                await reply.aread()
        except httpx.RequestError as error:
            raise NotSent(_unreachable(error)) from error
        if message.get("method") == "notifications/initialized":
            self._start(self._listen(self._session))

    async def close(self) -> None:
        self.dead = "The gateway has closed its connection to the MCP server."
        for task in self._background:
            task.cancel()
        if SESSION in self._session:
            with suppress(httpx.RequestError, NotSent):
                async with self._open("DELETE", self._session, seconds=2):
                    pass
        await self._client.aclose()

    @asynccontextmanager
    async def _open(
        self, method: str, headers: dict[str, str], body: Message | None = None, seconds: float | None = None
    ) -> AsyncIterator[httpx.Response]:
        """Sends a request, and once more if the server turns it down for want of a valid token."""
        timeout = httpx.Timeout(seconds or TIMEOUT_SECONDS, read=seconds)
        content, credentials = write(body) if body else None, await self._sign_in.credentials()
        for is_last in (False, True):
            async with self._client.stream(
                method, self._url, content=content, headers=headers | credentials, timeout=timeout
            ) as reply:
                if is_last or not (credentials := await self._sign_in.after(reply)):
                    yield reply
                    return

    async def _renew(self, emit: Emit) -> None:
        ended = self._session
        try:
            await self.request(self._handshake, emit)
            await self.send(rpc("notifications/initialized"))
        except ProtocolError as error:
            self._session = ended
            raise NotSent(str(error)) from error

    async def _deliver(self, request: Message, schema: object) -> None:
        headers = self._headers(request, schema)
        try:
            async with self._open("POST", headers, request) as reply:
                if reply.status_code == 404 and SESSION in headers:
                    raise _SessionEnded("The MCP server has ended the session.")
                if request["method"] == "initialize" and SESSION in reply.headers:
                    self._session[SESSION] = reply.headers[SESSION]
                async with aclosing(_messages(reply)) as messages:
                    async for message in messages:
                        self._receive(message, request["id"])
                        if self._answered(request):
                            return
        except NEVER_SENT as error:
            raise NotSent(_unreachable(error)) from error
        except httpx.RequestError as error:
            raise AnswerLost(_unreachable(error)) from error
        status = f"The MCP server answered {reply.status_code}, without a JSON-RPC answer."
        if reply.status_code in (404, 405):
            raise NotSent(status, METHOD_NOT_FOUND)
        raise NotSent(status) if reply.is_client_error else AnswerLost(status)

    def _cancel(self, request: Message) -> None:
        # In the newer protocol, closing the stream has already cancelled the request.
        if not is_modern(request) and not self.dead:
            self._start(self.send(rpc(CANCELLED, requestId=request["id"])))

    def _headers(self, message: Message, schema: object) -> dict[str, str]:
        if not is_modern(message):
            return dict(self._session)
        method, params = message["method"], message["params"]
        plain = {
            inbound.MCP_PROTOCOL_VERSION_HEADER: meta(message)[VERSION],
            inbound.MCP_METHOD_HEADER: method,
        }
        if name := params.get(inbound.NAME_BEARING_METHODS.get(method, "taskId")):
            plain[inbound.MCP_NAME_HEADER] = name
        headers = {header: inbound.encode_header_value(str(value)) for header, value in plain.items()}
        if method == CALL and not inbound.find_invalid_x_mcp_header(schema):
            # These headers come from the approved arguments, which a reviewer may have edited.
            headers |= inbound.mcp_param_headers(inbound.x_mcp_header_map(schema), params["arguments"])
        return headers

    async def _listen(self, session: dict[str, str]) -> None:
        """Relays the messages that the server sends without being asked, if it offers a stream for them."""
        while session is self._session:
            with suppress(httpx.RequestError):
                async with self._open("GET", session) as reply:
                    if not reply.headers.get("content-type", "").startswith(EVENTS):
                        return
                    async for message in _messages(reply):
                        self._receive(message)
            await asyncio.sleep(1)

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        async def quietly() -> None:
            with suppress(ProtocolError):
                await work

        task = asyncio.create_task(quietly())
        self._background.add(task)
        task.add_done_callback(self._background.discard)


async def _messages(reply: httpx.Response) -> AsyncGenerator[object, None]:
    streamed = reply.headers.get("content-type", "").startswith(EVENTS)
    unread, event = bytearray(), bytearray()
    async for chunk in reply.aiter_bytes():
        unread += chunk
        if len(unread) + len(event) > LARGEST_MESSAGE:
            raise AnswerLost(f"The MCP server's answer was dropped. {TOO_LARGE}")
        # aiter_lines is not used, because it also splits at Unicode separators that JSON may hold unescaped.
        if streamed and b"\n" in chunk:
            *lines, unread = unread.split(b"\n")
            for line in lines:
                if line.startswith(b"data:"):
                    event += line[5:] + b"\n"
                elif not line.strip() and event.strip():
                    yield _decoded(event)
                    event.clear()
    if not streamed:
        with suppress(AnswerLost):
            yield _decoded(unread)


def _decoded(data: bytearray) -> object:
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        raise AnswerLost("The MCP server wrote a message that is not JSON.") from error


def _unreachable(error: Exception) -> str:
    return f"No answer from the MCP server: {str(error) or type(error).__name__}."
