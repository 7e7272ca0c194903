"""Check 6: a payload may be absent only if a later event records an erasure or a redaction of its call."""

import sqlite3

from sayso.verify.faults import Fault, FaultKind
from sayso.verify.records import ERASED, REDACTED, Record


class Erasures:
    """Sees the events in order, and remembers each call whose payload is gone until its erasure follows.

    Under a retention setting, months of calls lie between an event and its erasure. So the calls that await
    one are kept in a temporary database, which moves to disk once it outgrows a small cache.
    """

    def __init__(self) -> None:
        self.hidden = 0
        self._awaited = sqlite3.connect("")
        self._awaited.execute("CREATE TABLE awaited (call TEXT PRIMARY KEY, first INTEGER) WITHOUT ROWID")

    def see(self, record: Record) -> None:
        if record.hidden:
            self.hidden += 1
            self._awaited.execute(
                "INSERT OR IGNORE INTO awaited VALUES (?, ?)", (_call(record), record.position)
            )
        elif record.is_of_type(ERASED) or record.is_of_type(REDACTED):
            self._awaited.execute("DELETE FROM awaited WHERE call = ?", (_call(record),))
        elif spans := record.archived:
            # A call that is archived during an export can take its erasure with it.
            self._awaited.execute("CREATE INDEX IF NOT EXISTS by_first ON awaited (first)")
            self._awaited.executemany("DELETE FROM awaited WHERE first >= ? AND first < ?", spans)

    def check(self) -> None:
        [(first,)] = self._awaited.execute("SELECT min(first) FROM awaited")
        if first is not None:
            raise Fault(FaultKind.HIDDEN, f"its payload is gone, and no {ERASED} for its call follows", first)

    def close(self) -> None:
        self._awaited.close()


def _call(record: Record) -> str:
    return ascii(record.field("call"))
