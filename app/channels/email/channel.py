"""Email as a channel. While it is off, aiosmtplib is not even imported."""

from collections.abc import Mapping, Sequence

from app.calls.call import Call
from app.channels.email.addresses import plain_address
from app.channels.email.links import Links
from app.channels.email.recipients import Recipients
from app.channels.email.routing import EMAILS, ROUTING, Router
from app.channels.email.settings import EmailSettings
from app.config import load_settings
from app.core import Core
from app.db.writes import Append
from app.events import Event
from app.loops import Loop
from app.models.calls import CallStatus as Status
from app.notifications.alarms import admins, alarms_in
from app.notifications.catching_up import CatchUp
from app.notifications.channel import Channel
from app.notifications.gathering import Reason, planned
from app.notifications.notices import notices_for
from app.outbox.delivery import enqueue
from app.outbox.sender import Sender
from app.policy.format.targets import places_in

ALARMS = "email-alarms"
CATCHING_UP = "email-catching-up"


def open_channel(core: Core) -> Channel | None:
    settings = load_settings(EmailSettings)
    return EmailChannel(core, settings) if settings.is_on() else None


class EmailChannel(Channel):
    def __init__(self, core: Core, settings: EmailSettings) -> None:
        from app.channels.email.alarms import AlarmSender
        from app.channels.email.sender import EmailSender

        self.settings = settings
        self.recipients = Recipients(core, settings)
        self.links = Links(core.secrets.digest, core.settings.url)
        self._default = [""] if settings.email_by_default else []
        self._router = Router(core, self.recipients)
        self._sender = EmailSender(core, settings, self.recipients, self.links)
        self._core = core
        self._alarms = AlarmSender(core, settings)
        self._catch_up = CatchUp(self, core.call_store, core.unit_of_work)

    async def deliveries(self, events: Sequence[Event]) -> Sequence[Append]:
        alarms = [
            alarm.delivery(ALARMS, admin.id)
            for alarm in await alarms_in(events, self._core.database)
            for admin in admins(await self._core.principals.directory.get())
            if plain_address(admin.email)
        ]
        return (
            alarms
            + self._catch_up.deliveries(CATCHING_UP, events)
            + [
                enqueue(
                    ROUTING,
                    "people",
                    notice.call.id,
                    body,
                    party=notice.call.agent,
                    not_before=at,
                    coalesce=True,
                )
                for notice in notices_for(events)
                if places_in(notice.call.terms, "email", self._default)
                for body, at in planned(notice, self.settings.email_reminder_seconds)
            ]
        )

    def renewals(self, waiting: Sequence[Call]) -> Sequence[Append]:
        reasons = {Status.PENDING: Reason.REQUEST, Status.UNKNOWN: Reason.UNKNOWN}
        return [
            enqueue(
                ROUTING, "people", call.id, {"reason": reasons[call.status]}, party=call.agent, coalesce=True
            )
            for call in waiting
            if call.status in reasons and places_in(call.terms, "email", self._default)
        ]

    def senders(self) -> Mapping[str, Sender]:
        return {
            ROUTING: self._router,
            EMAILS: self._sender,
            CATCHING_UP: self._catch_up,
            ALARMS: self._alarms,
        }

    def loops(self) -> Sequence[Loop]:
        return [self._catch_up.loop(), self._sender.forgetting()]
