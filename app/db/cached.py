"""A value from the database that every request needs, and that seldom changes."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any, Generic, TypeVar

import sqlalchemy as sa

from app.db.database import Database, shielded

T = TypeVar("T")

FRESH_SECONDS = 0.5


class Cached(Generic[T]):
    """Never answers with what was checked more than half a second ago, even if the database is down.

    `stamp` is a cheap query whose answer changes whenever `load` would give something new.
    """

    def __init__(
        self, database: Database, stamp: sa.Select[*tuple[Any, ...]], load: Callable[[], Awaitable[T]]
    ) -> None:
        self._database = database
        self._stamp_query = str(stamp.compile(compile_kwargs={"literal_binds": True}))
        self._load = load
        self._stamp: object = None
        self._value: T
        self._checked = self._expired = float("-inf")
        self._checking: asyncio.Task[None] | None = None

    async def get(self) -> T:
        moment = max(time.monotonic() - FRESH_SECONDS, self._expired)
        return self._value if self._checked >= moment else await self._since(moment)

    async def fresh(self) -> T:
        """The value after every change committed before this moment, by any process."""
        return await self._since(time.monotonic())

    def expire(self) -> None:
        """Makes the next `get` check the database.

        Call it after a change, so that this process sees it at once.
        """
        self._expired = time.monotonic()

    async def _since(self, moment: float) -> T:
        while self._checked < moment:
            if self._checking is None or self._checking.done():
                self._checking = asyncio.create_task(self._check())
            await shielded(self._checking)
        return self._value

    async def _check(self) -> None:
        began = time.monotonic()
        stamp = await self._database.query(self._stamp_query, [])
        if stamp != self._stamp:
            self._value = await self._load()
            self._stamp = stamp
        self._checked = began
