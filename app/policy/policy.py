"""A compiled policy: its verdict on a call, and its settings for a tool."""

import logging
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from app.policy.argument_schemas import Schema
from app.policy.captions.caption import Caption
from app.policy.captions.template import CaptionTemplate
from app.policy.conditions.evaluation import ExpressionGroup
from app.policy.conditions.expressions import Expression
from app.policy.conditions.isolation import TooBusy, TooCostly, run_in_child
from app.policy.conditions.reads import merged
from app.policy.facts.definition import FactDefinition
from app.policy.facts.earlier_call import MAX_FACT_BYTES, Standing
from app.policy.facts.finding import facts_read
from app.policy.format.document import Document, Tool
from app.policy.globs import glob_matcher
from app.policy.rules import CompiledRule, RuleSet, compile_rule
from app.policy.verdict import Charge, Effect, Handling, Proposal, Verdict

# Agents choose tools' names, so what is cached by name is bounded.
CACHED_NAMES = 4096

JUDGING_FAILED = Verdict(Effect.DENY, reason="The policy could not be applied to this call.")
TOO_COSTLY = Verdict(
    Effect.DENY, reason="The policy could not finish checking this call. Send smaller or simpler arguments."
)
TOO_BUSY = Verdict(Effect.DENY, reason="Too many calls were waiting to be checked. Try again later.")

log = logging.getLogger(__name__)


class _ToolSettings(NamedTuple):
    schemas: list[Schema]
    redactions: tuple[str, ...]
    handling: Handling
    caption: CaptionTemplate | None


class _FactsRead(NamedTuple):
    by_rules: list[FactDefinition]
    by_anything: list[FactDefinition]
    """Also by the tool's caption."""


