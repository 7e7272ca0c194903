"""One HTTP request and its answer, in the form that every way of sending them shares."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple


class Message(NamedTuple):
    """A request that is ready to send. `target` is its path and query, quoted, below the server's URL."""

    method: str
    target: str
    headers: Mapping[str, str]
    content: bytes


class Answer(NamedTuple):
    """What the server said. `data` is None if the body was not JSON."""

    status: int
    retry_after: str
    data: Any

    @classmethod
    def of(cls, status: int, retry_after: str, content: bytes | bytearray) -> "Answer":
        try:
            return cls(status, retry_after, json.loads(content))
        except ValueError:
            return cls(status, retry_after, None)
