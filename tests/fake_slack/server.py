"""Slack on the wire: tokens, scopes, encodings, rate limits, faults and Socket Mode."""

import asyncio
import inspect
import json
import math
import threading
import time
import uuid
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import dataclass

from aiohttp import web

from tests.fake_slack.block_kit import FRAME_BYTES, Refused
from tests.fake_slack.workspace import APP, CHANNEL, PATIENCE_SECONDS, Workspace

BOT_TOKEN = "xoxb-fake"
APP_TOKEN = "xapp-fake"
SIGNING_SECRET = "fake-signing-secret"

# Each method's scope, how many calls it takes in how many seconds, and whether it reads a JSON body.
METHODS = {
    "auth.test": (None, (100, 60), True),
    "apps.connections.open": (None, (50, 60), True),
    "chat.postMessage": ("chat:write", (4, 3), True),
    "chat.update": ("chat:write", (50, 60), True),
    "chat.postEphemeral": ("chat:write", (100, 60), True),
    "views.open": (None, (100, 60), True),
    "views.publish": (None, (100, 60), True),
    "conversations.open": ("im:write", (50, 60), True),
    "conversations.history": ("channels:history", (50, 60), False),
    "users.info": ("users:read", (100, 60), False),
    "usergroups.users.list": ("usergroups:read", (20, 60), False),
}
SCOPES = ("chat:write", "users:read", "users:read.email", "usergroups:read")
HISTORY_SCOPES = ("channels:history", "groups:history", "im:history", "im:write")
MALFORMED = ("invalid_blocks", "invalid_arguments", "msg_blocks_too_long", "msg_too_long", "view_too_large")


@dataclass
class Fault:
    """`kind` is `429`, `502`, `hang`, `drop` (act, then cut the connection) or one of Slack's error codes."""

    kind: str
    method: str | None = None
    times: float = math.inf
    retry_after: int = 1
    channel: str | None = None
    user: str | None = None

    def strikes(self, method, arguments):
        about = all(getattr(self, name) in (None, arguments.get(name)) for name in ("channel", "user"))
        return self.times and self.method in (None, method) and about


