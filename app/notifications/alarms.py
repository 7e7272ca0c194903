"""When admins must be told at once that something has gone wrong, and in which words.

An alarm quotes no argument, so redaction and erasure need not reach it.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from app.calls.call import Call
from app.db.database import Database
from app.db.writes import Append
from app.events import NOTHING, Event, EventType
from app.identity.directory import Directory
from app.identity.principal import Principal
from app.models import CALLS
from app.models.principals import Role
from app.outbox.delivery import enqueue
from app.values.visible import visible


class AlarmText(NamedTuple):
    """What an alarm says. It is its delivery's body."""

    heading: str
    text: str
    link_text: str
    path: str


class Alarm(NamedTuple):
    says: AlarmText
    subject: str
    party: str
    terms: Mapping[str, Any] = NOTHING
    """Those of the call that it is about, if any, for a channel that knows no admins."""

    def delivery(self, channel: str, destination: str) -> Append:
        return enqueue(channel, destination, self.subject, self.says._asdict(), party=self.party)


async def alarms_in(events: Sequence[Event], database: Database) -> list[Alarm]:
    alarms = []
    for event in events:
        if event.type is EventType.DATABASE_HALTED:
            alarms.append(_halted(str(event.details["why"])))
        elif event.type is EventType.CALL_DEVIATED and isinstance(call := event.call, Call):
            # Only a run's first, as one cause can change all of its calls.
            earlier = sa.select(CALLS.c.id).filter_by(agent=call.agent, run_id=call.run_id)
            if not await database.rows(earlier.where(CALLS.c.deviated_at.is_not(None)).limit(1)):
                alarms.append(_deviated(call))
    return alarms


def admins(directory: Directory) -> list[Principal]:
    return [person for person in directory.principals.values() if person.has(Role.ADMIN)]


def _halted(why: str) -> Alarm:
    says = AlarmText("Sayso has halted, and lets no call run", why, "Open the console", "/log")
    return Alarm(says, "database", "@continuity")


def _deviated(call: Call) -> Alarm:
    text = (
        f"{call.agent} reported this of {visible(call.tool)}, in the run {call.run_id}. Something changed "
        "the call after Sayso had let it through. The run's later calls raise no alarm, but are marked too."
    )
    heading = "A tool ran with arguments that were not approved"
    return Alarm(
        AlarmText(heading, text, "See what ran", f"/calls/{call.id}"), call.id, call.agent, call.terms
    )
