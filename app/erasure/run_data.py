"""Erases a run's output, error, metadata and saved state, any of which can quote any of its calls.

A run that has not ended needs its state. It is noted in `runs_to_erase`, and erased once it ends. The note
has a keyed hash of the person, since an erased call no longer says whom it was for.
"""

from collections.abc import Collection

import sqlalchemy as sa

from app.calls.digests import Digests
from app.calls.sensitive import ERASED
from app.db.database import Database, attempts
from app.db.writes import Append, Row, Update
from app.erasure.report import Kept, Obstacle
from app.events import CLOCK, Event, EventType, Source
from app.models.runs import RUNS, RUNS_TO_ERASE, RunStatus
from app.unit_of_work import ChangeSet, UnitOfWork
from app.values.times import utcnow

ENDED = (RunStatus.FINISHED, RunStatus.FAILED, RunStatus.CANCELLED)
AWAITED = "It had not ended when its erasure was asked for."
RUN_COLUMNS = ("id", "version", "agent", "run_id", "status", "output", "error", "metadata", "state_hash")


def obstacle_of(run: Row | None) -> Kept | None:
    if run is None or run["status"] in ENDED:
        return None
    detail = (
        f"The run is {run['status']}. Its saved state and output are erased once it ends or is cancelled."
    )
    return Kept(Obstacle.RUN_NOT_ENDED, detail, run["agent"], run["run_id"])


def erasing(run: Row | None) -> tuple[Update, ...]:
    """The write that erases the run, if it has ended and holds anything."""
    if run is None or run["status"] not in ENDED:
        return ()
    said: dict[str, object] = {
        name: ERASED for name in ("output", "error") if run[name] not in (None, ERASED)
    }
    said |= {"metadata": None} if run["metadata"] else {}
    said |= {"state": None, "state_hash": None} if run["state_hash"] else {}
    return (Update(RUNS, run["id"], run["version"], {**said, "size": 0}),) if said else ()


class RunData:
    def __init__(self, database: Database, unit_of_work: UnitOfWork, digests: Digests) -> None:
        self._database = database
        self._unit_of_work = unit_of_work
        self.digests = digests

    async def find(self, id: str) -> Row | None:
        return await self._database.get(RUNS, RUN_COLUMNS, id=id)

    async def erase(self, id: str, source: Source, reason: str) -> bool:
        """Says whether there was anything to erase."""
        for _ in attempts():
            run = await self.find(id)
            if run is None or not (writes := erasing(run)):
                return False
            details = {"agent": run["agent"], "run_id": run["run_id"]}
            event = Event(EventType.RUN_ERASED, utcnow(), source, None, details, {"reason": reason})
            if await self._unit_of_work.commit(ChangeSet(writes, [event])):
                break
        return True

    async def note_for_later(self, id: str, person: str | None) -> None:
        row = {"run": id, "person": person and _hash(self.digests, person)}
        if not await self._database.rows(sa.select(RUNS_TO_ERASE.c.id).filter_by(**row).limit(1)):
            await self._database.commit([Append(RUNS_TO_ERASE, row)])

    async def noted_for(self, names: Collection[str]) -> set[str]:
        hashes = [_hash(digests, name) for digests in self.digests.all for name in names]
        theirs = sa.select(RUNS_TO_ERASE.c.run).where(RUNS_TO_ERASE.c.person.in_(hashes))
        return {row["run"] for row in await self._database.rows(theirs)}

    async def sweep(self) -> None:
        """Erases the noted runs that have ended."""
        notes = RUNS_TO_ERASE.c
        is_open = sa.exists().where(RUNS.c.id == notes.run, RUNS.c.status.not_in(ENDED))
        for note in await self._database.rows(sa.select(notes.id, notes.run).where(~is_open)):
            await self.erase(note["run"], CLOCK, AWAITED)
            # It may have failed, and been retried meanwhile.
            await self._drop(sa.delete(RUNS_TO_ERASE).where(notes.id == note["id"], ~is_open))

    async def _drop(self, notes: sa.Delete) -> None:
        await self._database.transact(lambda connection: connection.execute(notes).close())


def _hash(digests: Digests, person: str) -> str:
    return digests.of(["erased for", person.lower() if "@" in person else person])
