"""Check 11: a report's CSV has every call of its period, and each cell says what the log says."""

import csv
import json
import re
import sqlite3
from collections.abc import Iterator
from itertools import chain
from typing import Any, TextIO

from sayso.verify.faults import Fault, FaultKind
from sayso.verify.records import EDITED, ERASED, REDACTED, REFUSED, Record, parse_object

FORMAT = "sayso-report/1"
LONGEST_CELL = 2**31 - 1
OPEN = ("pending", "approved", "running", "unknown", "observed")
FINAL = ("succeeded", "failed", "denied", "rejected", "answered", "expired", "cancelled")
STATUSES = {f"call.{status}": status for status in OPEN + FINAL} | {"call.released": "approved"}
COLUMNS = (
    *("id", "submitted_at", "agent", "tool", "arguments", "status", "approved_by", "decided_at", "reason"),
    *("rule", "policy_version", "on_behalf_of", "original_arguments", "votes", "started_at", "finished_at"),
    *("erased_at", "run_id", "thread_id", "deviated_at"),
)

Event = dict[str, Any]

_is_time = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{6}Z", re.ASCII).fullmatch
_SPELT_OUT = re.compile("[^ -~]|;")


class ReportedCalls:
    """Sees the log's events, and keeps those of calls in a temporary database."""

    def __init__(self, about: str) -> None:
        try:
            fields = parse_object(about)
            self._since, self._until = fields["since"], fields["until"]
            is_known = fields["format"] == FORMAT and _is_time(self._since) and _is_time(self._until)
        except (ValueError, KeyError, TypeError):
            is_known = False
        if not is_known:
            raise Fault(FaultKind.DAMAGED, f"report.json does not give a period in the format {FORMAT}")
        self._calls = sqlite3.connect("")
        self._calls.executescript("""
            CREATE TABLE events (call, position, event, PRIMARY KEY (call, position));
            CREATE TABLE unlisted (call PRIMARY KEY, position) WITHOUT ROWID;
            CREATE INDEX by_position ON events (position)""")
        self._has_archived = False

    def see(self, record: Record) -> None:
        if spans := record.archived:
            first, last = str(record.field("first_at")), str(record.field("last_at"))
            self._has_archived |= first < self._until and self._since <= last
            # A call that was archived during the export can have some of its events there. It has no row.
            its = "SELECT call FROM events WHERE position >= ? AND position < ?"
            self._calls.executemany(f"DELETE FROM unlisted WHERE call IN ({its})", spans)
        if not isinstance(call := record.field("call"), str):
            return
        event, said = json.loads(record.leaf), record.said
        event["said"] = {name: said[name] for name in ("arguments", "on_behalf_of", "reason") if name in said}
        key = (_spelt(call), record.position)
        self._calls.execute("INSERT INTO events VALUES (?, ?, ?)", (*key, json.dumps(event)))
        if self._since <= str(event.get("at")) < self._until:
            self._calls.execute("INSERT OR IGNORE INTO unlisted VALUES (?, ?)", key)

    def check(self, table: TextIO) -> str:
        """Returns what was proven, or raises the first fault. Call it once the log is verified."""
        count = 0
        for line, cells in _rows(table):
            call = (_spelt(cells["id"]),)
            if not self._calls.execute("DELETE FROM unlisted WHERE call = ?", call).rowcount:
                cause = "is of no call that the log has in the period, or repeats one"
                raise Fault(FaultKind.ALTERED, f"line {line} of calls.csv {cause}")
            found = self._calls.execute(
                "SELECT position, event FROM events WHERE call = ? ORDER BY position", call
            ).fetchall()
            try:
                logged = _row([json.loads(event) for _, event in found])
            except (KeyError, TypeError, IndexError):
                raise Fault(FaultKind.DAMAGED, "its call's events are malformed", found[0][0]) from None
            if wrong := [name for name in COLUMNS if not _says(cells[name], logged[name])]:
                cause = f"line {line} of calls.csv differs from the log in {', '.join(wrong)}"
                raise Fault(FaultKind.ALTERED, cause, found[0][0])
            count += 1
        [(left_out, first)] = self._calls.execute("SELECT count(*), min(position) FROM unlisted")
        if left_out:
            others = f", and {left_out - 1:,} more" if left_out > 1 else ""
            raise Fault(FaultKind.MISSING, f"calls.csv lacks its call{others}", first)
        but = ", EXCEPT THOSE THAT ARE ARCHIVED" if self._has_archived else ""
        period = f"from {self._since} until {self._until}"
        return f"calls.csv has all {count:,} calls {period}, as the log has them{but}."

    def close(self) -> None:
        self._calls.close()


