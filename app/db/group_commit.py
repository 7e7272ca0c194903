"""Sends all waiting changes to the database at once.

There is no timer: a change that finds the database idle goes at once, and those that arrive
meanwhile form the next batch. If a batch fails, its changes are tried alone, so that a bad one
fails only itself.

A batch takes at most half of the changes that are under way. Otherwise busy callers fall into step, all in
one batch, and this process and the database take turns at being idle.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from app.db.writes import AtomicWrites, Insert, Update
from app.errors import Code, Refusal

MAX_BATCH = 256
# For fewer, a second commit costs more than it saves.
MIN_HALF = 8
MAX_WAITING = 10_000


class BatchFailed(Exception):
    """The database rolled the batch back, and one of its changes may be the cause."""


class Duplicate(BatchFailed):
    """A unique constraint refused a write."""


class _Waiting(NamedTuple):
    change: AtomicWrites
    applied: asyncio.Future[bool]


class GroupCommit:
    def __init__(self, apply: Callable[[Sequence[AtomicWrites]], Awaitable[list[bool]]]) -> None:
        self._apply = apply
        self._queue: deque[_Waiting] = deque()
        self._sending = False
        self._last_size = 0
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def is_idle(self) -> bool:
        return not self._sending

    def commit(self, change: AtomicWrites) -> asyncio.Future[bool]:
        if len(self._queue) >= MAX_WAITING:
            raise Refusal(Code.UNAVAILABLE, "Too many changes are waiting for the database.")
        waiting = _Waiting(change, asyncio.get_running_loop().create_future())
        self._queue.append(waiting)
        if not self._sending:
            self._sending = True
            self._start(self._send_all())
        return waiting.applied

    async def drain(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    def _start(self, work: Awaitable[None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _send_all(self) -> None:
        try:
            while self._queue:
                await self._send(self._next_batch())
        finally:
            self._sending, self._last_size = False, 0

    def _next_batch(self) -> list[_Waiting]:
        """Takes the next batch off the queue.

        One statement cannot write a row twice, so a second change to a row stays for the batch after.
        """
        batch: list[_Waiting] = []
        later: list[_Waiting] = []
        taken: set[tuple[str, object]] = set()
        # The callers of the last batch are about to come back.
        half = (len(self._queue) + self._last_size + 1) // 2
        most = min(max(half, MIN_HALF), MAX_BATCH)
        while self._queue and len(batch) < most:
            waiting = self._queue.popleft()
            rows = {
                (write.table.name, write.id if isinstance(write, Update) else write.values["id"])
                for write in waiting.change
                if isinstance(write, Insert | Update)
            }
            if taken.isdisjoint(rows):
                taken |= rows
                batch.append(waiting)
            else:
                later.append(waiting)
        self._queue.extendleft(reversed(later))
        self._last_size = len(batch)
        return batch

    async def _send(self, batch: list[_Waiting]) -> None:
        try:
            outcomes = await self._apply([waiting.change for waiting in batch])
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, Refusal):
                for waiting in batch:
                    self._start(self._send([waiting]))
                return
            if not isinstance(error, Duplicate):
                for waiting in batch:
                    if not waiting.applied.done():
                        waiting.applied.set_exception(_for_caller(error))
                return
            outcomes = [False]
        for waiting, applied in zip(batch, outcomes, strict=True):
            if not waiting.applied.done():
                waiting.applied.set_result(applied)


def _for_caller(error: Exception) -> Exception:
    if isinstance(error, BatchFailed):
        return Refusal(Code.UNAVAILABLE, "The database could not store the change. Try again.")
    return error
