"""Compiled rules, and the search for the first that matches a call."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from app.policy.argument_schemas import Schema
from app.policy.conditions.evaluation import EvaluationError, ExpressionGroup, Scope
from app.policy.conditions.expressions import Expression
from app.policy.format.document import CHANNEL_KEYS, Rule
from app.policy.limits import CompiledLimit
from app.policy.stages import Templates, compile_stages, expressions_of, nobody_to_ask, with_computed
from app.policy.verdict import WEEK, Effect, Escalation, Proposal, Verdict


class CompiledRule(NamedTuple):
    """A rule without its globs: its condition, the verdict that it gives, and its limit."""

    when: Expression | None
    verdict: Verdict
    limit: CompiledLimit | None
    computed_approvers: Templates = ()

    @property
    def expressions(self) -> list[Expression]:
        own = [one for one in (self.when, *(self.limit or ())) if isinstance(one, Expression)]
        return [*own, *expressions_of(self.computed_approvers)]


def compile_rule(rule: Rule) -> CompiledRule:
    """Turns a rule as it is written into the verdict that it gives, with the defaults filled in."""
    denies = rule.effect is Effect.DENY
    stages, templates = compile_stages(rule)
    verdict = Verdict(
        effect=rule.effect,
        rule=rule.name,
        reason=rule.reason or (f"The rule {rule.name} does not allow this call." if denies else None),
        stages=stages,
        ask_again_after=rule.ask_again_after,
        expires_in=rule.expires_in or WEEK,
        valid_for=rule.valid_for or WEEK,
        remember=rule.remember if rule.quorum == 1 else None,
        channel_options=tuple(rule.model_dump(include={*CHANNEL_KEYS}, exclude_none=True).items()),
        escalate=Escalation(rule.escalate.after, tuple(rule.escalate.to)) if rule.escalate else None,
    )
    limit = rule.limit
    compiled = (
        CompiledLimit(limit.sum, limit.by, limit.max, limit.per, limit.count_approved) if limit else None
    )
    return CompiledRule(rule.when, verdict, compiled, templates)


class RuleSet:
    """The schemas and rules that apply to one agent and tool. It is pickled to be sent to a child."""

    def __init__(
        self,
        schemas: Sequence[Schema],
        redactions: tuple[str, ...],
        rules: Sequence[CompiledRule],
        default: Verdict,
    ) -> None:
        self._schemas = schemas
        self._redactions = redactions
        self._rules = rules
        self._default = default
        expressions = [one for rule in rules for one in rule.expressions]
        self.remembers_rejections = any(rule.verdict.ask_again_after for rule in rules)
        self._expressions = ExpressionGroup(expressions, sum(schema.checks for schema in schemas))
        self.reads = self._expressions.reads
        self._has_slow_schema = any(schema.slow for schema in schemas)

    def judge_if_quick(self, proposal: Proposal) -> Verdict | None:
        """The verdict, or None if reaching it might take more than a few milliseconds."""
        if not (self._expressions.expressions or self._schemas):
            return self._judge(proposal, {})
        inputs = self._expressions.select(proposal.variables())
        checked = proposal.arguments if self._schemas else None
        if self._has_slow_schema or not self._expressions.is_quick(inputs, checked):
            return None
        return self._judge(proposal, inputs)

    def judge(self, proposal: Proposal) -> Verdict:
        """The verdict, however long it takes. Only a child process should call this."""
        return self._judge(proposal, self._expressions.select(proposal.variables()))

    def _judge(self, proposal: Proposal, inputs: dict[str, Any]) -> Verdict:
        for schema in self._schemas:
            if failures := schema.failures(proposal.arguments, self._redactions):
                return Verdict(Effect.DENY, reason=f"The arguments are not valid: {'; '.join(failures)}.")
        return self._first_match(self._rules, proposal, inputs) or self._default

    def _first_match(
        self, rules: Sequence[CompiledRule], proposal: Proposal, inputs: dict[str, Any], scope: Any = None
    ) -> Verdict | None:
        for rule in rules:
            when, verdict, limit, templates = rule
            try:
                if scope is None and (when or limit or templates):
                    scope = Scope(self._expressions, inputs)
                if when is not None and (holds := scope.evaluate(when)) is not True:
                    if holds is False:
                        continue
                    raise EvaluationError("its condition is neither true nor false")
                if limit is None:
                    if not (proposal.on_behalf_of or "").strip() and any(
                        one.is_requesters for one in verdict.stages
                    ):
                        return nobody_to_ask(
                            verdict, "it asks the requester, and the call has no on_behalf_of"
                        )
                    return with_computed(verdict, templates, scope.evaluate) if templates else verdict
                charge = limit.charge(scope.evaluate, verdict)
            except EvaluationError as cause:
                reason = f"The rule {verdict.rule} cannot be applied to this call: {cause}."
                return Verdict(Effect.DENY, verdict.rule, reason)
            later = [one for one in rules[rules.index(rule) + 1 :] if one.verdict.effect is not Effect.ALLOW]
            otherwise = self._first_match(later, proposal, inputs, scope) or Verdict(
                Effect.ASK,
                verdict.rule,
                f"The limit of the rule {verdict.rule} is spent.",
                valid_for=verdict.valid_for,
            )
            return verdict._replace(charge=charge._replace(otherwise=otherwise))
        return None
