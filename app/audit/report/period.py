"""The events of one export, kept in a temporary database so that a report's memory does not grow."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any

from app.audit.archived import spans_in
from app.audit.sealed_events import SealedEvent
from app.values.jsontext import to_text

Logged = dict[str, Any]
"""An event: its leaf's fields, `index`, and under `payload` the fields that a report shows."""

_SHOWN = ("arguments", "on_behalf_of", "reason")


class Period:
    """Times are in the log's spelling. `until` is not part of the period."""

    def __init__(self, since: str, until: str) -> None:
        self.since, self.until = since, until
        self._events = sqlite3.connect("", check_same_thread=False)
        self._events.executescript("""
            CREATE TABLE events (position INTEGER PRIMARY KEY, type, at, call, event);
            CREATE INDEX by_call ON events (call);
            CREATE INDEX by_type ON events (type)""")

    def add(self, batch: Iterable[SealedEvent]) -> None:
        rows, archived = [], list[tuple[int, int]]()
        for event in map(SealedEvent.fields, batch):
            archived += [(span.start, span.stop) for span in spans_in(event)]
            said = event["payload"] or {}
            event["payload"] = {name: said[name] for name in _SHOWN if name in said}
            rows.append((event["index"], event["type"], event["at"], event["call"], to_text(event)))
        self._events.executemany("INSERT INTO events VALUES (?, ?, ?, ?, ?)", rows)
        # A call that is archived during the export could otherwise be left with some of its events.
        self._events.executemany("DELETE FROM events WHERE position >= ? AND position < ?", archived)

    def holds(self, event: Logged) -> bool:
        return bool(self.since <= event["at"] < self.until)

    def calls(self) -> Iterator[list[Logged]]:
        """All the events of each call that has one in the period."""
        rows = self._events.execute(
            "SELECT call, event FROM events WHERE call IN (SELECT call FROM events WHERE at >= ? AND at < ?) "
            "ORDER BY call, position",
            (self.since, self.until),
        )
        for _, of_call in groupby(rows, itemgetter(0)):
            yield [json.loads(event) for _, event in of_call]

    def of_call(self, call: str) -> list[Logged]:
        return [*self._where("call = ?", call)]

    def within(self, *types: str) -> Iterator[Logged]:
        return self._where(f"at >= ? AND at < ? AND {_among(types)}", self.since, self.until, *types)

    def ever(self, *types: str) -> Iterator[Logged]:
        """From the whole log."""
        return self._where(_among(types), *types)

    def close(self) -> None:
        self._events.close()

    def _where(self, condition: str, *values: str) -> Iterator[Logged]:
        rows = self._events.execute(f"SELECT event FROM events WHERE {condition} ORDER BY position", values)
        return (json.loads(event) for (event,) in rows)


def _among(types: tuple[str, ...]) -> str:
    return f"type IN ({', '.join('?' * len(types))})"
