"""Small HTTP servers on loopback, one of which stands between a client and Sayso to spoil requests."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx


@dataclass
class Request:
    method: str
    path: str
    headers: dict
    body: bytes


class Loopback:
    """`serve(request)` returns a status and JSON or bytes, or None to drop the connection."""

    def __init__(self, serve, tls=None):
        class Handler(BaseHTTPRequestHandler):
            def answer(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                if (answer := serve(Request(self.command, self.path, dict(self.headers), body))) is None:
                    return
                status, data = answer
                content = (
                    data if isinstance(data, bytes) else b"" if data is None else json.dumps(data).encode()
                )
                # The client may have been killed, or have given up.
                with suppress(ConnectionError):
                    self.send_response(status)
                    self.send_header("Content-Type", getattr(data, "content_type", "application/json"))
                    self.send_header("Content-Length", str(len(content)))
                    self.end_headers()
                    self.wfile.write(content)

            do_GET = do_POST = do_DELETE = answer

            def log_message(self, *_):
                pass

        self._http = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._http.socket.listen(64)
        if tls:
            self._http.socket = tls.wrap_socket(self._http.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self._http.server_port}"
        self.closed = threading.Event()
        threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()

    def close(self):
        self.closed.set()
        self._http.shutdown()
        self._http.server_close()


class Relay(Loopback):
    """Passes requests on to `upstream`. A test replaces `handle`, which may still `forward`."""

    def __init__(self, upstream):
        self.upstream = upstream
        self.handle = self.forward
        super().__init__(lambda request: self.handle(request))

    def forward(self, request):
        headers = {name: value for name, value in request.headers.items() if name.lower() != "content-length"}
        url = self.upstream + request.path
        reply = httpx.request(
            request.method, url, headers=headers, content=request.body, timeout=70, verify=False
        )
        return reply.status_code, reply.content

    def hang(self):
        self.closed.wait(170)
