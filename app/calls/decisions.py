"""What people's decisions do to a call."""

from datetime import datetime

from app.audit.events import EventType, Source
from app.calls.call import Action, Call, Requirement, Vote
from app.calls.clock import next_due
from app.calls.commands import Cancel, Decision
from app.calls.eligibility import (
    audience_of,
    check_may_decide,
    has_approved,
    is_done_voting,
    requirement_of,
    votes_needed,
)
from app.calls.grant import Grant, grant_from
from app.calls.step import Step, conflict, deadline
from app.calls.submission import DENIED, Judged, offered
from app.db.writes import Append, Fence
from app.errors import Code, Refusal
from app.identity.directory import Directory
from app.identity.principal import Actor
from app.models.calls import CallStatus as Status
from app.models.grants import GRANTS
from app.policy.verdict import WEEK, Effect, Verdict
from app.values.jsontext import to_bytes
from app.values.times import rfc3339


def check_guards(call: Call, actor: Actor, decision: Decision) -> None:
    action = decision.action
    check_may_decide(actor, call, rejecting=action is Action.REJECT)
    withdrawing = action is Action.REJECT and call.status is Status.APPROVED
    if call.status is not decision.expected_status or not (call.status is Status.PENDING or withdrawing):
        raise conflict(call)
    if decision.expected_digest is None:
        if action is Action.APPROVE and call.original_arguments is not None:
            detail = (
                "The call has been edited. Review it, and give its digest (expected_digest, or --digest)."
            )
            raise Refusal(Code.STALE_DIGEST, detail, call)
    elif decision.expected_digest != call.digest:
        raise Refusal(Code.STALE_DIGEST, "The arguments are not the ones that were reviewed.", call)
    if action not in call.actions and not withdrawing:
        raise Refusal(Code.ACTION_UNAVAILABLE, f"This call offers {', '.join(call.actions)}; not {action}.")
    if decision.remember and (action is not Action.APPROVE or "remember" not in call.terms):
        detail = "remember: goes only with approving an unedited call whose rule offers a standing approval"
        raise Refusal(Code.ACTION_UNAVAILABLE, detail)


def decide(
    call: Call, actor: Actor, decision: Decision, edited: Judged | None, directory: Directory, now: datetime
) -> Step:
    """`edited` is the policy's word on an edit's arguments."""
    check_guards(call, actor, decision)
    step, action, reason = Step.of(call), decision.action, decision.reason
    if action is Action.EDIT and edited and edited.digest != call.digest:
        step = _edit(step, actor, edited, now)
    elif action in (Action.APPROVE, Action.EDIT):
        if is_done_voting(actor.principal, call, directory):
            raise Refusal(Code.ALREADY_VOTED, f"{actor.name} has approved already; another must.", call)
        if has_approved(actor.principal, call):
            return _tally(step, actor.source, directory, now)
        action = Action.APPROVE
    step = _vote(step, actor, action, reason, now)

    if action is Action.REJECT:
        return step.enter(
            Status.REJECTED, now, actor.source, {"reason": reason}, reason=reason, decided_at=now
        )
    if action is Action.RESPOND:
        answer = decision.response
        size = call.size + len(to_bytes(answer))
        step = step.change(reason=reason, result=answer, size=size, decided_at=now)
        return step.enter(Status.ANSWERED, now, actor.source, {"result": answer})
    step = _tally(step.change(reason=reason or step.call.reason), actor.source, directory, now)
    return _remember(step, actor, now) if decision.remember else step


def use_grant(step: Step, grant: Grant, directory: Directory, now: datetime) -> Step | None:
    """Approves a new call by a standing approval, unless its giver could not approve this call today."""
    giver = directory.named(grant.granted_by)
    if giver is None:
        return None
    actor = Actor(giver, grant.id, "grant")
    step = _vote(step.change(grant=grant.id), actor, Action.APPROVE, None, now)
    step = _tally(step, actor.source, directory, now)
    unrevoked = Fence(GRANTS, grant.id, "version", grant.version)
    return step.adding(unrevoked) if step.call.status is Status.APPROVED else None


def cancel(call: Call, source: Source, command: Cancel, now: datetime) -> Step:
    if call.status is not command.expected_status:
        raise conflict(call)
    return Step.of(call).enter(
        Status.CANCELLED, now, source, {"reason": command.reason}, reason=command.reason
    )


def _vote(step: Step, actor: Actor, action: Action, reason: str | None, now: datetime) -> Step:
    vote: Vote = {"by": actor.name, "action": action, "via": actor.via, "reason": reason, "at": rfc3339(now)}
    facts = {"action": action, "via": actor.via}
    step = step.change(votes=[*step.call.votes, vote])
    return step.note(EventType.CALL_VOTED, now, actor.source, facts, {"reason": reason})


def _tally(step: Step, source: Source, directory: Directory, now: datetime) -> Step:
    call = step.call
    if any(votes_needed(call, directory)):
        return step
    end = deadline(now, call.terms.get("valid_for", WEEK), call.latest_start)
    return step.enter(Status.APPROVED, now, source, decided_at=now, expires_at=end, due_at=end)


def _remember(step: Step, actor: Actor, now: datetime) -> Step:
    grant = grant_from(step.call, actor.name, now)
    facts = {"grant": grant.id, "expires_at": rfc3339(grant.expires_at)}
    return step.adding(Append(GRANTS, grant._asdict())).note(
        EventType.GRANT_CREATED, now, actor.source, facts
    )


def _edit(step: Step, actor: Actor, edited: Judged, now: datetime) -> Step:
    """Requirements are only ever added, and deadlines only ever shortened."""
    call, verdict = step.call, edited.verdict
    if verdict.effect is Effect.DENY:
        raise Refusal(Code.EDIT_DENIED, f"The policy denies those arguments: {verdict.reason or DENIED}")
    terms = call.terms.copy()
    terms.pop("remember", None)
    terms["valid_for"] = min(terms.get("valid_for", WEEK), verdict.valid_for)
    if edited.redact:
        terms["redact"] = list(edited.redact)
    step = step.change(
        arguments=edited.arguments,
        original_arguments=call.arguments if call.original_arguments is None else call.original_arguments,
        digest=edited.digest,
        size=call.size + edited.size,
        votes=[],
        reason=None,
        terms=terms,
    )
    if verdict.effect is Effect.ASK:
        if verdict.slack_channel:
            terms["slack_channel"] = verdict.slack_channel
        requirements = call.requirements
        if not any(_covers(each, verdict) for each in requirements):
            requirements = [*requirements, requirement_of(verdict, now)]
        end = deadline(now, verdict.expires_in, call.expires_at)
        step = step.change(
            rule=verdict.rule,
            policy_version=edited.policy_version,
            requirements=requirements,
            audience=audience_of(requirements),
            actions=offered(call.actions, max(each["quorum"] for each in requirements)),
            expires_at=end,
            due_at=next_due(end, requirements),
        )
    facts: dict[str, object] = {"previous_digest": call.digest}
    if verdict.effect is Effect.ASK:
        facts.update(approvers=list(verdict.approvers), quorum=verdict.quorum)
    return step.note(EventType.CALL_EDITED, now, actor.source, facts, {"arguments": edited.arguments})


def _covers(requirement: Requirement, verdict: Verdict) -> bool:
    """Whether the call has this verdict's requirement already, escalated or not."""
    asked = {*verdict.approvers}
    escalated = asked | {*verdict.escalate.to} if asked and verdict.escalate else asked
    return (
        requirement["rule"] == verdict.rule
        and requirement["quorum"] >= verdict.quorum
        and {*requirement["approvers"]} in (asked, escalated)
    )
