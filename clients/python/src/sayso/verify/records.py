"""One event, as a line of an export or an item of an evidence file holds it."""

import json
import re
from hashlib import sha256
from typing import Any, NamedTuple

from sayso.verify.faults import Fault, FaultKind

SUBMITTED, EDITED, REFUSED, ERASED = "call.submitted", "call.edited", "call.refused", "call.erased"
FACTS_CHANGED, FACT_ERASED, REDACTED = "call.facts_changed", "call.fact_erased", "call.redacted"
ARCHIVED = "audit.archived"
LONGEST_LINE = 256 * 1024 * 1024
REQUIRED = frozenset({"index", "leaf", "salt", "payload"})
USUAL = REQUIRED | {"hash"}
KNOWN = USUAL | {"hashes"}

# The salt has a fixed length, or the payload's first bytes could be moved into it unnoticed.
_is_salt = re.compile("[0-9a-f]{32}").fullmatch


class Record(NamedTuple):
    position: int
    leaf: str
    hash: bytes
    """The hash of the leaf as the file has it."""
    payload: str | None

    @property
    def hidden(self) -> bool:
        return self.payload is None

    @property
    def said(self) -> dict[str, Any]:
        """The payload's fields, of which an erased one has none."""
        try:
            return parse_object(self.payload or "{}")
        except ValueError:
            raise Fault(FaultKind.DAMAGED, "its payload is not a JSON object", self.position) from None

    @property
    def facts(self) -> dict[str, Any]:
        """Each fact's name, with the id of the call behind it or None."""
        facts = self.field("facts")
        return facts if isinstance(facts, dict) else {}

    @property
    def archived(self) -> list[tuple[int, int]]:
        """The earlier indexes that it lists as archived: each stretch's first, and the one after its last."""
        if not self.is_of_type(ARCHIVED):
            return []
        try:
            spans = [range(start, min(stop, self.position)) for start, stop in self.said["indexes"]]
            return [(max(span.start, 0), max(span.stop, 0)) for span in spans if span]
        except (KeyError, TypeError, ValueError):
            raise Fault(FaultKind.DAMAGED, "it has no list of indexes", self.position) from None

    def field(self, name: str) -> object:
        try:
            return json.loads(self.leaf).get(name)
        except (ValueError, RecursionError, AttributeError):
            raise Fault(FaultKind.ALTERED, "its leaf is not a JSON object", self.position) from None

    def is_of_type(self, type: str) -> bool:
        return type in self.leaf and self.field("type") == type


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Refuses a repeated field, because another reader might show the copy that was not checked."""
    members = dict(pairs)
    if len(members) != len(pairs):
        raise ValueError("it repeats a field")
    return members


_decode = json.JSONDecoder(object_pairs_hook=_without_repeats).raw_decode


def parse_object(text: str) -> dict[str, Any]:
    """Parses one JSON object, or raises a ValueError that names the cause."""
    text = text.strip(" \t\r\n")
    try:
        value, end = _decode(text)
    except json.JSONDecodeError as error:
        raise ValueError(
            f"it is not JSON ({error.msg.removesuffix(' at')} at character {error.pos})"
        ) from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    if type(value) is not dict or end != len(text):
        raise ValueError("it is not one JSON object")
    return value


def is_gap(item: dict[str, Any]) -> bool:
    """Whether it is what an export has in the place of an archived event."""
    return item["leaf"] is item["salt"] is item["payload"] is None and "hash" in item


def index_of(item: dict[str, Any], *, may_be_gap: bool = False) -> int:
    """Raises a ValueError unless the item has an event's shape."""
    if item.keys() != USUAL and not REQUIRED <= item.keys() <= KNOWN:
        lacking = ", ".join(sorted(REQUIRED - item.keys()))
        raise ValueError(f"it lacks {lacking}" if lacking else "it has a field that nothing signs")
    index = item["index"]
    has_leaf = type(item["leaf"]) is str or (may_be_gap and is_gap(item))
    if type(index) is not int or not 0 <= index < 1 << 63 or not has_leaf:
        raise ValueError("its index is not a whole number from 0, or its leaf is not a string")
    return index


def read_record(item: dict[str, Any]) -> Record:
    """Check 3: the payload matches its leaf. The item must have passed `index_of`."""
    index, leaf, salt, payload = item["index"], item["leaf"], item["salt"], item["payload"]
    record = Record(index, leaf, sha256(b"\x00" + leaf.encode("utf-8", "surrogatepass")).digest(), payload)
    if salt is None and payload is None:
        if type(record.field("call")) is not str or record.is_of_type(ERASED):
            raise Fault(FaultKind.HIDDEN, "its payload is gone, and such an event is never erased", index)
        return record
    if type(salt) is str and type(payload) is str and _is_salt(salt):
        found = sha256(bytes.fromhex(salt) + payload.encode("utf-8", "surrogatepass")).hexdigest()
        # Sayso writes this field last. Parsing each leaf to find it would take a third of the time.
        if leaf.endswith(f',"payload_sha256":"{found}"}}') or record.field("payload_sha256") == found:
            return record
    raise Fault(FaultKind.ALTERED, "its payload is not the one that its leaf names", index)
