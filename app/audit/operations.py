"""What auditors and admins can read of the sealed log. Each export is itself an event in it."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from typing import Any, NamedTuple

from app.audit.archived import with_archived
from app.audit.evidence import EvidenceFiles
from app.audit.notes import Head
from app.audit.report.archive import Heading, LogSource, Report, ReportQuery
from app.audit.sealed_events import BATCH, Exported, SealedEvent, masked_now
from app.audit.sealed_log import SealedLog
from app.audit.tree import Damaged
from app.audit.withholding import Withholding
from app.audit.witnessing.witnesses import Witnesses
from app.calls.masking import Masking
from app.calls.store import CallStore
from app.db.cached import Cached
from app.db.database import Database
from app.errors import Code, Refusal
from app.events import Event, EventType
from app.identity.directory import Directory
from app.identity.principal import Actor
from app.models import EVENTS
from app.models.principals import Role
from app.unit_of_work import ChangeSet, UnitOfWork
from app.values.times import rfc3339, utcnow

READERS = (Role.AUDITOR, Role.ADMIN)


class EventFilter(NamedTuple):
    type: EventType | None = None
    actor: str | None = None


class SignedHead(NamedTuple):
    head: Head
    verifier_key: str


class AuditLog:
    def __init__(
        self,
        url: str,
        database: Database,
        unit_of_work: UnitOfWork,
        log: SealedLog,
        witnesses: Witnesses,
        calls: CallStore,
        masking: Masking,
        directory: Cached[Directory],
        spread_redactions: Callable[[], Awaitable[None]],
    ) -> None:
        self._spread_redactions = spread_redactions
        self._withholding = withholding = Withholding(database, masking)
        self._url = url
        self._database = database
        self._unit_of_work = unit_of_work
        self._log = log
        self._witnesses = witnesses
        self._calls = calls
        self._evidence = EvidenceFiles(log, witnesses, withholding, calls, masking)
        self._masking = masking
        self._directory = directory

    async def events(
        self, actor: Actor, wanted: EventFilter, after: int, limit: int, wait: float
    ) -> tuple[list[SealedEvent], bool]:
        """The next events past the index `after`, and whether more may be sealed already."""
        actor.require(*READERS)
        actor.require_all_agents()
        conditions = []
        if wanted.type:
            conditions.append(EVENTS.c.type == wanted.type.value)
        if wanted.actor:
            principal = (await self._directory.get()).named(wanted.actor)
            conditions.append(EVENTS.c.actor == (principal.name if principal else wanted.actor))
        await self._log.sealer.seal()
        found, more = await self._log.page(after, conditions, limit, wait)
        return [await masked_now(self._masking, event) for event in found], more

    async def verifier_key(self, actor: Actor) -> str:
        actor.require(*READERS)
        # The key is still given when the log is damaged, which is when it is needed most.
        with suppress(Damaged):
            await self._log.sealer.stored_head()
        return self._log.signer.verifier_key

    async def head(self, actor: Actor) -> Head:
        """A head that covers every change acknowledged so far, with the witnesses' cosignatures."""
        actor.require(*READERS)
        return await self._newest_head()

    def last_seen_head(self, actor: Actor) -> SignedHead:
        """The newest head that this process has seen. It reads nothing, so it cannot fail or wait."""
        actor.require(*READERS)
        return SignedHead(self._log.sealer.head, self._log.signer.verifier_key)

    async def export(self, actor: Actor, start: int, stop: int | None) -> AsyncIterator[list[Exported]]:
        """Records the export, and returns its events in batches."""
        actor.require(*READERS)
        actor.require_all_agents()
        await self._spread_redactions()
        # The log is still given when it cannot be sealed, as far as it was.
        with suppress(Refusal):
            await self._log.sealer.seal()
        indexes = range(start, await self._log.size(stop, "to"))
        if indexes.start > indexes.stop:
            raise Refusal(Code.INVALID, f"from: must not be more than to, {indexes.stop}")
        await self._record_export(actor, {"from": indexes.start, "to": indexes.stop})
        return self._exported(indexes)

    async def report(self, actor: Actor, query: ReportQuery) -> Report:
        """Records the export, and returns the report for that period, which is yet to be written."""
        actor.require(*READERS)
        actor.require_all_agents()
        now = utcnow()
        since, until = query.since, min(query.until or now, now)
        if since >= until:
            raise Refusal(Code.INVALID, "since: must be before until, and in the past")
        # Deadlines that have passed are applied first, so that statuses are true.
        await self._calls.sweep()
        await self._record_export(actor, {"report": {"since": rfc3339(since), "until": rfc3339(until)}})
        # A damaged log is refused here, before the reply has begun.
        await self._log.sealer.seal()
        source = LogSource(self._newest_head, self._exported, self._key_of, self._witnesses.all)
        return Report(source, Heading(since, until, now, actor.name, self._url))

    async def inclusion(self, actor: Actor, index: int, size: int | None) -> list[str]:
        actor.require(*READERS)
        return await self._log.inclusion(index, await self._log.size(size, "size"))

    async def consistency(self, actor: Actor, old: int, new: int | None) -> list[str]:
        actor.require(*READERS)
        return await self._log.consistency(old, await self._log.size(new, "to"))

    async def evidence(self, actor: Actor, id: str) -> dict[str, Any]:
        """One call's events, caption and look-ups, with their proofs and a head, for `sayso-verify`."""
        actor.require(*READERS)
        call = await self._calls.read_as(actor, id)
        evidence = await self._evidence.make(actor, call)
        lookups = {"lookups": [*evidence["lookups"]]} if evidence.get("lookups") else {}
        await self._record_export(actor, {"evidence": call.id, **lookups})
        return evidence

    async def _newest_head(self) -> Head:
        await self._spread_redactions()
        return await self._witnesses.cosigned_head()

    def _key_of(self, head: Head) -> str:
        return self._log.signer.in_era_of(head.note).verifier_key

    async def _exported(self, indexes: range) -> AsyncIterator[list[Exported]]:
        for start in indexes[::BATCH]:
            stop = min(start + BATCH, indexes.stop)
            async for batch in self._log.batches(range(start, stop)):
                covered = range(start, batch[-1].position + 1)
                start = covered.stop
                yield await with_archived(self._database, covered, await self._withholding.applied(batch))
            if start < stop:
                yield await with_archived(self._database, range(start, stop), [])

    async def _record_export(self, actor: Actor, details: dict[str, object]) -> None:
        event = Event(EventType.AUDIT_EXPORTED, utcnow(), actor.source, details=details)
        await self._unit_of_work.commit(ChangeSet(events=[event]))
