"""Brings a newly published redaction to the calls that have not ended, and so to their cards."""

import time
from collections.abc import Sequence

import sqlalchemy as sa

from app.calls.call import NEXT, Call
from app.calls.store import SWEEP_BATCH, CallStore
from app.calls.transitions.change import CallChange
from app.calls.transitions.redaction import take_on_lookups_redactions
from app.db.cached import FRESH_SECONDS
from app.db.database import Database
from app.db.writes import Row
from app.models import CALLS
from app.policy.policy import Policy
from app.policy.versions import Policies
from app.values.times import utcnow

EVERY_SECONDS = 1.0
LAG_SECONDS = 4 * FRESH_SECONDS
"""For so long, another process may still store a call that it judged by the version before."""

_IS_OPEN = CALLS.c.status.in_([*NEXT])


class LateRedactions:
    def __init__(self, database: Database, store: CallStore, policies: Policies) -> None:
        self._database = database
        self._store = store
        self._policies = policies
        self._version, self._seen_at, self._is_done = 0, 0.0, True

    async def spread(self) -> None:
        """Reads no call unless a policy has just been published, or the process has just started."""
        policy, now = await self._policies.current(), time.monotonic()
        if policy.version != self._version:
            self._version, self._seen_at = policy.version, now
            self._is_done = not any(tool.redact for tool in policy.document.tools.values())
        if not self._is_done:
            await self._reach_calls(policy)
            await self._reach_captions(policy)
            self._is_done = now - self._seen_at > LAG_SECONDS

    async def _reach_calls(self, policy: Policy) -> None:
        rows = await self._database.rows(sa.select(CALLS.c.id, CALLS.c.tool, CALLS.c.terms).where(_IS_OPEN))
        behind = [row["id"] for row in rows if _new_paths(policy, row)]
        for ids in await self._store.batches_of(behind):
            # Reading a call is what makes it take them on.
            await self._store.read_all(ids)

    async def _reach_captions(self, policy: Policy) -> None:
        """A caption can quote what is now redacted in a look-up, which has itself ended."""
        may_quote = CALLS.c.facts.is_not(None), CALLS.c.caption.is_not(None)
        older = CALLS.c.policy_version < policy.version
        rows = await self._database.rows(
            sa.select(CALLS.c.id, CALLS.c.facts).where(_IS_OPEN, older, *may_quote)
        )
        for start in range(0, len(rows), SWEEP_BATCH):
            await self._reach_captions_of(rows[start : start + SWEEP_BATCH], policy)

    async def _reach_captions_of(self, rows: Sequence[Row], policy: Policy) -> None:
        ids = {id for row in rows for id in row["facts"].values() if id}
        lookups = sa.select(CALLS.c.id, CALLS.c.tool, CALLS.c.terms).where(CALLS.c.id.in_(ids))
        added = {one["id"]: _new_paths(policy, one) for one in await self._database.rows(lookups)}

        async def transition(call: Call) -> CallChange:
            return take_on_lookups_redactions(call, added, utcnow())

        if behind := [row["id"] for row in rows if any(map(added.get, row["facts"].values()))]:
            async for _ in self._store.change_all([CALLS.c.id.in_(behind)], transition):
                pass


def _new_paths(policy: Policy, call: Row) -> list[str]:
    return [path for path in policy.redactions(call["tool"]) if path not in call["terms"].get("redact", ())]
