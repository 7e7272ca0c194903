"""Puts look-ups in the order in which they started. The log knows that, whatever replicas' clocks said."""

from collections.abc import Sequence

import sqlalchemy as sa

from app.db.database import Database
from app.events import EventType
from app.policy.facts.earlier_call import EarlierCall

MOST_A_KEY = 16
"""Each row under a key costs a look at the log, so past this many all but the latest are dropped."""
CALLS_A_QUERY = 500


def start_of(call: str) -> str:
    """SQL for the id of the event that started a call. A restore can make one unknown that has none."""
    running, unknown = (
        f"max(CASE WHEN events.type = '{kind}' THEN events.id END)"
        for kind in (EventType.CALL_RUNNING, EventType.CALL_UNKNOWN)
    )
    return f"(SELECT coalesce({running}, {unknown}, 0) FROM events WHERE events.call = {call})"


def latest_under(key: str) -> str:
    """SQL for the id of the call under a key that started last."""
    order = start_of("under.call")
    return f"(SELECT call FROM fact_keys under WHERE key = {key} ORDER BY {order} DESC LIMIT 1)"


async def with_starts(database: Database, calls: Sequence[EarlierCall]) -> list[EarlierCall]:
    starts: dict[str, int] = {}
    for at in range(0, len(calls), CALLS_A_QUERY):
        ids = [call.id for call in calls[at : at + CALLS_A_QUERY]]
        query = f"SELECT id, {start_of('calls.id')} FROM calls WHERE id IN ({', '.join('?' * len(ids))})"
        starts.update(await database.query(query, ids))
    return [call._replace(start=starts.get(call.id, 0)) for call in calls]


async def drop_superseded(database: Database, key: str) -> None:
    delete = sa.text(f"DELETE FROM fact_keys WHERE key = :key AND call <> {latest_under(':key')}")
    await database.transact(lambda connection: connection.execute(delete, {"key": key}).close())
