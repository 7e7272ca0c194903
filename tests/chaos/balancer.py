"""A load balancer in front of the replicas. It loses replies on demand, and keeps what they acknowledged."""

import asyncio
import json
import random
import threading
import time
from collections import Counter
from typing import NamedTuple

import aiohttp
from aiohttp import web

from tests.support.waiting import free_port

REPLICA = "X-Replica"
"""A request with this header goes to the replica of that number, even while the balancer is shut."""

_PASSED_ON = (
    "authorization",
    "content-type",
    "retry-after",
    "x-slack-signature",
    "x-slack-request-timestamp",
)


class Write(NamedTuple):
    path: str
    request: dict
    reply: dict
    delivered: bool
    sent: float
    answered: float


class Balancer:
    def __init__(self, replicas):
        self._replicas = replicas
        self._port = free_port()
        self.url = f"http://127.0.0.1:{self._port}"
        self.writes = []
        self.statuses = Counter()
        """Of today's servers only: one of 0.1.0 answers 500 once it is shut out."""
        self.is_shut = False
        self.to_drop = 0
        """How many of the next replies to writes are lost."""

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._open(), self._loop).result()
        return self

    def __exit__(self, *_):
        for closing in (self._runner.cleanup(), self._session.close()):
            asyncio.run_coroutine_threadsafe(closing, self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _open(self):
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), timeout=aiohttp.ClientTimeout(70, sock_connect=1)
        )
        server = web.Server(self._serve, access_log=None, handler_cancellation=True)
        self._runner = web.ServerRunner(server, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self._port).start()

    async def _serve(self, request):
        body, chosen = await request.read(), request.headers.get(REPLICA)
        if self.is_shut and not chosen:
            return web.Response(status=503)
        for replica in [self._replicas[int(chosen)]] if chosen else random.sample(self._replicas, 2):
            sent, is_old = time.monotonic(), replica.is_old
            try:
                async with self._session.request(
                    request.method, replica.url + request.path_qs, data=body, headers=_passed_on(request)
                ) as reply:
                    content = await reply.read()
            except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError):
                continue
            except (aiohttp.ClientError, TimeoutError):
                break
            self.statuses[reply.status] += not is_old
            is_write = request.method == "POST" and request.path.startswith(("/v1/calls", "/v1/runs"))
            if is_write and reply.status in (200, 201):
                dropped, exchange = self.to_drop > 0, map(json.loads, (body, content))
                self.writes += _writes_in(Write(request.path, *exchange, not dropped, sent, time.monotonic()))
                if dropped:
                    self.to_drop -= 1
                    break
            return web.Response(status=reply.status, body=content, headers=_passed_on(reply))
        if request.transport:
            request.transport.abort()
        return web.Response(status=502)


def _writes_in(write):
    if write.path != "/v1/calls/batch":
        return [write]
    return [
        write._replace(path=request["path"], request=request["body"], reply=reply["body"])
        for request, reply in zip(write.request["requests"], write.reply["replies"], strict=True)
        if reply and reply["status"] in (200, 201)
    ]


def _passed_on(message):
    return {name: message.headers[name] for name in _PASSED_ON if name in message.headers}
