"""Makes the presentation of a stored call."""

from collections.abc import Sequence
from dataclasses import replace

from app.calls.approvers.rejections import Rejections
from app.calls.call import Call
from app.calls.eligibility import lacks_people, no_such_call
from app.calls.masking import Masking
from app.calls.store import CallStore
from app.db.cached import Cached
from app.db.database import Database
from app.identity.directory import Directory
from app.identity.principal import Actor
from app.models.calls import CallStatus
from app.models.principals import Role
from app.presentation.facts import ShownFact
from app.presentation.presentation import Presentation, present
from app.presentation.stops import with_stops
from app.values.times import utcnow


class Presenter:
    def __init__(
        self, database: Database, calls: CallStore, directory: Cached[Directory], masking: Masking
    ) -> None:
        self._rejections = Rejections(database, calls, masking.digests)
        self._calls = calls
        self._directory = directory
        self._masking = masking

    async def for_person(self, actor: Actor, id: str) -> Presentation:
        """The call with its facts, and what this person can do. Refuses one who may not read it."""
        call = await self._calls.read_as(actor, id)
        [shown] = await self._present(actor, [call])
        shown = await self._in_full(call, shown)
        if await self._calls.is_only_a_fact_to(actor, call):
            # Leave to read a look-up does not pass on to that look-up's own facts.
            return replace(shown, fact_of=[one.id for one in await self._calls.asking_about(actor, call)])
        # Once a call is erased, nothing is left to say which of a look-up's values were its secrets.
        return (
            shown
            if call.erased_at
            else replace(shown, facts=await self._facts(actor, call, shown.call.facts or {}))
        )

    async def for_list(self, actor: Actor, ids: Sequence[str]) -> list[Presentation]:
        """As `for_person`, but without facts, so that one query reads them all."""
        calls = await self._calls.read_together(ids)
        if len(calls) < len(ids):
            raise no_such_call()
        for call in calls:
            await self._calls.check_may_read(actor, call)
        return await self._present(actor, calls)

    async def facts_of(self, actor: Actor, ids: Sequence[str]) -> dict[str, list[ShownFact]]:
        """The facts that `for_person` would give for each of these calls, by the call's id."""
        if actor.principal.has(Role.FRONTEND):
            return {}
        return {
            call.id: await self._facts(actor, call, call.facts or {})
            for call in await self._calls.read_together(ids)
            if not call.erased_at and not await self._calls.is_only_a_fact_to(actor, call)
        }

    async def for_message(self, call: Call) -> Presentation:
        """The call for a channel, which chooses who gets the message. It has no facts.

        `call` is unmasked, as the store gives it.
        """
        shown = await self._one(call, await self._masking.masked(call))
        shown = await self._in_full(call, shown)
        return (await self._with_rejections([call], [shown]))[0]

    async def _in_full(self, call: Call, shown: Presentation) -> Presentation:
        """Adds what would cost too much for each row of a list."""
        is_stuck = lacks_people(call, await self._directory.get(), utcnow())
        return replace(shown, settled_by=await self._calls.settler_of(call), lacks_people=is_stuck)

    async def _present(self, actor: Actor, calls: list[Call]) -> list[Presentation]:
        shown = [await self._one(call, await self._masking.shown_to(actor, call), actor) for call in calls]
        return shown if actor.principal.has(Role.FRONTEND) else await self._with_rejections(calls, shown)

    async def _one(self, call: Call, masked: Call, viewer: Actor | None = None) -> Presentation:
        directory, pauses = await self._directory.get(), await self._calls.pauses.in_force()
        return with_stops(present(call, masked, directory, viewer), pauses, directory)

    async def _with_rejections(self, calls: list[Call], shown: list[Presentation]) -> list[Presentation]:
        pending = [call for call in calls if call.status is CallStatus.PENDING]
        earlier = {
            call.id: await self._masking.masked(rejected)
            for call, rejected in zip(pending, await self._rejections.before(pending), strict=True)
            if rejected
        }
        return [replace(one, rejected_before=earlier.get(one.call.id)) for one in shown]

    async def _facts(self, actor: Actor, call: Call, ids: dict[str, str | None]) -> list[ShownFact]:
        lookups = {
            lookup.id: await self._masking.shown_as_fact(actor, lookup, call)
            for lookup in await self._calls.read_together([id for id in ids.values() if id])
        }
        return [ShownFact(name, lookups.get(id or "")) for name, id in ids.items()]
