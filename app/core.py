"""The service's parts, put together. Every channel is given this, and uses its verbs."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from typing import NamedTuple

from app.audit.log import Log
from app.audit.sealer import SEAL_SECONDS
from app.audit.settings import LogSettings
from app.calls.erasure import Erasure
from app.calls.grants import Grants
from app.calls.judge import Judge
from app.calls.log import CallLog
from app.calls.store import CallStore
from app.calls.verbs import Calls
from app.config import Settings, load_settings
from app.db import open_database
from app.db.database import Database
from app.db.migrate import migrate
from app.db.wakeups import Wakeups
from app.identity.jwt import SigningKey
from app.identity.keyring import load_secret
from app.identity.oidc import SingleSignOn
from app.identity.oidc_settings import OidcSettings
from app.identity.sessions import Sessions, SessionSettings
from app.identity.verbs import Principals
from app.journal import Journal
from app.loops import Loop
from app.outbox.delivery import DELIVERIES_ADDED
from app.outbox.outbox import Outbox
from app.policy.versions import Policies
from app.runs.store import RunStore
from app.runs.verbs import Runs
from app.telemetry import export
from app.telemetry.observer import Observer
from app.values.times import utcnow
from app.webhooks import webhook
from app.webhooks.registry import Webhooks
from app.webhooks.sender import WebhookSender
from app.webhooks.settings import WebhookSettings

SWEEP_SECONDS = 0.5


class Secrets(NamedTuple):
    digest: bytes
    receipt: bytes
    log: bytes


class Core:
    def __init__(self, settings: Settings, database: Database, secrets: Secrets) -> None:
        self.settings = settings
        self.database = database
        self.wakeups = wakeups = Wakeups(database)
        self.journal = journal = Journal(database, wakeups)
        self.outbox = Outbox(database, wakeups)
        self.principals = Principals(database, journal)
        self.sessions = Sessions(load_settings(SessionSettings), database, journal, self.principals.directory)
        self.sso = SingleSignOn(load_settings(OidcSettings), database, self.principals)
        self.policies = Policies(database, journal)
        self.judge = Judge(settings, secrets.digest)
        self.receipt_key = SigningKey(secrets.receipt)
        self.audit = Log(database, wakeups, secrets.log, load_settings(LogSettings))
        self.call_store = calls = CallStore(database, journal, wakeups)
        self.run_store = runs = RunStore(database, journal, wakeups, calls)
        self.grants = Grants(database, journal, calls)
        self.calls = Calls(settings, database, calls, self.principals, self.policies, self.judge, self.grants)
        self.log = CallLog(database, calls, self.principals)
        self.runs = Runs(settings, database, wakeups, runs, calls)
        self.erasure = Erasure(database, calls, self.audit.settings)
        self.observer = Observer(database, calls, self.policies, self.judge)
        self._export = export.Export(database, wakeups, self.audit.sealer)
        self.outbox.register(export.CHANNEL, self._export)
        # Here and not with the other channels, so that a change made by a command reaches webhooks too.
        allowed = load_settings(WebhookSettings).webhook_allowed_networks
        self.webhooks = Webhooks(database, journal, secrets.digest, allowed)
        self.webhook_sender = WebhookSender(self.webhooks)
        self.outbox.register(webhook.CHANNEL, self.webhook_sender)
        journal.subscribers.append(self.webhooks)
        self.audit.announcer.channels.append(self.webhooks)

    def loops(self) -> list[Loop]:
        """Every process runs all of these. None needs a leader."""
        return [
            Loop("announcing", self.wakeups.announce),
            Loop("listening", self.wakeups.listen),
            Loop("polling", self.wakeups.poll, self.database.poll_seconds),
            Loop("watching tables grow", self.database.notice_growth, 1),
            Loop("sweeping calls", self.call_store.sweep, SWEEP_SECONDS),
            Loop("sweeping runs", self.run_store.sweep, SWEEP_SECONDS),
            Loop("delivering", self.outbox.run),
            Loop("sealing", self.audit.sealer.keep_up, SEAL_SECONDS),
            Loop("sending heads", self._send_head, self.audit.announcer.check_seconds),
            Loop("erasing old calls", self.erasure.sweep, self.erasure.sweep_seconds),
            *self._export.loops(),
        ]

    async def _send_head(self) -> None:
        if await self.audit.announcer.announce(utcnow()):
            self.wakeups.wake(DELIVERIES_ADDED)


async def prepare_database(settings: Settings) -> None:
    database = open_database(settings)
    try:
        migrate(database)
    finally:
        await database.close()


@asynccontextmanager
async def open_core(settings: Settings) -> AsyncIterator[Core]:
    """On a database that is migrated already."""
    database = open_database(settings)
    try:
        secrets = Secrets(
            await load_secret(database, settings, "digest", settings.digest_key),
            await load_secret(database, settings, "receipt", settings.receipt_key),
            await load_secret(database, settings, "log", load_settings(LogSettings).log_key),
        )
        core = Core(settings, database, secrets)
        async with aclosing(core.webhook_sender):
            yield core
    finally:
        await database.close()
