"""Posts an alarm where admins see it."""

from app.channels.slack.views.blocks import escaped, footnote, line, message, plain, rich
from app.channels.slack.web_api import SlackFailure, WebApi
from app.core import Core
from app.notifications.alarms import HEADING, explanation
from app.notifications.notices import RETRY_SCHEDULE
from app.outbox.delivery import Delivery
from app.outbox.sender import Outcome, Sent


class AlarmPoster:
    pace = 1.0
    parallel = 1
    schedule = RETRY_SCHEDULE

    def __init__(self, core: Core, api: WebApi) -> None:
        self._core = core
        self._api = api

    async def send(self, delivery: Delivery) -> Outcome:
        call = await self._core.call_store.read(delivery.subject)
        drawn = message(
            HEADING,
            {"type": "header", "text": plain(HEADING)},
            rich(line(explanation(call))),
            footnote(f"<{escaped(self._core.settings.url)}/calls/{call.id}|See what ran>"),
        )
        try:
            await self._api.post(delivery.destination, **drawn)
        except SlackFailure as failure:
            return failure.outcome
        return Sent()
