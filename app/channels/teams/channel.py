"""Teams as a channel: a delivery for each notice and each workflow that the call's rule names."""

from collections.abc import Mapping, Sequence

from app.channels.teams.sender import ALARMS, CHANNEL, TeamsSender
from app.channels.teams.settings import TeamsSettings, workflows
from app.channels.teams.targets import workflows_of
from app.config import load_settings
from app.core import Core
from app.db.writes import Append
from app.events import Event
from app.loops import Loop
from app.notifications.alarms import alarms_in
from app.notifications.catching_up import CatchUp
from app.notifications.channel import Channel
from app.notifications.gathering import planned
from app.notifications.notices import notices_for
from app.outbox.delivery import enqueue
from app.outbox.sender import Sender

CATCHING_UP = "teams-catching-up"


def open_channel(core: Core) -> Channel | None:
    return TeamsChannel(core, load_settings(TeamsSettings)) if workflows() else None


class TeamsChannel(Channel):
    def __init__(self, core: Core, settings: TeamsSettings) -> None:
        self._settings = settings
        self._database = core.database
        self._sender = TeamsSender(core, settings)
        self._catch_up = CatchUp(self, core.call_store, core.unit_of_work)

    async def deliveries(self, events: Sequence[Event]) -> Sequence[Append]:
        alarms = [
            alarm.delivery(ALARMS, name)
            for alarm in await alarms_in(events, self._database)
            for name in workflows_of(alarm.terms, self._settings)
        ]
        return (
            alarms
            + self._catch_up.deliveries(CATCHING_UP, events)
            + [
                enqueue(CHANNEL, name, notice.call.id, body, party=notice.call.agent, not_before=at)
                for notice in notices_for(events)
                for name in workflows_of(notice.call.terms, self._settings)
                for body, at in planned(notice, self._settings.teams_reminder_seconds)
            ]
        )

    def senders(self) -> Mapping[str, Sender]:
        return {CHANNEL: self._sender, ALARMS: self._sender, CATCHING_UP: self._catch_up}

    def loops(self) -> Sequence[Loop]:
        return [self._catch_up.loop(), self._sender.forgetting()]

    async def close(self) -> None:
        await self._sender.aclose()
