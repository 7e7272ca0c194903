"""Slack as one part of the service. While it is off, neither slack_sdk nor aiohttp is even imported."""

from collections.abc import Sequence
from datetime import datetime

from app.audit.notes import Head
from app.config import load_settings
from app.core import Core
from app.db.writes import Append
from app.loops import Loop
from app.slack import jobs, replays
from app.slack.cards import Cards
from app.slack.settings import SlackSettings
from app.slack.subscriber import CardSubscriber
from app.slack.ticket import Tickets

FORGET_SECONDS = 600


class Slack:
    def __init__(self, core: Core, settings: SlackSettings) -> None:
        from app.slack.clicks import Clicks
        from app.slack.members import Members
        from app.slack.posting import Poster
        from app.slack.routing import Router
        from app.slack.signed_requests import SignedRequests
        from app.slack.socket_mode import SocketMode
        from app.slack.updating import Updater
        from app.slack.web_api import WebApi

        self.settings = settings
        api = WebApi(settings)
        # All replicas share the digest key. No tool has an empty name, so no agent can be shown this digest.
        tickets = Tickets(core.judge.digest("", {}).encode())
        cards = Cards(core, tickets)
        members = Members(core.principals, api, settings.slack_link_by_email)
        self.clicks = Clicks(core, api, members, cards, tickets)
        secret = settings.slack_signing_secret
        self.signed = SignedRequests(secret.get_secret_value()) if secret else None
        core.journal.subscribers.append(CardSubscriber(settings, cards))
        core.outbox.register(jobs.POSTS, Poster(core, api, cards))
        core.outbox.register(jobs.UPDATES, Updater(core, api, cards))
        core.outbox.register(jobs.ROUTING, Router(core, settings, cards))
        self.loops = [
            Loop("forgetting Slack clicks", lambda: replays.forget_old(core.database), FORGET_SECONDS)
        ]
        if token := settings.slack_app_token:
            socket = SocketMode(api, token.get_secret_value(), self.clicks.handle)
            self.loops.append(Loop("Slack's Socket Mode", socket.run))

    async def head_deliveries(self, head: Head, at: datetime) -> Sequence[Append]:
        channel = self.settings.slack_heads_channel
        return [jobs.head(head.note, channel)] if channel else []


def open_slack(core: Core) -> Slack | None:
    """None while Slack is off. The caller runs its `loops`."""
    settings = load_settings(SlackSettings)
    return Slack(core, settings) if settings.is_on() else None
