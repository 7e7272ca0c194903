"""A change to one call, which the transitions build up and `CallStore.commit` stores."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from app.calls.call import NEXT, Call
from app.calls.sensitive import SENSITIVE, masked_values, redactor_for
from app.db.writes import Write
from app.errors import Code, Refusal
from app.events import Event, EventType, Source
from app.models.calls import CallStatus as Status

ENTERED = {status: EventType(f"call.{status}") for status in Status}
_POSITIONS = {name: position for position, name in enumerate(Call._fields)}


class CallChange(NamedTuple):
    """A call before and after, with the events that say what happened. Each method returns a new one."""

    before: Call | None
    """None for a new call."""
    call: Call
    events: tuple[Event, ...] = ()
    writes: tuple[Write, ...] = ()
    """Other rows that change, or must stay as they are, in the same commit."""

    @classmethod
    def of(cls, call: Call) -> "CallChange":
        """A change that does nothing yet."""
        return cls(call, call)

    @property
    def changed(self) -> bool:
        return self.call is not self.before

    def update(self, **fields: Any) -> "CallChange":
        """Sets fields of the call, and records no event."""
        # `_replace` would look for each of the call's many fields among these few.
        values = list(self.call)
        for name, value in fields.items():
            values[_POSITIONS[name]] = value
        return CallChange(self.before, Call._make(values), self.events, self.writes)

    def with_writes(self, *writes: Write) -> "CallChange":
        return CallChange(self.before, self.call, self.events, self.writes + writes)

    def record(self, kind: EventType, at: datetime, source: Source, /, **values: object) -> "CallChange":
        """Adds an event. Values named in `SENSITIVE` go masked into its payload, and others into its leaf."""
        details, payload = {}, {}
        for name, value in values.items():
            if name not in SENSITIVE:
                details[name] = value
            elif value is not None:
                payload[name] = value
        if payload and (paths := self.call.terms.get("redact")):
            payload = masked_values(redactor_for(self.call, paths), payload, source.name == self.call.agent)
        event = Event(kind, at, source, self.call, details, payload)
        return CallChange(self.before, self.call, (*self.events, event), self.writes)

    def enter(self, status: Status, at: datetime, source: Source, **fields: Any) -> "CallChange":
        """Moves the call to another status, sets `fields`, and records the sensitive ones among them.

        It refuses a move that `NEXT` does not list. A status that has a deadline must be given its `due_at`.
        """
        if status not in NEXT.get(self.call.status, ()):
            raise conflict(self.call)
        defaults = {
            "due_at": None,
            "expires_at": self.call.expires_at if status is Status.EXPIRED else None,
            "finished_at": None if status in NEXT else at,
        }
        logged = {name: value for name, value in fields.items() if name in SENSITIVE}
        if self.call.status is Status.UNKNOWN:
            logged["was"] = Status.UNKNOWN
        return self.update(status=status, **defaults | fields).record(ENTERED[status], at, source, **logged)


def conflict(call: Call) -> Refusal:
    """The refusal for a command that the call's status does not allow."""
    if call.status is Status.UNKNOWN:
        return Refusal(
            Code.STATUS_CONFLICT, "The call's outcome is unknown. A person must reconcile it.", call
        )
    return Refusal(Code.STATUS_CONFLICT, f"The call is {call.status}.", call)


def deadline(now: datetime, seconds: float, cap: datetime | None) -> datetime:
    end = now + timedelta(seconds=seconds)
    return min(end, cap) if cap else end
