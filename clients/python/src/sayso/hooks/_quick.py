"""Sends one request without an HTTP library, since importing one takes longer than all the rest of a hook.

It handles only the plain case. For anything else it gives None, and the caller uses the real client.
"""

import json
import os
import re
import socket
from typing import Any

from sayso import _protocol as protocol
from sayso._encoding import to_bytes

SECONDS = 2
_PLAIN_URL = r"(https?)://(([A-Za-z0-9.-]+)(?::([0-9]{1,5}))?)((?:/[A-Za-z0-9._~-]+)*)"


def post(path: str, body: dict[str, Any]) -> dict[str, Any] | None:
    """Returns the server's answer if it is a success. The request must be safe to send again."""
    url, key = re.fullmatch(_PLAIN_URL, protocol.server_url() + path), protocol.key()
    if not url or protocol.fault_in_key(key) or _may_need_proxy(url[1], url[3]):
        return None
    scheme, authority, host, port, target = url.groups()
    try:
        content = to_bytes({name: value for name, value in body.items() if value is not None})
        head = (
            f"POST {target} HTTP/1.1\r\nHost: {authority}\r\nAuthorization: Bearer {key}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\nConnection: close\r\n\r\n"
        )
        with _connect(scheme, host, port) as connection, connection.makefile("rb") as reply:
            connection.sendall(head.encode() + content)
            status, _, text = reply.read().partition(b"\r\n\r\n")
        answer = json.loads(text)
    except (OSError, ValueError, OverflowError):
        return None
    return answer if status[8:13] in (b" 200 ", b" 201 ") and isinstance(answer, dict) else None


def _connect(scheme: str, host: str, port: str | None) -> socket.socket:
    # As bytes, the name needs no IDNA codec.
    address: Any = host.encode(), int(port or (443 if scheme == "https" else 80))
    if scheme == "http":
        return socket.create_connection(address, SECONDS)
    import ssl

    # The same authorities as httpx trusts.
    if file := os.environ.get("SSL_CERT_FILE"):
        context = ssl.create_default_context(cafile=file)
    elif folder := os.environ.get("SSL_CERT_DIR"):
        context = ssl.create_default_context(capath=folder)
    else:
        import certifi

        context = ssl.create_default_context(cafile=certifi.where())
    return context.wrap_socket(socket.create_connection(address, SECONDS), server_hostname=host)


def _may_need_proxy(scheme: str, host: str) -> bool:
    variables = {name.lower(): value for name, value in sorted(os.environ.items())}
    exempt = {name.strip() for name in variables.get("no_proxy", "").split(",")}
    return bool(variables.get(f"{scheme}_proxy") or variables.get("all_proxy")) and exempt.isdisjoint(
        {host, "*"}
    )
