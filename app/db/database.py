"""The interface that both databases offer."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from typing import Any, TypeVar

import sqlalchemy as sa

from app.db.acknowledged import Acknowledged, Whereabouts
from app.db.group_commit import GroupCommit
from app.db.writes import AtomicWrites, Row
from app.errors import Code, Refusal

T = TypeVar("T")

DEADLINE_SECONDS = 10
MAX_ATTEMPTS = 200

log = logging.getLogger(__name__)


def unavailable(error: BaseException) -> Refusal:
    """The refusal for a database that does not answer.

    The cause may name hosts and users, so it is only logged.
    """
    log.warning("The database is unavailable: %s", first_line(error))
    return Refusal(Code.UNAVAILABLE, "The database is unavailable. Try again.")


def left_behind() -> Refusal:
    return unavailable(Exception("a commit went to a server that has been replaced"))


def first_line(error: BaseException) -> str:
    """The first line of a driver's message. Later ones can quote the row."""
    return str(getattr(error, "orig", None) or error).partition("\n")[0] or type(error).__name__


def attempts() -> Iterator[int]:
    """Bounds an operation's loop of read, decide and commit.

    After too many failed commits it raises a refusal.
    """
    yield from range(MAX_ATTEMPTS)
    raise Refusal(Code.UNAVAILABLE, "Too many others are changing the same thing. Try again.")


def shielded(work: asyncio.Future[T]) -> asyncio.Future[T]:
    """The work goes on if its caller leaves. An error that nobody then waits for is dropped."""
    work.add_done_callback(lambda done: done.cancelled() or done.exception())
    return asyncio.shield(work)


async def in_time(work: Awaitable[T]) -> T:
    """Gives up on a silent database without waiting for the driver to notice."""
    task = asyncio.ensure_future(work)
    try:
        async with asyncio.timeout(DEADLINE_SECONDS):
            return await shielded(task)
    except TimeoutError as error:
        task.cancel()
        raise unavailable(error) from error


class Database(ABC):
    """Every method raises the refusal `unavailable` when the database does not answer."""

    poll_seconds: float
    """How often waiters should look for changes that no hint told them of."""
    instance_sql: str
    """The expression that gives `Whereabouts.instance`."""

    def __init__(self, engine: sa.Engine, threads: int) -> None:
        self.engine = engine
        self.acknowledged = Acknowledged()
        self._commits = GroupCommit(self._apply)
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix="sayso-db")

    def commit(self, change: AtomicWrites) -> Awaitable[bool]:
        """Stores the writes together, and returns True once they are durable.

        If a guard fails it writes nothing, and returns False.
        """
        return self._commits.commit(change)

    async def rows(self, query: sa.Select[*tuple[Any, ...]]) -> Sequence[Row]:
        def read() -> Sequence[Row]:
            with self.engine.connect() as connection:
                result = connection.execute(query)
                names = [*result.keys()]
                return [dict(zip(names, row, strict=True)) for row in result.all()]

        return await self._in_thread(read)

    async def transact(self, work: Callable[[sa.Connection], T]) -> T:
        """Runs `work` in a transaction of its own, on a thread. For bookkeeping that has no event."""
        return await self._in_thread(lambda: self.transact_now(work))

    def transact_now(self, work: Callable[[sa.Connection], T]) -> T:
        """As `transact`, but it blocks and has no deadline. For commands."""
        with self._transaction() as connection:
            return work(connection)

    async def close(self) -> None:
        await self._commits.drain()
        self._threads.shutdown(cancel_futures=True)
        self.engine.dispose()

    async def _in_thread(self, work: Callable[[], T]) -> T:
        try:
            return await in_time(asyncio.get_running_loop().run_in_executor(self._threads, work))
        except (sa.exc.OperationalError, sa.exc.InterfaceError, sa.exc.TimeoutError) as error:
            raise unavailable(error) from error

    @abstractmethod
    async def get(self, table: sa.Table, columns: tuple[str, ...], **key: object) -> Row | None:
        """One row by a unique key. Much cheaper than `rows`."""

    @abstractmethod
    async def query(self, sql: str, parameters: Sequence[object]) -> list[Any]:
        """Undecoded rows from a quick query, in SQL that both databases take, with `?` for parameters."""

    @abstractmethod
    async def get_all(
        self, table: sa.Table, columns: tuple[str, ...], ids: Collection[str]
    ) -> list[tuple[Any, ...]]:
        """The rows that have these ids, in any order. Much cheaper than `rows`."""

    @abstractmethod
    async def versions(self, table: sa.Table, ids: Collection[str]) -> dict[str, int]:
        """The versions of any number of rows, in one query."""

    @abstractmethod
    async def whereabouts(self, *, with_timeline: bool) -> Whereabouts: ...

    @abstractmethod
    async def outside_mark(self) -> object:
        """A value that differs from the last one returned if another process may have committed since."""

    @property
    def takes_hints(self) -> bool:
        """Whether a commit made now should carry its own `Hint`s, which is quicker than `announce`."""
        return False

    @abstractmethod
    async def announce(self, hints: list[str]) -> None:
        """Sends each text, of under 8,000 bytes, to the other processes. It may not arrive."""

    @abstractmethod
    async def listen(self, heard: Callable[[str], None]) -> None:
        """Passes on other processes' hints, until cancelled or disconnected."""

    @abstractmethod
    async def notice_growth(self) -> None:
        """Has queries planned again on tables that were small, and have since doubled."""

    @abstractmethod
    def migration_lock(self) -> AbstractContextManager[sa.Connection]:
        """A transaction that one process holds at a time."""

    @abstractmethod
    def _transaction(self) -> AbstractContextManager[sa.Connection]: ...

    @abstractmethod
    async def _apply(self, changes: Sequence[AtomicWrites]) -> list[bool]:
        """Commits the changes whose guards hold, and says which those were."""
