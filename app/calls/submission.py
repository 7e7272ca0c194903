"""The first step of a call: from a submit and the policy's verdict."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from app.audit.events import POLICY, EventType
from app.calls.call import Action, Call, Terms
from app.calls.clock import next_due
from app.calls.commands import Submit
from app.calls.eligibility import audience_of, requirement_of
from app.calls.step import ENTERED, Step, deadline
from app.identity.principal import Actor
from app.models.calls import CallStatus as Status
from app.policy.verdict import Effect, Verdict
from app.values.ids import new_id

DENIED = "The policy does not allow this call."
ALL_ACTIONS = list(Action)


class Judged(NamedTuple):
    """Arguments, with all that the shell has worked out about them."""

    arguments: dict[str, Any]
    digest: str
    size: int
    verdict: Verdict
    policy_version: int
    redact: tuple[str, ...] = ()
    observing: bool = False


def submit(
    actor: Actor, command: Submit, logged_id: str, judged: Judged, traceparent: str | None, now: datetime
) -> Step:
    verdict = judged.verdict
    effect = Effect.ALLOW if judged.observing else verdict.effect
    latest_start = now + timedelta(seconds=command.expires_in) if command.expires_in else None
    terms: Terms = {"redact": list(judged.redact)} if judged.redact else {}
    fields: dict[str, Any] = {"requirements": [], "actions": []}
    if effect is Effect.DENY:
        reason = verdict.reason or DENIED
        fields.update(status=Status.DENIED, reason=reason, decided_at=now, finished_at=now)
    elif effect is Effect.ALLOW:
        end = deadline(now, verdict.valid_for, latest_start)
        fields.update(status=Status.APPROVED, decided_at=now, expires_at=end, due_at=end)
    else:
        end = deadline(now, verdict.expires_in, latest_start)
        requirements = [requirement_of(verdict, now)]
        terms["valid_for"] = verdict.valid_for
        if verdict.remember and verdict.quorum == 1:
            terms["remember"] = verdict.remember
        if verdict.slack_channel:
            terms["slack_channel"] = verdict.slack_channel
        fields.update(
            status=Status.PENDING,
            requirements=requirements,
            audience=audience_of(requirements),
            actions=offered(ALL_ACTIONS if command.actions is None else command.actions, verdict.quorum),
            expires_at=end,
            due_at=next_due(end, requirements),
        )
    call = Call(
        id=new_id("call", now),
        version=1,
        agent=actor.name,
        run_id=command.run_id,
        call_id=command.call_id,
        tool=command.tool,
        digest=judged.digest,
        submitted_digest=judged.digest,
        policy_version=judged.policy_version,
        size=judged.size,
        created_at=now,
        arguments=judged.arguments,
        context=command.context or {},
        terms=terms,
        votes=[],
        rule=verdict.rule,
        framework=command.framework,
        on_behalf_of=command.on_behalf_of,
        tool_call_id=command.tool_call_id,
        traceparent=traceparent,
        observed_effect=verdict.effect.value if judged.observing else None,
        latest_start=latest_start,
        summary=command.summary,
        **fields,
    )
    said = {
        "arguments": call.arguments,
        "summary": call.summary,
        "on_behalf_of": call.on_behalf_of,
        "context": call.context or None,
    }
    names = {"run_id": call.run_id, "call_id": logged_id}
    step = Step(None, call).note(EventType.CALL_SUBMITTED, now, actor.source, names, said)
    facts: dict[str, object] = {"observed_effect": call.observed_effect} if judged.observing else {}
    if effect is Effect.ASK:
        facts.update(approvers=list(verdict.approvers), quorum=verdict.quorum)
    return step.note(ENTERED[call.status], now, POLICY, facts, {"reason": call.reason or verdict.reason})


def offered(wanted: list[Action], quorum: int) -> list[Action]:
    """One person's answer must not stand in for a result that takes several to approve."""
    actions = [Action.APPROVE, Action.REJECT]
    if Action.EDIT in wanted:
        actions.insert(1, Action.EDIT)
    if Action.RESPOND in wanted and quorum == 1:
        actions.append(Action.RESPOND)
    return actions
