"""Webhooks as a channel: a delivery for each event that a webhook wants."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from app.audit.notes import Head
from app.channels.webhooks.bodies import body, data_of
from app.channels.webhooks.operations import Webhooks
from app.channels.webhooks.sender import WebhookSender
from app.channels.webhooks.settings import WebhookSettings
from app.channels.webhooks.webhook import CHANNEL, HEAD
from app.config import load_settings
from app.core import Core
from app.db.writes import Append
from app.events import Event, EventType
from app.notifications.channel import Channel
from app.outbox.delivery import enqueue
from app.outbox.sender import Sender


def open_channel(core: Core) -> Channel:
    allowed = load_settings(WebhookSettings).webhook_allowed_networks
    return WebhookChannel(Webhooks(core.database, core.unit_of_work, core.secrets.digest, allowed))


class WebhookChannel(Channel):
    tells_people = False

    def __init__(self, webhooks: Webhooks) -> None:
        self.webhooks = webhooks
        self._sender = WebhookSender(webhooks)

    async def deliveries(self, events: Sequence[Event]) -> Sequence[Append]:
        rows: list[Append] = []
        if events and (live := await self.webhooks.live.get()):
            for event in events:
                # The cache does not yet know of the webhook that this very commit disables.
                gone = event.details["webhook"] if event.type is EventType.WEBHOOK_DISABLED else None
                if ids := [id for id, webhook in live.items() if webhook.wants(event.type) and id != gone]:
                    rows += _rows(ids, event.type, event.at, data_of(event))
        return rows

    async def head_deliveries(self, head: Head, at: datetime) -> Sequence[Append]:
        ids = [id for id, webhook in (await self.webhooks.live.fresh()).items() if webhook.wants(HEAD)]
        return _rows(ids, HEAD, at, {"size": head.size, "checkpoint": head.note})

    async def secrets(self) -> Mapping[str, str]:
        return {id: self.webhooks.secret(id) for id in await self.webhooks.live.fresh()}

    def senders(self) -> Mapping[str, Sender]:
        return {CHANNEL: self._sender}

    async def close(self) -> None:
        await self._sender.aclose()


def webhooks_of(core: Core) -> Webhooks:
    channel = core.channels.find(WebhookChannel)
    assert channel, "this channel is always on"
    return channel.webhooks


def _rows(ids: Sequence[str], type: str, at: datetime, data: dict[str, Any]) -> list[Append]:
    subject = data.get("call") or data.get("run_id") or type
    party = data.get("agent") or data.get("actor") or type
    return [enqueue(CHANNEL, id, subject, body(type, at, data), party=party) for id in ids]
