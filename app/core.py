"""The service's parts, put together.

The API, the console, the channels and local commands all work on a `Core`.
"""

from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import datetime
from typing import NamedTuple

from pydantic import SecretStr

from app.archives.catalog import Archives
from app.audit.announcer import Announcer
from app.audit.notes import Head
from app.audit.operations import AuditLog
from app.audit.sealed_log import SealedLog
from app.audit.sealer import SEAL_SECONDS
from app.audit.settings import LogSettings
from app.audit.witnessing.witnesses import Witnesses
from app.call_log.inbox import Inbox
from app.call_log.queries import CallQueries
from app.call_log.search.index import FOLLOW_SECONDS, SearchIndex
from app.calls.digests import NONE_RETIRED, Digests
from app.calls.evaluator import CallEvaluator
from app.calls.facts.index import FactIndex
from app.calls.masking import Masking
from app.calls.operations import Calls
from app.calls.store import CallStore
from app.clock_steps.timers import TICK_SECONDS, Timers
from app.config import Settings, load_settings
from app.continuity.guard import Continuity
from app.continuity.remembered import Memory
from app.continuity.roll import BEAT_SECONDS
from app.continuity.settings import FailoverSettings
from app.db import open_database
from app.db.database import Database
from app.db.migrate import migrate
from app.db.wakeups import ANNOUNCE_SECONDS, Wakeups
from app.db.writes import Append
from app.erasure import late_redactions
from app.erasure.operations import Erasure
from app.erasure.run_data import RunData
from app.erasure.settings import RetentionSettings
from app.erasure.subjects import SubjectErasure
from app.errors import StartError
from app.identity import key_uses, sent_forms
from app.identity.away import Absences
from app.identity.jwt import SigningKey
from app.identity.keyring import load_secret
from app.identity.operations import Principals
from app.identity.principal import Actor
from app.identity.retired_keys import Retired, read_retired
from app.identity.sessions import Sessions, SessionSettings
from app.identity.sso.operations import SingleSignOn
from app.identity.sso.rechecks import Rechecks
from app.identity.sso.settings import OidcSettings, ScimSettings
from app.loops import Loop
from app.notifications.channel import Channels
from app.notifications.floods import Floods
from app.outbox.delivery import DELIVERIES_ADDED
from app.outbox.outbox import Outbox
from app.pauses.operations import Pauses
from app.plugins import channel_modules
from app.policy.versions import Policies
from app.presentation.presenter import Presenter
from app.receipts.operations import Receipts
from app.runs.commands import CancelRun
from app.runs.operations import Runs
from app.runs.store import RunStore
from app.standing_approvals.operations import StandingApprovals
from app.stopping.operations import Stopping
from app.suggestions.operations import Suggestions
from app.traces.observer import Observer
from app.unit_of_work import UnitOfWork
from app.values.times import utcnow

SWEEP_SECONDS = 0.5


class Secrets(NamedTuple):
    digest: bytes
    receipt: bytes
    log: bytes
    retired: Retired = NONE_RETIRED