def _rows(table: TextIO) -> Iterator[tuple[int, dict[str, str]]]:
    """Takes the file as a spreadsheet may have saved it again: in any order, and with another separator."""
    csv.field_size_limit(LONGEST_CELL)
    first = next((line for line in table if line.strip()), "")
    reader = csv.reader(chain([first], table), delimiter=max(",;\t|", key=first.count))
    try:
        names = [name.strip().lower() for name in next(reader)]
        if sorted(names) != sorted(COLUMNS):
            raise Fault(
                FaultKind.DAMAGED, f"calls.csv does not have exactly the columns {', '.join(COLUMNS)}"
            )
        for cells in reader:
            if any(map(str.strip, cells)):
                yield reader.line_num, dict(zip(names, cells, strict=True))
    except (csv.Error, ValueError) as error:
        if isinstance(error, UnicodeDecodeError):
            raise
        raise Fault(FaultKind.DAMAGED, f"line {reader.line_num} of calls.csv is not a whole row") from None


def _row(events: list[Event]) -> dict[str, object]:
    # A refused attempt changes nothing, and may describe the call as it was a moment before.
    events = [event for event in events if event["type"] != REFUSED]
    first, last = events[0], events[-1]

    def of(*types: str) -> list[Event]:
        return [event for event in events if event["type"] in types]

    def time(found: list[Event]) -> object:
        return found[-1]["at"] if found else None

    edits, entered = of(EDITED), of(*STATUSES)
    since_the_edit = events[events.index(edits[-1]) :] if edits else events
    votes = [_vote(event) for event in since_the_edit if event["type"] == "call.voted"]
    restated = [event for event in of(REDACTED) if event["said"]]
    denied_at_once = entered[:1] if entered[0]["type"] == "call.denied" else []
    return {
        "id": first["call"],
        "submitted_at": first["at"],
        "agent": first["actor"],
        "tool": last["tool"],
        "arguments": max([first, *edits, *restated], key=events.index)["said"].get("arguments"),
        "status": STATUSES[entered[-1]["type"]],
        "approved_by": ", ".join(vote["by"] for vote in votes if vote["action"] in ("approve", "edit")),
        "decided_at": time(denied_at_once + of("call.approved", "call.rejected", "call.answered")),
        "reason": of(*STATUSES.keys() - {"call.released"})[-1]["said"].get("reason"),
        "rule": last["rule"],
        "policy_version": last["policy_version"],
        "on_behalf_of": [first, *restated][-1]["said"].get("on_behalf_of"),
        "original_arguments": first["said"].get("arguments") if edits else None,
        "votes": votes,
        "started_at": time(of("call.running")),
        "finished_at": time(of(*(f"call.{status}" for status in FINAL))),
        "erased_at": time(of(ERASED)[:1]),
        "run_id": first["run_id"],
        "thread_id": first.get("thread_id"),
        "deviated_at": time(of("call.deviated")),
    }


def _vote(event: Event) -> dict[str, Any]:
    by = event["said"].get("on_behalf_of", "[erased]") if "vouched_by" in event else event["actor"]
    names = ("action", "via", "at", "stage", "deputy_for", "vouched_by")
    return {
        "by": by,
        **{name: event[name] for name in names if name in event},
        "reason": event["said"].get("reason"),
    }


def _says(cell: str, value: object) -> bool:
    """A cell may spell characters out, and may begin with an apostrophe so as not to be a formula."""
    text = "" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return _spelt(cell) in (_spelt(text), _spelt(f"'{text}"))


def _spelt(text: str) -> str:
    return _SPELT_OUT.sub(lambda found: json.dumps(found[0])[1:-1].replace(";", "\\u003b"), text)
