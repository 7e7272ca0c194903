"""Carries one message to the server: straight there, or through httpx if anything stands in between."""

import asyncio
import functools
import threading
import time
from collections.abc import AsyncGenerator
from typing import Any, NamedTuple
from urllib.request import getproxies

import httpcore
import httpx

from sayso._io_actions import arun, run
from sayso._transport.batches import Batches
from sayso._transport.messages import Answer, Message
from sayso._transport.sockets import IDLE_SECONDS, MOST_IDLE, Sockets

TIMED_OUT = (httpx.TimeoutException, httpcore.TimeoutException, TimeoutError)
NO_ANSWER = (*TIMED_OUT, httpx.RequestError, httpcore.NetworkError, httpcore.ProtocolError, OSError)
NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpcore.ConnectError, httpcore.ConnectTimeout)
LIMITS = httpx.Limits(
    max_connections=None, max_keepalive_connections=MOST_IDLE, keepalive_expiry=IDLE_SECONDS
)

_tls = functools.cache(httpx.create_ssl_context)


class _OnLoop(NamedTuple):
    client: Sockets | httpx.AsyncClient
    batches: Batches
    keeper: AsyncGenerator[None, None]


class Wire:
    """The HTTP connections to one server. Threads and any number of event loops may share it."""

    def __init__(self, url: str, transport: httpx.MockTransport | None) -> None:
        self._url = url
        self._transport = transport
        self._lock = threading.Lock()
        self._client: Sockets | httpx.Client | None = None
        self._loops: dict[asyncio.AbstractEventLoop, _OnLoop] = {}

    def exchange(self, message: Message, seconds: float) -> Answer:
        with self._lock:
            client = self._client = self._client or self._sockets(True) or httpx.Client(**self._options())
        if isinstance(client, Sockets):
            return run(client.exchange(message, seconds))
        deadline = time.monotonic() + seconds
        response = client.send(self._for_httpx(message, seconds), stream=True)
        try:
            content = bytearray()
            # httpx times each read by itself, so a trickling answer would never time out.
            for chunk in response.iter_bytes():
                content += chunk
                if time.monotonic() > deadline:
                    raise TimeoutError
        finally:
            response.close()
        return Answer.of(response.status_code, response.headers.get("Retry-After", ""), content)

    async def aexchange(self, message: Message, seconds: float, *, may_share: bool) -> Answer:
        """With `may_share`, the message goes in one request with others that are sent at the same moment."""
        here, deadline = await self._on_this_loop(), time.monotonic() + seconds
        if may_share and not self._transport and (answer := await here.batches.join(message, seconds)):
            return answer
        return await self._send(here.client, message, deadline - time.monotonic())

    def close(self) -> None:
        with self._lock:
            client, self._client = self._client, None
        if isinstance(client, Sockets):
            run(client.close_idle())
        elif client:
            client.close()

    async def aclose(self) -> None:
        self.close()
        if here := self._loops.get(asyncio.get_running_loop()):
            await here.keeper.aclose()

    async def _send(self, client: Sockets | httpx.AsyncClient, message: Message, seconds: float) -> Answer:
        if isinstance(client, Sockets):
            return await arun(client.exchange(message, seconds))
        async with asyncio.timeout(seconds):
            response = await client.send(self._for_httpx(message, seconds))
        return Answer.of(response.status_code, response.headers.get("Retry-After", ""), response.content)

    async def _on_this_loop(self) -> _OnLoop:
        if (loop := asyncio.get_running_loop()) not in self._loops:
            client, keeper = self._sockets(False) or httpx.AsyncClient(**self._options()), self._keep(loop)
            self._loops[loop] = _OnLoop(client, Batches(functools.partial(self._send, client)), keeper)
            await anext(keeper)
        return self._loops[loop]

    async def _keep(self, loop: asyncio.AbstractEventLoop) -> AsyncGenerator[None, None]:
        # A loop closes its generators as it shuts down, and so closes the connections bound to it.
        try:
            yield
        finally:
            client = self._loops.pop(loop).client
            await (arun(client.close_idle()) if isinstance(client, Sockets) else client.aclose())

    def _sockets(self, blocking: bool) -> Sockets | None:
        url = httpx.URL(self._url)
        needs_httpx = self._transport or url.userinfo or _may_need_proxy(url)
        return None if needs_httpx else Sockets(url, _tls, blocking=blocking)

    def _options(self) -> dict[str, Any]:
        return {"verify": _tls(), "limits": LIMITS, "transport": self._transport}

    def _for_httpx(self, message: Message, seconds: float) -> httpx.Request:
        return httpx.Request(
            message.method,
            self._url + message.target,
            content=message.content or None,
            headers=message.headers,
            extensions={"timeout": httpx.Timeout(max(seconds, 0.01)).as_dict()},
        )


def _may_need_proxy(url: httpx.URL) -> bool:
    """False only where it is plain that no proxy applies. httpx knows the finer points of NO_PROXY."""
    proxies = getproxies()
    exempt = {name.strip() for name in proxies.get("no", "").split(",")}
    return bool(proxies.get(url.scheme) or proxies.get("all")) and exempt.isdisjoint({url.host, "*"})
