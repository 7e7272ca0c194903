"""The deliveries for what changes many cards and none of their calls: a pause, or disabling an agent."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from app.channels.slack.outgoing import jobs
from app.channels.slack.settings import DIRECT, SlackSettings
from app.db.cached import FRESH_SECONDS
from app.db.writes import Append
from app.events import Event, EventType
from app.identity.directory import Directory
from app.models.principals import Role
from app.outbox.delivery import enqueue

ANNOUNCEMENT = "pause"
REDRAWS = "redraws"

_ABOUT_PAUSES = (EventType.PAUSE_CREATED, EventType.PAUSE_LIFTED)


def stops_in(events: Sequence[Event]) -> list[Event]:
    return [
        event
        for event in events
        if event.type in _ABOUT_PAUSES
        or (event.type is EventType.PRINCIPAL_CHANGED and "disabled" in event.payload)
    ]


def places_for_admins(settings: SlackSettings, directory: Directory) -> list[str]:
    admins = [id for id, person in directory.by_slack_id.items() if person.has(Role.ADMIN)]
    return admins if settings.slack_channel == DIRECT else [str(settings.slack_channel)]


def deliveries_for(event: Event, settings: SlackSettings, directory: Directory) -> Iterator[Append]:
    if event.type in _ABOUT_PAUSES:
        subject, body = (
            str(event.details["pause"]),
            {"job": ANNOUNCEMENT, "lifted": event.type is EventType.PAUSE_LIFTED},
        )
        for destination in places_for_admins(settings, directory):
            yield enqueue(jobs.POSTS, destination, subject, body, party="@pauses")
        yield _redraw(event, subject, {"pause": subject})
    elif (agent := directory.named(str(event.details["principal"]))) and Role.AGENT in agent.roles:
        yield _redraw(event, agent.name, {"agent": agent.name})


def _redraw(event: Event, subject: str, body: dict[str, str]) -> Append:
    """It waits until every replica's cache has the change, since any of them may draw the cards."""
    later = event.at + timedelta(seconds=2 * FRESH_SECONDS)
    return enqueue(jobs.TIDYING, REDRAWS, subject, body, party="@stops", not_before=later, coalesce=True)