class FakeSlack(Workspace):
    host = "127.0.0.1"

    def __init__(self, port=0):
        super().__init__()
        self.port = port
        self.scopes = set(SCOPES)
        self.faults = []
        self.requests = []
        """(when, method, arguments, what came of it)"""
        self.malformed = []
        """What Slack would never accept, whatever its state. A test ends with none."""
        self.sockets = []
        self.request_url = None
        """Where clicks go while no socket is connected."""
        self.recent = defaultdict(list)
        self._tickets = set()
        self._acks = {}
        self.app = web.Application(client_max_size=4 * 1024 * 1024)
        self.app.router.add_route("*", "/api/{method}", self._api)
        self.app.router.add_get("/link/{ticket}", self._socket)

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._runner = web.AppRunner(
            self.app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True
        )
        self._run(self._runner.setup())
        self._site = web.TCPSite(self._runner, self.host, self.port)
        self._run(self._site.start())
        self.port = self._runner.addresses[0][1]
        return self

    def __exit__(self, *_):
        self._run(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def settings(self, transport="http"):
        """Sayso's settings for this workspace, without the SAYSO_ prefix."""
        clicks = (
            {"slack_signing_secret": SIGNING_SECRET}
            if transport == "http"
            else {"slack_app_token": APP_TOKEN}
        )
        url = f"http://127.0.0.1:{self.port}/api/"
        return {"slack_api_url": url, "slack_bot_token": BOT_TOKEN, "slack_channel": CHANNEL} | clicks

    def fail(self, kind, method=None, **details):
        self.faults.append(Fault(kind, method, **details))

    @contextmanager
    def outage(self, kind, **details):
        """`kind` is a fault's, or `down`, in which new connections are refused."""
        if kind == "down":
            self._run(self._site.stop())
        else:
            self.fail(kind, **details)
        try:
            yield
        finally:
            self.faults.clear()
            if kind == "down":
                self._site = web.TCPSite(self._runner, self.host, self.port)
                self._run(self._site.start())

    def send_envelope(self, payload, kind="interactive"):
        """Returns the acknowledgement's payload."""

        async def send():
            id = str(uuid.uuid4())
            self._acks[id] = self._loop.create_future()
            accepts = isinstance(payload, dict) and payload.get("type") == "view_submission"
            envelope = {"envelope_id": id, "type": kind, "accepts_response_payload": accepts}
            # Slack picks any connection.
            self.sockets.append(self.sockets.pop(0))
            await self.sockets[0].send_json(envelope | {"payload": payload})
            reply = (await asyncio.wait_for(self._acks[id], PATIENCE_SECONDS)).get("payload")
            assert accepts or not reply, "this envelope takes no response"
            return reply

        return self._run(send())

    def ask_to_reconnect(self):
        for socket in list(self.sockets):
            self._run(socket.send_json({"type": "disconnect", "reason": "refresh_requested"}))

    def close_sockets(self):
        for socket in list(self.sockets):
            self._run(socket.close())
        while self.sockets and self.sockets[0].closed:
            time.sleep(0.01)

    def apps_connections_open(self):
        ticket = uuid.uuid4().hex
        self._tickets.add(ticket)
        return {"url": f"ws://127.0.0.1:{self.port}/link/{ticket}"}

    def users_info(self, user):
        found = super().users_info(user)["user"]
        return {"user": found if "users:read.email" in self.scopes else found | {"profile": {}}}

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _socket(self, request):
        if request.match_info["ticket"] not in self._tickets:
            raise web.HTTPForbidden
        self._tickets.remove(request.match_info["ticket"])
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"type": "hello", "num_connections": 1, "connection_info": {"app_id": APP}})
        self.sockets.append(socket)
        try:
            async for frame in socket:
                if len(frame.data.encode()) >= FRAME_BYTES:
                    self.malformed.append(f"an acknowledgement of {len(frame.data.encode())} bytes")
                    continue
                ack = frame.json()
                if not self._acks[ack["envelope_id"]].done():
                    self._acks[ack["envelope_id"]].set_result(ack)
        finally:
            self.sockets.remove(socket)
        return socket

    async def _api(self, request):
        method = request.match_info["method"]
        if method not in METHODS:
            return web.json_response({"ok": False, "error": "unknown_method"})
        arguments = await _arguments(request, takes_json=METHODS[method][2])
        fault = next((one for one in self.faults if one.strikes(method, arguments)), None)
        fault = fault or self._over_limit(method, arguments)
        kind = fault.kind if fault else None
        if fault:
            fault.times -= 1
        if kind in (None, "drop"):
            answer = self._answer(method, request.headers.get("Authorization"), arguments)
        else:
            answer = {"ok": False, "error": "ratelimited" if kind == "429" else kind}
        self.requests.append((time.monotonic(), method, arguments, kind or answer.get("error", "ok")))
        match kind:
            case "429":
                return web.json_response(answer, status=429, headers={"Retry-After": str(fault.retry_after)})
            case "502":
                return web.Response(status=502, text="<html>Bad Gateway</html>", content_type="text/html")
            case "hang":
                while fault in self.faults:  # noqa: ASYNC110 - the list is changed from another thread
                    await asyncio.sleep(0.05)
                request.transport.abort()
            case "drop":
                request.transport.abort()
        return web.json_response(answer, headers={"X-OAuth-Scopes": ",".join(sorted(self.scopes))})

    def _over_limit(self, method, arguments):
        most, seconds = METHODS[method][1]
        now = time.monotonic()
        recent = self.recent[method, arguments.get("channel") if method == "chat.postMessage" else None]
        recent[:] = [at for at in recent if at > now - seconds]
        if len(recent) >= most:
            return Fault("429", retry_after=math.ceil(recent[0] + seconds - now))
        recent.append(now)
        return None

    def _answer(self, method, authorization, arguments):
        scope = METHODS[method][0]
        if method == "conversations.history" and arguments.get("channel", "").startswith("D"):
            scope = "im:history"
        act = getattr(self, method.replace(".", "_"))
        try:
            _check_token(authorization, APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN)
            if scope and scope not in self.scopes:
                return {"ok": False, "error": "missing_scope", "needed": scope}
            try:
                inspect.signature(act).bind(**arguments)
            except TypeError as error:
                raise Refused("invalid_arguments", str(error)) from None
            return {"ok": True} | act(**arguments)
        except Refused as refused:
            if refused.error in MALFORMED:
                self.malformed.append(f"{method}: {refused}")
            return {"ok": False, "error": refused.error, "response_metadata": {"messages": [refused.detail]}}


def _check_token(authorization, wanted):
    if not authorization:
        raise Refused("not_authed")
    if authorization not in (f"Bearer {BOT_TOKEN}", f"Bearer {APP_TOKEN}"):
        raise Refused("invalid_auth")
    if authorization != f"Bearer {wanted}":
        raise Refused("not_allowed_token_type")


async def _arguments(request, takes_json):
    if request.content_type == "application/json":
        return dict(request.query) | (await request.json() if takes_json and request.can_read_body else {})
    fields = {**request.query, **await request.post()}
    return {
        name: json.loads(text) if name in ("blocks", "view", "metadata") else text
        for name, text in fields.items()
    }
