"""Handing a claim from the process that runs before a tool to the one that runs after it."""

import json
import os
import time
from contextlib import suppress
from typing import Any, NamedTuple

from sayso._encoding import encode, hash_of
from sayso.hooks._events import Grant, ToolEvent

KEPT_FOR = 7 * 24 * 3600
# A report needs only these. What the tool was given stays off the disk.
_OF_THE_CALL = ("id", "agent", "run_id", "call_id", "tool", "status", "created_at")


class Claim(NamedTuple):
    path: str
    token: str
    call: dict[str, Any]
    tool_use_id: str
    asked: str | None = None
    """The hash of the input as the model gave it."""
    approved: str | None = None
    """The hash of the input as it was approved. Release 0.1.0 kept neither."""


class Claims:
    """The open claims of one session."""

    def __init__(self, event: ToolEvent) -> None:
        state = os.environ.get("XDG_STATE_HOME") or os.path.expanduser("~/.local/state")
        self._folder = os.path.join(state, "sayso", "claims")
        self._event = event
        self._prefix = f"{hash_of(event.session_id)}-"

    def prepare(self) -> None:
        """Makes the folder now, to fail before a person is asked, and drops claims whose tools never ran."""
        os.makedirs(self._folder, 0o700, exist_ok=True)
        for entry in os.scandir(self._folder):
            with suppress(FileNotFoundError):
                if entry.stat().st_mtime < time.time() - KEPT_FOR:
                    os.unlink(entry)

    def put(self, token: str, grant: Grant, asked: str, approved: str) -> str:
        """Returns the file's path."""
        call = {name: grant.call[name] for name in _OF_THE_CALL}
        kept = {"token": token, "call": call, "tool_use_id": self._event.tool_use_id}
        path = os.path.join(self._folder, f"{self._prefix}{time.time_ns()}-{os.getpid()}")
        with open(path, "w", encoding="ascii") as file:
            file.write(encode(kept | {"asked": asked, "approved": approved}))
        return path

    def open(self) -> list[Claim]:
        """Returns them newest first."""
        names: list[str] = []
        with suppress(FileNotFoundError):
            names = sorted(os.listdir(self._folder), reverse=True)
        event, claims = self._event, []
        from_0_1_0 = hash_of([event.session_id, event.tool_name, event.tool_use_id])
        for name in names:
            # Another process may be writing it, or have taken it.
            if name.startswith((self._prefix, from_0_1_0)):
                with suppress(FileNotFoundError, ValueError), open(os.path.join(self._folder, name)) as file:
                    kept = json.load(file)
                    if name == from_0_1_0:
                        claims.append(
                            Claim(file.name, kept["token"], kept["admission"]["call"], event.tool_use_id)
                        )
                    else:
                        claims.append(Claim(file.name, **kept))
        return claims


def take(path: str) -> bool:
    """Removes a claim's file. Returns False if another process was first."""
    try:
        os.unlink(path)
    except FileNotFoundError:
        return False
    return True
