"""Posts an alarm where admins see it."""

from app.channels.slack.views.blocks import escaped, footnote, line, message, plain, rich
from app.channels.slack.web_api import SlackFailure, WebApi
from app.core import Core
from app.notifications.alarms import AlarmText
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
        says = AlarmText(**delivery.body)
        drawn = message(
            says.heading,
            {"type": "header", "text": plain(says.heading)},
            rich(line(says.text)),
            footnote(f"<{escaped(self._core.settings.url + says.path)}|{says.link_text}>"),
        )
        try:
            await self._api.post(delivery.destination, **drawn)
        except SlackFailure as failure:
            return failure.outcome
        return Sent()
