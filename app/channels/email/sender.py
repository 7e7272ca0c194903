"""Sends one person's emails."""

import asyncio

from app.calls.call import Call
from app.calls.transitions.stopping import why_only_rejectable
from app.channels.email.links import Links
from app.channels.email.messages import Entry, Writer
from app.channels.email.recipients import Recipients, is_requester
from app.channels.email.settings import EmailSettings
from app.channels.email.smtp import Smtp
from app.core import Core
from app.errors import Code, Refusal
from app.identity.directory import Directory
from app.models.calls import CallStatus as Status
from app.notifications.floods import Flood
from app.notifications.gathering import Allowance, GatheringSender, Message
from app.notifications.notices import RETRY_SCHEDULE
from app.outbox.sender import NeedsOperator, Outcome
from app.presentation.presentation import Presentation

BURST = 20


class EmailSender(GatheringSender):
    pace = 0.5
    schedule = RETRY_SCHEDULE
    most_listed = 50

    def __init__(self, core: Core, settings: EmailSettings, recipients: Recipients, links: Links) -> None:
        super().__init__(core.database, core.call_store)
        gap = settings.email_digest_seconds
        self.allowance = Allowance(BURST, BURST * gap, gap)
        self._core = core
        self._settings = settings
        self._recipients = recipients
        self._links = links
        self._writer = Writer(settings.author, core.settings.url)
        self._smtp = Smtp(settings)

    async def concerns(self, destination: str, call: Call) -> bool:
        directory = await self._core.principals.directory.get()
        if why_only_rejectable(call, directory):
            return False
        recipient = self._recipients.find(destination, call, directory)
        return recipient is not None and self._recipients.is_awaited(recipient, call, directory)

    def may_leave_out(self, destination: str) -> bool:
        """A requester has no inbox in which to find the rest."""
        return not is_requester(destination)

    async def transmit(self, message: Message) -> Outcome:
        key, directory = message.delivery.destination, await self._core.principals.directory.fresh()
        recipient = self._recipients.find(key, message.items[0].call, directory)
        if recipient is None or recipient.address is None:
            return NeedsOperator(f"{key} has no email address, or one that is not plain ASCII.")
        address = recipient.address
        signs_in = self._settings.email_require_sign_in and not is_requester(key)
        entries: list[Entry] = []
        floods: dict[Flood, int] = {}
        for call, reason in message.items:
            may_group = message.is_digest and call.status is Status.PENDING and self.may_leave_out(key)
            if may_group and (flood := await self._core.floods.of(call)):
                floods[flood] = floods.get(flood) or await self._core.floods.count(flood)
                continue
            shown, url = await self._shown(key, call, directory), f"{self._core.settings.url}/calls/{call.id}"
            entries.append(Entry(shown, reason, url if signs_in else self._links.url_for(call, key, address)))
        email = await asyncio.to_thread(
            self._writer.write, message, entries, floods, address, signs_in=signs_in
        )
        return await self._smtp.send(email, address, quote_reply=not is_requester(key))

    async def _shown(self, key: str, call: Call, directory: Directory) -> Presentation:
        """A requester who is no principal is shown less than an approver."""
        if not is_requester(key):
            return await self._core.presenter.for_message(call)
        if (requester := self._recipients.find(key, call, directory)) is None:
            raise Refusal(Code.NOT_ELIGIBLE, "The call no longer waits for its requester.")
        return await self._core.presenter.for_person(requester.actor, call.id)
