"""The HTTP that the client speaks, blocking and async, against what a proxy in front of Sayso may do."""

import asyncio
import os
import socketserver
import threading
import time
from contextlib import closing, suppress

import httpx
import pytest

from sayso import Invalid, Unavailable
from sayso._io_actions import arun, run
from sayso._transport import wire
from sayso._transport.connection import Connection, Request
from tests.client.relay import Loopback
from tests.email.mail_server import _self_signed

OK = b"HTTP/1.1 200 OK\r\n"
WHOLE = OK + b'Content-Length: 7\r\n\r\n{"a":1}'
HANG_UP = b""


@pytest.fixture(params=["blocking", "async"])
def ask(request):
    """Sends one request, which is not repeated. A test has one connection for each address."""
    connections = {}

    def send(url, body=None, timeout=30, **query):
        connection = connections.setdefault(url, Connection(url, "key", timeout, None))
        actions = connection.send(Request("POST", "/v1/x", body, query, repeatable=False))
        return run(actions) if request.param == "blocking" else loop.run(arun(actions))

    with asyncio.Runner() as loop:
        yield send
    for connection in connections.values():
        connection.close()


@pytest.fixture
def speaking():
    """Starts a server that answers each request's head with the given pieces. It counts its connections."""
    started = []

    def start(*pieces):
        class Handler(socketserver.StreamRequestHandler):
            def handle(self):
                server.connections += 1
                with suppress(ConnectionError):
                    for _ in (line for line in self.rfile if line == b"\r\n"):
                        for piece in pieces:
                            if piece == HANG_UP:
                                self.connection.shutdown(2)
                                return server.hung_up.set()
                            self.wfile.write(piece)
                            time.sleep(0.01)
                return None

        started.append(server := socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler))
        server.daemon_threads, server.connections, server.hung_up = True, 0, threading.Event()
        server.url = f"http://127.0.0.1:{server.server_address[1]}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        return server

    yield start
    for server in started:
        server.shutdown()
        server.server_close()


@pytest.mark.parametrize(
    ("pieces", "connections"),
    [
        ([WHOLE[:10], WHOLE[10:24], WHOLE[24:-3], WHOLE[-3:]], 1),
        ([OK + b'transfer-encoding: chunked\r\n\r\n3\r\n{"a\r\n', b'4\r\n":1}\r\n0\r\n\r\n'], 1),
        ([b"HTTP/1.1 103 Early Hints\r\nLink: </a>\r\n\r\n", WHOLE], 1),
        ([OK + b"Connection: close\r\n" + WHOLE[len(OK) :]], 2),
        ([OK + b'\r\n{"a"', b":1}", HANG_UP], 2),
    ],
    ids=["in pieces", "chunked", "announced", "not kept", "until closed"],
)
def test_an_answer_is_read_however_it_is_framed(ask, speaking, monkeypatch, pieces, connections):
    monkeypatch.setattr("sayso._transport.sockets.IDLE_SECONDS", 60)
    server = speaking(*pieces)
    assert [ask(server.url), ask(server.url)] == [{"a": 1}] * 2
    assert server.connections == connections


@pytest.mark.parametrize(
    ("pieces", "why"),
    [
        ([OK + b'Content-Length: 9\r\n\r\n{"a":1}', HANG_UP], "closed the connection"),
        ([OK + b'Transfer-Encoding: chunked\r\n\r\n7\r\n{"a":1}\r\n', HANG_UP], "closed the connection"),
        ([b"SSH-2.0-OpenSSH\r\n"], "not valid HTTP"),
        ([WHOLE + WHOLE], "not valid HTTP"),
    ],
    ids=["cut short", "no last chunk", "another protocol", "two answers"],
)
def test_a_broken_answer_is_no_answer(ask, speaking, pieces, why):
    with pytest.raises(Unavailable, match=why):
        ask(speaking(*pieces).url)


def test_an_answer_that_trickles_runs_out_of_time(ask, speaking):
    with pytest.raises(Unavailable, match="timed out"):
        ask(speaking(OK + b"\r\n", *[b" "] * 300, b"{}", HANG_UP).url, timeout=0.2)


def test_a_kept_connection_that_the_server_closed_is_not_used(ask, speaking):
    server = speaking(WHOLE, HANG_UP)
    assert ask(server.url) == {"a": 1} and server.hung_up.wait(30)
    assert ask(server.url) == {"a": 1}


def test_a_forked_child_opens_its_own_connection(speaking, monkeypatch):
    server = speaking(WHOLE)
    with closing(Connection(server.url, "key", 30, None)) as connection:
        connection.send_once(Request("GET", "/"), 30)
        monkeypatch.setattr(os, "getpid", lambda: 1)
        connection.send_once(Request("GET", "/"), 30)
    assert server.connections == 2


def test_a_refusal_is_read_although_the_body_was_not(speaking):
    server = speaking(b"HTTP/1.1 413 Too Large\r\nContent-Length: 0\r\n\r\n", HANG_UP)
    with closing(Connection(server.url, "key", 30, None)) as connection, pytest.raises(Invalid):
        connection.send_once(Request("POST", "/", {"text": "x" * 2**23}), 30)


@pytest.mark.parametrize(
    ("no_proxy", "proxied"), [("", True), ("a.test", True), ("a.test, 127.0.0.1", False)]
)
def test_a_proxy_is_used_unless_the_host_is_exempt(ask, monkeypatch, no_proxy, proxied):
    with closing(Loopback(lambda request: (200, {"path": request.path}))) as server:
        monkeypatch.setenv("http_proxy", server.url)
        monkeypatch.setenv("no_proxy", no_proxy)
        path = ask(f"{server.url}/sayso/", find="é &", all=True)["path"]
    assert path == server.url * proxied + "/sayso/v1/x?find=%C3%A9+%26&all=true"


def test_the_key_goes_only_to_a_trusted_server_of_that_name(ask, monkeypatch, tmp_path):
    heard = []
    monkeypatch.setattr(wire, "_tls", httpx.create_ssl_context)
    tls = _self_signed(tmp_path / "ca")
    with closing(Loopback(lambda request: heard.append(request) or (200, {"a": 1}), tls)) as server:
        with pytest.raises(Unavailable):
            ask(f"{server.url}/untrusted", timeout=0.3)
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca"))
        with pytest.raises(Unavailable):
            ask(server.url.replace("127.0.0.1", "localhost"), timeout=0.3)
        assert ask(server.url, {"text": "x" * 100_000}) == {"a": 1}
    assert [(request.path, request.headers["Authorization"]) for request in heard] == [
        ("/v1/x", "Bearer key")
    ]
