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


class Among(FunctionElement[bool]):
    """`Among(column, subquery)` is `IN`, where the subquery is run first and its values are then looked up.

    With a limit, PostgreSQL would often rather read the outer table in order, in the hope of early matches.
    """

    inherit_cache = True


@compiles(Among)
def _among_on_sqlite(among: Among, compiler: SQLCompiler, **options: Any) -> str:
    return "{} IN {}".format(*(compiler.process(one, **options) for one in among.clauses))


@compiles(Among, "postgresql")
def _among_on_postgres(among: Among, compiler: SQLCompiler, **options: Any) -> str:
    return "{} = ANY (ARRAY{})".format(*(compiler.process(one, **options) for one in among.clauses))
