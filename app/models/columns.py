"""Column types that store a value the same way on every database, and helpers to declare them."""

import json
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any

import sqlalchemy as sa
from sqlalchemy.types import TypeEngine
from sqlmodel import Field, SQLModel

from app.values.jsontext import quick_text
from app.values.times import rfc3339

metadata = SQLModel.metadata
metadata.naming_convention = {
    "pk": "%(table_name)s_pk",
    "uq": "%(table_name)s_%(column_0_N_name)s_unique",
    "ck": "%(table_name)s_%(constraint_name)s",
}

# Compared byte by byte, so that every database sorts alike.
KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

_DECODER = json.JSONDecoder()


class Encoded(sa.TypeDecorator[Any]):
    """A type with its own encoding, which the group commit applies without SQLAlchemy."""

    impl: TypeEngine[Any] | type[TypeEngine[Any]] = sa.Text
    cache_ok = True

    def store(self, value: Any) -> Any:
        raise NotImplementedError

    def load(self, stored: Any) -> Any:
        raise NotImplementedError

    def process_bind_param(self, value: Any, dialect: sa.Dialect) -> Any:
        return None if value is None else self.store(value)

    def process_result_value(self, value: Any, dialect: sa.Dialect) -> Any:
        return None if value is None else self.load(value)


class Json(Encoded):
    """JSON, stored as text.

    Free text is stored this way too, since PostgreSQL's `text` refuses NUL and lone surrogates.
    """

    cache_ok = True

    store = staticmethod(quick_text)

    def load(self, stored: str) -> Any:
        # We wrote it, so `json.loads` would look for space around it in vain, at twice the cost.
        return _DECODER.raw_decode(stored)[0]


class Instant(Encoded):
    impl = sa.Text().with_variant(sa.DateTime(timezone=True), "postgresql")
    cache_ok = True

    store = staticmethod(rfc3339)

    def load(self, stored: datetime | str) -> datetime:
        return datetime.fromisoformat(stored) if isinstance(stored, str) else stored.astimezone(UTC)


class Choice(Encoded):
    cache_ok = True

    def __init__(self, choices: type[StrEnum]) -> None:
        super().__init__()
        self.choices = choices

    def store(self, value: StrEnum) -> str:
        return str(value)

    def load(self, stored: str) -> StrEnum:
        return self.choices(stored)


def required(kind: TypeEngine[Any] | type[TypeEngine[Any]] = KEY) -> Any:
    return Field(sa_column=sa.Column(kind, nullable=False))


def optional(kind: TypeEngine[Any] | type[TypeEngine[Any]] = KEY) -> Any:
    return Field(None, sa_column=sa.Column(kind))


def primary(kind: TypeEngine[Any] | type[TypeEngine[Any]] = KEY) -> Any:
    """A SERIAL key is numbered by the database; any other is given by us."""
    return Field(sa_column=sa.Column(kind, primary_key=True, autoincrement=kind is SERIAL))


def index(name: str, *columns: str, where: str | None = None) -> sa.Index:
    condition = sa.text(where) if where else None
    return sa.Index(name, *columns, postgresql_where=condition, sqlite_where=condition)


def one_of(column: str, choices: type[StrEnum]) -> sa.CheckConstraint:
    listed = ", ".join(f"'{choice}'" for choice in choices)
    return sa.CheckConstraint(f"{column} IN ({listed})", name=f"{column}_is_known")
