"""Checks a whole export against a head, in one pass and constant memory."""

from binascii import b2a_base64
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from typing import Any, TextIO

from sayso.verify.archives import Gaps
from sayso.verify.erasures import Erasures
from sayso.verify.faults import Fault, FaultKind
from sayso.verify.heads import Head
from sayso.verify.proofs import Tree, check_growth, parse_hashes
from sayso.verify.records import LONGEST_LINE, Record, index_of, is_gap, parse_object, read_record


def verify_export(
    file: TextIO,
    head: Head,
    gaps: Gaps,
    previous: Head | None = None,
    see: Callable[[Record], None] | None = None,
) -> int:
    """Returns the number of erased payloads, or raises the first fault. `see` gets each event."""
    if previous:
        check_growth(head, previous)
    tree = Tree()
    at_previous = tree.head()
    items = _items(file, tree)
    with closing(Erasures()) as erasures:
        for index, item in items:
            # Check 2: the indexes run from 0 with no gap.
            if index != tree.size:
                raise _out_of_place(index, tree.size, items)
            if index == head.size:
                advice = (
                    f"the export goes on past the head's {head.size:,} events; export with to={head.size}"
                )
                raise Fault(FaultKind.UNSIGNED, advice, index)
            if is_gap(item):
                [hash] = parse_hashes([item["hash"]], f"event {index}")
                gaps.see_gap(index, hash)
            else:
                record = _record(item)
                hash = record.hash
                erasures.see(record)
                gaps.see(record)
                if see:
                    see(record)
            tree.add(hash)
            if previous and tree.size == previous.size:
                at_previous = tree.head()
        _check_roots(tree.head(), head, at_previous, previous)
        gaps.check(head.size)
        erasures.check()
        return erasures.hidden


def _record(item: dict[str, Any]) -> Record:
    record = read_record(item)
    # Check 4: `hash` is the leaf's hash. It is not trusted, but it shows where a fault is.
    if "hash" in item and item["hash"] != b2a_base64(record.hash, newline=False).decode():
        raise Fault(
            FaultKind.ALTERED, "its leaf does not have the hash that it was sealed with", record.position
        )
    return record


def _items(file: TextIO, tree: Tree) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE), ""), 1):
        if line.isspace():
            continue
        try:
            item = parse_object(line)
            index = index_of(item, may_be_gap=True)
        except ValueError as error:
            if len(line) == LONGEST_LINE:
                raise Fault(FaultKind.DAMAGED, f"line {number} is over 256 MiB long", tree.size) from None
            if tree.size and not line.rstrip().endswith("}") and not line.endswith("\n"):
                raise Fault(
                    FaultKind.CUT_SHORT, f"the file ends in the middle of line {number}", tree.size
                ) from None
            raise Fault(FaultKind.DAMAGED, f"line {number} is not an event: {error}", tree.size) from None
        yield index, item


def _out_of_place(found: int, expected: int, rest: Iterator[tuple[int, object]]) -> Fault:
    if found < expected:
        return Fault(FaultKind.REORDERED, f"event {found} comes a second time in its place", expected)
    with suppress(Fault):
        if any(index == expected for index, _ in rest):
            return Fault(FaultKind.REORDERED, f"it comes after event {found}", expected)
    return Fault(FaultKind.MISSING, f"the export skips to event {found}", expected)


def _check_roots(built: Head, head: Head, at_previous: Head, previous: Head | None) -> None:
    """Checks 5 and 7: the events give the root of the head, and of the previous head."""
    if built.size < head.size:
        counts = f"the export has {built.size:,} events, and the head covers {head.size:,}"
        raise Fault(FaultKind.CUT_SHORT, f"{counts}; a whole one is made with to={head.size}", built.size)
    if built != head:
        first, stop = 0, head.size
        if previous and previous.size:
            first, stop = (previous.size, stop) if at_previous == previous else (0, previous.size)
        raise Fault(
            FaultKind.ALTERED,
            f"the events do not give the head's root: one or more from index {first} to {stop - 1} were "
            "replaced or reordered, along with any hashes that would say which",
        )
    if previous and at_previous != previous:
        raise Fault(
            FaultKind.FORKED,
            f"the log's first {previous.size:,} events are not those that the previous head covers",
        )
