"""What people's decisions do to a call."""

from datetime import datetime

from app.calls.approvers import requesters
from app.calls.approvers.counting import unmet
from app.calls.approvers.requirements import joined, logged, needs_several, opened
from app.calls.call import Action, Call, Vote, stage_of, with_more_channels
from app.calls.commands import Cancel, Decision
from app.calls.eligibility import Seat, asked_seat, check_may_decide, may_confirm, seats, unused_seat
from app.calls.transitions.change import CallChange, conflict, deadline
from app.calls.transitions.deadlines import asking
from app.calls.transitions.submission import DENIED, Evaluation, asked_details, judged_details, offered
from app.errors import Code, Refusal
from app.events import EventType, Source
from app.identity.directory import Directory
from app.identity.principal import Actor
from app.models.calls import CallStatus as Status
from app.models.principals import Role
from app.policy.verdict import WEEK, Effect
from app.values.jsontext import quick_bytes
from app.values.times import rfc3339


def actions_for(actor: Actor | None, call: Call) -> list[Action]:
    """A call that release 0.1.0 edited can list `respond` though it has come to need several people."""
    if actor and actor.principal.has(Role.FRONTEND):
        return [action for action in call.actions if action in requesters.ACTIONS]
    return [one for one in call.actions if one != Action.RESPOND or not needs_several(call.requirements)]


def may_remember(actor: Actor, call: Call, directory: Directory, now: datetime) -> bool:
    """A deputy can give no standing approval."""
    own = any(not seat.deputy_for for seat in seats(actor.principal, call, directory, now))
    return "remember" in call.terms and own


def check_guards(call: Call, actor: Actor, decision: Decision, directory: Directory, now: datetime) -> None:
    action = decision.action
    check_may_decide(actor, call, directory, now, rejecting=action is Action.REJECT)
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
    if action not in (actions := actions_for(actor, call)) and not withdrawing:
        raise Refusal(Code.ACTION_UNAVAILABLE, f"This call offers {', '.join(actions)}; not {action}.")
    if decision.remember and (action is not Action.APPROVE or not may_remember(actor, call, directory, now)):
        detail = (
            "remember: goes only with approving an unedited call whose rule offers a standing approval, "
            "and not as a deputy"
        )
        raise Refusal(Code.ACTION_UNAVAILABLE, detail)
    if action is Action.RESPOND and call.choices and decision.response not in call.choices:
        raise Refusal(Code.INVALID, "response: must be one of the question's choices")


def decide(
    call: Call,
    actor: Actor,
    decision: Decision,
    edited: Evaluation | None,
    directory: Directory,
    now: datetime,
) -> CallChange:
    """Applies a person's decision. For an edit, `edited` is the evaluation of the new arguments."""
    check_guards(call, actor, decision, directory, now)
    change, action, reason = CallChange.of(call), decision.action, decision.reason
    if action is Action.REJECT:
        seat = asked_seat(actor.principal, call, directory, now)
        change = _vote(change, actor, Seat(call.stage, seat and seat.deputy_for), action, reason, now)
        return change.enter(Status.REJECTED, now, actor.source, reason=reason, decided_at=now)
    if action is Action.RESPOND:
        change = _vote(change, actor, seats(actor.principal, call, directory, now)[0], action, reason, now)
        size = call.size + len(quick_bytes(decision.response))
        change = change.update(reason=reason, size=size, decided_at=now)
        return change.enter(Status.ANSWERED, now, actor.source, result=decision.response)

    if action is Action.EDIT and edited and edited.digest != call.digest:
        change, details = _edit(change, edited, now)
        seat = unused_seat(actor.principal, change.call, directory, now)
        change = change.record(
            EventType.CALL_EDITED, now, actor.source, **details, reason=None if seat else reason
        )
        if not seat:
            # The stages have started again, and the editor votes once theirs is open.
            return change
    else:
        action = Action.APPROVE
        seat = Seat(call.stage) if actor.user else unused_seat(actor.principal, call, directory, now)
        if not seat and may_confirm(actor.principal, call, directory):
            return _move_on(change, actor.source, directory, now)
        if not seat:
            detail = f"{actor.name} has approved already, or the person they stand in for has; another must."
            raise Refusal(Code.ALREADY_VOTED, detail, call)
    change = _vote(change, actor, seat, action, reason, now)
    # The model takes a call's reason for a reviewer's word.
    kept = (None if actor.user else reason) or change.call.reason
    return _move_on(change.update(reason=kept) if kept else change, actor.source, directory, now)


