"""Compares the pauses table with the log, so that a pause which was lifted or narrowed by hand shows."""

import json
from collections.abc import AsyncIterator
from typing import Any

import sqlalchemy as sa

from app.audit.checks.log import Finding
from app.db.database import Database
from app.events import EventType
from app.models import EVENTS
from app.models.pauses import PAUSES
from app.values.times import rfc3339, rfc3339_or_none

EVENTS_A_READ = 200_000


async def check_pauses(database: Database) -> AsyncIterator[Finding]:
    while True:
        try:
            stored = await _stored(database)
            logged = await _logged(database)
            # One may have been made or lifted between the two reads.
            if stored == await _stored(database):
                break
        except (ValueError, KeyError, TypeError):
            yield Finding("pauses", "a row or an event is malformed")
            return
    for id in sorted(stored.keys() | logged.keys()):
        if id not in stored:
            yield Finding(id, "its row is gone")
        elif fields := [name for name, value in stored[id].items() if logged.get(id, {}).get(name) != value]:
            yield Finding(id, f"its row differs from the log in {', '.join(fields)}")


async def _stored(database: Database) -> dict[str, dict[str, Any]]:
    return {
        row["id"]: {name: row[name] for name in ("reason", "agents", "tools", "created_by", "lifted_by")}
        | {"created_at": rfc3339(row["created_at"]), "lifted_at": rfc3339_or_none(row["lifted_at"])}
        for row in await database.rows(sa.select(PAUSES))
    }


async def _logged(database: Database) -> dict[str, dict[str, Any]]:
    """No index finds these events, so the log is read in stretches that each end in time."""
    pauses: dict[str, dict[str, Any]] = {}
    [last] = await database.rows(sa.select(sa.func.coalesce(sa.func.max(EVENTS.c.id), 0).label("id")))
    events = sa.select(EVENTS.c.leaf, EVENTS.c.payload).order_by(EVENTS.c.id)
    events = events.where(EVENTS.c.type.in_([EventType.PAUSE_CREATED, EventType.PAUSE_LIFTED]))
    for start in range(0, last["id"] + 1, EVENTS_A_READ):
        for row in await database.rows(events.where(EVENTS.c.id.between(start, start + EVENTS_A_READ - 1))):
            leaf = json.loads(row["leaf"])
            pause = pauses.setdefault(leaf["pause"], {})
            if leaf["type"] == EventType.PAUSE_LIFTED:
                pause.update(lifted_by=leaf["actor"], lifted_at=leaf["at"])
            else:
                pause.update(json.loads(row["payload"]), agents=leaf["agents"], tools=leaf["tools"])
                pause.update(created_by=leaf["actor"], created_at=leaf["at"])
    return pauses
