"""When admins are told that a tool ran with other arguments than were approved, and in which words.

An alarm quotes no argument, so redaction and erasure need not reach it.
"""

from collections.abc import Sequence

import sqlalchemy as sa

from app.calls.call import Call
from app.db.database import Database
from app.events import Event, EventType
from app.identity.directory import Directory
from app.identity.principal import Principal
from app.models import CALLS
from app.models.principals import Role
from app.values.visible import visible

HEADING = "A tool ran with arguments that were not approved"


async def alarms_in(events: Sequence[Event], database: Database) -> list[Call]:
    """The calls of one commit that raise an alarm. Only a run's first does, as one cause can change all."""
    calls = []
    for event in events:
        if event.type is EventType.CALL_DEVIATED and isinstance(call := event.call, Call):
            earlier = sa.select(CALLS.c.id).filter_by(agent=call.agent, run_id=call.run_id)
            if not await database.rows(earlier.where(CALLS.c.deviated_at.is_not(None)).limit(1)):
                calls.append(call)
    return calls


def admins(directory: Directory) -> list[Principal]:
    return [person for person in directory.principals.values() if person.has(Role.ADMIN)]


def explanation(call: Call) -> str:
    return (
        f"{call.agent} reported this of {visible(call.tool)}, in the run {call.run_id}. Something changed "
        "the call after Sayso had let it through. The run's later calls raise no alarm, but are marked too."
    )
