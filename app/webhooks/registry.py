"""The webhooks that exist: an admin's verbs, and the deliveries that each event calls for."""

import asyncio
import base64
import hmac
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from app.audit.events import Event, EventType, Source
from app.audit.notes import Head
from app.db.cached import FRESH_SECONDS, Cached
from app.db.database import Database, attempts
from app.db.writes import Append, put
from app.errors import Code, Refusal
from app.journal import Entry, Journal
from app.models.webhooks import WEBHOOKS
from app.outbox.delivery import enqueue
from app.values.ids import new_id
from app.values.times import utcnow
from app.webhooks.addresses import NOT_ALLOWED, Networks, may_reach
from app.webhooks.bodies import body, data_of
from app.webhooks.webhook import CHANNEL, HEAD, NewWebhook, Webhook

# Each adds a row to the commit of every event that it wants.
MAX_WEBHOOKS = 50


class Webhooks:
    """The callers of the verbs are admins."""

    def __init__(self, database: Database, journal: Journal, key: bytes, allowed: Networks) -> None:
        self._database = database
        self._journal = journal
        # The given key has another use, so it never signs an id itself.
        self._key = hmac.digest(key, b"sayso webhook secrets 1", "sha256")
        self.allowed = allowed
        self._live = Cached(database, sa.select(sa.func.sum(WEBHOOKS.c.version).label("sum")), self._load)

    def secret(self, id: str) -> str:
        return "whsec_" + base64.b64encode(hmac.digest(self._key, id.encode(), "sha256")).decode()

    async def create(self, by: Source, new: NewWebhook) -> Webhook:
        host = (new.url.host or "").strip("[]")
        # A name can come to mean another address, so only the sender's check protects. This one is a help.
        with suppress(ValueError):
            if not may_reach(host, self.allowed):
                raise Refusal(Code.INVALID, f"url: {NOT_ALLOWED}")
        if len(await self.all()) >= MAX_WEBHOOKS:
            raise Refusal(Code.INVALID, f"There can be at most {MAX_WEBHOOKS} webhooks. Delete one first.")
        now = utcnow()
        webhook = Webhook(new_id("webhook", now), 1, str(new.url), list(dict.fromkeys(new.events)), now)
        # A URL's path and query can be a credential, so the log gets only its host.
        facts = {"webhook": webhook.id, "host": host, "events": webhook.events}
        event = Event(EventType.WEBHOOK_CREATED, now, by, facts=facts)
        await self._journal.commit(Entry([put(WEBHOOKS, None, webhook)], [event]))
        # Outlasts every process's cache, so that no event after the reply is missed.
        await asyncio.sleep(FRESH_SECONDS)
        return webhook

    async def delete(self, by: Source, id: str) -> None:
        for _ in attempts():
            webhook, now = await self.get(id), utcnow()
            deleted = put(WEBHOOKS, webhook, webhook._replace(url="", deleted_at=now))
            event = Event(EventType.WEBHOOK_DELETED, now, by, facts={"webhook": id})
            if await self._journal.commit(Entry([deleted], [event])):
                break
        self._live.expire()

    async def all(self) -> list[Webhook]:
        return list((await self._live.fresh()).values())

    async def get(self, id: str) -> Webhook:
        if webhook := (await self._live.fresh()).get(id):
            return webhook
        raise Refusal(Code.NOT_FOUND, "There is no such webhook.")

    async def find(self, id: str) -> Webhook | None:
        """From the cache where it can be, for the sender."""
        return (await self._live.get()).get(id) or (await self._live.fresh()).get(id)

    async def deliveries(self, events: Sequence[Event]) -> Sequence[Append]:
        rows: list[Append] = []
        if events and (live := await self._live.get()):
            for event in events:
                if ids := [id for id, webhook in live.items() if webhook.wants(event.type)]:
                    rows += _rows(ids, event.type, event.at, data_of(event))
        return rows

    async def head_deliveries(self, head: Head, at: datetime) -> Sequence[Append]:
        ids = [webhook.id for webhook in await self.all() if webhook.wants(HEAD)]
        return _rows(ids, HEAD, at, {"size": head.size, "checkpoint": head.note})

    async def _load(self) -> dict[str, Webhook]:
        live = sa.select(WEBHOOKS).where(WEBHOOKS.c.deleted_at.is_(None)).order_by(WEBHOOKS.c.id)
        return {row["id"]: Webhook(**row) for row in await self._database.rows(live)}


def _rows(ids: Sequence[str], type: str, at: datetime, data: dict[str, Any]) -> list[Append]:
    subject = data.get("call") or data.get("run_id") or type
    party = data.get("agent") or data.get("actor") or type
    return [enqueue(CHANNEL, id, subject, body(type, at, data), party=party) for id in ids]
