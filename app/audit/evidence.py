"""Puts together one call's evidence file: its events, its caption and the look-ups behind its facts."""

from collections.abc import Sequence
from typing import Any

from app.audit.notes import Head
from app.audit.sealed_events import SealedEvent
from app.audit.sealed_log import SealedLog
from app.audit.withholding import Withholding
from app.audit.witnessing.witnesses import Witnesses
from app.calls.call import Call
from app.calls.masking import Masking
from app.calls.store import CallStore
from app.db.database import attempts
from app.errors import Code, Refusal
from app.identity.principal import Actor
from app.policy.facts.earlier_call import result_as_json
from app.policy.redaction import Redactor
from app.values.jsontext import to_text

PLAIN_FORMAT = "sayso-evidence/1"
"""For a call with no caption and no facts. The verifier of 0.1.0 reads only this, and allows no new field."""
FORMAT = "sayso-evidence/2"


class EvidenceFiles:
    def __init__(
        self,
        log: SealedLog,
        witnesses: Witnesses,
        withholding: Withholding,
        calls: CallStore,
        masking: Masking,
    ) -> None:
        self._log = log
        self._witnesses = witnesses
        self._withholding = withholding
        self._calls = calls
        self._masking = masking

    async def make(self, actor: Actor, call: Call) -> dict[str, Any]:
        """The file as `sayso-verify` reads it, for someone who may read the call."""
        for _ in attempts():
            events = await self._withholding.applied(await self._log.of_call(call.id))
            facts = _fact_ids(events)
            lookups = await self._lookups(actor, call, facts or [])
            # The row was read apart from its events, and an edit or an erasure may have come between.
            before, call = call, await self._calls.read(call.id)
            if (call.caption, call.digest, call.erased_at) == (
                before.caption,
                before.digest,
                before.erased_at,
            ):
                break
        head = await self._witnesses.cosigned_head()
        file = {"format": PLAIN_FORMAT, "call": call.id, "head": head.note}
        proven = await self._proven(events, head)
        if facts is None and not call.caption:
            return {**file, "events": proven}
        return {
            **file,
            "format": FORMAT,
            "events": proven,
            "caption": await self._caption(call),
            "lookups": {id: await self._proven(its, head) for id, its in lookups.items()},
        }

    async def _caption(self, call: Call) -> str | None:
        """The text whose hash the log holds. It is left out if masking would change it, and so its hash."""
        masked = await self._masking.masked(call)
        return to_text(call.caption) if call.caption and masked.caption == call.caption else None

    async def _lookups(self, actor: Actor, call: Call, ids: Sequence[str]) -> dict[str, list[SealedEvent]]:
        """The events of each look-up that the actor may read, and that would give no redacted value away."""
        # A look-up says what an erased call was about, and the call's secrets are no longer known.
        if call.erased_at:
            return {}
        found = {}
        own = await self._masking.redactor(call)
        for id in ids:
            try:
                lookup = await self._calls.read_as(actor, id)
            except Refusal as refusal:
                if refusal.code not in (Code.NOT_FOUND, Code.NOT_ELIGIBLE, Code.FORBIDDEN):
                    raise
                continue
            events = await self._log.of_call(id)
            redactors = filter(None, [own, await self._masking.redactor(lookup)])
            if not any(_reveals(event, redactor) for redactor in redactors for event in events):
                found[id] = events
        return found

    async def _proven(self, events: Sequence[SealedEvent], head: Head) -> list[dict[str, Any]]:
        return [
            each.exported() | {"hashes": await self._log.inclusion(each.position, head.size)}
            for each in events
        ]


def _fact_ids(events: Sequence[SealedEvent]) -> list[str] | None:
    """The calls that were facts at the submit, an edit or the claim. None if the call used no facts."""
    used = [facts for event in events if (facts := event.fields().get("facts"))]
    return [*dict.fromkeys(id for facts in used for id in facts.values() if id)] if used else None


def _reveals(event: SealedEvent, redactor: Redactor) -> bool:
    """Whether the payload holds one of the redactor's secrets, under any name. A proof needs it unchanged."""
    payload = event.fields()["payload"] or {}
    # A redacted path also reaches into a result that is JSON in text, once that is a fact.
    values = [*payload.values(), result_as_json(payload.get("result"))]
    return any(redactor.elsewhere(value) != value for value in values)
