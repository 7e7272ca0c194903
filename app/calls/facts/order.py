"""A look-up that is dated in the future would pass for the latest. The log knows which started last."""

import sqlalchemy as sa

from app.db.database import Database
from app.events import EventType
from app.models import EVENTS
from app.models.calls import FACT_KEYS
from app.values.times import utcnow

ROWS_A_DELETE = 500


def _start_of(call: sa.ColumnElement[str]) -> sa.ScalarSelect[int]:
    starts = sa.select(sa.func.max(EVENTS.c.id)).filter_by(call=call, type=EventType.CALL_RUNNING.value)
    return starts.correlate_except(EVENTS).scalar_subquery()


async def drop_superseded(database: Database, *where: sa.ColumnElement[bool]) -> None:
    """Takes out of the index each look-up from the future that an earlier-dated one has in fact followed.

    That is right whichever clock was wrong.
    """
    row, other = FACT_KEYS.c, FACT_KEYS.alias().c
    is_followed = sa.exists().where(
        other.key == row.key, other.started_at < row.started_at, _start_of(other.call) > _start_of(row.call)
    )
    superseded = sa.select(row.id).where(row.started_at > utcnow(), is_followed, *where).limit(ROWS_A_DELETE)
    while found := await database.rows(superseded):
        delete = sa.delete(FACT_KEYS).where(row.id.in_([each["id"] for each in found]))
        await database.transact(lambda connection, delete=delete: connection.execute(delete).close())  # type: ignore[misc]
