"""What a page offers one person to do with a call."""

from typing import NamedTuple

from app.calls.call import Action, Call
from app.calls.eligibility import check_may_decide, is_done_voting
from app.errors import Refusal
from app.identity.directory import Directory
from app.identity.principal import Actor
from app.models.calls import CallStatus as Status


class Offer(NamedTuple):
    """The verbs check again: this only spares the person a button that cannot work."""

    actions: list[str]
    why_not: str | None = None
    """Why approving or settling is not among them."""


def offer(actor: Actor, call: Call, directory: Directory) -> Offer:
    if call.status is Status.UNKNOWN:
        why_not = _objection(actor, call, settling=True)
        return Offer([] if why_not else ["settle"], why_not)
    rejecting: list[str] = [] if _objection(actor, call, rejecting=True) else [Action.REJECT]
    if call.status is not Status.PENDING:
        return Offer(rejecting if call.status is Status.APPROVED else [])
    if why_not := _objection(actor, call):
        return Offer(rejecting, why_not)
    if is_done_voting(actor.principal, call, directory):
        others: list[str] = [action for action in call.actions if action != Action.APPROVE]
        return Offer(others, "You have approved. It waits for someone else.")
    return Offer([*call.actions])


def _objection(actor: Actor, call: Call, **doing: bool) -> str | None:
    try:
        check_may_decide(actor, call, **doing)
    except Refusal as refusal:
        return refusal.detail
    return None
