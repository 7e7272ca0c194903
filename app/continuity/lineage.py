"""What the database records of its own past."""

from datetime import datetime
from typing import NamedTuple

from app.db.acknowledged import Whereabouts
from app.db.database import Database
from app.errors import Code, Refusal
from app.models.processes import LINEAGE


class Lineage(NamedTuple):
    id: str
    version: int
    identity: str | None
    """As it was when all processes last vouched. So too `timeline`."""
    timeline: str | None
    halt: str | None
    """Why nothing is granted."""
    is_loss_proven: bool
    """If not, the halt is only for want of proof that nothing was lost."""
    restored_at: datetime | None
    """When `after-restore` last ran. What anyone remembers from before that no longer counts."""

    def move_to(self, place: Whereabouts) -> str | None:
        """How the database has been moved since this was written, if it has."""
        if self.identity and self.identity != place.identity:
            return "The database has been copied or restored"
        if self.timeline and place.timeline and self.timeline != place.timeline:
            return "The database has failed over or been recovered from an archive"
        return None

    def at(self, place: Whereabouts) -> "Lineage":
        return self._replace(identity=place.identity, timeline=place.timeline)

    def was_restored_after(self, known: datetime | None) -> bool:
        return self.restored_at is not None and (known is None or known < self.restored_at)


async def read_lineage(database: Database) -> Lineage:
    if row := await database.get(LINEAGE, Lineage._fields, id="database"):
        return Lineage(**row)
    raise Refusal(Code.UNAVAILABLE, "The database is being restored, or its table `lineage` was emptied.")
