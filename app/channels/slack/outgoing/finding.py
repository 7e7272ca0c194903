"""Finds the cards that Slack took without our hearing of it, by the metadata that each card carries.

It needs the scopes for reading history. Without them, such a card is taken up at its first click.
"""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from app.channels.slack.outgoing.posted_cards import PostedCards
from app.channels.slack.web_api import SlackFailure, WebApi
from app.notifications.notices import RETRY_SCHEDULE
from app.outbox.delivery import Delivery
from app.outbox.sender import Hold, Outcome, Retry, Sent, Skipped
from app.values.ids import time_of
from app.values.times import is_in_future, utcnow

EVENT_TYPE = "sayso_card"
PAGE = 200
MAX_PAGES = 10
# For the difference between Slack's clock and ours.
MARGIN_SECONDS = 60


def metadata(call: str) -> dict[str, Any]:
    return {"event_type": EVENT_TYPE, "event_payload": {"call": call}}


class Finder:
    # Slack allows about 50 reads of history a minute.
    pace = 1.2
    parallel = 1
    schedule = RETRY_SCHEDULE

    def __init__(self, api: WebApi, cards: PostedCards) -> None:
        self._api = api
        self._cards = cards
        self._bot: str | None = None

    async def send(self, delivery: Delivery) -> Outcome:
        try:
            count = await self.find(delivery.subject, delivery.body["destination"], delivery.body["post"])
        except SlackFailure as failure:
            if isinstance(failure.outcome, Hold | Retry):
                return failure.outcome
            return Skipped(f"Sayso cannot look for a lost card. {failure}")
        return Sent(f"Took up {count} lost cards." if count else "No card was lost.")

    async def find(self, call: str, destination: str, post: str) -> int:
        """Takes up the call's unknown cards, and counts them.

        It reads back as far as the delivery `post`, and always a whole page, since our clock may be ahead.
        """
        known = await self._cards.of(call)
        channel = next((card.channel for card in known if card.destination == destination), destination)
        if channel.startswith(("U", "W")):
            channel = (await self._api.write("conversations.open", users=channel))["channel"]["id"]
        # The post's own time says nothing if its clock was ahead.
        since = utcnow() - timedelta(hours=1) if is_in_future(time_of(post)) else time_of(post)
        oldest = since.timestamp() - MARGIN_SECONDS
        query = {"limit": str(PAGE)}
        count = 0
        for _ in range(MAX_PAGES):
            page = await self._api.read(
                "conversations.history", channel=channel, include_all_metadata="true", **query
            )
            for message in page["messages"]:
                is_known = any((card.channel, card.ts) == (channel, message["ts"]) for card in known)
                if not is_known and await self._is_card_of(message, call):
                    await self._cards.add(call, destination, channel, message["ts"])
                    count += 1
            cursor = page.get("response_metadata", {}).get("next_cursor")
            if not cursor or any(float(one["ts"]) < oldest for one in page["messages"]):
                break
            query["cursor"] = cursor
        return count

    async def _is_card_of(self, message: Mapping[str, Any], call: str) -> bool:
        """Any app can post the same metadata, and its message must not take the place of our card."""
        given = message.get("metadata") or {}
        if (given.get("event_type"), (given.get("event_payload") or {}).get("call")) != (EVENT_TYPE, call):
            return False
        self._bot = self._bot or (await self._api.write("auth.test"))["bot_id"]
        return bool(message.get("bot_id") == self._bot)
