"""A witness's key, and its cosignatures on a head (C2SP tlog-cosignature, the Ed25519 kind)."""

import re
from base64 import b64decode
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

COSIGNATURE_V1 = b"\4"

_KEY = re.compile(r"([!-*,-~]+)\+([0-9a-f]{8})\+([A-Za-z0-9+/]{44})")


class WitnessKey(NamedTuple):
    name: str
    id: bytes
    public: bytes

    @classmethod
    def parse(cls, text: str) -> "WitnessKey":
        found = _KEY.fullmatch(text)
        if not found or not (typed := b64decode(found[3])).startswith(COSIGNATURE_V1):
            raise ValueError("a witness's key must be NAME+ID+KEY, for Ed25519 cosignatures (type 4)")
        if sha256(f"{found[1]}\n".encode() + typed).hexdigest()[:8] != found[2]:
            raise ValueError(f"the key of {found[1]} does not match its own id, so it was not copied exactly")
        return cls(found[1], bytes.fromhex(found[2]), typed[1:])

    def has_cosigned(self, note: str, line: str) -> bool:
        """Whether the signature line is this key's, on that head."""
        start, _, encoded = line.rpartition(" ")
        with suppress(ValueError, InvalidSignature):
            signed = b64decode(encoded, validate=True)
            body = note.partition("\n\n")[0]
            message = f"cosignature/v1\ntime {int.from_bytes(signed[4:12])}\n{body}\n"
            Ed25519PublicKey.from_public_bytes(self.public).verify(signed[12:], message.encode())
            return (start, signed[:4]) == (f"\N{EM DASH} {self.name}", self.id)
        return False
