"""Drops what an ended call said, and keeps that it happened.

The row stays, with its digests, so the same call submitted again is still known and never runs.
The database drops the events' payloads in the commit that adds `call.erased`.
"""

import asyncio
import secrets
from datetime import datetime, timedelta
from typing import NamedTuple

from app.calls.approvers.rejections import Rejections
from app.calls.call import Call
from app.calls.run_lease import run_key
from app.calls.sensitive import erased_values
from app.calls.store import SIZES, CallStore
from app.calls.transitions.change import CallChange
from app.db.database import Database, attempts
from app.erasure.report import Kept, Obstacle
from app.erasure.run_data import RunData, erasing, obstacle_of
from app.erasure.settings import RetentionSettings
from app.errors import Code, Refusal
from app.events import CLOCK, EventType, Source
from app.identity.principal import Actor
from app.identity.sent_forms import SentForms
from app.models import CALLS
from app.models.principals import Role
from app.policy.captions.caption import caption_hash, parts_of, without_facts
from app.values.fields import Command, Text
from app.values.pages import in_batches
from app.values.times import ago, rfc3339, utcnow

SWEEP_SECONDS = 60
SWEEP_BATCH = 50
IDS_A_QUERY = 500


class Erase(Command):
    reason: Text
    """Stays in the log for good, so it should not repeat what is being erased."""


class Erased(NamedTuple):
    call: Call
    kept: list[Kept]
    """What else quotes it, and cannot be erased yet."""


class Erasure:
    def __init__(
        self,
        database: Database,
        store: CallStore,
        runs: RunData,
        forms: SentForms,
        settings: RetentionSettings,
    ) -> None:
        self._database = database
        self._store = store
        self._runs = runs
        self._forms = forms
        self.settings = settings
        self.sweep_seconds = min(SWEEP_SECONDS, max((settings.retention_days or 1) * 86_400, 0.5))
        self.repeats_of = Rejections(database, store, runs.digests).repeats_of
        """They hold a rejected call's arguments, and the reason for which it was rejected."""

    async def erase(self, actor: Actor, id: str, command: Erase) -> Erased:
        actor.require(Role.ADMIN)
        if not command.reason.strip():
            raise Refusal(Code.INVALID, "reason: must say why the call is erased")
        call, kept = await self._store.read(id, actor), []
        self._check(call)
        if open_run := obstacle_of(await self._runs.find(run_key(call.agent, call.run_id))):
            await self._runs.note_for_later(run_key(call.agent, call.run_id), call.on_behalf_of)
            kept.append(open_run)
        call = await self.erase_one(id, actor.source, command.reason)
        for repeat in await self._store.read_outlines(await self.repeats_of(call)):
            if obstacle := self.obstacle_of(repeat):
                kept.append(obstacle)
            else:
                await self.erase_one(repeat.id, actor.source, command.reason)
        await self.erase_forms()
        return Erased(call, kept)

    async def sweep(self) -> None:
        """Erases what had to wait, and the calls that ended longer ago than the retention setting."""
        await self._runs.sweep()
        await self.erase_forms()
        if not (days := self.settings.retention_days):
            return
        old = CALLS.c.finished_at < ago(timedelta(days=days))
        due = SIZES.where(old, CALLS.c.erased_at.is_(None)).order_by(CALLS.c.finished_at)
        reason = f"Calls are kept for {days:g} days."
        while rows := await self._database.rows(due.limit(SWEEP_BATCH)):
            for ids in in_batches(rows, SWEEP_BATCH):
                await asyncio.gather(*(self.erase_one(id, CLOCK, reason) for id in ids))

    async def erase_one(self, id: str, source: Source, reason: str) -> Call:
        """Checks nobody's rights. A repeat changes nothing, unless the call's run has ended since."""
        for _ in attempts():
            call, now = await self._store.read(id), utcnow()
            self._check(call)
            output = erasing(await self._runs.find(run_key(call.agent, call.run_id)))
            quoting = await self._captions_without(call, source, now)
            # Release 0.1.0 left the tool call's id.
            says_more = output or not call.erased_at or call.tool_call_id
            if not says_more and not quoting:
                break
            change = CallChange.of(call)
            if says_more:
                change = change.update(erased_at=call.erased_at or now, size=0, **erased_values(call))
                change = change.with_writes(*output).record(EventType.CALL_ERASED, now, source, reason=reason)
            # Whether it commits or not, the next round finds any caption that was stored meanwhile.
            await self._store.commit(change, together_with=quoting)
        return call

    async def erase_forms(self) -> None:
        """Drops what the console keeps of forms about erased calls. One can also come after the erasure."""
        forms = await self._forms.about_calls()
        ids, erased = sorted({id for calls in forms.values() for id in calls}), set[str]()
        for start in range(0, len(ids), IDS_A_QUERY):
            rows = await self._database.get_all(CALLS, ("id", "erased_at"), ids[start : start + IDS_A_QUERY])
            erased.update(id for id, erased_at in rows if erased_at)
        if quoting := [form for form, calls in forms.items() if not erased.isdisjoint(calls)]:
            await self._forms.erase(quoting)

    def obstacle_of(self, call: Call) -> Kept | None:
        where = call.agent, call.run_id, call.id
        if not call.ended:
            detail = f"The call is {call.status}. Only an ended one can be erased."
            return Kept(Obstacle.CALL_NOT_ENDED, detail, *where)
        days = self.settings.min_retention_days
        ended_at = call.finished_at or call.created_at
        until = ended_at + timedelta(days=days)
        if days and ago(timedelta(days=days)) < ended_at and not call.erased_at:
            detail = f"Calls must be kept for {days:g} days. This one can be erased from {rfc3339(until)}."
            return Kept(Obstacle.MINIMUM_RETENTION, detail, *where, until)
        return None

    async def _captions_without(self, lookup: Call, source: Source, now: datetime) -> list[CallChange]:
        """The changes that take out of other calls' captions what they derived from this one."""
        changes = []
        for call in await self._store.read_outlines(
            await self._store.using_as_fact(lookup, CALLS.c.caption.is_not(None))
        ):
            names = {name for name, id in (call.facts or {}).items() if id == lookup.id}
            if call.caption and any(names.intersection(part["facts"]) for part in parts_of(call.caption)):
                caption = without_facts(call.caption, names, secrets.token_hex(16))
                changes.append(
                    CallChange.of(call)
                    .update(caption=caption)
                    .record(
                        EventType.CALL_FACT_ERASED,
                        now,
                        source,
                        fact=lookup.id,
                        caption_sha256=caption_hash(caption),
                    )
                )
        return changes

    def _check(self, call: Call) -> None:
        if kept := self.obstacle_of(call):
            raise Refusal(Code.STATUS_CONFLICT, kept.detail, call)
