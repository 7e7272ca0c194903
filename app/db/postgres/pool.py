"""The async connections to PostgreSQL, on which each statement is its own transaction."""

import time
from collections.abc import Sequence
from typing import Any

import psycopg
from psycopg_pool import AsyncConnectionPool

# Then the next has a turn, or a proxy would close the others as idle.
KEEP_SECONDS = 3

Connection = psycopg.AsyncConnection[Any]


class Pool:
    """A pool that keeps reusing one connection while statements come one at a time, since its caches are
    warm.
    """

    def __init__(self, options: dict[str, Any], size: int) -> None:
        # A short reconnect_timeout stops the pool's back-off from outlasting an outage.
        self._pool = AsyncConnectionPool(
            kwargs=options | {"autocommit": True},
            min_size=1,
            max_size=size,
            timeout=3,
            reconnect_timeout=1,
            configure=_configure,
            open=False,
        )
        self._under_way = 0
        self._drains = 0
        self._kept: Connection | None = None
        self._kept_until = 0.0

    async def execute(
        self, query: str, parameters: Sequence[object], prepare: bool | None = None
    ) -> list[Any]:
        connection, self._kept, drains = self._kept, None, self._drains
        until = self._kept_until if connection else time.monotonic() + KEEP_SECONDS
        self._under_way += 1
        try:
            if self._pool.closed:
                await self._pool.open()
            connection = connection or await self._pool.getconn()
            rows = await (await connection.execute(query, parameters, prepare=prepare)).fetchall()
            if self._under_way == 1 and drains == self._drains and time.monotonic() < until:
                self._kept, self._kept_until, connection = connection, until, None
            return rows
        finally:
            self._under_way -= 1
            if connection:
                broken = connection.broken
                await self._pool.putconn(connection)
                if broken:
                    # Its idle neighbours are as dead, and would each fail one more request.
                    await self.drain()

    async def drain(self) -> None:
        await self._release()
        await self._pool.drain()

    async def close(self) -> None:
        await self._release()
        await self._pool.close()

    async def _release(self) -> None:
        kept, self._kept = self._kept, None
        self._drains += 1
        if kept:
            await self._pool.putconn(kept)


async def is_pooled(connection: Connection) -> bool:
    """A pooler makes up the process id that it gives at the start, since no one process serves its client."""
    reply = await connection.execute("SELECT pg_backend_pid()")
    return await reply.fetchone() != (connection.info.backend_pid,)


async def _configure(connection: Connection) -> None:
    """Prepares a statement at its first use, since few differ.

    Behind a pooler it prepares none: a statement's name could be unknown there, or another client's.
    """
    connection.prepare_threshold = None if await is_pooled(connection) else 0
