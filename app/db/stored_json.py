"""Rows as JSON that the database writes, so that a reply need not decode what is stored and encode it again."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

import sqlalchemy as sa

from app.db.codec import names
from app.db.database import Database
from app.db.postgres.database import Postgres
from app.db.sqlite import Sqlite
from app.models.columns import Instant, Json

_RFC_3339 = """'YYYY-MM-DD"T"HH24:MI:SS.US"Z"'"""


async def rows_with_json(
    database: Database,
    table: sa.Table,
    ids: Collection[str],
    columns: tuple[str, ...],
    members: tuple[str, ...],
) -> Sequence[Any]:
    """The rows with these ids, in any order: `columns` undecoded, and then the text `"a":1,"b":null,`.

    That text has the columns named in `members`, which must hold text, times, whole numbers or JSON.
    """
    selected = _selected(isinstance(database, Postgres), table, columns, members)
    if isinstance(database, Sqlite):
        return await database._with_ids(selected, table, ids)
    # Through a subquery, so that one plan serves any ids, and is kept.
    wanted = "ANY (ARRAY(SELECT unnest(string_to_array(?, ' '))))"
    return await database.query(f"SELECT {selected} FROM {table.name} WHERE id = {wanted}", [" ".join(ids)])


@cache
def _selected(is_postgres: bool, table: sa.Table, columns: tuple[str, ...], members: tuple[str, ...]) -> str:
    pieces = []
    for name in members:
        kind, value = table.c[name].type, f'"{name}"'
        if is_postgres and isinstance(kind, Instant):
            value = f"""'"' || to_char({value} AT TIME ZONE 'UTC', {_RFC_3339}) || '"'"""
        elif not isinstance(kind, Json):
            value = f"to_json({value})::text" if is_postgres else f"json_quote({value})"
        pieces += [f"""'{"," if pieces else ""}"{name}":'""", f"coalesce({value}, 'null')"]
    pieces.append("','")
    text = (
        f"concat({', '.join(pieces)})"
        if is_postgres
        else f"printf('{'%s' * len(pieces)}', {', '.join(pieces)})"
    )
    return f"{names(columns)}, {text}"
