"""A whole batch of changes as one PostgreSQL statement.

Each change has a number, `n`. The statement has three stages, and answers with the numbers that lost,
the instance that ran it, and one event that it added:

1. Lock the rows that updates and fences name. A change whose guard fails has `missed`.
2. Insert for the others. A change whose row exists already has `lost`, as have those that missed.
3. Update, append and notify for every change that has not lost.

Rows are locked by table and id, and inserted by unique key, so two batches cannot deadlock.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from operator import itemgetter
from typing import Any

from sqlalchemy import Table, UniqueConstraint
from sqlalchemy.dialects.postgresql.base import PGDialect

from app.db.codec import codec, is_cleared, names
from app.db.writes import Append, AtomicWrites, Cleared, Insert, Precondition, Unless, Update
from app.models import EVENTS
from app.values.jsontext import quick_text

# A row that an outsider keeps locked must not hold up the batch's other changes for long.
LOCK_TIMEOUT = "2s"
CHANNEL = "sayso"
# The path holds the database's id and the table's, which a restore into a running server changes.
INSTANCE = "extract(epoch FROM pg_postmaster_start_time()) || ' ' || pg_relation_filepath('events')"

Rows = dict[Table, list[dict[str, Any]]]
Tables = tuple[Table, ...]

_changed_in_batches: set[str] = set()


def build(changes: Sequence[AtomicWrites]) -> tuple[str, list[str]]:
    guards: Rows = defaultdict(list)
    bars: Rows = defaultdict(list)
    inserts: Rows = defaultdict(list)
    updates: Rows = defaultdict(list)
    appends: Rows = defaultdict(list)
    grants: list[dict[str, Any]] = []
    hints: list[dict[str, Any]] = []
    guarded: set[str] = {"version"}
    barred: set[str] = set()
    for n, change in enumerate(changes):
        for write in change:
            if isinstance(write, Append):
                appends[write.table].append(codec(write.table).store(write.values, n=n))
            elif isinstance(write, Insert):
                inserts[write.table].append(codec(write.table).store(write.values, n=n))
            elif isinstance(write, Update):
                guards[write.table].append({"n": n, "id": write.id, "version": write.version})
                row = codec(write.table).store(write.values, n=n, id=write.id, changed=[*write.values])
                updates[write.table].append(row)
            elif isinstance(write, Precondition):
                guards[write.table].append({"n": n, "id": write.id, write.column: write.value})
                guarded.add(write.column)
            elif isinstance(write, Unless):
                bars[write.table].append({"n": n, "id": write.id, write.column: write.value})
                barred.add(write.column)
            elif isinstance(write, Cleared):
                grants.append({"n": n, "token": write.token})
            else:
                hints.append({"n": n, "topic": write.topic})
    for rows in guards.values():
        rows.sort(key=itemgetter("id"))
    for table, rows in inserts.items():
        key = _unique_key(table)
        rows.sort(key=lambda row: [*map(str, map(row.get, key))])

    stages = (guards, bars, inserts, updates, appends)
    shape = [tuple(sorted(stage, key=lambda table: table.name)) for stage in stages]
    parameters = [
        quick_text(stage[table]) for stage, tables in zip(stages, shape, strict=True) for table in tables
    ]
    if grants:
        parameters.insert(0, quick_text(grants))
    if hints:
        parameters.append(quick_text(hints))
    # A statement is quicker for naming few columns. Batches share one list, or there would be too many.
    changed = {name for rows in updates.values() for row in rows for name in row["changed"]}
    if len(changes) > 1:
        _changed_in_batches.update(changed)
        changed = _changed_in_batches
    assigned = frozenset(changed if updates else ())
    return _statement(
        bool(grants), bool(hints), frozenset(guarded), frozenset(barred), assigned, *shape
    ), parameters


@cache
def _unique_key(table: Table) -> list[str]:
    unique = [constraint for constraint in table.constraints if isinstance(constraint, UniqueConstraint)]
    return [column.name for column in unique[0]] if len(unique) == 1 else ["id"]


def _given(table: Table, columns: Sequence[str], more: str = "") -> str:
    dialect = PGDialect()  # type: ignore[no-untyped-call]
    typed = ", ".join(f'"{name}" {table.c[name].type.compile(dialect)}' for name in columns)
    return f"json_to_recordset(%s::json) AS given(n int, {typed}{more})"


@lru_cache(maxsize=256)
def _statement(
    has_grants: bool,
    has_hints: bool,
    guarded: frozenset[str],
    barred: frozenset[str],
    assigned: frozenset[str],
    guards: Tables,
    bars: Tables,
    inserts: Tables,
    updates: Tables,
    appends: Tables,
) -> str:
    missed = [f"SELECT -1 WHERE set_config('lock_timeout', '{LOCK_TIMEOUT}', true) IS NULL"]
    if has_grants:
        given = "json_to_recordset(%s::json) AS given(n int, token text)"
        missed.append(f"SELECT n FROM {given} WHERE NOT {is_cleared('given.token', INSTANCE)}")
    for table in guards:
        columns = sorted(name for name in guarded if name in table.c)
        holds = " OR ".join(f't."{name}" = given."{name}"' for name in columns)
        missed.append(
            f"SELECT n FROM {_given(table, ['id', *columns])} WHERE NOT EXISTS "
            f"(SELECT FROM {table.name} t WHERE t.id = given.id AND ({holds}) FOR NO KEY UPDATE)"
        )
    for table in bars:
        columns = sorted(name for name in barred if name in table.c)
        holds = " OR ".join(f't."{name}" = given."{name}"' for name in columns)
        missed.append(
            f"SELECT n FROM {_given(table, ['id', *columns])} "
            f"WHERE (SELECT {holds} FROM {table.name} t WHERE t.id = given.id)"
        )
    parts = [f"missed AS MATERIALIZED (SELECT ARRAY({' UNION ALL '.join(missed)}) AS ns)"]

    lost = ["SELECT unnest(ns) FROM missed"]
    for table in inserts:
        name, columns = table.name, codec(table).written
        parts.append(f"new_{name} AS MATERIALIZED (SELECT * FROM {_given(table, columns)})")
        parts.append(
            f"inserted_{name} AS (INSERT INTO {name} ({names(columns)}) "
            f"SELECT {names(columns)} FROM new_{name} "
            "WHERE n <> ALL ((SELECT ns FROM missed)::int[]) ON CONFLICT DO NOTHING RETURNING id)"
        )
        lost.append(f"SELECT n FROM new_{name} WHERE id NOT IN (SELECT id FROM inserted_{name})")
    parts.append(f"lost AS MATERIALIZED (SELECT ARRAY({' UNION ALL '.join(lost)}) AS ns)")

    won = "n <> ALL ((SELECT ns FROM lost)::int[])"
    for table in updates:
        name = table.name
        columns = [
            each for each in codec(table).written if each not in ("id", "version") and each in assigned
        ]
        assignments = "".join(
            f""", "{each}" = CASE WHEN '{each}' = ANY (changed) THEN r."{each}" ELSE t."{each}" END"""
            for each in columns
        )
        parts.append(
            f"changed_{name} AS MATERIALIZED "
            f"(SELECT * FROM {_given(table, ['id', *columns], ', changed text[]')} WHERE {won})"
        )
        # The second test of the id keeps the planner on the primary key while the table is small.
        parts.append(
            f"updated_{name} AS (UPDATE {name} t SET version = t.version + 1{assignments} "
            f"FROM changed_{name} r WHERE t.id = r.id AND t.id = ANY (ARRAY(SELECT id FROM changed_{name})))"
        )
    for table in appends:
        name, columns = table.name, codec(table).written
        parts.append(
            f"appended_{name} AS (INSERT INTO {name} ({names(columns)}) "
            f"SELECT {names(columns)} FROM {_given(table, columns)} WHERE {won}"
            f"{' RETURNING id, leaf' if table is EVENTS else ''})"
        )
    mark = "SELECT id, leaf FROM appended_events LIMIT 1" if EVENTS in appends else "SELECT NULL, NULL"
    statement = (
        f"WITH {', '.join(parts)} SELECT ns, {INSTANCE}, mark.* FROM lost LEFT JOIN ({mark}) mark ON TRUE"
    )
    if has_hints:
        given = "json_to_recordset(%s::json) AS given(n int, topic text)"
        statement += f" WHERE (SELECT count(pg_notify('{CHANNEL}', topic)) FROM {given} WHERE {won}) >= 0"
    return statement
