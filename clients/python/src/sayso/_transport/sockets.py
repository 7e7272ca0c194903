"""HTTP/1.1 straight to the server, over connections that are kept open.

httpcore opens the sockets and does TLS, as it does for httpx, and httptools parses the answers. That leaves
out httpx's requests, responses and pool, which took longer than the server does to answer.
"""

import functools
import os
import ssl
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import httpcore
import httptools
import httpx

from sayso._io_actions import IoAction, IoActions
from sayso._transport.messages import Answer, Message

# Open connections are not capped, so that long polls never keep a heartbeat waiting. Idle ones are closed
# before the server drops them, because a decision sent on a dying connection cannot be sent again.
MOST_IDLE = 20
IDLE_SECONDS = 2
READ_BYTES = 64 * 1024


class _Idle(NamedTuple):
    stream: Any
    since: float
    process: int

    def is_usable(self) -> bool:
        # A forked child must not talk on its parent's connections. One that can be read has been closed.
        is_fresh = self.process == os.getpid() and time.monotonic() - self.since < IDLE_SECONDS
        return is_fresh and not self.stream.get_extra_info("is_readable")


class Sockets:
    """The connections of all blocking threads, or those of one event loop."""

    def __init__(self, url: httpx.URL, tls: Callable[[], ssl.SSLContext], *, blocking: bool) -> None:
        self._url = url
        self._tls = tls
        self._blocking = blocking
        self._backend: Any = httpcore.SyncBackend() if blocking else httpcore.AnyIOBackend()
        self._prefix = url.raw_path.decode().rstrip("/")
        self._authority = url.netloc.decode()
        self._idle: deque[_Idle] = deque()

    def exchange(self, message: Message, seconds: float) -> IoActions[Answer]:
        """Sends the message once. The time limit is for all of it, so a trickling answer runs out too."""
        deadline = time.monotonic() + seconds

        def left() -> float:
            if (seconds := deadline - time.monotonic()) <= 0:
                raise TimeoutError
            return seconds

        stream, reply = (yield from self._take()) or (yield from self._connect(left)), _Reply()
        try:
            # A server that refuses a body midway stops reading it, but may have said why.
            with suppress(httpcore.WriteError):
                yield _action(stream.write, self._bytes_of(message), left())
            while not reply.complete:
                reply.feed((yield _action(stream.read, READ_BYTES, left())))
        except BaseException:
            yield self._close(stream)
            raise
        if reply.keeps_alive:
            self._idle.append(_Idle(stream, time.monotonic(), os.getpid()))
        else:
            yield self._close(stream)
        yield from self.close_idle(keep=MOST_IDLE)
        return Answer.of(reply.status, reply.headers.get(b"retry-after", b"").decode("latin-1"), reply.body)

    def close_idle(self, keep: int = 0) -> IoActions[None]:
        # Another thread may take the last one first.
        with suppress(IndexError):
            while len(self._idle) > keep:
                yield self._close(self._idle.popleft().stream)

    def _take(self) -> IoActions[Any]:
        with suppress(IndexError):
            while not (idle := self._idle.pop()).is_usable():
                yield self._close(idle.stream)
            return idle.stream

    def _connect(self, left: Callable[[], float]) -> IoActions[Any]:
        host, secure = self._url.raw_host.decode(), self._url.scheme == "https"
        port, tls = self._url.port or (443 if secure else 80), self._tls() if secure else None
        stream = yield _action(self._backend.connect_tcp, host, port, left())
        try:
            return (yield _action(stream.start_tls, tls, host, left())) if tls else stream
        except BaseException:
            yield self._close(stream)
            raise

    def _close(self, stream: Any) -> IoAction:
        return _action(stream.close if self._blocking else stream.aclose)

    def _bytes_of(self, message: Message) -> bytes:
        headers = "".join(f"{name}: {value}\r\n" for name, value in message.headers.items())
        head = (
            f"{message.method} {self._prefix}{message.target} HTTP/1.1\r\nHost: {self._authority}\r\n"
            f"{headers}Accept-Encoding: identity\r\nContent-Length: {len(message.content)}\r\n\r\n"
        )
        return head.encode("ascii") + message.content


def _action(method: Callable[..., Any], *arguments: Any) -> IoAction:
    """httpcore's blocking and async streams have the same methods, so one call serves as either form."""
    call = functools.partial(method, *arguments)
    return IoAction(call, call)


class _Reply:
    """Gathers one answer. The parser calls the methods whose names begin with `on_`."""

    def __init__(self) -> None:
        self.status = 0
        self.headers: dict[bytes, bytes] = {}
        self.body = bytearray()
        self.complete = self.keeps_alive = False
        self._parser: Any = httptools.HttpResponseParser(self)

    def feed(self, data: bytes) -> None:
        """Takes what was read from the connection, which is nothing once that is closed."""
        if data:
            try:
                self._parser.feed_data(data)
            except (httptools.HttpParserError, httptools.HttpParserUpgrade) as error:
                raise httpcore.RemoteProtocolError(f"its answer is not valid HTTP ({error})") from error
        elif self.status >= 200 and self.headers.keys().isdisjoint((b"content-length", b"transfer-encoding")):
            self.complete = True
        else:
            raise httpcore.RemoteProtocolError("it closed the connection before it had answered")
        if self.complete:
            # The parser refers back to this, and would keep a large body until the next collection.
            self._parser = None

    def on_message_begin(self) -> None:
        if self.complete:
            raise ValueError("two answers to one request")

    def on_header(self, name: bytes, value: bytes) -> None:
        self.headers[name.lower()] = value.strip()

    def on_headers_complete(self) -> None:
        self.status = self._parser.get_status_code()

    def on_body(self, data: bytes) -> None:
        self.body += data

    def on_message_complete(self) -> None:
        # A status below 200 only announces the real answer.
        if self.status >= 200:
            self.complete, self.keeps_alive = True, self._parser.should_keep_alive()
