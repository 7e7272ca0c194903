"""The part of a policy that bears on one agent and tool, and its verdict on their calls."""

import math
from collections.abc import Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from app.policy.expressions import Expression, Inputs, Unanswerable
from app.policy.schemas import Schema
from app.policy.verdict import Charge, Effect, Proposal, Verdict

QUICK_VALUES = 200
QUICK_CHARACTERS = 16_000
QUICK_CHECKS = 1_000
QUICK_PATTERN_SIZE = 300
QUICK_MATCHED_CHARACTERS = 1_000


class Budget(NamedTuple):
    sum: Expression | None
    max: Decimal
    per: float


class Step(NamedTuple):
    """A rule whose globs have matched."""

    when: Expression | None
    verdict: Verdict
    limit: Budget | None


class Plan:
    """Can be pickled, so that another process can judge by it."""

    def __init__(
        self, schemas: Sequence[Schema], redactions: tuple[str, ...], steps: Sequence[Step], default: Verdict
    ) -> None:
        self._schemas = schemas
        self._redactions = redactions
        self._steps = steps
        self._default = default
        expressions = [e for step in steps for e in (step.when, step.limit and step.limit.sum) if e]
        self._inputs = Inputs(expressions)
        self._slow = any(e.slow for e in expressions) or any(schema.slow for schema in schemas)
        pattern_size = sum(e.pattern_size for e in expressions)
        self._slow |= pattern_size > QUICK_PATTERN_SIZE
        self._characters = QUICK_MATCHED_CHARACTERS if pattern_size else QUICK_CHARACTERS
        checks = sum(schema.checks for schema in schemas) + 2 * sum(e.loops for e in expressions)
        self._room = min(QUICK_VALUES, QUICK_CHECKS // (checks + 1))

    def judge_if_quick(self, proposal: Proposal) -> Verdict | None:
        """None if judging might hold the process up for more than a few milliseconds."""
        inputs = self._inputs.of(proposal)
        read = [*inputs.values(), proposal.arguments if self._schemas else None]
        if self._slow or not _small(read, self._room, self._characters):
            return None
        return self._judge(proposal, inputs)

    def judge(self, proposal: Proposal) -> Verdict:
        return self._judge(proposal, self._inputs.of(proposal))

    def _judge(self, proposal: Proposal, inputs: dict[str, Any]) -> Verdict:
        for schema in self._schemas:
            if failures := schema.failures(proposal.arguments, self._redactions):
                return Verdict(Effect.DENY, reason=f"The arguments are not valid: {'; '.join(failures)}.")
        return self._first_match(self._steps, proposal, inputs) or self._default

    def _first_match(
        self, steps: Sequence[Step], proposal: Proposal, inputs: dict[str, Any], scope: Any = None
    ) -> Verdict | None:
        for step in steps:
            when, verdict, limit = step
            try:
                if scope is None and (when or (limit and limit.sum)):
                    scope = self._inputs.scope(inputs)
                if when is not None and (holds := when.value(scope, proposal)) is not True:
                    if holds is False:
                        continue
                    raise Unanswerable("its condition is neither true nor false")
                if limit is None:
                    return verdict
                amount = _amount(limit.sum.value(scope, proposal), limit.sum) if limit.sum else Decimal(1)
            except Unanswerable as cause:
                reason = f"The rule {verdict.rule} cannot be applied to this call: {cause}."
                return Verdict(Effect.DENY, verdict.rule, reason)
            later = [one for one in steps[steps.index(step) + 1 :] if one.verdict.effect is not Effect.ALLOW]
            otherwise = self._first_match(later, proposal, inputs, scope) or Verdict(
                Effect.ASK,
                verdict.rule,
                f"The limit of the rule {verdict.rule} is spent.",
                valid_for=verdict.valid_for,
            )
            measure = limit.sum.source if limit.sum else ""
            return verdict._replace(charge=Charge(measure, amount, limit.max, limit.per, otherwise))
        return None


def _amount(value: Any, measure: Expression) -> Decimal:
    if type(value) not in (int, float) or not math.isfinite(value) or value < 0:
        raise Unanswerable(f"`{measure.source[:200]}` must be a number that is not negative")
    # The shortest spelling of a float is the one that the agent sent: 0.1, not 0.1000000000000000055.
    return Decimal(repr(abs(value)))


def _small(values: list[Any], room: int, most_characters: int) -> bool:
    """Grows the list as it walks it, and stops early, so it is quick on large values too."""
    characters = 0
    for value in values:
        kind = type(value)
        if kind is str:
            characters += len(value)
        elif kind is dict or kind is list:
            if len(values) + len(value) > room:
                return False
            values.extend(value)
            if kind is dict:
                values.extend(value.values())
        elif kind is int:
            characters += value.bit_length()
    return characters <= most_characters
