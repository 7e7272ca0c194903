"""Which deliveries a commit's events call for. It is on every write's path, so it reads nothing."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from app.audit.events import Event, EventType
from app.calls.call import Call
from app.db.writes import Append
from app.models.calls import CallStatus as Status
from app.slack import jobs
from app.slack.jobs import Job
from app.slack.settings import DIRECT, SlackSettings
from app.values.times import rfc3339


def channel_of(call: Call, settings: SlackSettings) -> str:
    return call.terms.get("slack_channel") or settings.slack_channel or DIRECT


class CardSubscriber:
    def __init__(self, settings: SlackSettings) -> None:
        self._settings = settings

    async def deliveries(self, events: Sequence[Event]) -> Sequence[Append]:
        by_call: dict[str, list[Event]] = {}
        for event in events:
            if event.call and event.type is not EventType.CALL_REFUSED:
                by_call.setdefault(event.call.id, []).append(event)
        return [row for its_events in by_call.values() for row in self._for_call(its_events)]

    def _for_call(self, events: list[Event]) -> Iterator[Append]:
        last = events[-1]
        call, types = last.call, {event.type for event in events}
        if not isinstance(call, Call):
            return
        if call.status is Status.PENDING:
            if EventType.CALL_PENDING in types or EventType.CALL_EDITED in types:
                channel = channel_of(call, self._settings)
                yield jobs.route(Job.CARD, call) if channel == DIRECT else jobs.post(Job.CARD, call, channel)
                yield from self._reminder(call, last)
            for event in events:
                if event.type is EventType.CALL_ESCALATED:
                    yield jobs.route(Job.ESCALATION, call, to=event.facts["to"])
        if EventType.CALL_UNKNOWN in types:
            yield jobs.route(Job.UNKNOWN, call)
        was_asked = call.requirements and not call.grant and EventType.CALL_SUBMITTED not in types
        if was_asked or EventType.CALL_ERASED in types or last.facts.get("was") == Status.UNKNOWN:
            yield jobs.update(call.id, last.source.name)

    def _reminder(self, call: Call, event: Event) -> Iterator[Append]:
        if call.expires_at and (seconds := self._settings.slack_reminder_seconds):
            at = call.expires_at - min(timedelta(seconds=seconds), (call.expires_at - call.created_at) / 2)
            if at > event.at:
                yield jobs.route(Job.REMINDER, call, at, expires_at=rfc3339(call.expires_at))
