"""Reports how tools ended: on the event after one, and on those that end a turn or a session."""

from sayso.hooks import _quick as quick
from sayso.hooks._claims import Claim, Claims, take
from sayso.hooks._events import ToolEvent, ToolOutcome
from sayso.hooks._product import Answer, Product


def after_tool(product: Product, event: ToolEvent) -> Answer:
    claims = [
        claim
        for claim in Claims(event).open()
        if (claim.call["tool"], claim.tool_use_id) == (event.tool_name, event.tool_use_id)
    ]
    # Without an id, the input tells calls apart. If it fits none it was changed, and the newest is taken.
    ran = product.input_hash(event, event.tool_input)
    claims.sort(key=lambda claim: claim.approved != ran)
    for claim in claims:
        outcome = product.outcome_against(event, claim.approved)
        # A failure can also be of a call that never got a claim.
        if outcome.ran_with is not None and not event.tool_use_id and outcome.status != "succeeded":
            break
        if take(claim.path):
            notice = send_outcome(claim, outcome)
            return product.late_notice(notice) if notice else {}
    return {}


def after_turn(product: Product, event: ToolEvent) -> None:
    """Reports the calls that were granted, and for which the product has run no hook afterwards."""
    if not (claims := Claims(event).open()):
        return
    known = product.unreported(event) if event.stage == "turn" else {}
    silence = ToolOutcome("unknown", error=f"{product.title} ended without saying how the tool did.")
    for claim in claims:
        keys = [claim.tool_use_id] if claim.tool_use_id else [claim.approved, claim.asked]
        outcome = (
            silence
            if event.stage == "session"
            else next(filter(None, map(known.get, filter(None, keys))), None)
        )
        # An unknown call keeps its claim, so that a late event can still settle it.
        if outcome and (outcome.status == "unknown" or take(claim.path)):
            send_outcome(claim, outcome)


def send_outcome(claim: Claim, outcome: ToolOutcome) -> str:
    """Returns the notice for the model, if the call was edited."""
    report = {"claim_token": claim.token, **outcome._asdict()}
    if claim.asked == claim.approved and quick.post(f"/v1/calls/{claim.call['id']}/result", report):
        return ""
    from sayso.hooks._gating import report_claim

    return report_claim(claim, outcome)
