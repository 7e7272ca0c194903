"""Deletes a batch of archived calls, and logs that, in one transaction."""

import json
from collections.abc import Sequence

import sqlalchemy as sa

from app.archives.catalog import Archive
from app.audit.archived import as_spans
from app.calls.run_lease import run_key
from app.db.writes import Row
from app.erasure.run_data import RUN_COLUMNS, erasing
from app.events import OPERATOR, Event, EventType, append
from app.maintenance.archiving.file import events_of
from app.models import CALLS, EVENTS, RUNS, metadata
from app.models.calls import FACT_KEYS
from app.models.deliveries import DELIVERIES
from app.models.events import ARCHIVED_CALLS
from app.models.rate_limits import CHARGES
from app.values.times import rfc3339, utcnow

FACT_KEYS_A_DELETE = 20_000


class Changed(Exception):
    """A call or a run is no longer as it was read. The transaction is rolled back."""


def drop(connection: sa.Connection, archive: Archive, calls: Sequence[Row]) -> None:
    ids = [call["id"] for call in calls]
    # First, since this waits for any commit that is adding an event to them, and fails every later one.
    gone = connection.execute(
        CALLS.delete().where(CALLS.c.id.in_(ids)).returning(CALLS.c.id, CALLS.c.version)
    )
    if {(row.id, row.version) for row in gone} != {(call["id"], call["version"]) for call in calls}:
        raise Changed
    events = connection.execute(events_of(ids)).all()
    if not all(is_in_file(archive, event.position) for event in events):
        raise Changed
    last = connection.execute(sa.select(EVENTS.c.leaf).filter_by(id=max(event.id for event in events)))
    times = [rfc3339(call[name]) for call in calls for name in ("created_at", "finished_at")]
    times.append(json.loads(last.scalar_one())["at"])
    details = {"archive": archive.id, "calls": len(ids), "first_at": min(times), "last_at": max(times)}
    payload = {"indexes": as_spans(event.position for event in events)}
    # Before any event goes, or SQLite could give its id out again.
    logged = append(Event(EventType.AUDIT_ARCHIVED, utcnow(), OPERATOR, None, details, payload))
    connection.execute(EVENTS.insert().values(logged.values))
    for column in _naming_a_call():
        connection.execute(column.table.delete().where(column.in_(ids)))
    _erase_runs(connection, {run_key(call["agent"], call["run_id"]) for call in calls})


def is_in_file(archive: Archive, position: int | None) -> bool:
    return position is not None and position < (archive.log_size or 0)


def drop_fact_keys(connection: sa.Connection, after: int) -> int | None:
    """Goes through the next stretch of the table, which has no index by call. Returns where that ended."""
    stretch = sa.select(FACT_KEYS.c.id).where(FACT_KEYS.c.id > after).order_by(FACT_KEYS.c.id)
    last: int | None = connection.scalar(
        sa.func.max(stretch.limit(FACT_KEYS_A_DELETE).subquery().c.id).select()
    )
    if last:
        archived, stored = (
            sa.select(table.c.id).where(table.c.id == FACT_KEYS.c.call).scalar_subquery()
            for table in (ARCHIVED_CALLS, CALLS)
        )
        within = FACT_KEYS.c.id.between(after + 1, last)
        connection.execute(FACT_KEYS.delete().where(within, archived.is_not(None), stored.is_(None)))
    return last


def _naming_a_call() -> list[sa.Column[str]]:
    """The channels' tables too. A limit's charges stay, since its window can outlast the call."""
    tables = [table for table in metadata.tables.values() if "call" in table.c]
    return [DELIVERIES.c.subject, *(table.c.call for table in tables if table not in (CHARGES, FACT_KEYS))]


def _erase_runs(connection: sa.Connection, keys: set[str]) -> None:
    """A run's output can quote its calls, and a person's runs are found for erasure only through those."""
    for run in (
        connection.execute(sa.select(*RUNS.c[RUN_COLUMNS]).where(RUNS.c.id.in_(keys))).mappings().all()
    ):
        for _, id, version, values in erasing(dict(run)):
            update = RUNS.update().filter_by(id=id, version=version).values(version=version + 1, **values)
            if not connection.execute(update).rowcount:
                raise Changed
