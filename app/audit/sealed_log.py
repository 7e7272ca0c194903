"""Reads the sealed log and makes its proofs. Who may do so is checked in `operations`."""

import time
from collections.abc import AsyncIterator, Sequence

import sqlalchemy as sa

from app.audit.merkle import consistency_path, inclusion_path
from app.audit.notes import Signer, base64
from app.audit.sealed_events import SealedEvent, batches
from app.audit.sealer import SEALED, Sealer
from app.audit.tree import proof
from app.db.database import Database
from app.db.wakeups import Wakeups
from app.errors import Code, Refusal
from app.models import EVENTS
from app.models.tree import LEAVES

PAGE_CHARACTERS = 8_000_000

Conditions = Sequence[sa.ColumnElement[bool]]


class SealedLog:
    def __init__(self, database: Database, wakeups: Wakeups, secret: bytes) -> None:
        self._database = database
        self._wakeups = wakeups
        self.sealer = Sealer(database, wakeups, Signer(secret))

    @property
    def signer(self) -> Signer:
        """The signer of the newest head that this process has seen."""
        return self.sealer.signer

    async def page(
        self, after: int, conditions: Conditions, limit: int, wait: float
    ) -> tuple[list[SealedEvent], bool]:
        """The next events past the index `after` (-1 at first), and whether more may be sealed already.

        It waits up to `wait` seconds for one. Large payloads make the list shorter than `limit`.
        """
        deadline = time.monotonic() + wait
        with self._wakeups.watch(SEALED) as watch:
            while True:
                size = self.sealer.head.size
                found, more = await self._first(range(after + 1, size), conditions, limit)
                left = deadline - time.monotonic()
                if found or left <= 0 or self._wakeups.closing:
                    return found, more
                after = max(after, size - 1)
                await watch.wait(None, left)

    def batches(self, indexes: range) -> AsyncIterator[list[SealedEvent]]:
        return batches(self._database, indexes)

    async def size(self, asked: int | None, field: str) -> int:
        """Checks that the log has reached the size `asked`, and returns it.

        None stands for the log's own size.
        """
        if asked is not None and asked <= self.sealer.head.size:
            return asked
        size = (await self.sealer.seal()).size
        if asked is not None and asked > size:
            raise Refusal(Code.INVALID, f"{field}: the log has only {size} events")
        return size if asked is None else asked

    async def inclusion(self, index: int, size: int) -> list[str]:
        if index >= size:
            raise Refusal(Code.INVALID, f"index: must be less than the size, {size}")
        return [*map(base64, await proof(self._database, inclusion_path(index, size)))]

    async def consistency(self, old: int, new: int) -> list[str]:
        if old > new:
            raise Refusal(Code.INVALID, f"from: must not be more than to, {new}")
        return [*map(base64, await proof(self._database, consistency_path(old, new)))]

    async def of_call(self, call: str) -> list[SealedEvent]:
        """Every event of one call that has been acknowledged."""
        await self.sealer.seal()
        events = await self._of_call(call)
        if any(event.payload is None for event in events):
            # It may have been erased between the seal and the read. The list must hold the erasure too.
            await self.sealer.seal()
            events = await self._of_call(call)
        return events

    async def _of_call(self, call: str) -> list[SealedEvent]:
        rows = await self._database.rows(
            sa.select(
                LEAVES.c.position,
                EVENTS.c.leaf,
                EVENTS.c.salt,
                EVENTS.c.payload,
                LEAVES.c.hash,
                EVENTS.c.call,
            )
            .join_from(EVENTS, LEAVES, EVENTS.c.id == LEAVES.c.event)
            .where(EVENTS.c.call == call)
        )
        return sorted(SealedEvent(**row) for row in rows)

    async def _first(
        self, indexes: range, conditions: Conditions, limit: int
    ) -> tuple[list[SealedEvent], bool]:
        found: list[SealedEvent] = []
        characters = 0
        async for batch in batches(self._database, indexes, *conditions, size=limit + 1):
            found += batch
            characters += sum(len(event.payload or "") for event in batch)
            if len(found) > limit or characters > PAGE_CHARACTERS:
                return found[:limit], True
        return found, False
