"""Works out a call's caption from its tool's `title` and `show`."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from app.policy.captions.caption import Caption, Origin, Part
from app.policy.captions.title import Title
from app.policy.conditions.evaluation import EvaluationError, ExpressionGroup
from app.policy.conditions.expressions import Expression
from app.policy.conditions.reads import merged
from app.policy.facts.earlier_call import EarlierCall
from app.policy.facts.finding import reads_agents_word
from app.policy.redaction import Redactor
from app.policy.verdict import Proposal
from app.values.jsontext import to_text

MAX_PIECE_CHARACTERS = 200
MAX_VALUE_CHARACTERS = 2_000
UNKNOWN_PIECE = "?"


class CaptionTemplate:
    def __init__(
        self, title: Title | None, show: Mapping[str, Expression], fact_names: Sequence[str]
    ) -> None:
        self._title = title
        in_title = title.expressions if title else []
        self.expressions = ExpressionGroup([*in_title, *show.values()])
        self._title_part = _empty_part("", in_title, fact_names)
        self._parts = [_empty_part(label, [expression], fact_names) for label, expression in show.items()]

    async def fill(
        self, proposal: Proposal, redact: Sequence[str], redactions_of: Callable[[str], Sequence[str]]
    ) -> Caption:
        """The caption, from masked inputs.

        A value that fails is left out, and in the title becomes a mark.
        """
        masked = _masked(proposal, redact, redactions_of)
        values = iter(await self.expressions.evaluate(masked.variables(), proposal.agent))
        title: Part | None = None
        if self._title:
            pieces = [
                piece if isinstance(piece, str) else _piece(next(values)) for piece in self._title.pieces
            ]
            title = {**self._title_part, "value": "".join(pieces)}
        shown: list[Part] = [
            {**part, "value": _bounded(value)}
            for part, value in zip(self._parts, values, strict=True)
            if not isinstance(value, EvaluationError)
        ]
        return {"title": title, "shown": shown, "salt": secrets.token_hex(16)}


def _empty_part(label: str, expressions: Sequence[Expression], fact_names: Sequence[str]) -> Part:
    """A part without its value. Where the value comes from follows from what its expressions read."""
    reads = merged(expression.reads for expression in expressions)
    named = reads.get("facts", {})
    facts = dict.fromkeys(fact_names) if named is None else named
    looked_up = any(read is None or read.keys() != {"args"} for read in facts.values())
    origins: dict[tuple[bool, bool], Origin] = {
        (True, True): "mixed",
        (True, False): "agent",
        (False, True): "lookup",
    }
    return {
        "label": label,
        "value": None,
        "origin": origins.get((reads_agents_word(reads), looked_up), "policy"),
        "facts": [*facts],
    }


def _masked(
    proposal: Proposal, redact: Sequence[str], redactions_of: Callable[[str], Sequence[str]]
) -> Proposal:
    own = Redactor(redact, proposal.arguments)

    def masked_fact(call: EarlierCall) -> EarlierCall:
        its = Redactor([*call.redact, *redactions_of(call.tool)], call.arguments)
        return call._replace(
            arguments=own.elsewhere(its.arguments(call.arguments)),
            result=own.elsewhere(its.elsewhere(call.result)),
        )

    return proposal._replace(
        arguments=own.arguments(proposal.arguments),
        on_behalf_of=own.elsewhere(proposal.on_behalf_of),
        context=own.elsewhere(proposal.context),
        facts={name: call and masked_fact(call) for name, call in proposal.facts.items()},
    )


def _piece(value: Any) -> str:
    if value is None or isinstance(value, EvaluationError):
        return UNKNOWN_PIECE
    text = value if isinstance(value, str) else to_text(value).removesuffix(".0")
    return _cut(text, MAX_PIECE_CHARACTERS)


def _bounded(value: Any) -> Any:
    text = value if isinstance(value, str) else to_text(value)
    return value if len(text) <= MAX_VALUE_CHARACTERS else _cut(text, MAX_VALUE_CHARACTERS)


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most] + "\N{HORIZONTAL ELLIPSIS}"
