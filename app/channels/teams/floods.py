"""The floods that a workflow has been told of, so that one line stands for all of a flood's calls."""

from collections.abc import Iterable
from datetime import timedelta

import sqlalchemy as sa

from app.db.database import Database
from app.models.deliveries import SENT_NOTICES
from app.notifications.floods import Flood
from app.outbox.delivery import Delivery
from app.values.jsontext import to_text
from app.values.secrets import fingerprint
from app.values.times import SKEW, utcnow

# A card cannot be updated, so a flood that goes on is told of again, with its new count.
AGAIN_AFTER = timedelta(minutes=15)


async def was_told(database: Database, lane: str, flood: Flood) -> bool:
    row = await database.get(SENT_NOTICES, ("at",), id=_id(lane, flood))
    return row is not None and -SKEW < utcnow() - row["at"] < AGAIN_AFTER


async def record_told(database: Database, by: Delivery, floods: Iterable[Flood]) -> None:
    row = {"lane": by.lane, "call": by.subject, "message": by.id, "is_digest": True, "at": utcnow()}
    for id in (_id(by.lane, flood) for flood in floods):

        def write(connection: sa.Connection, id: str = id) -> None:
            connection.execute(sa.delete(SENT_NOTICES).filter_by(id=id))
            connection.execute(sa.insert(SENT_NOTICES).values(id=id, **row))

        await database.transact(write)


def _id(lane: str, flood: Flood) -> str:
    return f"flood_{fingerprint(to_text([lane, *flood]))[:32]}"
