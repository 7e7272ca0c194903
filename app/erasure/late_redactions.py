"""Brings a newly published redaction to the calls that have not ended, and so to their cards."""

import time

import sqlalchemy as sa

from app.calls.call import NEXT
from app.calls.store import SWEEP_BATCH, CallStore
from app.db.cached import FRESH_SECONDS
from app.db.database import Database
from app.models import CALLS
from app.policy.policy import Policy
from app.policy.versions import Policies

EVERY_SECONDS = 1.0
LAG_SECONDS = 4 * FRESH_SECONDS
"""For so long, another process may still store a call that it judged by the version before."""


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
            behind = await self._behind(policy)
            for start in range(0, len(behind), SWEEP_BATCH):
                # Reading a call is what makes it take them on.
                await self._store.read_all(behind[start : start + SWEEP_BATCH])
            self._is_done = now - self._seen_at > LAG_SECONDS

    async def _behind(self, policy: Policy) -> list[str]:
        calls = sa.select(CALLS.c.id, CALLS.c.tool, CALLS.c.terms).where(CALLS.c.status.in_([*NEXT]))
        return [
            row["id"]
            for row in await self._database.rows(calls)
            if {*policy.redactions(row["tool"])} - {*row["terms"].get("redact", ())}
        ]
