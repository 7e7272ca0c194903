"""Pieces of SQL that each database spells in its own way."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement


class UtcDay(FunctionElement[str]):
    """Such as `2026-10-01`, whatever the session's time zone is."""

    type = sa.Text()
    inherit_cache = True


@compiles(UtcDay)
def _day_on_sqlite(day: UtcDay, compiler: SQLCompiler, **options: Any) -> str:
    return f"substr({compiler.process(day.clauses, **options)}, 1, 10)"


@compiles(UtcDay, "postgresql")
def _day_on_postgres(day: UtcDay, compiler: SQLCompiler, **options: Any) -> str:
    return f"to_char({compiler.process(day.clauses, **options)} AT TIME ZONE 'UTC', 'YYYY-MM-DD')"


class Unindexed(FunctionElement[bool]):
    """A condition for which SQLite must not use an index. PostgreSQL has statistics, and may."""

    inherit_cache = True


@compiles(Unindexed)
def _unindexed_on_sqlite(condition: Unindexed, compiler: SQLCompiler, **options: Any) -> str:
    return f"+({compiler.process(condition.clauses, **options)})"


@compiles(Unindexed, "postgresql")
def _unindexed_on_postgres(condition: Unindexed, compiler: SQLCompiler, **options: Any) -> str:
    return f"({compiler.process(condition.clauses, **options)})"
