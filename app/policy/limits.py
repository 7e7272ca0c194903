"""A rule's `limit`, and what it charges for one call. `app.rate_limits` keeps the tallies."""

import math
from collections.abc import Callable
from decimal import Decimal
from typing import Any, NamedTuple

from app.policy.conditions.evaluation import EvaluationError
from app.policy.conditions.expressions import Expression
from app.policy.verdict import Charge, Verdict
from app.values.jsontext import canonical


def measure_of(summed: Expression | None) -> str:
    """See `Charge.measure`."""
    return summed.source if summed else ""


class CompiledLimit(NamedTuple):
    """Calls may add up to `max` in any `per` seconds."""

    sum: Expression | None
    by: Expression | None
    max: Decimal | Expression
    per: float
    count_approved: bool

    def charge(self, evaluate: Callable[[Expression], Any], otherwise: Verdict) -> Charge:
        """Raises `EvaluationError` if an expression fails, or gives the wrong kind of value."""
        return Charge(
            measure=measure_of(self.sum),
            amount=_amount(evaluate(self.sum), self.sum) if self.sum else Decimal(1),
            max=_maximum(evaluate(self.max), self.max) if isinstance(self.max, Expression) else self.max,
            per=self.per,
            otherwise=otherwise,
            by=_tally_name(evaluate(self.by), self.by) if self.by else None,
            count_approved=self.count_approved,
            is_computed=self.by is not None or isinstance(self.max, Expression),
        )


def _is_number(value: Any) -> bool:
    return type(value) is int or (type(value) is float and math.isfinite(value))


def _amount(value: Any, expression: Expression) -> Decimal:
    if not _is_number(value) or value < 0:
        raise EvaluationError(f"`{expression.source[:200]}` must be a number that is not negative")
    # The shortest spelling of a float is the one that the agent sent: 0.1, not 0.1000000000000000055.
    return Decimal(repr(abs(value)))


def _maximum(value: Any, expression: Expression) -> Decimal:
    if not _is_number(value):
        raise EvaluationError(f"`{expression.source[:200]}` must be a number")
    return Decimal(repr(value))


def _tally_name(value: Any, expression: Expression) -> str:
    """A number shares the tally of the same digits as text."""
    if isinstance(value, str):
        return value
    if not _is_number(value):
        raise EvaluationError(f"`{expression.source[:200]}` must be text or a number")
    return canonical(value).decode()
