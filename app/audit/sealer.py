"""Gives committed events their indexes, extends the tree and signs its head.

Every process seals, with no leader. The head, the indexes and the nodes are stored in one commit,
which applies only if no other process has moved the head, so a crash or a race leaves nothing half done.

A signature leaves the process only after that commit, and only ever covers an extension of the last
head that this process saw. If the stored log has shrunk or forked, sealing stops and says so.
"""

import asyncio
import logging
import time

from app.audit.merkle import HASH_BYTES, Frontier, cover
from app.audit.notes import Head, Signer, base64
from app.audit.tree import Damaged, subtree_hashes
from app.db.database import Database
from app.db.sealing import UnsealedBatch, sealing
from app.db.wakeups import Topic, Wakeups
from app.errors import Code, Refusal

SEAL_SECONDS = 0.4
"""How often a process should seal. With nothing to do, that costs one small query."""
BATCH = 4096
ALARM_SECONDS = 60

SEALED = Topic("log", "sealed")

log = logging.getLogger(__name__)


class Sealer:
    def __init__(self, database: Database, wakeups: Wakeups, signer: Signer) -> None:
        self._database = database
        self._wakeups = wakeups
        self.signer = signer
        self._sealing = sealing(database)
        self._frontier = Frontier()
        self._lock = asyncio.Lock()
        self._complete_to = self._alarmed = float("-inf")
        self.head = signer.sign(0, self._frontier.root())
        """The newest head that this process has seen."""
        self.halt: str | None = None
        """While it is set, it says why nothing is signed."""

    async def keep_up(self) -> None:
        """As `seal`, for the background loop: damage goes to the operator's log, once a minute."""
        try:
            await self.seal()
        except Damaged as damage:
            if time.monotonic() > self._alarmed + ALARM_SECONDS:
                self._alarmed = time.monotonic()
                log.error("Sealing has stopped. %s", damage.detail)

    async def seal(self) -> Head:
        """A head that covers every event committed before this moment."""
        if self.halt:
            raise Refusal(Code.UNAVAILABLE, self.halt)
        asked = time.monotonic()
        async with self._lock:
            while self._complete_to < asked:
                began = time.monotonic()
                unsealed = await self._caught_up()
                count = len(unsealed.hashes) // HASH_BYTES
                if (not count or await self._extend(unsealed, self.signer)) and count < BATCH:
                    self._complete_to = began
            return self.head

    async def stored_head(self) -> Head:
        """Checks the stored head, and signs nothing new."""
        async with self._lock:
            await self._caught_up()
            return self.head

    async def take_over(self) -> None:
        """Accepts a head that a lost key signed, if it is that of the stored tree. `seal_as` must follow."""
        stored = await self._sealing.unsealed(1)
        if stored is None:
            raise Damaged("its head is missing")
        frontier = await self._grown_to(stored.size)
        if stored.note.split("\n")[1:3] != [str(frontier.size), base64(frontier.root())]:
            raise Damaged("its head does not follow from its tree")
        self._move(frontier, Head(frontier.size, frontier.root(), stored.note), self.signer)

    async def seal_as(self, signer: Signer) -> bool:
        """The stored head names its origin, so this one commit moves the log. It needs an event to seal."""
        async with self._lock:
            unsealed = await self._caught_up()
            return bool(unsealed.hashes) and await self._extend(unsealed, signer)

    async def _caught_up(self) -> UnsealedBatch:
        unsealed = await self._sealing.unsealed(BATCH)
        if unsealed is None:
            raise Damaged("its head is missing")
        await self._adopt(unsealed)
        return unsealed

    async def _adopt(self, stored: UnsealedBatch) -> None:
        """Catches up with what others have sealed, trusting nothing that the signature does not cover."""
        if stored.size < self.head.size:
            raise Damaged(f"it has shrunk from {self.head.size} events to {stored.size}")
        if stored.size == self.head.size and (stored.note == self.head.note or not stored.size):
            return
        frontier = await self._grown_to(stored.size)
        signer = self.signer.in_era_of(stored.note)
        head = signer.sign(frontier.size, frontier.root())
        if head.note != stored.note:
            raise Damaged(f"its head of size {stored.size} does not follow from what was signed before")
        self._move(frontier, head, signer)

    async def _grown_to(self, size: int) -> Frontier:
        added = list(cover(range(self.head.size, size)))
        hashes = await subtree_hashes(self._database, added)
        frontier = self._frontier.copy()
        for subtree in added:
            frontier.push(subtree.width, hashes[subtree])
        return frontier

    async def _extend(self, unsealed: UnsealedBatch, signer: Signer) -> bool:
        frontier = self._frontier.copy()
        nodes = frontier.extend(unsealed.hashes)
        head = signer.sign(frontier.size, frontier.root())
        if won := await self._sealing.store(unsealed, head.size, head.note, nodes):
            self._move(frontier, head, signer)
        return won

    def _move(self, frontier: Frontier, head: Head, signer: Signer) -> None:
        self._frontier, self.head, self.signer = frontier, head, signer
        self._wakeups.wake(SEALED)
