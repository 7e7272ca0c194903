"""The steps that every change of a key takes, whether it is rotated or lost."""

import asyncio

import sqlalchemy as sa

from app.continuity.roll import BEAT_SECONDS
from app.core import Core
from app.db.database import Database
from app.errors import StartError
from app.events import OPERATOR, Event, EventType
from app.models import SECRET_FINGERPRINTS
from app.models.processes import PROCESSES
from app.unit_of_work import ChangeSet
from app.values.secrets import fingerprint
from app.values.times import utcnow


async def check_no_server_runs(database: Database) -> None:
    """One that went on with an old key would keep its own tallies, sign receipts with it, or stop sealing."""
    beats = sa.select(PROCESSES.c.id, PROCESSES.c.version)
    if before := await database.rows(beats):
        await asyncio.sleep(2.5 * BEAT_SECONDS)
        if any(row not in before for row in await database.rows(beats)):
            raise StartError("a server is still using this database: stop them all, and run this again")


def record_key(connection: sa.Connection, name: str, secret: str) -> None:
    connection.execute(
        sa.update(SECRET_FINGERPRINTS).filter_by(id=name).values(fingerprint=fingerprint(secret))
    )


async def log_new_key(core: Core, name: str, **details: object) -> None:
    event = Event(EventType.AUDIT_KEY_ROTATED, utcnow(), OPERATOR, None, {"key": name, **details})
    await core.unit_of_work.commit(ChangeSet(events=[event]))
