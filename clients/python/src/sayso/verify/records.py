"""One event, as a line of an export or an item of an evidence file holds it."""

import json
import re
from hashlib import sha256
from typing import Any, NamedTuple

from sayso.verify.faults import Fault, Kind

ERASED = "call.erased"
REQUIRED = frozenset({"index", "leaf", "salt", "payload"})
KNOWN = REQUIRED | {"hash", "hashes"}

# A fixed length, or the payload's first bytes could be moved into the salt unnoticed.
_is_salt = re.compile("[0-9a-f]{32}").fullmatch


class Record(NamedTuple):
    position: int
    hash: bytes
    """Of the leaf as it is now."""
    fields: dict[str, Any]
    """The leaf's."""
    hidden: bool


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Of a repeated field, another reader might show the copy that we did not check."""
    members = dict(pairs)
    if len(members) != len(pairs):
        raise ValueError("it repeats a field")
    return members


_decode = json.JSONDecoder(object_pairs_hook=_without_repeats).decode


def parse_object(text: str) -> dict[str, Any]:
    """Raises a ValueError that names the cause."""
    try:
        value = _decode(text)
    except json.JSONDecodeError as error:
        raise ValueError(
            f"it is not JSON ({error.msg.removesuffix(' at')} at character {error.pos})"
        ) from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    if type(value) is not dict:
        raise ValueError("it is not a JSON object")
    return value


def index_of(item: dict[str, Any]) -> int:
    """Raises a ValueError unless the item has an event's shape."""
    if not REQUIRED <= item.keys() <= KNOWN:
        lacking = ", ".join(sorted(REQUIRED - item.keys()))
        raise ValueError(f"it lacks {lacking}" if lacking else "it has a field that nothing signs")
    index = item["index"]
    if type(index) is not int or not 0 <= index < 1 << 63 or type(item["leaf"]) is not str:
        raise ValueError("its index is not a whole number from 0, or its leaf is not a string")
    return index


def read_record(item: dict[str, Any]) -> Record:
    """Check 3, for an item that `index_of` has passed."""
    index, leaf, salt, payload = item["index"], item["leaf"], item["salt"], item["payload"]
    try:
        fields = json.loads(leaf)
        expected = fields["payload_sha256"]
        digest = sha256(b"\x00" + leaf.encode()).digest()
    except (ValueError, RecursionError, TypeError, KeyError):
        raise Fault(Kind.ALTERED, "its leaf is not one that Sayso writes", index) from None
    if salt is None and payload is None:
        if type(fields.get("call")) is not str or fields.get("type") == ERASED:
            raise Fault(Kind.HIDDEN, "its payload is gone, and such an event is never erased", index)
        return Record(index, digest, fields, True)
    if not (
        type(salt) is str
        and type(payload) is str
        and _is_salt(salt)
        and sha256(bytes.fromhex(salt) + payload.encode(errors="surrogatepass")).hexdigest() == expected
    ):
        raise Fault(Kind.ALTERED, "its payload is not the one that its leaf names", index)
    return Record(index, digest, fields, False)