class Core:
    """Made by `open_core`, which also opens the channels."""

    def __init__(self, settings: Settings, database: Database, secrets: Secrets) -> None:
        # Machinery. None of it checks who asks, so nothing that it gives may go straight to a caller.
        self.settings = settings
        self.secrets = secrets
        self.database = database
        self.wakeups = wakeups = Wakeups(database)
        self.outbox = Outbox(database, wakeups)
        self.channels = Channels(self.outbox)
        self.unit_of_work = unit_of_work = UnitOfWork(database, wakeups, self.channels.deliveries)
        self.digests = digests = Digests(secrets.digest, secrets.retired)
        self.sealed_log = SealedLog(database, wakeups, secrets.log)
        self._log_settings = log_settings = load_settings(LogSettings)
        self.witnesses = Witnesses(self.sealed_log, log_settings.witnesses)
        self._announcer = Announcer(
            database, self.sealed_log.sealer, log_settings.head_interval_seconds, self._head_deliveries
        )
        self.continuity = Continuity(
            load_settings(FailoverSettings),
            database,
            unit_of_work,
            self.sealed_log.sealer,
            Memory(settings.data_dir),
        )

        # Who is asking.
        self.principals = Principals(database, unit_of_work)
        directory = self.principals.directory
        self.away = Absences(unit_of_work, directory)
        self.sso = SingleSignOn(
            load_settings(OidcSettings), load_settings(ScimSettings), database, self.principals
        )
        rechecks = Rechecks(database, self.sso)
        self.sessions = Sessions(load_settings(SessionSettings), database, unit_of_work, directory, rechecks)
        self.sent_forms = sent_forms.SentForms(database, secrets.digest)

        # The policy, and the stores of calls and runs. The stores give rows unmasked, to anyone.
        self.policies = policies = Policies(database, unit_of_work, directory)
        fact_index = FactIndex(policies, digests.of)
        self.pauses = Pauses(database, unit_of_work, wakeups, directory)
        self.floods = Floods(database, settings.flood_calls)
        self.archives = Archives(database)
        self.call_store = call_store = CallStore(
            database, unit_of_work, wakeups, fact_index, directory, self.pauses, policies, self.archives
        )
        self.run_store = RunStore(database, unit_of_work, wakeups, call_store)
        self.masking = masking = Masking(policies, digests, call_store)
        self._late_redactions = late_redactions.LateRedactions(database, call_store, policies)
        self.search_index = SearchIndex(database, digests, self.sealed_log.sealer.seal)
        evaluator = CallEvaluator(settings, database, call_store, fact_index, digests, directory)

        # Operations. Each takes the actor, and checks what that actor may do.
        self.standing_approvals = StandingApprovals(database, unit_of_work, call_store, directory, policies)
        self.calls = Calls(
            settings,
            database,
            unit_of_work,
            call_store,
            directory,
            policies,
            evaluator,
            masking,
            self.standing_approvals,
            self.continuity,
        )
        self.presenter = Presenter(database, call_store, directory, masking)
        self.call_queries = CallQueries(database, call_store, directory, masking, self.search_index)
        self.inbox = Inbox(database, self.call_queries)
        self.runs = Runs(
            settings, database, wakeups, self.run_store, call_store, directory, self.standing_approvals
        )
        self.stopping = Stopping(
            unit_of_work, call_store, self.calls, self.call_queries, self.standing_approvals
        )
        self.receipts = Receipts(call_store, SigningKey(secrets.receipt), settings.url)
        self.audit_log = AuditLog(
            settings.url,
            database,
            unit_of_work,
            self.sealed_log,
            self.witnesses,
            call_store,
            masking,
            directory,
            self._late_redactions.spread,
        )
        run_data = RunData(database, unit_of_work, digests)
        self.erasure = Erasure(
            database, call_store, run_data, self.sent_forms, load_settings(RetentionSettings)
        )
        self.subject_erasure = SubjectErasure(
            database, call_store, directory, self.erasure, run_data, self._cancel_run
        )
        self.observer = Observer(database, call_store, policies, evaluator)
        self.suggestions = Suggestions(database, policies)
        self.deliveries = self.outbox.records
        self.timers = Timers(database, call_store, self.run_store, self.standing_approvals, self.sessions)

    def loops(self) -> list[Loop]:
        """The background work. Every serving process runs all of it, and none of it needs a leader."""
        return [
            Loop("looking for lost writes", self.continuity.check, BEAT_SECONDS),
            Loop("announcing", self.wakeups.announce, ANNOUNCE_SECONDS),
            Loop("listening", self.wakeups.listen),
            Loop("polling", self.wakeups.poll, self.database.poll_seconds),
            Loop("watching tables grow", self.database.notice_growth, 1),
            Loop("sweeping calls", self.call_store.sweep, SWEEP_SECONDS),
            Loop("sweeping runs", self.run_store.sweep, SWEEP_SECONDS),
            Loop("timing what began in the future", self.timers.tick, TICK_SECONDS),
            Loop("watching pauses", self.pauses.wake_runs, 0.25),
            Loop("delivering", self.outbox.run),
            Loop("sealing", self.sealed_log.sealer.keep_up, SEAL_SECONDS),
            Loop(
                "asking witnesses", self.witnesses.cosigned_head, self._log_settings.witness_interval_seconds
            ),
            Loop("indexing calls", self.search_index.follow, FOLLOW_SECONDS),
            Loop("sending heads", self._send_head, self._announcer.check_seconds),
            Loop("dropping failed runs' state", self.run_store.drop_old_states, 60),
            Loop("storing keys' last uses", self.principals.key_uses.store, key_uses.STORE_SECONDS),
            Loop("forgetting sent forms", self.sent_forms.sweep, sent_forms.SWEEP_SECONDS),
            Loop("spreading redactions", self._late_redactions.spread, late_redactions.EVERY_SECONDS),
            Loop("erasing old calls", self.erasure.sweep, self.erasure.sweep_seconds),
            *self.channels.loops(),
        ]

    async def _head_deliveries(self, _: Head, at: datetime) -> Sequence[Append]:
        return await self.channels.head_deliveries(await self.witnesses.cosigned_head(), at)

    async def _cancel_run(self, actor: Actor, agent: str, run_id: str, reason: str) -> None:
        await self.runs.cancel(actor, run_id, CancelRun(agent=agent, reason=reason))

    async def _send_head(self) -> None:
        if await self._announcer.announce(utcnow()):
            self.wakeups.wake(DELIVERIES_ADDED)


def make_data_dir(settings: Settings) -> None:
    try:
        settings.data_dir.mkdir(0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StartError(f"SAYSO_DATA_DIR: cannot make {settings.data_dir}: {error.strerror}") from error


async def prepare_database(settings: Settings) -> None:
    database = open_database(settings)
    try:
        migrate(database)
    finally:
        await database.close()


def given_keys(settings: Settings) -> dict[str, SecretStr | None]:
    """Each of the server's keys by its name, if it is in a variable."""
    return {
        "digest": settings.digest_key,
        "receipt": settings.receipt_key,
        "log": load_settings(LogSettings).log_key,
    }


@asynccontextmanager
async def open_core(settings: Settings, secrets: Secrets | None = None) -> AsyncIterator[Core]:
    """Opens a database that is migrated already. Only a command that replaces keys gives `secrets`.

    Servers and commands all come through here, so a change reaches the same channels whichever of them makes
    it.
    """
    async with AsyncExitStack() as stack:
        database = open_database(settings)
        stack.push_async_callback(database.close)
        if secrets is None:
            digest, receipt, log = [
                await load_secret(database, settings, *each) for each in given_keys(settings).items()
            ]
            secrets = Secrets(digest, receipt, log, await read_retired(database, digest))
        core = Core(settings, database, secrets)
        stack.push_async_callback(core.channels.close)
        stack.push_async_callback(core.witnesses.close)
        for module in channel_modules("channel").values():
            if channel := module.open_channel(core):
                core.channels.add(channel)
        yield core
