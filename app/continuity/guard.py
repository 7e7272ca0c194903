"""Decides whether this process may grant calls. The package's docstring has the protocol."""

import asyncio
import logging
import time
from contextlib import suppress
from datetime import datetime, timedelta

from app.audit.sealer import Sealer
from app.continuity.lineage import Lineage, read_lineage
from app.continuity.losses import has_events, has_head
from app.continuity.remembered import Memory, Remembered
from app.continuity.roll import Process, Roll
from app.continuity.settings import FailoverSettings
from app.db.acknowledged import Whereabouts
from app.db.database import Database, attempts
from app.db.writes import Cleared, put
from app.errors import Code, InDoubt, Refusal
from app.events import OPERATOR, Event, EventType, Source
from app.models.processes import LINEAGE
from app.unit_of_work import ChangeSet, UnitOfWork
from app.values.times import utcnow

GUARD = Source("@guard")
RESTART_WAIT_SECONDS = 3
LEAVE_SECONDS = 3

WAITING = "The database has restarted or failed over. Sayso is checking that it lost nothing."
STALE = "`sayso db after-restore` has run since this process started. Restart it."
AFTER_A_LOSS = "No call is granted until an operator stops the servers and runs `sayso db after-restore`."
WITHOUT_PROOF = (
    "No call is granted until an operator runs `sayso db after-restore`. "
    "One who is sure that nothing was lost adds --nothing-lost."
)

log = logging.getLogger(__name__)


