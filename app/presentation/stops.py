"""What keeps a call from running, whatever people decide: a pause, a disabled agent, a lost approval."""

from collections.abc import Sequence
from dataclasses import replace

from app.calls.approvers.requesters import is_requesters_turn
from app.calls.call import UNCLAIMED
from app.calls.transitions.stopping import why_only_rejectable
from app.identity.directory import Directory
from app.models.calls import CallStatus as Status
from app.pauses.pause import Pause
from app.presentation.offers import Offer
from app.presentation.presentation import Presentation

PAUSED = "This is paused, so it will not run until that is lifted."
NO_LONGER_APPROVED = "Someone who approved this call is no longer among its approvers, so it will not run."


def with_stops(shown: Presentation, pauses: Sequence[Pause], directory: Directory) -> Presentation:
    call = shown.call
    if why := why_only_rejectable(call, directory):
        return replace(shown, stop=why, offers=[offer for offer in shown.offers if offer is Offer.REJECT])
    if call.status is Status.APPROVED and any(need.missing for need in shown.needs):
        return replace(shown, stop=NO_LONGER_APPROVED)
    if call.status in UNCLAIMED and not call.question:
        for pause in pauses:
            if pause.covers(call.agent, call.tool):
                # A requester may be a customer, and an admin's reason is not for them.
                if is_requesters_turn(call):
                    return replace(shown, stop=PAUSED)
                stop = (
                    f"Paused by {pause.created_by}, so it will not run until that is lifted: {pause.reason}"
                )
                return replace(shown, stop=stop)
    return shown
