"""Takes each payload once. Slack's signature has no nonce, and holds for five minutes either way."""

import hashlib
import json
from datetime import timedelta

import sqlalchemy as sa

from app.channels.slack.tables import SLACK_CLICKS
from app.db.database import Database
from app.db.writes import Insert
from app.values.times import ago, utcnow

KEPT = timedelta(hours=1)


async def is_first(database: Database, payload: object) -> bool:
    id = hashlib.sha256(json.dumps(payload).encode()).hexdigest()
    return await database.commit([Insert(SLACK_CLICKS, {"id": id, "at": utcnow()})])


async def forget_old(database: Database) -> None:
    old = sa.delete(SLACK_CLICKS).where(SLACK_CLICKS.c.at < ago(KEPT))
    await database.transact(lambda connection: connection.execute(old))
