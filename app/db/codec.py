"""Rows to and from their stored form, for the paths that bypass SQLAlchemy."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Boolean, Table

from app.db.writes import Row
from app.models.columns import Encoded


class Codec:
    def __init__(self, table: Table) -> None:
        encoded = {column.name: column.type for column in table.c if isinstance(column.type, Encoded)}
        self._store = {name: kind.store for name, kind in encoded.items()}
        self._load: dict[str, Callable[[Any], Any]] = {name: kind.load for name, kind in encoded.items()}
        self._load |= {column.name: bool for column in table.c if isinstance(column.type, Boolean)}
        self.written = [column.name for column in table.c if column.autoincrement is not True]

    def store(self, values: Row, **more: object) -> dict[str, Any]:
        """Encodes a row for the database, and adds `more` as it is. None, for NULL, may be left out."""
        if not self._store:
            return dict(values, **more)
        stored = {name: value for name, value in values.items() if value is not None}
        for name in self._store.keys() & stored:
            stored[name] = self._store[name](stored[name])
        stored.update(more)
        return stored

    def load(self, columns: Sequence[str], stored: Sequence[Any]) -> Row:
        load = self._load
        return {
            name: load[name](value) if value is not None and name in load else value
            for name, value in zip(columns, stored, strict=True)
        }

    def load_all(self, columns: Sequence[str], stored: Sequence[Sequence[Any]]) -> list[tuple[Any, ...]]:
        """Decodes many rows.

        It works a column at a time, so that columns without an encoding cost nothing.
        """
        loaded: list[Sequence[Any]] = list(zip(*stored, strict=True))
        for n, values in enumerate(loaded):
            if load := self._load.get(columns[n]):
                loaded[n] = [None if value is None else load(value) for value in values]
        return list(zip(*loaded, strict=True))


codec = cache(Codec)


def names(columns: Sequence[str]) -> str:
    return ", ".join(f'"{column}"' for column in columns)


@cache
def select_one(table: Table, columns: tuple[str, ...], key: tuple[str, ...], marker: str) -> str:
    where = " AND ".join(f'"{column}" = {marker}' for column in key)
    return f"SELECT {names(columns)} FROM {table.name} WHERE {where}"


def is_cleared(token: str, instance: str) -> str:
    """The condition of a `Cleared`, from the SQL for its token and for the database's instance."""
    return (
        "EXISTS (SELECT 1 FROM processes, lineage "
        f"WHERE processes.token = {token} AND instance = ({instance}) AND halt IS NULL)"
    )
