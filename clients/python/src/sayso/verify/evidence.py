"""Checks one call's evidence file."""

from contextlib import closing
from typing import Any, NamedTuple

from sayso.verify.captions import Caption, open_caption
from sayso.verify.erasures import Erasures
from sayso.verify.faults import Fault, FaultKind
from sayso.verify.heads import Head, Key, open_head
from sayso.verify.proofs import includes, parse_hashes
from sayso.verify.records import SUBMITTED, Record, index_of, parse_object, read_record

Fields = dict[str, set[type]]
_PLAIN: Fields = {"format": {str}, "call": {str}, "head": {str}, "events": {list}}
FORMATS: dict[str, Fields] = {
    "sayso-evidence/1": _PLAIN,
    "sayso-evidence/2": {**_PLAIN, "caption": {str, type(None)}, "lookups": {dict}},
}
"""The fields of each format, with the types that they may have."""


class Evidence(NamedTuple):
    call: str
    head: Head
    note: str
    """The head as it was signed."""
    records: list[Record]
    caption: Caption | None
    lookups: dict[str, list[Record]]
    """The events of the calls behind its facts, as far as the file has them."""


def verify_evidence(text: str, key: Key) -> Evidence:
    try:
        file = _read(text)
    except ValueError as error:
        raise Fault(FaultKind.DAMAGED, f"the evidence file cannot be read: {error}") from None
    head = open_head(file["head"], key)
    records = _proven(file["events"], file["call"], head)
    lookups = {id: _proven(events, id, head) for id, events in file.get("lookups", {}).items()}
    if "lookups" in file:
        _check_facts(records, lookups)
    return Evidence(
        file["call"], head, file["head"], records, open_caption(file.get("caption"), records), lookups
    )


def _read(text: str) -> dict[str, Any]:
    file = parse_object(text)
    name = file.get("format")
    if not (fields := type(name) is str and FORMATS.get(name)):
        raise ValueError(f"its format is not {' or '.join(FORMATS)}, the only ones that this version reads")
    if file.keys() != fields.keys() or any(type(file[each]) not in fields[each] for each in fields):
        raise ValueError(f"it does not have exactly the fields {', '.join(fields)}")
    for events in (file["events"], *file.get("lookups", {}).values()):
        if type(events) is not list or not events or not all(type(item) is dict for item in events):
            raise ValueError("it has no list of events")
        for item in events:
            index_of(item)
    return file


def _proven(items: list[dict[str, Any]], call: str, head: Head) -> list[Record]:
    """Returns the events of one call, each proven to be under the head."""
    records: list[Record] = []
    with closing(Erasures()) as erasures:
        for item in items:
            record = read_record(item)
            index = record.position
            if not includes(head, index, record.hash, parse_hashes(item.get("hashes"), f"event {index}")):
                raise Fault(
                    FaultKind.ALTERED, "its proof does not lead from its leaf to the head's root", index
                )
            if record.field("call") != call:
                raise Fault(FaultKind.ALTERED, "it is an event of another call than the file names", index)
            if records and index <= records[-1].position:
                raise Fault(FaultKind.REORDERED, f"it comes after event {records[-1].position}", index)
            records.append(record)
            erasures.see(record)
        erasures.check()
    return records


def _check_facts(records: list[Record], lookups: dict[str, list[Record]]) -> None:
    """Check 8: the file has the event that first names the facts, and no look-up that is not one of them."""
    if records[0].field("type") != SUBMITTED:
        raise Fault(FaultKind.MISSING, f"the call's {SUBMITTED} does not come before it", records[0].position)
    named = [id for record in records for id in record.facts.values()]
    for id, events in lookups.items():
        if id not in named:
            raise Fault(
                FaultKind.ALTERED, "its call is none of the facts of the file's call", events[0].position
            )
