"""Slack as a channel. While it is off, neither slack_sdk nor aiohttp is even imported."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from app.audit.notes import Head
from app.calls.call import Call
from app.channels.slack.incoming import replays
from app.channels.slack.outgoing import jobs
from app.channels.slack.outgoing.posted_cards import PostedCards
from app.channels.slack.outgoing.subscriber import CardSubscriber
from app.channels.slack.settings import SlackSettings
from app.channels.slack.signed_actions import ActionSigner
from app.channels.slack.stopping.deliveries import deliveries_for, places_for_admins, stops_in
from app.config import load_settings
from app.core import Core
from app.db.writes import Append
from app.events import Event
from app.loops import Loop
from app.notifications.alarms import alarms_in
from app.notifications.catching_up import CatchUp
from app.notifications.channel import Channel
from app.outbox.sender import Sender

FORGET_SECONDS = 600


class SlackChannel(Channel):
    def __init__(self, core: Core, settings: SlackSettings) -> None:
        from app.channels.slack.incoming.clicks import Clicks
        from app.channels.slack.incoming.home import Home
        from app.channels.slack.incoming.members import Members
        from app.channels.slack.incoming.signed_requests import SignedRequests
        from app.channels.slack.incoming.socket_mode import SocketMode
        from app.channels.slack.outgoing.alarms import AlarmPoster
        from app.channels.slack.outgoing.finding import Finder
        from app.channels.slack.outgoing.posting import Poster
        from app.channels.slack.outgoing.routing import Router
        from app.channels.slack.outgoing.updating import Updater
        from app.channels.slack.stopping.clicks import StopClicks
        from app.channels.slack.stopping.floods import WATCH_SECONDS, PostedFloods
        from app.channels.slack.stopping.posting import Screen
        from app.channels.slack.stopping.tidying import Tidier
        from app.channels.slack.web_api import WebApi

        self._settings = settings
        self._database = core.database
        self._directory = core.principals.directory
        api = WebApi(settings)
        # All replicas share the digest key. No tool has an empty name, so no agent can be shown this digest.
        signer = ActionSigner(core.digests.of_call("", {}).encode())
        cards = PostedCards(core, signer)
        members = Members(core.principals, api, settings.slack_link_by_email)
        self._subscriber = CardSubscriber(settings, cards)
        floods = PostedFloods(core, api, cards, self._subscriber, signer)
        home = Home(core, api, members, signer)
        self.clicks = Clicks(core, api, members, cards, signer, StopClicks(core, floods), home)
        secret = settings.slack_signing_secret
        self.signed_requests = SignedRequests(secret.get_secret_value()) if secret else None
        finder, router = Finder(api, cards), Router(core, settings, cards)
        self._senders: dict[str, Sender] = {
            jobs.POSTS: Screen(Poster(core, api, cards, finder, router), core, api, floods, router, signer),
            jobs.TIDYING: Tidier(core, cards, floods),
            jobs.UPDATES: Updater(core, api, cards),
            jobs.ROUTING: router,
            jobs.FINDING: finder,
            jobs.ALARMS: AlarmPoster(core, api),
        }
        self._loops = [
            Loop("forgetting Slack clicks", lambda: replays.forget_old(core.database), FORGET_SECONDS),
            CatchUp(self, core.call_store, core.unit_of_work).loop(),
            Loop("counting floods for Slack", floods.watch, WATCH_SECONDS),
        ]
        if token := settings.slack_app_token:
            socket = SocketMode(api, token.get_secret_value(), self.clicks.handle)
            self._loops.append(Loop("Slack's Socket Mode", socket.run))

    async def deliveries(self, events: Sequence[Event]) -> Sequence[Append]:
        rows = [*await self._subscriber.deliveries(events)]
        for event in stops_in(events):
            rows += deliveries_for(event, self._settings, await self._directory.get())
        for alarm in await alarms_in(events, self._database):
            places = places_for_admins(self._settings, await self._directory.get())
            rows += [alarm.delivery(jobs.ALARMS, place) for place in places]
        return rows

    async def head_deliveries(self, head: Head, at: datetime) -> Sequence[Append]:
        channel = self._settings.slack_heads_channel
        return [jobs.head(head.note, channel)] if channel else []

    def renewals(self, waiting: Sequence[Call]) -> Sequence[Append]:
        return [jobs.update(call.id, "@keys") for call in waiting]

    def senders(self) -> Mapping[str, Sender]:
        return self._senders

    def loops(self) -> Sequence[Loop]:
        return self._loops


def open_channel(core: Core) -> Channel | None:
    settings = load_settings(SlackSettings)
    return SlackChannel(core, settings) if settings.is_on() else None
