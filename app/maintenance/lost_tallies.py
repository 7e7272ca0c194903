"""Finds the tallies of limits with `by` again, after the key that named them is lost.

Each `by` is worked out afresh from a call that was charged, under the policy that judged that call.
"""

from collections import Counter
from datetime import timedelta

import sqlalchemy as sa

from app.authority import AS_OPERATOR
from app.calls.call import Call, Charges
from app.calls.evaluator import proposal_of
from app.calls.facts.index import as_earlier_call, standing_of
from app.core import Core
from app.errors import Refusal
from app.models import CALLS
from app.models.principals import PRINCIPALS
from app.models.rate_limits import CHARGES, TALLIES
from app.policy.conditions.evaluation import EvaluationError
from app.policy.draft import Draft
from app.policy.facts.earlier_call import Standing
from app.policy.limits import measure_of
from app.policy.policy import Policy
from app.rate_limits.tallies import RateLimits, plain_tally_id
from app.values.times import ago


class LostTallies:
    def __init__(self, core: Core) -> None:
        """`core` has the new key."""
        self._core = core
        self._limits = RateLimits(core.database, [core.digests.of])
        self._policies: dict[int, Policy | None] = {}
        self._new_ids: dict[str, str] = {}
        self._charges: dict[str, Charges] = {}
        self.restarted = Counter[str]()
        """By rule, the tallies in use that cannot be found, since their calls are erased or archived."""

    async def find(self) -> None:
        """Changes nothing."""
        rows = self._core.database.rows
        taken = {row["id"] for row in await rows(sa.select(TALLIES.c.id))}
        # An archived call's rule is not known, so its charge may count for as long as any limit's does.
        rules = (await self._core.policies.current()).document.rules
        longest = max((one.limit.per for one in rules if one.limit and one.limit.by), default=0)
        plain = {
            plain_tally_id(row["name"], one.name, measure_of(one.limit.sum))
            for row in await rows(sa.select(PRINCIPALS.c.name))
            for one in rules
            if one.limit and not one.limit.by
        }
        for old in sorted(taken - plain):
            charged = sa.select(CHARGES.c.call, CHARGES.c.charged_at).filter_by(tally=old)
            in_use_by = None
            for row in await rows(charged.order_by(CHARGES.c.charged_at.desc())):
                call = await self._core.call_store.find(id=row["call"])
                rule = _rule_behind(call, old) if call else None
                policy = await self._policy(call) if call else None
                limit = policy and next(
                    (one.limit for one in policy.document.rules if one.name == rule), None
                )
                if limit and not limit.by:
                    break
                new = await self._id(call, rule) if call and limit and _is_about(call, old) else None
                if new and new not in taken:
                    self._new_ids[old], in_use_by = new, None
                    taken.add(new)
                    break
                if row["charged_at"] > ago(timedelta(seconds=limit.per if limit else longest)):
                    in_use_by = in_use_by or rule or "(unknown)"
            self.restarted.update([in_use_by] if in_use_by else [])

        # These are charged when they are approved or claimed, to the tallies that they name.
        for row in await rows(
            sa.select(CALLS.c.id).where(CALLS.c.due_at.is_not(None), CALLS.c.charges.is_not(None))
        ):
            call = await self._core.call_store.read(row["id"])
            self._charges[call.id] = {
                rule: (self._new_ids.get(old) or await self._id(call, rule) or old, amount)
                for rule, (old, amount) in (call.charges or {}).items()
            }

    def rename(self, connection: sa.Connection) -> None:
        for old, new in self._new_ids.items():
            connection.execute(sa.update(TALLIES).filter_by(id=old).values(id=new))
            connection.execute(sa.update(CHARGES).filter_by(tally=old).values(tally=new))
        for id, charges in self._charges.items():
            connection.execute(sa.update(CALLS).filter_by(id=id).values(charges=charges))

    async def _id(self, call: Call, rule: str | None) -> str | None:
        facts = {}
        for name, id in (call.facts or {}).items():
            lookup = await self._core.call_store.find(id=id) if id else None
            if lookup and standing_of(lookup) is Standing.REPORTED:
                facts[name] = as_earlier_call(lookup, Standing.REPORTED)
        # A fact that has been erased since is left out, so that a `by` which reads it fails.
        nulls = {name: None for name, id in (call.facts or {}).items() if id is None}
        proposal = proposal_of(call)._replace(now=call.created_at, facts={**facts, **nulls})
        policy = await self._policy(call)
        try:
            charge = (
                await policy.charge_under(rule, proposal) if policy and rule and not call.erased_at else None
            )
        except EvaluationError:
            return None
        return await self._limits.tally_id(call.agent, rule, charge) if charge else None

    async def _policy(self, call: Call) -> Policy | None:
        if (version := call.policy_version) not in self._policies:
            try:
                stored = await self._core.policies.read(AS_OPERATOR, version)
                self._policies[version] = Policy(Draft(stored.source).document, version)
            except Refusal:
                self._policies[version] = None
        return self._policies[version]


def _is_about(call: Call, tally: str) -> bool:
    """A claim on later facts can charge a further tally, of which the call's row says nothing."""
    return not call.facts or tally in [id for id, _ in (call.charges or {}).values()]


def _rule_behind(call: Call, tally: str) -> str | None:
    return next((rule for rule, (id, _) in (call.charges or {}).items() if id == tally), call.rule)
