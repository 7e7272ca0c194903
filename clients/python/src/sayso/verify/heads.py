"""C2SP verifier keys, signed checkpoints and cosignatures."""

import re
from base64 import b64decode
from datetime import UTC, datetime
from hashlib import sha256
from typing import NamedTuple

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from sayso.verify.faults import Fault, FaultKind

LOG, WITNESS = 1, 4
"""The types of key: Ed25519 for a note, and Ed25519 for a cosignature."""
LAST_SECOND = 253_402_300_799

_B64 = "[A-Za-z0-9+/]"
_KEY = re.compile(rf"([!-*,-~]+)\+([0-9a-f]{{8}})\+({_B64}{{44}})")
_SIGNATURE = rf"\N{{EM DASH}} ([^\s+]+) ((?:{_B64}{{4}})+(?:{_B64}{{2}}==|{_B64}{{3}}=)?)\n"
_NOTE = re.compile(
    rf"(?P<body>(?P<origin>.+)\n(?P<size>0|[1-9][0-9]{{0,18}})\n(?P<root>{_B64}{{43}}=)\n(?:.+\n)*)"
    rf"\n(?P<signatures>(?:{_SIGNATURE})+)"
)


class Key(NamedTuple):
    name: str
    id: bytes
    public: Ed25519PublicKey


class Head(NamedTuple):
    size: int
    root: bytes


def parse_key(text: str, kind: int = LOG) -> Key:
    found = _KEY.fullmatch(text.strip())
    if not found or (typed := b64decode(found[3]))[0] != kind:
        raise Fault(
            FaultKind.DAMAGED,
            "the key is not an Ed25519 verifier key, as GET /v1/audit/key gives"
            if kind == LOG
            else "the witness's key is not NAME+ID+KEY, for Ed25519 cosignatures (type 4)",
        )
    name, key_id = found[1], bytes.fromhex(found[2])
    if sha256(f"{name}\n".encode() + typed).digest()[:4] != key_id:
        raise Fault(FaultKind.DAMAGED, "the key does not match its own id, so it was not copied exactly")
    return Key(name, key_id, Ed25519PublicKey.from_public_bytes(typed[1:]))


def open_head(text: str, key: Key, what: str = "the head") -> Head:
    """Check 1: returns the head if the key signed it.

    Ignores other signatures, and white space around lines.
    """
    note = _note(text, what)
    ours = _signatures(note, key)
    if not ours:
        raise Fault(FaultKind.OTHER_KEY, f"{what} has no signature by the key given")
    try:
        for signature in ours:
            key.public.verify(signature, note["body"].encode(errors="replace"))
    except InvalidSignature:
        raise Fault(FaultKind.ALTERED, f"{what} does not match its signature") from None
    if note["origin"] != key.name:
        raise Fault(FaultKind.OTHER_KEY, f"{what} belongs to another log than the key given")
    return Head(int(note["size"]), b64decode(note["root"]))


def cosigned_at(text: str, witness: Key) -> datetime:
    """Check 10: returns when the witness cosigned the head."""
    note = _note(text, "the head")
    if not (theirs := _signatures(note, witness)):
        raise Fault(FaultKind.NOT_WITNESSED, f"the head has no cosignature by {witness.name}")
    try:
        for signature in theirs:
            seconds = int.from_bytes(signature[:8], "big")
            message = f"cosignature/v1\ntime {seconds}\n{note['body']}"
            witness.public.verify(signature[8:], message.encode(errors="replace"))
    except InvalidSignature:
        raise Fault(FaultKind.ALTERED, f"the head does not match the cosignature of {witness.name}") from None
    return datetime.fromtimestamp(min(seconds, LAST_SECOND), UTC)


def _note(text: str, what: str) -> re.Match[str]:
    if note := _NOTE.fullmatch("".join(f"{line.strip()}\n" for line in text.strip().splitlines())):
        return note
    raise Fault(FaultKind.DAMAGED, f"{what} is not a signed checkpoint, as GET /v1/audit/head gives")


def _signatures(note: re.Match[str], key: Key) -> list[bytes]:
    signed = [(name, b64decode(encoded)) for name, encoded in re.findall(_SIGNATURE, note["signatures"])]
    return [blob[4:] for name, blob in signed if (name, blob[:4]) == (key.name, key.id)]
