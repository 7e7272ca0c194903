"""The cards that are in Slack, and what each should show now."""

import asyncio
import hashlib
from typing import NamedTuple

import sqlalchemy as sa

from app.calls.call import Call
from app.calls.eligibility import votes_needed
from app.core import Core
from app.db.writes import Write, put
from app.journal import Entry, Wake
from app.models.slack import SLACK_CARDS
from app.outbox.delivery import DELIVERIES_ADDED
from app.slack import jobs
from app.slack.blocks import Block
from app.slack.card import card
from app.slack.ticket import Tickets
from app.values.jsontext import to_bytes


class Posted(NamedTuple):
    id: str
    """Slack's channel id and the message's `ts`, with a colon between."""
    version: int
    call: str
    destination: str
    """The channel as the policy or the settings name it, or the member who got it directly."""
    shown: str
    """The `fingerprint` of what Slack last took."""

    @property
    def channel(self) -> str:
        return self.id.partition(":")[0]

    @property
    def ts(self) -> str:
        return self.id.partition(":")[2]


def fingerprint(message: Block) -> str:
    return hashlib.sha256(to_bytes(message)).hexdigest()


class Cards:
    def __init__(self, core: Core, tickets: Tickets) -> None:
        self._core = core
        self._tickets = tickets

    async def render(self, call: Call) -> Block:
        needed = votes_needed(call, await self._core.principals.directory.get())
        masked = await self._core.calls.masked(call)
        return await asyncio.to_thread(card, masked, needed, self._core.settings.url, self._tickets)

    async def of(self, call: str) -> list[Posted]:
        rows = await self._core.database.rows(sa.select(SLACK_CARDS).where(SLACK_CARDS.c.call == call))
        return [Posted(**row) for row in rows]

    async def add(self, call: str, destination: str, channel: str, ts: str, shown: str = "") -> None:
        """Does nothing for a known card. The update covers a change made while this one was on its way."""
        posted = Posted(f"{channel}:{ts}", 1, call, destination, shown)
        await self.commit(put(SLACK_CARDS, None, posted), jobs.update(call, "@posted"))

    async def mark(self, posted: Posted, shown: str) -> None:
        await self._core.database.commit([put(SLACK_CARDS, posted, posted._replace(shown=shown))])

    async def commit(self, *writes: Write) -> None:
        """For writes that include deliveries."""
        await self._core.journal.commit(Entry(writes, wakes=[Wake(DELIVERIES_ADDED, everywhere=False)]))
