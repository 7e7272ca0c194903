"""Who may read and decide a call. `seats` is the one rule for who may approve it now."""

from datetime import datetime
from itertools import islice
from typing import NamedTuple

from app.calls.approvers.counting import DECIDERS, has_approved, is_asked, is_own, meets, unmet, votes_needed
from app.calls.approvers.requesters import awaited_outsider, is_requesters_turn
from app.calls.call import Call, Requirement, is_requesters, stage_of
from app.errors import Code, Refusal
from app.identity.directory import Directory
from app.identity.principal import Actor, Principal
from app.models.calls import CallStatus as Status
from app.models.principals import Role


class Seat(NamedTuple):
    """A right to vote in one stage of a call."""

    stage: int
    deputy_for: Principal | None = None


def seats(person: Principal, call: Call, directory: Directory, now: datetime) -> list[Seat]:
    """The ways in which this person may approve or edit the call now, the most useful first.

    The open stage takes votes. So does an earlier one that has lost a vote, as when its voter was disabled.
    """
    stage, standing_for = call.stage, (None, *directory.away_with_deputy(person, now))
    lacking = [each for each in unmet(call, directory) if stage_of(each) <= stage]
    met = [each for each in call.requirements if each not in lacking and stage_of(each) == stage]
    return [
        Seat(stage_of(each), deputy_for)
        for each in lacking + met
        for deputy_for in standing_for
        if meets(person, deputy_for, call, each)
    ]


def unused_seat(person: Principal, call: Call, directory: Directory, now: datetime) -> Seat | None:
    """The seat that this person's approval would take. Nobody counts twice, in any way."""
    if has_approved(person, call):
        return None
    found = seats(person, call, directory, now)
    return next((one for one in found if not (one.deputy_for and has_approved(one.deputy_for, call))), None)


def may_confirm(person: Principal, call: Call, directory: Directory) -> bool:
    """An escalation, or a voter's return, can make a stage's votes enough. A voter may then confirm that."""
    return has_approved(person, call) and all(stage_of(each) != call.stage for each in unmet(call, directory))


def is_done_voting(person: Principal, call: Call, directory: Directory, now: datetime) -> bool:
    return not unused_seat(person, call, directory, now) and not may_confirm(person, call, directory)


def lacks_people(call: Call, directory: Directory, now: datetime) -> bool:
    """Whether the open stage needs more approvals than today's people can still give."""
    if call.status is not Status.PENDING or is_requesters_turn(call):
        return False
    needed = zip(call.requirements, votes_needed(call, directory), strict=True)
    missing = max(count for each, count in needed if stage_of(each) == call.stage)
    able = (one for one in directory.principals.values() if unused_seat(one, call, directory, now))
    return len([*islice(able, missing)]) < missing


def asked_seat(
    person: Principal, call: Call, directory: Directory, now: datetime, *, settling: bool = False
) -> Seat | None:
    """How the call has asked this person, in any stage so far. That lets them read, reject and settle it."""

    def has_asked(each: Requirement) -> bool:
        return not each.get("waits") and not (settling and is_requesters(each))

    found = (
        Seat(stage_of(each), deputy_for)
        for deputy_for in (None, *directory.away_with_deputy(person, now))
        for each in call.requirements
        if has_asked(each) and (meets if settling else is_asked)(person, deputy_for, call, each)
    )
    return next(found, None)


def may_read(actor: Actor, call: Call, directory: Directory, now: datetime) -> bool:
    """Whether they may read it for its own sake. `CallStore.check_may_read` also lets them read a fact."""
    principal = actor.principal
    if Role.AGENT in principal.roles:
        return call.agent == principal.name
    if not principal.sees(call.agent):
        return False
    if principal.has(Role.FRONTEND):
        user = awaited_outsider(call, directory)
        return user is not None and actor.user in (None, user)
    return principal.has(Role.AUDITOR, Role.ADMIN) or bool(asked_seat(principal, call, directory, now))


def check_may_read(actor: Actor, call: Call, directory: Directory, now: datetime) -> None:
    if not may_read(actor, call, directory, now):
        principal = actor.principal
        is_hidden = Role.AGENT in principal.roles or not principal.sees(call.agent)
        raise no_such_call() if is_hidden else _not_eligible(principal, call)


def check_may_decide(
    actor: Actor,
    call: Call,
    directory: Directory,
    now: datetime,
    *,
    rejecting: bool = False,
    settling: bool = False,
) -> None:
    person = actor.principal
    if not person.sees(call.agent):
        raise no_such_call()
    if actor.user is not None and not settling:
        return _check_may_vouch(actor, call, directory)
    actor.require(*DECIDERS)
    is_admin = person.has(Role.ADMIN) and (rejecting or settling or not call.requirements)
    if not is_admin and not asked_seat(person, call, directory, now):
        raise _not_eligible(person, call)
    if rejecting or (is_admin and not is_own(person, call)):
        return None
    if settling:
        if asked_seat(person, call, directory, now, settling=True):
            return None
    elif seats(person, call, directory, now) or (
        call.status is not Status.PENDING and not is_own(person, call)
    ):
        # Someone who comes too late is next told how the call stands.
        return None
    for party in (person, *directory.away_with_deputy(person, now)):
        if is_own(party, call):
            detail = f"This call is on behalf of {party.name}, so someone else must decide it."
            raise Refusal(Code.SELF_APPROVAL, detail)
    raise Refusal(Code.NOT_ELIGIBLE, f"This call is at stage {call.stage}, which does not ask {person.name}.")


def no_such_call() -> Refusal:
    return Refusal(Code.NOT_FOUND, "There is no such call.")


def _check_may_vouch(actor: Actor, call: Call, directory: Directory) -> None:
    actor.require(Role.FRONTEND)
    if awaited_outsider(call, directory) != actor.user:
        detail = "This call does not wait for that user's confirmation, or the user is a principal."
        raise Refusal(Code.NOT_ELIGIBLE, detail)


def _not_eligible(principal: Principal, call: Call) -> Refusal:
    if any(each.get("waits") and is_asked(principal, None, call, each) for each in call.requirements):
        return Refusal(Code.NOT_ELIGIBLE, f"This call has not reached the stage that asks {principal.name}.")
    return Refusal(Code.NOT_ELIGIBLE, f"{principal.name} is not among this call's approvers.")
