"""Carries hints between the processes that share an SQLite file, since SQLite has no notifications.

Each listens on a datagram socket in Linux's abstract namespace, and names it in an empty file. A socket in
the data folder itself would break programs that copy it. A hint that cannot be sent is left to the poll.
"""

import asyncio
import logging
import os
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from secrets import token_hex

LARGEST_HINT = 8000

log = logging.getLogger(__name__)


class Neighbours:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._name = token_hex(8)

    def tell(self, hints: list[str]) -> None:
        with suppress(OSError):
            for name in os.listdir(self._folder):
                if name != self._name:
                    _send(self._folder / name, hints)

    async def listen(self, heard: Callable[[str], None]) -> None:
        path = self._folder / self._name
        with _new_socket() as inbox:
            try:
                inbox.bind(_address(path))
                self._folder.mkdir(0o700, exist_ok=True)
                path.touch()
            except OSError as error:
                log.info("Other processes' changes will take longer to notice: %s", error)
                await asyncio.Event().wait()
            try:
                while True:
                    hint = await asyncio.get_running_loop().sock_recv(inbox, LARGEST_HINT)
                    heard(hint.decode(errors="replace"))
            finally:
                path.unlink(missing_ok=True)


def _send(path: Path, hints: list[str]) -> None:
    with suppress(OSError), _new_socket() as outlet:
        try:
            for hint in hints:
                outlet.sendto(hint.encode(), _address(path))
        except ConnectionRefusedError:
            # Its process was killed.
            path.unlink()


def _address(path: Path) -> str:
    return f"\0sayso-{path.name}"


def _new_socket() -> socket.socket:
    made = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
    made.setblocking(False)
    return made
