"""Paces the updates that nobody waits for, so that they leave some of Slack's allowance for clicks.

It hands a card on to the queue of updates and does not send it, so that no card has two updates in flight.
"""

import sqlalchemy as sa

from app.calls.call import UNCLAIMED
from app.channels.slack.outgoing import jobs
from app.channels.slack.outgoing.posted_cards import PostedCards, fingerprint
from app.channels.slack.stopping.deliveries import REDRAWS
from app.channels.slack.stopping.floods import PREFIX, PostedFloods
from app.channels.slack.tables import SLACK_CARDS
from app.core import Core
from app.models import CALLS
from app.notifications.bursts import URGENT
from app.notifications.floods import Flood
from app.notifications.notices import RETRY_SCHEDULE
from app.outbox.delivery import Delivery
from app.outbox.sender import Outcome, Sent, Skipped


class Tidier:
    # Slack allows about 50 updates a minute.
    pace = 2.0
    parallel = 1
    schedule = RETRY_SCHEDULE

    def __init__(self, core: Core, cards: PostedCards, floods: PostedFloods) -> None:
        self._core = core
        self._cards = cards
        self._floods = floods

    async def send(self, delivery: Delivery) -> Outcome:
        if delivery.destination == REDRAWS:
            return await self._redraw(delivery)
        if delivery.subject.startswith(PREFIX):
            return await self._floods.update(delivery.subject)
        if not (posted := await self._cards.of(delivery.subject)):
            return Skipped("The call has no card.")
        shown = fingerprint(await self._cards.render(await self._core.call_store.read(delivery.subject)))
        if all(card.shown == shown for card in posted):
            return Skipped("Its cards are up to date.")
        await self._cards.commit(jobs.update(delivery.subject, "@tidying"))
        return Sent("Queued its update.")

    async def _redraw(self, delivery: Delivery) -> Outcome:
        """Queues an update for each open call's card that a pause covers, or that is one agent's."""
        with_cards = sa.select(CALLS.c.id, CALLS.c.agent, CALLS.c.tool).where(
            CALLS.c.status.in_(UNCLAIMED),
            sa.exists().where(SLACK_CARDS.c.call == CALLS.c.id),
        )
        rows = await self._core.database.rows(with_cards.order_by(CALLS.c.id.desc()))
        if name := delivery.body.get("agent"):
            ids = [row["id"] for row in rows if row["agent"] == name]
            if (agent := (await self._core.principals.directory.get()).named(name)) and not agent.disabled:
                await self._floods.request_cards(Flood(name))
        else:
            pause = await self._core.pauses.find(delivery.body["pause"])
            ids = [row["id"] for row in rows if pause.covers(row["agent"], row["tool"])]
        await self._cards.commit(
            *((jobs.update if n < URGENT else jobs.tidy)(id, "@stops") for n, id in enumerate(ids))
        )
        return Sent(f"Queued {len(ids):,} updates.")
