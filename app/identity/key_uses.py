"""When each key was last used. A request only notes the time in memory, and a loop stores it."""

from collections.abc import Collection
from datetime import UTC, datetime

import sqlalchemy as sa

from app.db.database import Database
from app.identity.principal import Key
from app.models import KEYS
from app.values.clock import clock
from app.values.times import utcnow

STORE_SECONDS = 30

_LAST_USE = KEYS.c.last_used_at
# One in the future would never be replaced.
_IS_OUTDATED = ~_LAST_USE.between(sa.bindparam("at"), sa.bindparam("now"))
_ADVANCE = (
    sa.update(KEYS)
    .where(KEYS.c.id == sa.bindparam("key"), sa.or_(_LAST_USE.is_(None), _IS_OUTDATED))
    .values(last_used_at=sa.bindparam("at"))
)


class KeyUses:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._unstored: dict[str, float] = {}

    def note(self, key_id: str) -> None:
        self._unstored[key_id] = clock.now()

    async def of(self, keys: Collection[Key]) -> dict[str, datetime]:
        """The last use of each that has one, by the key's id."""
        noted = {key.id: _minute(at) for key in keys if (at := self._unstored.get(key.id))}
        stored = await self._database.get_all(KEYS, ("id", "last_used_at"), [key.id for key in keys])
        return noted | {id: max(at, noted.get(id, at)) for id, at in stored if at}

    async def store(self) -> None:
        # In the order in which commits lock rows.
        noted = sorted(self._unstored.items())
        if noted:
            rows = [{"key": id, "at": _minute(at), "now": utcnow()} for id, at in noted]
            await self._database.transact(lambda connection: connection.execute(_ADVANCE, rows))
            self._unstored = dict(self._unstored.items() - noted)


def _minute(at: float) -> datetime:
    return datetime.fromtimestamp(at // 60 * 60, UTC)
