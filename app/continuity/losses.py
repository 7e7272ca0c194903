"""Looks in the database for what is known to have been stored there."""

from collections.abc import Sequence

from app.audit.merkle import leaf_hash
from app.audit.tree import Damaged, proof
from app.db.acknowledged import Mark
from app.db.database import Database


async def has_events(database: Database, marks: Sequence[Mark]) -> bool:
    """An id alone proves nothing, since a database that has gone back gives it out again."""
    if not marks:
        return True
    ids = ", ".join(str(mark.event) for mark in marks)
    stored = dict(await database.query(f"SELECT id, leaf FROM events WHERE id IN ({ids})", []))
    if all(stored.get(mark.event) == mark.leaf for mark in marks):
        return True
    # The tree keeps the hash of an event that has been archived.
    sealed = dict(await database.query(f"SELECT event, hash FROM leaves WHERE event IN ({ids})", []))
    return all(
        stored.get(mark.event) == mark.leaf or sealed.get(mark.event) == leaf_hash(mark.leaf)
        for mark in marks
    )


async def has_head(database: Database, size: int, root: bytes) -> bool:
    """Whether the log's first `size` events have that hash, whichever key signs it now."""
    try:
        return not size or await proof(database, [range(size)]) == [root]
    except Damaged:
        return False
