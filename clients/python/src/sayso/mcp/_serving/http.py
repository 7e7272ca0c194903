"""Serving any number of agents over Streamable HTTP, each under its own key."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import uvicorn
from mcp.shared import inbound
from mcp_types.version import MODERN_PROTOCOL_VERSIONS
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from sayso._errors import Forbidden, SaysoError, Unauthenticated
from sayso.mcp._messages import (
    LARGEST_MESSAGE,
    METHOD_NOT_FOUND,
    TOO_LARGE,
    UNSUPPORTED_VERSION,
    VERSION,
    Exchange,
    Message,
    ProtocolError,
    is_modern,
    is_request,
    meta,
    object_at,
    read,
)
from sayso.mcp._serving.http_callers import Caller, HttpSession, TooManySessions
from sayso.mcp._serving.http_responses import EVENTS, AnswerResponse, UnsolicitedResponse, refusal
from sayso.mcp._setup.options import GatewayOptions

SESSION = "mcp-session-id"
IDLE_CHECK_SECONDS = 60
LOOPBACK = ("127.0.0.1", "localhost", "::1")


class Endpoint:
    def __init__(self, options: GatewayOptions) -> None:
        self._options = options
        self._callers: dict[str, Caller] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            response = await self._respond(Request(scope, receive))
        except ProtocolError as error:
            response = refusal(404 if error.code == METHOD_NOT_FOUND else 400, error)
        except Unauthenticated as error:
            response = refusal(401, error, {"WWW-Authenticate": "Bearer"})
        except Forbidden as error:
            response = refusal(403, error)
        except (SaysoError, TooManySessions) as error:
            response = refusal(503, error, {"Retry-After": "1"})
        except ClientDisconnect:
            return
        await response(scope, receive, send)

    @asynccontextmanager
    async def lifespan(self, _: Starlette) -> AsyncIterator[None]:
        tidying = asyncio.create_task(self._end_idle_sessions())
        yield
        tidying.cancel()
        await asyncio.gather(*(caller.close() for caller in self._callers.values()))

    async def _end_idle_sessions(self) -> None:
        while True:
            await asyncio.sleep(IDLE_CHECK_SECONDS)
            for caller in self._callers.values():
                caller.end_idle_sessions()

    async def _caller(self, request: Request) -> Caller:
        # No page has the gateway's own loopback origin. A page that DNS rebinding sent here has its own name.
        own = f"http://{request.url.netloc}" if request.url.hostname in LOOPBACK else None
        if request.headers.get("origin", own) != own:
            raise Forbidden("The gateway does not serve web pages.")
        scheme, _, key = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not (key := key.strip()):
            raise Unauthenticated("Send an agent's Sayso key as `Authorization: Bearer KEY`.")
        caller = self._callers.get(key) or Caller(self._options, key)
        try:
            await caller.check_key()
            return self._callers.setdefault(key, caller)
        finally:
            if self._callers.get(key) is not caller:
                await caller.connection.aclose()

    async def _respond(self, request: Request) -> Response:
        caller = await self._caller(request)
        session = None
        if name := request.headers.get(SESSION):
            session = caller.find(name)
            if not session or session.id != name:
                return refusal(404, "There is no such session. Start another with initialize.")
        if request.method == "POST":
            return await self._post(request, caller, session)
        if not session:
            return refusal(405, f"{request.method} needs a session.", {"Allow": "POST"})
        if request.method == "GET":
            return UnsolicitedResponse(session)
        caller.end(session.id)
        return Response()

    async def _post(self, request: Request, caller: Caller, session: HttpSession | None) -> Response:
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if max(len(body), int(request.headers.get("content-length", 0))) > LARGEST_MESSAGE:
                return refusal(413, TOO_LARGE)
        message, headers = read(bytes(body)), request.headers
        if not is_request(message):
            # Without a session, nothing says which client's request it is about.
            if session:
                await session.handle_notification(message)
            return Response(status_code=202)
        _check_headers(message, request)
        related: asyncio.Queue[Message] = asyncio.Queue()
        exchange = Exchange(
            message, related.put_nowait, headers.get("sayso-run-id"), headers.get("sayso-thread-id") or None
        )
        if is_modern(message):
            exchange.check_schema = partial(_check_param_headers, message, request)
        if person := headers.get("sayso-on-behalf-of"):
            exchange.on_behalf_of = inbound.decode_header_value(person) or person
        named = {}
        if message["method"] == "initialize":
            session = caller.open()
            named = {SESSION: session.id}
        session = session or await caller.shared(exchange)
        return AnswerResponse(
            session.handle_request(exchange), exchange, related, EVENTS in headers.get("accept", ""), named
        )


def _check_headers(message: Message, request: Request) -> None:
    """Refuses a request whose headers disagree with its body, since a proxy may have routed it by them."""
    says_modern = request.headers.get(inbound.MCP_PROTOCOL_VERSION_HEADER) in MODERN_PROTOCOL_VERSIONS
    if message["method"] == "initialize":
        if says_modern and VERSION in meta(message):
            raise ProtocolError("This version has no handshake.", METHOD_NOT_FOUND, message["id"])
    elif says_modern or is_modern(message):
        named_by = "taskId" if message["method"] in ("tasks/get", "tasks/update", "tasks/cancel") else None
        found = inbound.classify_inbound_request(message, headers=request.headers, name_param=named_by)
        # Which versions there are is for the server to say.
        if isinstance(found, inbound.InboundLadderRejection) and found.code != UNSUPPORTED_VERSION:
            raise ProtocolError(found.message, found.code, message["id"])


def _check_param_headers(message: Message, request: Request, schema: object) -> None:
    arguments = object_at(message, "params", "arguments")
    if found := inbound.validate_mcp_param_headers(schema, arguments, request.headers):
        raise ProtocolError(found.message, found.code)


def serve(options: GatewayOptions, listener: socket.socket) -> None:
    endpoint = Endpoint(options)
    routes = [Route("/mcp", endpoint, methods=["GET", "POST", "DELETE"])]
    app = Starlette(routes=routes, lifespan=endpoint.lifespan)
    config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=5, timeout_keep_alive=75)
    uvicorn.Server(config).run([listener])
