"""The webhooks that exist: what an admin can do with them, and a cache of them for the channel."""

import asyncio
import base64
import hmac
from contextlib import suppress

import sqlalchemy as sa

from app.authority import Authority
from app.channels.webhooks.addresses import NOT_ALLOWED, Networks, may_reach
from app.channels.webhooks.tables import WEBHOOKS
from app.channels.webhooks.webhook import NewWebhook, Webhook
from app.db.cached import FRESH_SECONDS, Cached
from app.db.database import Database, attempts
from app.db.writes import put
from app.errors import Code, Refusal
from app.events import Event, EventType, Source
from app.models.principals import Role
from app.unit_of_work import ChangeSet, UnitOfWork
from app.values.ids import new_id
from app.values.times import utcnow

# Each adds a row to the commit of every event that it wants.
MAX_WEBHOOKS = 50
SENDER = Source("@webhooks")


class Webhooks:
    def __init__(self, database: Database, unit_of_work: UnitOfWork, key: bytes, allowed: Networks) -> None:
        self._database = database
        self._unit_of_work = unit_of_work
        # The given key has another use, so it never signs an id itself.
        self._key = hmac.digest(key, b"sayso webhook secrets 1", "sha256")
        self.allowed = allowed
        self.live = Cached(database, sa.select(sa.func.sum(WEBHOOKS.c.version).label("sum")), self._load)

    def secret(self, id: str) -> str:
        return "whsec_" + base64.b64encode(hmac.digest(self._key, id.encode(), "sha256")).decode()

    async def create(self, by: Authority, new: NewWebhook) -> Webhook:
        by.require(Role.ADMIN)
        host = (new.url.host or "").strip("[]")
        # A name can come to mean another address, so only the sender's check protects. This one is a help.
        with suppress(ValueError):
            if not may_reach(host, self.allowed):
                raise Refusal(Code.INVALID, f"url: {NOT_ALLOWED}")
        if len(await self.all(by)) >= MAX_WEBHOOKS:
            raise Refusal(Code.INVALID, f"There can be at most {MAX_WEBHOOKS} webhooks. Delete one first.")
        now = utcnow()
        webhook = Webhook(new_id("webhook", now), 1, str(new.url), list(dict.fromkeys(new.events)), now)
        # A URL's path and query can be a credential, so the log gets only its host.
        details = {"webhook": webhook.id, "host": host, "events": webhook.events}
        event = Event(EventType.WEBHOOK_CREATED, now, by.source, details=details)
        await self._unit_of_work.commit(ChangeSet([put(WEBHOOKS, None, webhook)], [event]))
        # Outlasts every process's cache, so that no event after the reply is missed.
        await asyncio.sleep(FRESH_SECONDS)
        return webhook

    async def delete(self, by: Authority, id: str) -> None:
        by.require(Role.ADMIN)
        for _ in attempts():
            webhook, now = await self.get(by, id), utcnow()
            deleted = put(WEBHOOKS, webhook, webhook._replace(url="", deleted_at=now))
            event = Event(EventType.WEBHOOK_DELETED, now, by.source, details={"webhook": id})
            if await self._unit_of_work.commit(ChangeSet([deleted], [event])):
                break
        self.live.expire()

    async def enable(self, by: Authority, id: str) -> Webhook:
        by.require(Role.ADMIN)
        for _ in attempts():
            webhook = await self.get(by, id)
            if not webhook.disabled_at:
                break
            event = Event(EventType.WEBHOOK_ENABLED, utcnow(), by.source, details={"webhook": id})
            enabled = put(WEBHOOKS, webhook, webhook._replace(disabled_at=None))
            if await self._unit_of_work.commit(ChangeSet([enabled], [event])):
                # As for a new one.
                await asyncio.sleep(FRESH_SECONDS)
        return webhook

    async def disable(self, webhook: Webhook) -> None:
        """For a receiver that wants no more. It does nothing if the webhook has changed since it was read."""
        now = utcnow()
        disabled = put(WEBHOOKS, webhook, webhook._replace(disabled_at=now))
        event = Event(EventType.WEBHOOK_DISABLED, now, SENDER, details={"webhook": webhook.id})
        await self._unit_of_work.commit(ChangeSet([disabled], [event]))
        self.live.expire()

    async def all(self, by: Authority) -> list[Webhook]:
        by.require(Role.ADMIN)
        return list((await self.live.fresh()).values())

    async def get(self, by: Authority, id: str) -> Webhook:
        by.require(Role.ADMIN)
        if webhook := (await self.live.fresh()).get(id):
            return webhook
        raise Refusal(Code.NOT_FOUND, "There is no such webhook.")

    async def find(self, id: str) -> Webhook | None:
        """The webhook for a sender to post to, or None if it was deleted."""
        return (await self.live.get()).get(id) or (await self.live.fresh()).get(id)

    async def _load(self) -> dict[str, Webhook]:
        live = sa.select(WEBHOOKS).where(WEBHOOKS.c.deleted_at.is_(None)).order_by(WEBHOOKS.c.id)
        return {row["id"]: Webhook(**row) for row in await self._database.rows(live)}
