"""Charges calls to their rules' limits: at the submit, at an approval and at the claim."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime
from decimal import Decimal

from app.calls.call import Call, Charges, OverLimit
from app.calls.transitions.change import CallChange
from app.calls.transitions.submission import Evaluation
from app.errors import Code, Refusal
from app.models.calls import CallStatus as Status
from app.policy.conditions.evaluation import EvaluationError
from app.policy.policy import Policy
from app.policy.verdict import EXACT, Charge, Verdict
from app.rate_limits.tallies import RateLimits, Tally


class Charging:
    def __init__(self, limits: RateLimits) -> None:
        self._limits = limits

    @asynccontextmanager
    async def at_submit(self, evaluation: Evaluation) -> AsyncIterator[tuple[Evaluation, Tally | None]]:
        """Surrounds a new call's commit. Gives the evaluation that holds, and the tally to charge if any."""
        agent, verdict = evaluation.proposal.agent, evaluation.verdict
        assert verdict.charge
        id = await self._limits.tally_id(agent, verdict.rule, verdict.charge)
        charges = _charges(id, verdict.rule, verdict.charge)
        async with self._limits.reserve(id, verdict.charge) as tally:
            if tally:
                yield evaluation._replace(charges=charges if evaluation.proposal.facts else None), tally
                return
        counted = charges if verdict.charge.count_approved else None
        yield (await self._over_limit(evaluation, id, verdict.charge))._replace(charges=counted), None

    async def for_edit(self, policy: Policy, call: Call, evaluation: Evaluation) -> Evaluation:
        """People approve an edit, so nothing is charged now. But a spent limit still decides who they are."""
        verdict, charges = evaluation.verdict, dict(call.charges or {})
        for rule in call.charges or ():
            try:
                charge = await policy.charge_under(rule, evaluation.proposal)
            except EvaluationError as cause:
                raise Refusal(
                    Code.EDIT_DENIED, f"The limit of the rule {rule} cannot be applied: {cause}."
                ) from None
            if charge:
                charges |= _charges(await self._limits.tally_id(call.agent, rule, charge), rule, charge)
        if charge := verdict.charge:
            id = await self._limits.tally_id(call.agent, verdict.rule, charge)
            charges |= _charges(id, verdict.rule, charge) if charge.count_approved else {}
            if not await self._limits.tally_with_room(id, charge):
                evaluation = await self._over_limit(evaluation, id, charge)
        return evaluation._replace(charges=charges or None)

    async def at_approval(self, change: CallChange, now: datetime) -> CallChange:
        """If people have just approved the call, charges the limits that count it, room or not."""
        call = change.call
        if call.charges and call.requirements and call.status is Status.APPROVED:
            for id, amount in call.charges.values():
                change = change.with_writes(
                    *(await self._limits.tally(id)).charge(Decimal(amount), call.id, now)
                )
        return change

    async def at_claim(
        self, change: CallChange, verdict: Verdict, now: datetime
    ) -> tuple[CallChange, Verdict]:
        """Checks the limit of a call that only the policy allowed, since later facts may have moved it."""
        call, charge = change.call, verdict.charge
        if charge is None:
            return change, verdict
        id = await self._limits.tally_id(call.agent, verdict.rule, charge)
        paid = next(
            (Decimal(amount) for tally, amount in (call.charges or {}).values() if tally == id), Decimal(0)
        )
        tally = await self._limits.tally_with_room(id, charge, paid)
        if tally is None:
            return change, charge.otherwise
        rest = EXACT.subtract(charge.amount, paid)
        return change.with_writes(*tally.charge(rest, call.id, now) if rest > 0 else ()), verdict

    async def _over_limit(self, evaluation: Evaluation, id: str, charge: Charge) -> Evaluation:
        """The evaluation of a call for which that tally has no room, with what its approver needs to know."""
        used = None
        if not any(path.partition(".")[0] in charge.measure for path in evaluation.redact):
            used = (
                f"{(await self._limits.spent(await self._limits.tally(id), charge.per)).normalize(EXACT):f}"
            )
        over_limit = OverLimit(rule=evaluation.verdict.rule, used=used)
        return evaluation._replace(verdict=charge.otherwise, over_limit=over_limit)


def _charges(tally: str, rule: str | None, charge: Charge) -> Charges:
    return {rule or "": (tally, str(charge.amount))}
