"""A compiled policy."""

import fnmatch
import logging
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from app.policy.document import Document, Rule, Tool
from app.policy.isolation import judge_apart
from app.policy.plan import Budget, Plan, Step
from app.policy.schemas import Schema
from app.policy.verdict import WEEK, Effect, Escalation, Handling, Proposal, Verdict

# Agents choose tools' names, so what is remembered by name is bounded.
REMEMBERED = 4096

BROKEN = Verdict(Effect.DENY, reason="The policy could not be applied to this call.")

log = logging.getLogger(__name__)


class _Settings(NamedTuple):
    schemas: list[Schema]
    redactions: tuple[str, ...]
    handling: Handling


class Policy:
    def __init__(self, document: Document, version: int = 0) -> None:
        self.document = document
        self.version = version
        self._observes = _matcher(document.observe, re.IGNORECASE)
        self._rules = [
            (_matcher(rule.tools), _matcher(rule.agents, re.IGNORECASE), _step(rule))
            for rule in document.rules
        ]
        self._tools = [(_matcher([glob]), tool) for glob, tool in document.tools.items()]
        denies = document.default is Effect.DENY
        self._default = Verdict(document.default, reason="No rule allows this call." if denies else None)
        self._plan = lru_cache(REMEMBERED)(self._make_plan)
        self._settings = lru_cache(REMEMBERED)(self._make_settings)

    async def judge(self, proposal: Proposal) -> Verdict:
        """Never raises: what goes wrong denies. Knows nothing of observe mode, or of what is spent."""
        try:
            plan = self._plan(proposal.agent, proposal.tool)
            return plan.judge_if_quick(proposal) or await judge_apart(plan, proposal)
        except Exception as error:
            # Only the type: the message could quote a redacted value.
            log.error("Judging a call of %r failed with %s.", proposal.tool, type(error).__name__)
            return BROKEN

    def observes(self, agent: str) -> bool:
        return bool(self._observes(agent))

    def handling(self, tool: str) -> Handling:
        return self._settings(tool).handling

    def redactions(self, tool: str) -> tuple[str, ...]:
        return self._settings(tool).redactions

    def _make_plan(self, agent: str, tool: str) -> Plan:
        steps: list[Step] = []
        for tools, agents, step in self._rules:
            if tools(tool) and agents(agent):
                steps.append(step)
                after_limit = step.verdict.effect is Effect.ALLOW and any(one.limit for one in steps)
                if step.when is None and not after_limit:
                    break
        settings = self._settings(tool)
        return Plan(settings.schemas, settings.redactions, steps, self._default)

    def _make_settings(self, name: str) -> _Settings:
        """Schemas and redactions add up. Otherwise the tool's own entry wins, then the first glob."""
        own = self.document.tools.get(name)
        entries = [own] if own else []
        entries += [tool for matches, tool in self._tools if tool is not own and matches(name)]
        merged = Tool().model_copy(
            update={key: getattr(tool, key) for tool in reversed(entries) for key in tool.model_fields_set}
        )
        return _Settings(
            [tool.arguments for tool in entries if tool.arguments],
            tuple(dict.fromkeys(path for tool in entries for path in tool.redact)),
            Handling(
                idempotent=merged.idempotent,
                retries=merged.retries if merged.idempotent else 0,
                timeout=merged.timeout,
                on_error=merged.on_error,
                result_budget=merged.result_budget,
            ),
        )


def _matcher(globs: Sequence[str] | None, flags: int = 0) -> Callable[[str], object]:
    if not globs:
        return lambda _: globs is None
    return re.compile("|".join(map(fnmatch.translate, globs)), flags).match


def _step(rule: Rule) -> Step:
    denies = rule.effect is Effect.DENY
    verdict = Verdict(
        effect=rule.effect,
        rule=rule.name,
        reason=rule.reason or (f"The rule {rule.name} does not allow this call." if denies else None),
        approvers=tuple(rule.approvers or ()),
        quorum=rule.quorum,
        expires_in=rule.expires_in or WEEK,
        valid_for=rule.valid_for or WEEK,
        remember=rule.remember if rule.quorum == 1 else None,
        slack_channel=rule.slack_channel,
        escalate=Escalation(rule.escalate.after, tuple(rule.escalate.to)) if rule.escalate else None,
    )
    limit = rule.limit
    return Step(rule.when, verdict, Budget(limit.sum, limit.max, limit.per) if limit else None)