def add_approval(change: CallChange, actor: Actor, directory: Directory, now: datetime) -> CallChange:
    """Adds this person's own approving vote. The call stays pending unless its requirements are then met."""
    change = _vote(change, actor, Seat(change.call.stage), Action.APPROVE, None, now)
    return _move_on(change, actor.source, directory, now)


def cancel(call: Call, source: Source, command: Cancel, now: datetime) -> CallChange:
    if call.status is not command.expected_status:
        raise conflict(call)
    return CallChange.of(call).enter(Status.CANCELLED, now, source, reason=command.reason)


def _vote(
    change: CallChange, actor: Actor, seat: Seat, action: Action, reason: str | None, now: datetime
) -> CallChange:
    by = actor.user or actor.name
    vote: Vote = {"by": by, "action": action, "via": actor.via, "reason": reason, "at": rfc3339(now)}
    if "stage" in change.call.terms:
        vote["stage"] = seat.stage
    if seat.deputy_for:
        vote["deputy_for"] = seat.deputy_for.name
    if actor.user:
        vote["vouched_by"] = actor.name
    details = {name: value for name, value in vote.items() if name not in ("by", "at")}
    # The name of someone who is no principal goes where erasure can reach it.
    return change.update(votes=[*change.call.votes, vote]).record(
        EventType.CALL_VOTED, now, actor.source, **details, on_behalf_of=actor.user
    )


def _move_on(change: CallChange, source: Source, directory: Directory, now: datetime) -> CallChange:
    """Approves the call if all its requirements are met. Otherwise the first stage that is not is open."""
    call = change.call
    if not (lacking := unmet(call, directory)):
        end = deadline(now, call.terms.get("valid_for", WEEK), call.latest_start)
        return change.enter(Status.APPROVED, now, source, decided_at=now, expires_at=end, due_at=end)
    if (stage := stage_of(lacking[0])) == call.stage:
        return change
    change = asking(change, opened(call.requirements, stage, now), stage)
    return change.record(EventType.CALL_STAGE_OPENED, now, source, stage=stage)


def _edit(change: CallChange, edited: Evaluation, now: datetime) -> tuple[CallChange, dict[str, object]]:
    """Replaces the arguments and voids the votes, and gives the details for the event.

    An edit can only add requirements and shorten deadlines.
    """
    call, verdict = change.call, edited.verdict
    if verdict.effect is Effect.DENY:
        raise Refusal(Code.EDIT_DENIED, f"The policy denies those arguments: {verdict.reason or DENIED}")
    terms = call.terms.copy()
    terms.pop("remember", None)
    terms.pop("over_limit", None)
    if edited.over_limit:
        terms["over_limit"] = edited.over_limit
    terms["valid_for"] = min(terms.get("valid_for", WEEK), verdict.valid_for)
    if edited.redact:
        terms["redact"] = list(edited.redact)
    change = change.update(
        arguments=edited.arguments,
        original_arguments=call.submitted_arguments,
        digest=edited.digest,
        size=call.size + edited.size,
        votes=[],
        reason=None,
        terms=terms,
        **edited.call_fields(),
    ).with_writes(*edited.preconditions())
    details: dict[str, object] = {"previous_digest": call.digest, "arguments": edited.arguments}
    requirements = opened(call.requirements, 1, now)
    if verdict.effect is Effect.ASK:
        requirements = joined(call.requirements, verdict, now)
        if verdict.ask_again_after:
            terms["ask_again_after"] = max(terms.get("ask_again_after", 0), verdict.ask_again_after)
        change = change.update(
            terms=with_more_channels(terms, verdict.channel_options),
            rule=verdict.rule,
            policy_version=edited.policy_version,
            actions=offered(call.actions, requirements),
            expires_at=deadline(now, verdict.expires_in, call.expires_at),
        )
        details |= asked_details(verdict)
    change = asking(change, requirements, 1)
    return change, details | judged_details(change.call) | logged(requirements)
