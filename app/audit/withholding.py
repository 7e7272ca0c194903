"""Keeps a value that was redacted only after its event was sealed out of exports and evidence files.

A proof needs a payload unchanged, so one that holds such a value is left out whole. The call's
`call.redacted` accounts for that, as a `call.erased` does, and repeats what was submitted, masked.
"""

import sqlalchemy as sa

from app.audit.sealed_events import SealedEvent
from app.calls.masking import Masking
from app.db.database import Database
from app.events import EventType
from app.models import EVENTS
from app.models.tree import LEAVES


class Withholding:
    def __init__(self, database: Database, masking: Masking) -> None:
        self._database = database
        self._masking = masking

    async def applied(self, events: list[SealedEvent]) -> list[SealedEvent]:
        calls = [event.call if event.payload not in (None, "{}") else None for event in events]
        redactions = (
            sa.select(EVENTS.c.call, sa.func.max(LEAVES.c.position).label("last"))
            .join_from(EVENTS, LEAVES, LEAVES.c.event == EVENTS.c.id)
            .where(EVENTS.c.call.in_({*filter(None, calls)}), EVENTS.c.type == EventType.CALL_REDACTED)
            .group_by(EVENTS.c.call)
        )
        last = {row["call"]: row["last"] for row in await self._database.rows(redactions)}
        return [
            event._replace(salt=None, payload=None)
            if event.position < last.get(call, -1) and await self.reveals(event)
            else event
            for event, call in zip(events, calls, strict=True)
        ]

    async def reveals(self, event: SealedEvent) -> bool:
        fields = event.fields()
        return bool(await self._masking.payload_now(fields) != fields["payload"])
