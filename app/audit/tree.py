"""Reads hashes from the stored tree: two small queries for any proof, however long the log."""

from collections.abc import Collection, Sequence

import sqlalchemy as sa

from app.audit.merkle import STORED_WIDTH, Subtree, cover, join, perfect_root
from app.db.database import Database
from app.errors import Code, Refusal
from app.models.tree import LEAVES, NODES


class Damaged(Refusal):
    """The stored log is not what was signed."""

    def __init__(self, cause: str) -> None:
        super().__init__(Code.UNAVAILABLE, f"The log is damaged: {cause}. Run `sayso audit check`.")
        self.cause = cause


async def subtree_hashes(database: Database, subtrees: Collection[Subtree]) -> dict[Subtree, bytes]:
    wide = [subtree.id for subtree in subtrees if subtree.width >= STORED_WIDTH]
    narrow = {index for subtree in subtrees if subtree.width < STORED_WIDTH for index in subtree.leaves}
    nodes = await _hashes(database, NODES.c.id, wide)
    leaves = await _hashes(database, LEAVES.c.position, narrow)
    try:
        return {
            subtree: nodes[subtree.id]
            if subtree.width >= STORED_WIDTH
            else perfect_root(b"".join(leaves[index] for index in subtree.leaves))
            for subtree in subtrees
        }
    except KeyError:
        raise Damaged("a part of its tree is missing") from None


async def proof(database: Database, path: Sequence[range]) -> list[bytes]:
    hashes = await subtree_hashes(database, {subtree for leaves in path for subtree in cover(leaves)})
    return [join([hashes[subtree] for subtree in cover(leaves)]) for leaves in path]


async def _hashes(database: Database, key: sa.Column[int], wanted: Collection[int]) -> dict[int, bytes]:
    if not wanted:
        return {}
    rows = await database.rows(sa.select(key, key.table.c.hash).where(key.in_(wanted)))
    return {row[key.name]: row["hash"] for row in rows}
