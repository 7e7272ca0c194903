"""Finds whether a person has rejected the same call before, in the same thread or run."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

import sqlalchemy as sa

from app.calls.call import Call
from app.calls.digests import Digests
from app.calls.evaluator import proposal_of
from app.calls.store import CallStore
from app.calls.transitions.submission import Evaluation
from app.db.database import Database
from app.models import CALLS
from app.models.calls import CallStatus as Status
from app.policy.verdict import Effect, Proposal, Verdict
from app.values.times import ago

REJECTED_BEFORE = "A person has just rejected this same call. Do not ask for it again."
DECLINED = "The user whom this call is for has just declined the same one."
MOST_READ = 20
# Spelt out, so that the planner can match the partial indexes.
_IS_REJECTED = sa.text("calls.status = 'rejected'")


class Rejections:
    def __init__(self, database: Database, store: CallStore, digests: Digests) -> None:
        self._digests = digests
        self._database = database
        self._store = store

    async def before(self, calls: Sequence[Call]) -> list[Call | None]:
        """For each call, the latest rejection of the same one. Unmasked."""
        digests = {call.digest for call in calls}
        has_one_key = len(self._digests.all) == 1 and not self._digests.lost_up_to
        # Mostly there is none at all, and one query shows that for a whole list.
        if len(calls) > 1 and has_one_key and not await self._database.rows(_rejected(digests).limit(1)):
            return [None for _ in calls]
        return [
            await self._latest(proposal_of(call), call.run_id, call.thread_id, call.digest) for call in calls
        ]

    async def applied(self, evaluation: Evaluation, run_id: str, thread_id: str | None) -> Evaluation:
        """Denies a new call while `ask_again_after` holds: the rejected call's, or that of today's rule."""
        verdict = evaluation.verdict
        if verdict.effect is Effect.DENY:
            return evaluation
        rejected = await self._latest(
            evaluation.proposal, run_id, thread_id, evaluation.digest, or_perhaps=True
        )
        if not rejected or not rejected.decided_at:
            return evaluation
        asking = verdict.charge.otherwise if verdict.charge else verdict
        seconds = max(rejected.terms.get("ask_again_after", 0), asking.ask_again_after or 0)
        if not seconds or rejected.decided_at <= ago(timedelta(seconds=seconds)):
            return evaluation
        reason = rejected.reason or REJECTED_BEFORE
        if _is_declined(rejected):
            reason = DECLINED + (f" In their words: {rejected.reason}" if rejected.reason else "")
        denial = Verdict(Effect.DENY, rejected.rule, reason)
        return evaluation._replace(verdict=denial, rejected_before=rejected.id)

    async def _latest(
        self, proposal: Proposal, run_id: str, thread_id: str | None, digest: str, *, or_perhaps: bool = False
    ) -> Call | None:
        """A requester declines only for themselves, since several can share a thread.

        With `or_perhaps`, an erased call of the same tool counts too, if the key of its digest is lost.
        """
        columns = CALLS.c
        near = [columns.thread_id == thread_id] if thread_id else [columns.run_id == run_id]
        near.append(columns.agent == proposal.agent)
        digests, keys, lost_up_to = {digest}, self._digests.all, self._digests.lost_up_to
        if len(keys) > 1 or lost_up_to:
            digests |= {one.of_call(proposal.tool, proposal.arguments) for one in keys}
        found = await self._database.rows(
            _rejected(digests, *near).order_by(sa.desc("decided_at")).limit(MOST_READ)
        )
        if lost_up_to:
            older = sa.select(columns.id, columns.decided_at).where(
                _IS_REJECTED, columns.id <= lost_up_to, *near
            )
            found = [*found, *await self._database.rows(older.where(columns.tool == proposal.tool))]
        for row in sorted(found, key=lambda row: row["decided_at"], reverse=True):
            call = await self._store.read(row["id"])
            if digests.isdisjoint([call.digest, call.submitted_digest]):
                both = (
                    self._digests.of_call(call.tool, one)
                    for one in (call.arguments, call.original_arguments)
                    if one is not None
                )
                is_same = or_perhaps if call.erased_at else not digests.isdisjoint(both)
                if not is_same:
                    continue
            if not _is_declined(call) or call.on_behalf_of == proposal.on_behalf_of:
                return call
        return None

    async def repeats_of(self, rejected: Call) -> list[str]:
        """The ids of the calls that were denied with this rejection's reason."""
        near = CALLS.c.run_id == rejected.run_id
        if rejected.thread_id:
            near |= CALLS.c.thread_id == rejected.thread_id
        # Found in a subquery, or SQLite would read every denied call.
        nearby = CALLS.c.id.in_(sa.select(CALLS.c.id).where(near).correlate(None))
        denied = sa.select(CALLS.c.id, CALLS.c.terms).where(nearby, CALLS.c.status == Status.DENIED)
        rows = await self._database.rows(denied) if rejected.status is Status.REJECTED else []
        return [row["id"] for row in rows if row["terms"].get("rejected_before") == rejected.id]


def _is_declined(rejected: Call) -> bool:
    """Whether a requester who is no principal rejected it."""
    return "vouched_by" in rejected.votes[-1]


def _rejected(digests: set[str], *where: sa.ColumnElement[bool]) -> sa.Select[*tuple[Any, ...]]:
    """A call that was edited and then rejected counts as submitted, and as edited."""
    either = sa.union_all(
        *(
            sa.select(CALLS.c.id, CALLS.c.decided_at).where(_IS_REJECTED, column.in_(digests), *where)
            for column in (CALLS.c.digest, CALLS.c.submitted_digest)
        )
    )
    return sa.select(either.subquery())
