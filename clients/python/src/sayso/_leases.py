"""Keeping a lease on a call or a run, and ending it with a value that must not be lost."""

import logging
import threading
from collections.abc import Callable
from typing import Any

from sayso._errors import Invalid, SaysoError, ToolError, Unavailable
from sayso._http import Connection, Request
from sayso._json import encode, placeholder, storable
from sayso._steps import Steps

log = logging.getLogger("sayso")

LARGE_BODY = 2**20
LONGEST_ERROR = 65_536


class Heartbeat:
    """Beats from a thread of its own, because a tool may block the event loop."""

    def __init__(self, connection: Connection, request: Request) -> None:
        self._stopped = threading.Event()
        threading.Thread(
            target=self._beat, args=(connection, request), name="sayso-heartbeat", daemon=True
        ).start()

    def stop(self) -> None:
        self._stopped.set()

    def _beat(self, connection: Connection, request: Request) -> None:
        interval = connection.lease_seconds / 4
        while not self._stopped.wait(interval):
            try:
                connection.send_once(request, min(max(interval, 1), connection.timeout))
            except SaysoError as error:
                if not self._stopped.is_set():
                    log.warning("Heartbeat %s failed: %s", request.path, error)
                if not isinstance(error, Unavailable):
                    return


def send_value(connection: Connection, request: Callable[[Any], Request], value: Any) -> Steps[Any]:
    """Sends `value`, or a placeholder for it if the server cannot keep it."""
    data = storable(value)
    try:
        return (yield from connection.send(request(data)))
    except (Invalid, Unavailable) as error:
        text = encode(data)
        # A server that refuses a body midway may close the connection before its answer is read.
        if isinstance(error, Unavailable) and (error.status or len(text) < LARGE_BODY):
            raise
    return (yield from connection.send(request(placeholder("too large", text))))


def describe(error: BaseException) -> str:
    text = str(error) if isinstance(error, ToolError) else f"{type(error).__name__}: {error}"
    return (text.removesuffix(": ") or "failed")[:LONGEST_ERROR]
