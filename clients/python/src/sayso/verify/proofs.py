"""RFC 6962 hashing, and the proof checks of RFC 9162."""

from base64 import b64decode
from collections.abc import Sequence
from functools import reduce
from hashlib import sha256

from sayso.verify.faults import Fault, FaultKind
from sayso.verify.heads import Head


def node(left: bytes, right: bytes) -> bytes:
    return sha256(b"\x01" + left + right).digest()


class Tree:
    """Computes a Merkle root from leaf hashes in order, keeping one hash for each set bit of its size."""

    def __init__(self) -> None:
        self.size = 0
        self._peaks: list[bytes] = []

    def add(self, digest: bytes, width: int = 1) -> None:
        """Adds a leaf, or a whole subtree. Its width must be a power of two that divides the size."""
        carry = self.size // width
        while carry & 1:
            digest = node(self._peaks.pop(), digest)
            carry >>= 1
        self._peaks.append(digest)
        self.size += width

    def head(self) -> Head:
        peaks = self._peaks or [sha256().digest()]
        return Head(self.size, reduce(lambda right, left: node(left, right), reversed(peaks)))


def parse_hashes(listed: object, what: str) -> list[bytes]:
    try:
        if isinstance(listed, list):
            hashes = [b64decode(each, validate=True) for each in listed]
            if all(len(each) == 32 for each in hashes):
                return hashes
    except (TypeError, ValueError):
        pass
    raise Fault(FaultKind.DAMAGED, f"{what} has no list of base64 SHA-256 `hashes`")


def _climb(at: int, last: int, start: bytes, proof: Sequence[bytes]) -> tuple[bytes, bytes] | None:
    """Returns the roots of the tree up to node `at` and of the whole, or None for a wrong length."""
    prefix = whole = start
    for sibling in proof:
        if last == 0:
            return None
        if at & 1 or at == last:
            prefix, whole = node(sibling, prefix), node(sibling, whole)
            while at and not at & 1:
                at, last = at >> 1, last >> 1
        else:
            whole = node(whole, sibling)
        at, last = at >> 1, last >> 1
    return None if last else (prefix, whole)


def includes(head: Head, index: int, leaf_hash: bytes, proof: Sequence[bytes]) -> bool:
    roots = _climb(index, head.size - 1, leaf_hash, proof) if 0 <= index < head.size else None
    return roots is not None and roots[1] == head.root


def extends(new: Head, old: Head, proof: Sequence[bytes]) -> bool:
    if old.size in (0, new.size):
        return not proof and old in (Tree().head(), new)
    if old.size > new.size or not proof:
        return False
    start, *rest = proof if old.size & (old.size - 1) else (old.root, *proof)
    at, last = old.size - 1, new.size - 1
    while at & 1:
        at, last = at >> 1, last >> 1
    return _climb(at, last, start, rest) == (old.root, new.root)


def check_growth(head: Head, previous: Head) -> None:
    """Raises the faults that two heads show without a proof: a log that shrank, or two logs of one size."""
    if previous.size > head.size:
        raise Fault(
            FaultKind.CUT_SHORT,
            f"the previous head covers {previous.size:,} events, and the head only {head.size:,}",
            head.size,
        )
    if previous.size == head.size and previous != head:
        raise Fault(FaultKind.FORKED, f"the heads are of two different logs of {head.size:,} events")
