"""Checks 12 and 13: archives, and the gaps that they leave in an export."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from hashlib import sha256
from typing import Any, NamedTuple, TextIO

from sayso.verify.erasures import Erasures
from sayso.verify.faults import Fault, FaultKind
from sayso.verify.heads import Head
from sayso.verify.proofs import Tree, parse_hashes
from sayso.verify.records import ARCHIVED, LONGEST_LINE, Record, index_of, parse_object, read_record

FORMAT = "sayso-archive/1"


class ArchiveRead(NamedTuple):
    number: int
    events: int
    erased: int
    note: str
    """The signed head that it ends with."""
    built: Head
    """The head that its events give. The caller must compare it with one that is signed."""


def read_archive(file: TextIO, see: Callable[[int, Record], None] | None = None) -> ArchiveRead:
    """`see` gets the archive's number with each event."""
    lines, tree, events = _lines(file), Tree(), 0
    number = (first := next(lines, {})).get("archive")
    if first.get("format") != FORMAT or type(number) is not int or not 0 < number < 1 << 63:
        raise Fault(FaultKind.DAMAGED, f"the file is not an archive in the format {FORMAT}")
    with closing(Erasures()) as erasures:
        for item in lines:
            if item.keys() == {"head"} and type(item["head"]) is str:
                if next(lines, None) is not None:
                    raise Fault(FaultKind.UNSIGNED, "the archive goes on past its head", tree.size)
                erasures.check()
                return ArchiveRead(number, events, erasures.hidden, item["head"], tree.head())
            if item.get("index") != tree.size:
                raise Fault(FaultKind.MISSING, "the archive has another line in its place", tree.size)
            if item.keys() == {"index", "width", "hash"}:
                _add_gap(tree, item)
                continue
            record = _record(item, tree.size)
            erasures.see(record)
            if see:
                see(number, record)
            tree.add(record.hash)
            events += 1
    raise Fault(FaultKind.CUT_SHORT, "the archive ends before its head", tree.size)


def _lines(file: TextIO) -> Iterator[dict[str, Any]]:
    for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE), ""), 1):
        try:
            if not line.isspace():
                yield parse_object(line)
        except ValueError as error:
            raise Fault(FaultKind.DAMAGED, f"line {number} of the archive cannot be read: {error}") from None


def _add_gap(tree: Tree, item: dict[str, Any]) -> None:
    width = item["width"]
    if type(width) is not int or not 0 < width < 1 << 62 or width & (width - 1) or tree.size % width:
        raise Fault(FaultKind.DAMAGED, "no subtree of that width starts there", tree.size)
    tree.add(parse_hashes([item["hash"]], f"the gap at {tree.size}")[0], width)


def _record(item: dict[str, Any], index: int) -> Record:
    caption = item.pop("caption", None)
    try:
        index_of(item)
    except ValueError as error:
        raise Fault(FaultKind.DAMAGED, f"its line is not an event: {error}", index) from None
    record = read_record(item)
    if caption is not None:
        found = sha256(str(caption).encode("utf-8", "surrogatepass")).hexdigest()
        if found != record.field("caption_sha256"):
            raise Fault(FaultKind.ALTERED, "the caption is not the one that its leaf names", index)
    return record


class Gaps:
    """Sees an export in order. An event may be just a hash only if a later `audit.archived` lists its index.

    The events of any archives are given first, to `file`. They must be the export's, and fill their gaps.
    """

    def __init__(self) -> None:
        self.count = 0
        self.filled = 0
        self._given: set[int] = set()
        self._kept = sqlite3.connect("")
        self._kept.executescript("""
            CREATE TABLE awaited (position INTEGER PRIMARY KEY);
            CREATE TABLE filed (position, archive, hash, PRIMARY KEY (position, archive, hash))
                WITHOUT ROWID""")

    def expect(self, archive: int) -> None:
        self._given.add(archive)

    def file(self, archive: int, record: Record) -> None:
        self._kept.execute(
            "INSERT OR IGNORE INTO filed VALUES (?, ?, ?)", (record.position, archive, record.hash)
        )

    def see_gap(self, index: int, hash: bytes) -> None:
        self.count += 1
        self._kept.execute("INSERT INTO awaited VALUES (?)", (index,))
        self._compare(index, hash)

    def see(self, record: Record) -> None:
        self._compare(record.position, record.hash)
        for span in record.archived:
            within, archive = "position >= ? AND position < ?", record.field("archive")
            is_given = isinstance(archive, int) and archive in self._given
            if is_given:
                [(lacking,)] = self._kept.execute(
                    f"SELECT min(position) FROM awaited WHERE {within} AND NOT EXISTS "
                    "(SELECT 1 FROM filed WHERE filed.position = awaited.position AND archive = ?)",
                    (*span, archive),
                )
                if lacking is not None:
                    raise Fault(FaultKind.MISSING, f"archive {archive} should have it, and does not", lacking)
            self.filled += self._kept.execute(f"DELETE FROM awaited WHERE {within}", span).rowcount * is_given

    def check(self, size: int) -> None:
        [(first,)] = self._kept.execute("SELECT min(position) FROM awaited")
        if first is not None:
            raise Fault(FaultKind.MISSING, f"only its hash is there, and no {ARCHIVED} lists it", first)
        [(later,)] = self._kept.execute("SELECT min(position) FROM filed WHERE position >= ?", (size,))
        if later is not None:
            raise Fault(FaultKind.UNSIGNED, "an archive has it, and the export is older", later)

    def close(self) -> None:
        self._kept.close()

    def _compare(self, index: int, hash: bytes) -> None:
        query = "SELECT archive FROM filed WHERE position = ? AND hash <> ?"
        if self._given and (other := self._kept.execute(query, (index, hash)).fetchone()):
            raise Fault(FaultKind.ALTERED, f"archive {other[0]} has another event there than the log", index)
