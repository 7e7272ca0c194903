"""Pieces of SQL that each database spells in its own way."""

from collections.abc import Collection, Iterable
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

from app.models.columns import Instant, Json

_QUOTED_RFC_3339 = r"""E'\\"YYYY-MM-DD"T"HH24:MI:SS.US"Z"\\"'"""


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


def json_members(
    dialect: sa.Dialect, columns: Iterable[sa.Column[Any]], plain: Collection[str]
) -> sa.ColumnElement[str]:
    """Text such as `"a":1,"b":null`, so that a reply need not decode what is stored and encode it again.

    The columns must hold text, times, whole numbers or JSON. Those in `plain` hold nothing to escape, and are
    never null.
    """
    is_postgres, members, values = dialect.name == "postgresql", list[str](), list[str]()
    for column in columns:
        value = f'{column.table.name}."{column.name}"'
        if is_postgres and isinstance(column.type, Instant):
            value = f"to_char({value} AT TIME ZONE 'UTC', {_QUOTED_RFC_3339})"
        elif column.name not in plain and not isinstance(column.type, Json | sa.Integer):
            value = f"to_json({value})::text" if is_postgres else f"json_quote({value})"
        members.append(f'"{column.name}":"%s"' if column.name in plain else f'"{column.name}":%s')
        values.append(f"coalesce({value}, 'null')" if column.nullable else value)
    function = "format" if is_postgres else "printf"
    return sa.literal_column(f"{function}('{','.join(members)}', {', '.join(values)})", sa.Text)
