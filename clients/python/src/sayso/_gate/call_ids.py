"""Derives each call's id from its tool and arguments, so that a replayed run arrives at the same ids."""

import secrets
import threading
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel, PositiveInt

from sayso._encoding import hash_of


def new_token() -> str:
    return secrets.token_urlsafe(24)


def fingerprint_of(value: Any) -> str:
    """Returns a hash of JSON data that is the same in every process and in the TypeScript client."""
    return hash_of(value)


def distinct_ids(tool_call_ids: Iterable[str]) -> list[str]:
    """Returns the ids of one reply's calls, with a new one for each repeat. Give them to the reply's calls.

    Frameworks and providers match results to calls by id, and some models give several calls the same one.
    """
    given = list(tool_call_ids)
    distinct: list[str] = []
    for each in given:
        new, count = each, 1
        while new in distinct or (new != each and new in given):
            count += 1
            # OpenAI takes at most 40 characters.
            new = f"{each[:34]}_{count}"
        distinct.append(new)
    return distinct


@dataclass(frozen=True)
class CallIdentity:
    """A call's id and its first arguments, with a claim token that no tool has run under."""

    call_id: str
    arguments: dict[str, Any]
    claim_token: str = field(default_factory=new_token, repr=False)


class SavedIds(BaseModel, defer_build=True):
    counts: dict[str, PositiveInt] = {}
    known: dict[str, str] = {}
    edited: list[str] = []
    """The ids of the calls that took the place of edited ones."""
    replies: dict[str, dict[str, list[Any]]] = {}
    """What the sub-agents of each paused call have said so far."""


class CallIds:
    """Hands out the call ids of one run. An id is a fingerprint and a count of the calls that share it."""

    def __init__(self, saved: SavedIds | None = None) -> None:
        self._saved = saved or SavedIds()
        self.edited, self.replies = self._saved.edited, self._saved.replies
        self._unused: defaultdict[str, list[CallIdentity]] = defaultdict(list)
        self._lock = threading.Lock()

    @property
    def any_taken(self) -> bool:
        return bool(self._saved.counts)

    def take(self, tool: str, arguments: dict[str, Any], parent: str | None) -> CallIdentity:
        # Calls made inside a tool are counted separately, because a replay skips them with the tool's body.
        fingerprint = fingerprint_of([tool, arguments] if parent is None else [tool, arguments, parent])
        with self._lock:
            if self._unused[fingerprint]:
                return self._unused[fingerprint].pop(0)
            count = self._saved.counts[fingerprint] = self._saved.counts.get(fingerprint, 0) + 1
        return CallIdentity(f"{fingerprint}-{count}", arguments)

    def put_back(self, identity: CallIdentity) -> None:
        """Keeps the id of a call that got no answer for its retry.

        Under a new id, a replay would run both.
        """
        with self._lock:
            self._unused[identity.call_id.rpartition("-")[0]].append(identity)

    def recall(self, key: str) -> str | None:
        """Returns the server's id for the model's call `key`, if the run has made that call before."""
        return self._saved.known.get(key)

    def remember(self, key: str, server_id: str) -> None:
        with self._lock:
            self._saved.known[key] = server_id

    def save(self) -> SavedIds:
        with self._lock:
            return self._saved.model_copy(deep=True)
