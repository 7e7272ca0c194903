"""Which deliveries a commit's events call for. It is on every write's path, so it reads next to nothing."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from app.audit.events import Event, EventType
from app.calls.call import Call
from app.db.writes import Append
from app.models.calls import CallStatus as Status
from app.slack import jobs
from app.slack.cards import Cards
from app.slack.jobs import Job
from app.slack.settings import DIRECT, SlackSettings
from app.values.times import rfc3339


def channel_of(call: Call, settings: SlackSettings) -> str:
    return call.terms.get("slack_channel") or settings.slack_channel or DIRECT


class CardSubscriber:
    def __init__(self, settings: SlackSettings, cards: Cards) -> None:
        self._settings = settings
        self._cards = cards

    async def deliveries(self, events: Sequence[Event]) -> Sequence[Append]:
        by_call: dict[str, list[Event]] = {}
        rows = []
        for event in events:
            if event.call is None or event.type is EventType.CALL_REFUSED:
                continue
            if event.type is not EventType.CALL_ERASED:
                by_call.setdefault(event.call.id, []).append(event)
            # Retention erases every call in the end, and most never had a card.
            elif await self._cards.of(event.call.id):
                rows.append(jobs.update(event.call.id, event.source.name))
        return rows + [row for its_events in by_call.values() for row in self._for_call(its_events)]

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
        if was_asked or last.facts.get("was") == Status.UNKNOWN:
            yield jobs.update(call.id, last.source.name)

    def _reminder(self, call: Call, event: Event) -> Iterator[Append]:
        if call.expires_at and (seconds := self._settings.slack_reminder_seconds):
            at = call.expires_at - min(timedelta(seconds=seconds), (call.expires_at - call.created_at) / 2)
            if at > event.at:
                yield jobs.route(Job.REMINDER, call, at, expires_at=rfc3339(call.expires_at))