class Policy:
    def __init__(self, document: Document, version: int = 0) -> None:
        self.document = document
        self.version = version
        self._observes = glob_matcher(document.observe, re.IGNORECASE)
        self._rules = [
            (glob_matcher(rule.tools), glob_matcher(rule.agents, re.IGNORECASE), compile_rule(rule))
            for rule in document.rules
        ]
        self._tools = [(glob_matcher([glob]), tool) for glob, tool in document.tools.items()]
        denies = document.default is Effect.DENY
        self._default = Verdict(document.default, reason="No rule allows this call." if denies else None)
        self.facts = [
            FactDefinition(name, fact.sources, fact.match, fact.max_age)
            for name, fact in document.facts.items()
        ]
        self._facts_read = lru_cache(CACHED_NAMES)(self._find_facts_read)
        self._rule_set = lru_cache(CACHED_NAMES)(self._make_rule_set)
        self._settings = lru_cache(CACHED_NAMES)(self._make_settings)

    async def judge(self, proposal: Proposal) -> Verdict:
        """The verdict on a call. An error gives a denial, and is never raised.

        The caller applies observe mode, and charges `Verdict.charge` to the rule's limit.
        """
        if too_large := proposal.facts and self._too_large(proposal):
            reason = (
                f"The fact {too_large} is over the limit of {MAX_FACT_BYTES:,} bytes. Look up less at once."
            )
            return Verdict(Effect.DENY, reason=reason)
        try:
            rules = self._rule_set(proposal.agent, proposal.tool)
            return rules.judge_if_quick(proposal) or await run_in_child(proposal.agent, rules.judge, proposal)
        except TooCostly:
            return TOO_COSTLY
        except TooBusy:
            return TOO_BUSY
        except Exception as error:
            # Only the type: the message could quote a redacted value.
            log.error("Judging a call of %r failed with %s.", proposal.tool, type(error).__name__)
            return JUDGING_FAILED

    def facts_for(self, agent: str, tool: str) -> list[FactDefinition]:
        """The facts that `judge` and `caption` need in the proposal of such a call."""
        return self._facts_read(agent, tool).by_anything if self.facts else []

    def rules_read_facts(self, agent: str, tool: str) -> bool:
        return bool(self.facts and self._facts_read(agent, tool).by_rules)

    def reads_arguments(self, agent: str, tool: str) -> bool:
        """Whether the verdict on such a call can depend on its arguments."""
        reads = self._rule_set(agent, tool).reads
        return bool("args" in reads or "facts" in reads or self._settings(tool).schemas)

    def remembers_rejections(self, agent: str, tool: str) -> bool:
        """Whether a rule that such a call can reach has `ask_again_after`."""
        return self._rule_set(agent, tool).remembers_rejections

    async def caption(self, proposal: Proposal, redact: Sequence[str]) -> Caption | None:
        """The call's title and shown values, if its tool has any."""
        template = self._settings(proposal.tool).caption
        return await template.fill(proposal, redact, self.redactions) if template else None

    async def charge_under(self, rule_name: str, proposal: Proposal) -> Charge | None:
        """What a rule's limit would charge, whether or not its condition holds. None if it has no limit now.

        Raises `EvaluationError` if that cannot be worked out.
        """
        rule = next((rule for _, _, rule in self._rules if rule.verdict.rule == rule_name), None)
        if rule is None or rule.limit is None:
            return None
        group = ExpressionGroup(one for one in rule.limit if isinstance(one, Expression))
        values = dict(
            zip(group.expressions, await group.evaluate(proposal.variables(), proposal.agent), strict=True)
        )
        # An error is no number and no text, so the limit refuses it.
        return rule.limit.charge(values.__getitem__, rule.verdict)

    def channel_options(self, rule_name: str | None) -> dict[str, Any] | None:
        """The keys for channels that the `ask` rule of this name has now. None if there is no such rule."""
        for _, _, rule in self._rules:
            if rule.verdict.rule == rule_name and rule.verdict.effect is Effect.ASK:
                return dict(rule.verdict.channel_options)
        return None

    def observes(self, agent: str) -> bool:
        """Whether this agent's calls all run, whatever their verdict."""
        return bool(self._observes(agent))

    def handling(self, tool: str) -> Handling:
        """How a client is to run this tool."""
        return self._settings(tool).handling

    def redactions(self, tool: str) -> tuple[str, ...]:
        """The paths in this tool's arguments that only the submitting agent may see."""
        return self._settings(tool).redactions

    def _too_large(self, proposal: Proposal) -> str | None:
        """The name of a fact that the rules need, and that is past the limit."""
        for fact in self._facts_read(proposal.agent, proposal.tool).by_rules:
            if (call := proposal.facts.get(fact.name)) and call.standing is Standing.TOO_LARGE:
                return fact.name
        return None

    def _find_facts_read(self, agent: str, tool: str) -> _FactsRead:
        by_rules, caption = self._rule_set(agent, tool).reads, self._settings(tool).caption
        by_anything = merged([by_rules, caption.expressions.reads if caption else {}])
        return _FactsRead(facts_read(by_rules, self.facts), facts_read(by_anything, self.facts))

    def _make_rule_set(self, agent: str, tool: str) -> RuleSet:
        """The rules whose globs match, up to the last that a call could reach."""
        rules: list[CompiledRule] = []
        for tools, agents, rule in self._rules:
            if tools(tool) and agents(agent):
                rules.append(rule)
                after_limit = rule.verdict.effect is Effect.ALLOW and any(one.limit for one in rules)
                if rule.when is None and not after_limit:
                    break
        settings = self._settings(tool)
        return RuleSet(settings.schemas, settings.redactions, rules, self._default)

    def _make_settings(self, name: str) -> _ToolSettings:
        """Schemas and redactions add up. Otherwise the tool's own entry wins, then the first glob."""
        own = self.document.tools.get(name)
        entries = [own] if own else []
        entries += [tool for matches, tool in self._tools if tool is not own and matches(name)]
        combined = Tool().model_copy(
            update={key: getattr(tool, key) for tool in reversed(entries) for key in tool.model_fields_set}
        )
        return _ToolSettings(
            [tool.arguments for tool in entries if tool.arguments],
            tuple(dict.fromkeys(path for tool in entries for path in tool.redact)),
            Handling(
                idempotent=combined.idempotent,
                retries=combined.retries if combined.idempotent else 0,
                timeout=combined.timeout,
                on_error=combined.on_error,
                result_budget=combined.result_budget,
            ),
            CaptionTemplate(combined.title, combined.show, [*self.document.facts])
            if combined.title or combined.show
            else None,
        )
