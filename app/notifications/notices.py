"""When people should hear about a call, and who they are. It is the same in every channel."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple

from app.calls.approvers.counting import is_own
from app.calls.call import Call, is_requesters
from app.calls.eligibility import asked_seat, unused_seat
from app.events import Event, EventType
from app.identity.directory import Directory
from app.identity.principal import Principal
from app.models.calls import CallStatus as Status
from app.models.principals import Role
from app.values.times import utcnow

RETRY_SCHEDULE = (1, 2, 4, 8, 15, 15, 30, 30, *[60] * 10, *[300] * 10, *[3600] * 24)
"""Quick at first, for a notice is urgent; then hourly, for about a day."""
_FIRST = (EventType.CALL_SUBMITTED, EventType.CALL_PENDING)


class Occasion(Enum):
    REQUEST = auto()
    """The call waits for a decision, as submitted or as edited."""
    ESCALATION = auto()
    """More people may now decide it. The event's detail `to` names them."""
    HANDOVER = auto()
    """It now waits for other people: another stage has opened, or an admin has reassigned it."""
    UNKNOWN = auto()
    """Nobody knows whether it took effect, and a person must settle it."""
    CHANGE = auto()
    """What people were told of it may be out of date."""
    ERASURE = auto()
    """It was erased, or a look-up that it quotes was, or more of it is redacted.

    Retention does this to every call, and people never heard of most.
    """


class Notice(NamedTuple):
    occasion: Occasion
    call: Call
    """Unmasked, and as it stands after the commit."""
    event: Event


def notices_for(events: Sequence[Event]) -> Iterator[Notice]:
    """What the events of one commit mean to people. A call that the policy allows gives no notice."""
    by_call: dict[str, list[Event]] = {}
    for event in events:
        if not isinstance(event.call, Call) or event.type is EventType.CALL_REFUSED:
            continue
        if event.type is EventType.CALL_ERASED:
            yield Notice(Occasion.ERASURE, event.call, event)
        else:
            by_call.setdefault(event.call.id, []).append(event)
    for events_of_call in by_call.values():
        yield from _notices_for_call(events_of_call)


def _notices_for_call(events: list[Event]) -> Iterator[Notice]:
    last, types = events[-1], {event.type for event in events}
    call = last.call
    assert isinstance(call, Call)
    if call.status is Status.PENDING:
        if EventType.CALL_PENDING in types or EventType.CALL_EDITED in types:
            yield Notice(Occasion.REQUEST, call, last)
        elif last.type in (EventType.CALL_STAGE_OPENED, EventType.CALL_REASSIGNED):
            yield Notice(Occasion.HANDOVER, call, last)
        for event in events:
            if event.type is EventType.CALL_ESCALATED:
                yield Notice(Occasion.ESCALATION, call, event)
    if EventType.CALL_UNKNOWN in types:
        yield Notice(Occasion.UNKNOWN, call, last)
    was_asked = call.requirements and not call.grant and types.isdisjoint(_FIRST)
    if was_asked or last.details.get("was") == Status.UNKNOWN:
        yield Notice(Occasion.CHANGE, call, last)
    elif not types.isdisjoint((EventType.CALL_FACT_ERASED, EventType.CALL_REDACTED)):
        yield Notice(Occasion.ERASURE, call, last)


def reminder_time(request: Notice, seconds_before: float) -> datetime | None:
    """When to remind people: that long before the request expires, but not in the first half of its wait."""
    call = request.call
    if not (call.expires_at and seconds_before):
        return None
    at = call.expires_at - min(timedelta(seconds=seconds_before), (call.expires_at - call.created_at) / 2)
    return at if at > request.event.at else None


def awaited_people(call: Call, directory: Directory) -> list[Principal]:
    """The principals whose decision a pending or unknown call waits for now, deputies included.

    For a requester who is no principal, see `app.calls.approvers.requesters.awaited_outsider`.
    """
    now, asks_nobody = utcnow(), all(map(is_requesters, call.requirements))

    def is_awaited(person: Principal) -> object:
        if call.status is not Status.UNKNOWN:
            return asked_seat(person, call, directory, now) and unused_seat(person, call, directory, now)
        if asks_nobody:
            return person.has(Role.ADMIN) and not is_own(person, call)
        return asked_seat(person, call, directory, now, settling=True)

    return [*filter(is_awaited, directory.principals.values())]
