"""A change to one call, as the pure transitions build it up. Nothing here touches the database."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from app.audit.events import NOTHING, Event, EventType, Source
from app.calls.call import NEXT, Call
from app.db.writes import Write
from app.errors import Code, Refusal
from app.models.calls import CallStatus as Status
from app.policy.redaction import Redactor

ENTERED = {status: EventType(f"call.{status}") for status in Status}


class Step(NamedTuple):
    before: Call | None
    """None for a new call."""
    call: Call
    events: tuple[Event, ...] = ()
    writes: tuple[Write, ...] = ()
    """Other rows that change, or must hold, in the same commit."""

    @classmethod
    def of(cls, call: Call) -> "Step":
        return cls(call, call)

    @property
    def changed(self) -> bool:
        return self.call is not self.before

    def change(self, **fields: Any) -> "Step":
        return Step(self.before, self.call._replace(**fields), self.events, self.writes)

    def adding(self, *writes: Write) -> "Step":
        return Step(self.before, self.call, self.events, self.writes + writes)

    def note(
        self,
        kind: EventType,
        at: datetime,
        source: Source,
        facts: Mapping[str, object] = NOTHING,
        payload: Mapping[str, object] = NOTHING,
    ) -> "Step":
        if payload:
            payload = {name: value for name, value in payload.items() if value is not None}
            if paths := self.call.terms.get("redact"):
                payload = masked_fields(redactor(self.call, paths), payload, source.name == self.call.agent)
        event = Event(kind, at, source, self.call, facts, payload)
        return Step(self.before, self.call, (*self.events, event), self.writes)

    def enter(
        self,
        status: Status,
        at: datetime,
        source: Source,
        payload: Mapping[str, object] = NOTHING,
        **fields: Any,
    ) -> "Step":
        """The only way from one status to another. An open status gives its own `due_at`."""
        if status not in NEXT.get(self.call.status, ()):
            raise conflict(self.call)
        defaults = {
            "due_at": None,
            "expires_at": self.call.expires_at if status is Status.EXPIRED else None,
            "finished_at": None if status in NEXT else at,
        }
        facts = {"was": Status.UNKNOWN} if self.call.status is Status.UNKNOWN else NOTHING
        return self.change(status=status, **defaults | fields).note(
            ENTERED[status], at, source, facts, payload
        )


def conflict(call: Call) -> Refusal:
    if call.status is Status.UNKNOWN:
        return Refusal(
            Code.STATUS_CONFLICT, "The call's outcome is unknown. A person must reconcile it.", call
        )
    return Refusal(Code.STATUS_CONFLICT, f"The call is {call.status}.", call)


def deadline(now: datetime, seconds: float, cap: datetime | None) -> datetime:
    end = now + timedelta(seconds=seconds)
    return min(end, cap) if cap else end


def redactor(call: Call, paths: list[str]) -> Redactor:
    return Redactor(paths, call.arguments, call.original_arguments or {})


def masked_fields(hide: Redactor, fields: Mapping[str, Any], by_agent: bool = True) -> dict[str, Any]:
    masked = dict(fields)
    for name, value in fields.items():
        if name.endswith("arguments"):
            masked[name] = value and hide.arguments(value)
        else:
            masked[name] = hide.elsewhere(value, by_agent=by_agent)
    return masked