class Continuity:
    def __init__(
        self,
        settings: FailoverSettings,
        database: Database,
        unit_of_work: UnitOfWork,
        sealer: Sealer,
        memory: Memory,
    ) -> None:
        self._settings = settings
        self._database = database
        self._unit_of_work = unit_of_work
        self._sealer = sealer
        self._memory = memory
        self._roll = Roll(database)
        self._lock = asyncio.Lock()
        self._checked = float("-inf")
        self._at_start: Lineage | None = None
        self._loss: str | None = None
        self._has_served = False
        self._clearance: Cleared | None = None
        self.halt: str | None = None
        """Why nothing is granted until a person acts, as of the last check."""

    async def clearance(self) -> Cleared:
        """The guard for a commit that grants a call or ends an unclaimed one. If that fails, call `check`."""
        if not (self._clearance or self.halt):
            await self.check()
        if self._clearance:
            return self._clearance
        raise InDoubt(self.halt or WAITING)

    async def before_granting_again(self) -> None:
        """A grant that is repeated rests on a commit whose reply may have reached no process."""
        await self.check()
        await self.clearance()
        await self._sealer.seal()

    async def check(self) -> None:
        asked = time.monotonic()
        async with self._lock:
            if self._checked < asked:
                began = time.monotonic()
                await self._check()
                self._checked = began

    async def join(self) -> None:
        """For a process that is about to serve. If the database is away, a later check enrols it."""
        self._unit_of_work.guard = self
        with suppress(Refusal):
            await self.check()

    async def leave(self) -> None:
        """For a process that has answered its last request. If this fails, the others strike its row."""
        with suppress(Refusal, TimeoutError):
            async with asyncio.timeout(LEAVE_SECONDS):
                await self._sealer.seal()
                await self.check()
                await self._roll.leave()

    async def trouble(self) -> str | None:
        """Why a server that started now would halt. It changes nothing."""
        place, lineage = await self._whereabouts(), await read_lineage(self._database)
        moved = lineage.move_to(place)
        return await self._find_loss(place, lineage) or lineage.halt or (moved and _unproven(moved, []))

    async def resume(self, *, nothing_lost: bool) -> None:
        """Ends a halt: on the operator's word, or because all that was in doubt has been dealt with."""
        for _ in attempts():
            place, before = await self._whereabouts(), await read_lineage(self._database)
            after, now = before.at(place)._replace(halt=None, is_loss_proven=False), utcnow()
            if not nothing_lost:
                # Later than any that is known, whatever this machine's clock says.
                known = filter(None, [before.restored_at, self._memory.read().restored_at])
                after = after._replace(restored_at=max([now, *(at + timedelta(seconds=1) for at in known)]))
            elif loss := (before.is_loss_proven and before.halt) or await self._find_loss(place, before):
                raise Refusal(Code.STATUS_CONFLICT, f"--nothing-lost is refused. {loss}")
            await self._roll.strike_all_absent()
            event = Event(EventType.DATABASE_RESUMED, now, OPERATOR, None, {"nothing_lost": nothing_lost})
            if await self._unit_of_work.commit(ChangeSet([put(LINEAGE, before, after)], [event])):
                return

    async def _check(self) -> None:
        place = await self._whereabouts()
        self._database.acknowledged.move_to(place.instance)
        lineage = await read_lineage(self._database)
        self._at_start = self._at_start or lineage
        if lineage.was_restored_after(self._at_start.restored_at):
            return self._stop(STALE)
        self._loss = self._loss or await self._find_loss(place, lineage)
        self._remember(self._at_start.restored_at)
        if self._loss:
            return await self._halt_all(lineage, self._loss, is_loss_proven=True)

        if not self._roll.has_vouched_for(place.instance):
            self._clearance = None
        absent = await self._roll.vouch(place.instance)
        if lineage.halt:
            return self._stop(lineage.halt)
        self._stop_halting()
        if moved := lineage.move_to(place):
            if absent or not self._has_served:
                self._clearance, self._sealer.halt = None, WAITING
                # A process that is new cannot speak for the past, but one beside it may be about to.
                if self._roll.is_alone or self._roll.watched > self._settings.failover_wait_seconds:
                    await self._halt_all(lineage, _unproven(moved, absent), is_loss_proven=False)
                return None
            log.info("%s, and every process has found its writes there.", moved)
        elif absent and self._roll.watched < RESTART_WAIT_SECONDS:
            return None
        await self._roll.strike(absent)
        if lineage.at(place) == lineage or await self._record(lineage, place):
            self._clearance, self._has_served = Cleared(self._roll.token), True
        return None

    async def _whereabouts(self) -> Whereabouts:
        return await self._database.whereabouts(with_timeline=not self._settings.synchronous_replication)

    async def _record(self, lineage: Lineage, place: Whereabouts) -> bool:
        """Stores where the database now is. Another process may be first."""
        if await self._database.commit([put(LINEAGE, lineage, lineage.at(place))]):
            return True
        return not (await read_lineage(self._database)).move_to(place)

    async def _find_loss(self, place: Whereabouts, lineage: Lineage) -> str | None:
        head, remembered = self._sealer.head, self._memory.read()
        if lineage.was_restored_after(remembered.restored_at):
            remembered = Remembered()
        if not await has_events(self._database, place.instance, self._database.acknowledged.marks()):
            return f"The database has lost a write that it had acknowledged. {AFTER_A_LOSS}"
        if not await has_head(self._database, head.size, head.root):
            return f"The database has lost some of the {head.size:,} events that were sealed. {AFTER_A_LOSS}"
        if remembered.root != head.root.hex() and not await has_head(
            self._database, remembered.size, bytes.fromhex(remembered.root)
        ):
            events = f"{remembered.size:,} events"
            return f"The database lacks some of the {events} that the data folder remembers. {AFTER_A_LOSS}"
        return remembered.loss

    def _remember(self, restored_at: datetime | None) -> None:
        head, last = self._sealer.head, self._memory.read()
        newest = Remembered(restored_at=restored_at, size=head.size, root=head.root.hex(), loss=self._loss)
        is_newer = last.size < head.size and not last.loss
        if is_newer or last.restored_at != restored_at or (self._loss and not last.loss):
            self._memory.write(newest)

    async def _halt_all(self, before: Lineage, why: str, *, is_loss_proven: bool) -> None:
        self._stop(why)
        if not before.halt or is_loss_proven > before.is_loss_proven:
            after = before._replace(halt=why, is_loss_proven=is_loss_proven)
            event = Event(EventType.DATABASE_HALTED, utcnow(), GUARD, None, {"why": why})
            await self._unit_of_work.commit(ChangeSet([put(LINEAGE, before, after)], [event]))
        await self._unit_of_work.shut_out_old_release(GUARD, "halts")

    def _stop(self, why: str) -> None:
        if why != self.halt:
            log.critical("Halted. %s", why)
        # The log's key must not sign a history that disagrees with one which it has signed.
        self._clearance, self.halt, self._sealer.halt = None, why, why

    def _stop_halting(self) -> None:
        if self.halt:
            log.info("The halt has ended.")
        self.halt = self._sealer.halt = None


def _unproven(moved: str, absent: list[Process]) -> str:
    who = f"{len(absent)} of the processes that served it" if absent else "any process that served it"
    return f"{moved}, and there is no word from {who} that nothing was lost. {WITHOUT_PROOF}"
