"""Sends an admin an alarm."""

from app.channels.email.addresses import plain_address
from app.channels.email.messages import Writer
from app.channels.email.settings import EmailSettings
from app.channels.email.smtp import Smtp
from app.core import Core
from app.models.principals import Role
from app.notifications.alarms import AlarmText
from app.notifications.notices import RETRY_SCHEDULE
from app.outbox.delivery import Delivery
from app.outbox.sender import Outcome, Skipped


class AlarmSender:
    pace = 0.5
    parallel = 1
    schedule = RETRY_SCHEDULE

    def __init__(self, core: Core, settings: EmailSettings) -> None:
        self._core = core
        self._writer = Writer(settings.author, core.settings.url)
        self._smtp = Smtp(settings)

    async def send(self, delivery: Delivery) -> Outcome:
        person = (await self._core.principals.directory.fresh()).named(delivery.destination)
        if not (person and person.has(Role.ADMIN) and (address := plain_address(person.email))):
            return Skipped("They are no longer an admin with an email address.")
        says = AlarmText(**delivery.body)
        values = {"heading": says.heading, "why": says.text, "link_text": says.link_text}
        link = self._core.settings.url + says.path
        email = self._writer.compose("alarm", says.heading, address, delivery.id, (), link=link, **values)
        return await self._smtp.send(email, address)
