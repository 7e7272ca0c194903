"""Replays recorded calls through a policy that is not in force. Changes nothing."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import NotRequired

from pydantic import with_config
from typing_extensions import TypedDict

from app.call_log.past_threads import PastThreads
from app.calls.approvers.requirements import named_by_policy, names_the_same
from app.calls.approvers.resolution import resolved
from app.calls.call import Call, Requirement
from app.calls.evaluator import proposal_of
from app.identity.directory import Directory
from app.models.calls import CallStatus as Status
from app.policy.conditions.evaluation import EvaluationError
from app.policy.facts.finding import with_facts
from app.policy.policy import Policy
from app.policy.verdict import Effect, Proposal, Verdict
from app.rate_limits.simulation import SimulatedLimits
from app.values.fields import DOCUMENTED, Time
from app.values.times import rfc3339

MAX_SECONDS = 45


class AskedStage(TypedDict):
    approvers: list[str]
    quorum: int


class Treatment(TypedDict):
    effect: Effect
    rule: str | None
    approvers: list[str]
    quorum: int | None
    later_stages: NotRequired[list[AskedStage]]


class Difference(TypedDict):
    id: str
    agent: str
    tool: str
    created_at: Time
    before: Treatment
    after: Treatment
    reason: str | None


class Effects(TypedDict):
    allow: int
    ask: int
    deny: int


@with_config(DOCUMENTED)
class Backtest(TypedDict):
    calls: int
    """How many were replayed."""
    skipped: int
    """Erased calls, those whose facts were erased, questions, repeats of a rejected call, and spans."""
    before: Effects
    after: Effects
    """`ask` is how many would ask a person, if nobody gave a standing approval."""
    changed: int
    """How many would get another effect, other approvers or another quorum."""
    changes: list[Difference]
    """The first of those, oldest first."""
    stopped_at: Time | None
    """Set if time ran out: calls from this moment on were not replayed."""


async def backtest(
    policy: Policy,
    pages: AsyncIterator[list[Call]],
    listed: int,
    threads: PastThreads,
    directory: Directory,
    seconds: float,
) -> Backtest:
    """Compares each call's recorded treatment with this policy's verdict.

    `pages` hold unmasked calls, oldest first. Observe mode is ignored on both sides. Computed approvers
    are looked up in today's directory.
    """
    end = time.monotonic() + seconds
    limits = SimulatedLimits()
    before: Counter[Effect] = Counter()
    after: Counter[Effect] = Counter()
    changes: list[Difference] = []
    changed = skipped = 0
    stopped_at = None
    async for call in (call async for page in pages for call in page):
        if time.monotonic() > end:
            stopped_at = rfc3339(call.created_at)
            break
        if (
            call.erased_at
            or call.status is Status.OBSERVED
            or call.question
            or "rejected_before" in call.terms
        ):
            skipped += 1
            continue
        proposal = await as_submitted(policy, call, threads)
        if None in proposal.facts.values() and await threads.has_erased_before(call):
            skipped += 1
            continue
        verdict = resolved(
            (await _replayed(policy, call, proposal, limits))._replace(charge=None), proposal, directory
        )
        recorded = _recorded(call)
        before[recorded["effect"]] += 1
        after[verdict.effect] += 1
        if not is_treated_alike(call, verdict):
            changed += 1
            if len(changes) < listed:
                changes.append(_difference(call, recorded, verdict))
        await asyncio.sleep(0)  # Judging seldom yields, and live calls come first.
    return Backtest(
        calls=before.total(),
        skipped=skipped,
        before=_effects(before),
        after=_effects(after),
        changed=changed,
        changes=changes,
        stopped_at=stopped_at,
    )


async def as_submitted(policy: Policy, call: Call, threads: PastThreads) -> Proposal:
    """The call before any edit, with the time of its submit and the facts of that moment."""
    proposal = proposal_of(call)._replace(arguments=call.submitted_arguments, now=call.created_at)
    if needed := policy.facts_for(call.agent, call.tool):
        proposal = await with_facts(proposal, needed, await threads.before(call))
    return proposal


def is_treated_alike(call: Call, verdict: Verdict) -> bool:
    """Whether the verdict has the effect, the approvers and the quorum that the call got at its submit."""
    if _recorded(call)["effect"] is not verdict.effect:
        return False
    if not (asked := _asked_at_submit(call)):
        return True
    escalate_to = verdict.escalate.to if verdict.escalate else ()
    return len(asked) == len(verdict.stages) and all(
        each["quorum"] == stage.quorum
        and (stage.computed is not None or names_the_same(each, stage.approvers, escalate_to))
        for each, stage in zip(asked, verdict.stages, strict=True)
    )


def _asked_at_submit(call: Call) -> list[Requirement]:
    return [
        each for each in call.requirements[: None if "stage" in call.terms else 1] if not each.get("added")
    ]


async def _replayed(policy: Policy, call: Call, proposal: Proposal, limits: SimulatedLimits) -> Verdict:
    """The policy's verdict on the call as it was submitted, on the facts and the tallies of that moment."""
    verdict = await policy.judge(proposal)
    if (charge := verdict.charge) is None:
        return verdict
    if limits.has_room(call.agent, verdict.rule, charge, call.created_at):
        limits.charge(call.agent, verdict.rule, charge, call.created_at)
        return verdict
    went_ahead = call.started_at or call.status is Status.APPROVED
    if charge.count_approved and charge.otherwise.effect is Effect.ASK and went_ahead:
        with suppress(EvaluationError):
            final = await policy.charge_under(verdict.rule or "", proposal._replace(arguments=call.arguments))
            limits.charge(call.agent, verdict.rule, final or charge, call.created_at)
    return charge.otherwise


def _recorded(call: Call) -> Treatment:
    """What the policy said at the submit, whatever edits and later policies then did."""
    if asked := _asked_at_submit(call):
        stages = [AskedStage(approvers=named_by_policy(each), quorum=each["quorum"]) for each in asked]
        return _asking(asked[0]["rule"], stages)
    at_once = call.status is Status.DENIED and call.finished_at == call.created_at
    effect = Effect(call.observed_effect or (Effect.DENY if at_once else Effect.ALLOW))
    stopped_at_claim = call.status is Status.DENIED and not at_once
    return Treatment(effect=effect, rule=None if stopped_at_claim else call.rule, approvers=[], quorum=None)


def _asking(rule: str | None, stages: list[AskedStage]) -> Treatment:
    treatment = Treatment(
        effect=Effect.ASK, rule=rule, approvers=stages[0]["approvers"], quorum=stages[0]["quorum"]
    )
    return {**treatment, "later_stages": stages[1:]} if stages[1:] else treatment


def _difference(call: Call, recorded: Treatment, verdict: Verdict) -> Difference:
    after = Treatment(effect=verdict.effect, rule=verdict.rule, approvers=[], quorum=None)
    if verdict.effect is Effect.ASK:
        stages = [AskedStage(approvers=[*one.approvers], quorum=one.quorum) for one in verdict.stages]
        after = _asking(verdict.rule, stages)
    return Difference(
        id=call.id,
        agent=call.agent,
        tool=call.tool,
        created_at=rfc3339(call.created_at),
        before=recorded,
        after=after,
        # The new policy may lack the redaction, and its reason could then name a hidden key.
        reason=None if "redact" in call.terms else verdict.reason,
    )


def _effects(counts: Counter[Effect]) -> Effects:
    return Effects(allow=counts[Effect.ALLOW], ask=counts[Effect.ASK], deny=counts[Effect.DENY])
