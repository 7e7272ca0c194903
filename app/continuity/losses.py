"""Looks in the database for what is known to have been stored there."""

from collections.abc import Sequence

from app.audit.merkle import leaf_hash
from app.audit.tree import Damaged, proof
from app.db.acknowledged import Mark
from app.db.database import Database, unavailable


async def has_events(database: Database, instance: str, marks: Sequence[Mark]) -> bool:
    """An id alone proves nothing, since a database that has gone back gives it out again."""
    if not marks:
        return True
    ids = ", ".join(str(mark.event) for mark in marks)
    stored = await _in_instance(database, instance, "events", "id", "leaf", ids)
    if all(stored.get(mark.event) == mark.leaf for mark in marks):
        return True
    # The tree keeps the hash of an event that has been archived.
    sealed = await _in_instance(database, instance, "leaves", "event", "hash", ids)
    return all(
        stored.get(mark.event) == mark.leaf or sealed.get(mark.event) == leaf_hash(mark.leaf)
        for mark in marks
    )


async def _in_instance(
    database: Database, instance: str, table: str, key: str, column: str, ids: str
) -> dict[int, object]:
    """While an old primary still answers, a pool can hold connections to both it and the new one."""
    rows = await database.query(
        f"SELECT here, {key}, {column} FROM (SELECT ({database.instance_sql}) AS here) AS place "
        f"LEFT JOIN {table} ON {key} IN ({ids})",
        [],
    )
    if rows[0][0] != instance:
        raise unavailable(Exception("two of its servers have answered in turn"))
    return {id: value for _, id, value in rows}


async def has_head(database: Database, size: int, root: bytes) -> bool:
    """Whether the log's first `size` events have that hash, whichever key signs it now."""
    try:
        return not size or await proof(database, [range(size)]) == [root]
    except Damaged:
        return False
