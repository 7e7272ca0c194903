"""Fills a table with copies of rows that the product itself wrote, in one statement."""

import json
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

import sqlalchemy as sa

from tests.support.server import Server

# A mark takes the place of an id's first eight digits, which count steps of 17 seconds.
_NOW = time.time_ns() // 1000 >> 24


def marks(count: int) -> list[str]:
    """One for each copy, oldest first, and all older than any real call."""
    return [f"{step:08x}" for step in range(_NOW - count, _NOW)]


def second_of(mark: str) -> str:
    """A whole second within the mark's step, in UTC."""
    return f"{datetime.fromtimestamp((int(mark, 16) << 24) // 10**6 + 1, UTC):%Y-%m-%dT%H:%M:%S}"


def marked(id: str, mark: str) -> str:
    return f"call_{mark}{id[13:]}"


def marked_sql(column: str) -> str:
    return f"'call_' || mark || substr({column}, 14)"


CALL = {"id": marked_sql("id"), "run_id": "run_id || '-' || mark"}


@contextmanager
def connected(where: Server | str, *, vacuum: bool = True) -> Iterator[sa.Connection]:
    """Leaves PostgreSQL's tables as autovacuum soon would, so that it does not start in a round."""
    url = where
    if isinstance(where, Server):
        url = where.database_url or f"sqlite:///{where.folder}/data/sayso.db"
    engine = sa.create_engine(
        str(url).replace("postgresql:", "postgresql+psycopg:"),
        isolation_level="AUTOCOMMIT",
        poolclass=sa.NullPool,
    )
    with engine.connect() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("PRAGMA cache_size = -500000")
            yield connection
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
        else:
            # No triggers, so that copied events are not queued for sealing.
            connection.exec_driver_sql("SET session_replication_role = replica")
            yield connection
            if vacuum:
                connection.exec_driver_sql("VACUUM ANALYZE")
                connection.exec_driver_sql("CHECKPOINT")


def time_sql(connection: sa.Connection, fraction: str) -> str:
    """For `copy`: a time in the copy's own second."""
    text = f"mark_second || '.{fraction}Z'"
    return text if connection.dialect.name == "sqlite" else f"CAST({text} AS timestamptz)"


def copy(connection: sa.Connection, table: str, where: str, copies: Iterable[str], **changed: str) -> None:
    """Copies the rows `where`, once for each mark. `changed` gives columns as SQL, which can use `mark`."""
    columns = connection.exec_driver_sql(f"SELECT * FROM {table} LIMIT 0").keys()
    values = ", ".join(changed.get(column, f'"{column}"') for column in columns)
    each = "json_each" if connection.dialect.name == "sqlite" else "json_each_text"
    statement = f"""
        WITH originals AS MATERIALIZED (SELECT * FROM {table} WHERE {where} ORDER BY 1)
        INSERT INTO {table} SELECT {values}
        FROM (SELECT key AS mark, value AS mark_second FROM {each}(:marks)) marks CROSS JOIN originals"""
    connection.execute(sa.text(statement), {"marks": json.dumps({mark: second_of(mark) for mark in copies})})
