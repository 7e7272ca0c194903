"""The arithmetic of an RFC 6962 tree. It knows no storage."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import NamedTuple

HASH_BYTES = 32
STORED_WIDTH = 64
"""Narrower subtrees are not stored, but hashed again from their leaves."""


def leaf_hash(leaf: str) -> bytes:
    return sha256(b"\0" + leaf.encode()).digest()


def join(hashes: Sequence[bytes]) -> bytes:
    """The root over neighbouring subtrees, each narrower than the one before."""
    if not hashes:
        return sha256().digest()
    root = hashes[-1]
    for left in reversed(hashes[:-1]):
        root = sha256(b"\1" + left + root).digest()
    return root


def perfect_root(hashes: bytes) -> bytes:
    """The root over a power of two of leaf hashes, given end to end."""
    pair = 2 * HASH_BYTES
    while len(hashes) > HASH_BYTES:
        hashes = b"".join(
            [sha256(b"\1" + hashes[at : at + pair]).digest() for at in range(0, len(hashes), pair)]
        )
    return hashes


class Subtree(NamedTuple):
    """Its width is a power of two that divides its start, so its hash never changes."""

    start: int
    width: int

    @property
    def id(self) -> int:
        return 2 * self.start + self.width

    @property
    def leaves(self) -> range:
        return range(self.start, self.start + self.width)


def cover(leaves: range, widest: int = 1 << 62) -> Iterator[Subtree]:
    """The fewest subtrees that make up `leaves`, from left to right."""
    start = leaves.start
    while start < leaves.stop:
        width = min(start & -start or widest, 1 << ((leaves.stop - start).bit_length() - 1), widest)
        yield Subtree(start, width)
        start += width


class Frontier:
    """The right edge of a tree: all that is needed to extend it."""

    def __init__(self, size: int = 0, hashes: Sequence[bytes] = ()) -> None:
        self.size = size
        self.hashes = list(hashes)

    def copy(self) -> "Frontier":
        return Frontier(self.size, self.hashes)

    def root(self) -> bytes:
        return join(self.hashes)

    def push(self, width: int, root: bytes) -> dict[int, bytes]:
        """Adds the next subtree, and returns by id the nodes to store that it completes."""
        self.size += width
        completed = {}
        while True:
            if width >= STORED_WIDTH:
                completed[Subtree(self.size - width, width).id] = root
            if self.size & width:
                self.hashes.append(root)
                return completed
            root = join([self.hashes.pop(), root])
            width *= 2

    def extend(self, hashes: bytes) -> dict[int, bytes]:
        """As `push`, for leaf hashes given end to end."""
        first, completed = self.size, {}
        for start, width in cover(range(first, first + len(hashes) // HASH_BYTES), STORED_WIDTH):
            at = (start - first) * HASH_BYTES
            completed.update(self.push(width, perfect_root(hashes[at : at + width * HASH_BYTES])))
        return completed


def _halves(leaves: range) -> tuple[range, range]:
    left = 1 << ((len(leaves) - 1).bit_length() - 1)
    return leaves[:left], leaves[left:]


def inclusion_path(index: int, size: int) -> list[range]:
    """The leaves under each hash of the proof that `index` is in the tree of `size`."""
    path, rest = [], range(size)
    while len(rest) > 1:
        left, right = _halves(rest)
        rest, sibling = (left, right) if index in left else (right, left)
        path.append(sibling)
    return path[::-1]


def consistency_path(old: int, new: int) -> list[range]:
    """The leaves under each hash of the proof that the tree of size `new` extends that of size `old`."""
    path, rest = [], range(new)
    while old and rest.stop != old:
        left, right = _halves(rest)
        rest, sibling = (left, right) if old <= left.stop else (right, left)
        path.append(sibling)
    if rest.start:
        path.append(rest)
    return path[::-1]
