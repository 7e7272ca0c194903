"""A loopback HTTP server that keeps what is posted to it."""

import threading
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple


class Received(NamedTuple):
    headers: dict[str, str]
    body: bytes


class Receiver(ThreadingHTTPServer):
    """Answers 200, after any `replies` for the path: each (status, headers, body?), or None to hang up."""

    request_queue_size = 128

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.received: dict[str, list[Received]] = defaultdict(list)
        self.replies: dict[str, list[tuple[Any, ...] | None]] = defaultdict(list)

    def __enter__(self) -> "Receiver":
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: Receiver

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        replies = self.server.replies[self.path]
        reply = replies.pop(0) if replies else (200, {})
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.server.received[self.path].append(Received(headers, body))
        if reply:
            self.send_response(reply[0])
            content = b"".join(reply[2:])
            for name, value in (reply[1] | {"content-length": str(len(content))}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

    do_GET = do_POST

    def log_message(self, *_: Any) -> None:
        pass
