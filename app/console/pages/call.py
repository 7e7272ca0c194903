"""One call: reading it, deciding it, editing it and settling it."""

from typing import Any

from pydantic import ValidationError
from starlette.responses import Response

from app.call_log.filters import CallQuery
from app.calls.call import Action, Call
from app.calls.commands import Decision, Reassign, Reconcile
from app.console.routing import Pages, as_refusal
from app.console.visit import Visit
from app.errors import Code, Refusal
from app.models.principals import Role
from app.policy.captions.caption import parts_of
from app.presentation.captions import shown_caption
from app.presentation.edit_fields import keeping_redacted
from app.presentation.offers import Offer
from app.presentation.timeline import explanations
from app.values.fields import PageQuery
from app.values.jsontext import parse, to_bytes
from app.values.secrets import fingerprint

pages = Pages()

EARLIER_CALLS = 8


def _stamp(call: Call) -> str:
    """A text that changes when the page should. The version would not do, since a heartbeat raises it."""
    parts = parts_of(call.caption) if call.caption else []
    asked = fingerprint(call.audience or "")[:8]
    left = ".left" if "left_at" in call.terms else ""
    return f"{call.status}.{call.digest[-16:]}.{len(call.votes)}.{len(parts)}.{asked}{left}"


async def _page(visit: Visit, template: str, id: str, refusal: Refusal | None = None) -> Response:
    core, actor = visit.core, visit.actor
    # The events first: what the page claims to have shown is then never more than it did show.
    history = await core.calls.history(actor, id, PageQuery(limit=1000))
    shown = await core.presenter.for_person(actor, id)
    call = shown.call
    before = CallQuery(agent=call.agent, run_id=call.run_id, cursor=call.id, limit=EARLIER_CALLS)
    earlier = await core.call_queries.page(actor, before)
    queue = [row["id"] for row in await (await core.inbox.undecided(actor)).soonest()]
    if call.id in queue:
        queue = queue[queue.index(call.id) + 1 :]
    seen = visit.field("seen")[:6]
    known = int(seen) if seen.isdecimal() else len(history.items)
    payloads = [event["payload"] or {} for event in history.items[:known]]
    timeline = list(zip(history.items, explanations(history.items), strict=True))
    return await visit.page(
        template,
        refusal,
        call=call,
        stamp=_stamp(call),
        shown=shown,
        history=history,
        timeline=timeline,
        missed=timeline[known:],
        reviewed=next((one["arguments"] for one in reversed(payloads) if "arguments" in one), call.arguments),
        earlier=earlier.items[::-1],
        failed_notices=await core.deliveries.in_trouble(call.id, core.channels.senders_to_people()),
        next=next(iter(queue), None),
    )


@pages("GET /calls/{id}")
async def show(visit: Visit, id: str) -> Response:
    return await _page(visit, "calls/call.html", id)


@pages("GET /calls/{id}/changed")
async def changed(visit: Visit, id: str) -> Response:
    """Arguments are never swapped under a reader. A page with nothing to decide simply follows the call."""
    call = await visit.core.calls.get(visit.actor, id)
    if _stamp(call) == visit.parameter("seen"):
        return Response(status_code=204)
    if visit.parameter("follow"):
        return visit.redirect(f"/calls/{call.id}")
    is_edited = visit.parameter("digest") != call.digest
    return await visit.page(
        "calls/call_changed.html", call=call, stamp=_stamp(call), is_edited=is_edited, waiting=0
    )


def _decision(visit: Visit, action: str, **fields: Any) -> Decision:
    guards = {"expected_status": visit.field("status"), "expected_digest": visit.field("digest")}
    return Decision.model_validate(
        {"action": action, "reason": visit.field("reason") or None, **guards, **fields}
    )


async def _response(visit: Visit, id: str) -> str | None:
    """A choice is posted as its number, since a form would change some characters of its text."""
    if not (choice := visit.field("choice")):
        return visit.field("response") or None
    choices = (await visit.core.calls.get(visit.actor, id)).choices
    return {str(number): text for number, text in enumerate(choices)}.get(choice)


@pages("POST /calls/{id}/decision")
async def decide(visit: Visit, id: str) -> Response:
    action = visit.field("action")
    remember = action == Action.APPROVE and bool(visit.field("remember"))
    try:
        decision = _decision(visit, action, response=await _response(visit, id), remember=remember)
        await visit.core.calls.decide(visit.actor, id, decision)
    except (Refusal, ValidationError) as error:
        return await _page(visit, "calls/call.html", id, as_refusal(error))
    return visit.redirect(f"/calls/{id}")


@pages("GET /calls/{id}/edit")
async def show_editor(visit: Visit, id: str) -> Response:
    return await _page(visit, "calls/edit.html", id)


async def _typed_arguments(visit: Visit, id: str) -> dict[str, Any]:
    try:
        arguments = parse(visit.form.get("arguments", ""))
    except ValueError as error:
        raise Refusal(Code.INVALID, f"That is not valid JSON: {error}") from None
    if not isinstance(arguments, dict):
        raise Refusal(Code.INVALID, "The arguments must be a JSON object.")
    masked = await visit.core.calls.get(visit.actor, id)
    return keeping_redacted(await visit.core.masking.paths(masked), arguments, masked.arguments)


@pages("POST /calls/{id}/edit/preview")
async def preview(visit: Visit, id: str) -> Response:
    [shown] = await visit.core.presenter.for_list(visit.actor, [id])
    after, caption, facts, fault = {}, None, None, None
    try:
        after = await _typed_arguments(visit, id)
        if Offer.EDIT in shown.offers:
            caption, facts = await visit.core.calls.preview_edit(visit.actor, id, after)
    except Refusal as refusal:
        fault = refusal.detail
    return await visit.page(
        "calls/edit_preview.html",
        call=shown.call,
        after=after,
        caption=shown_caption(caption),
        facts=facts,
        fault=fault,
        waiting=0,
    )


@pages("POST /calls/{id}/edit")
async def edit(visit: Visit, id: str) -> Response:
    if "arguments" not in visit.form:
        # The call's page opens the editor this way, to bring the reason along.
        return await show_editor(visit, id)
    try:
        decision = _decision(visit, Action.EDIT, arguments=await _typed_arguments(visit, id))
        await visit.core.calls.decide(visit.actor, id, decision)
    except (Refusal, ValidationError) as error:
        return await _page(visit, "calls/edit.html", id, as_refusal(error))
    return visit.redirect(f"/calls/{id}")


@pages("POST /calls/{id}/settle")
async def settle(visit: Visit, id: str) -> Response:
    fields = {
        "status": visit.field("outcome"),
        "reason": visit.field("reason"),
        "result": visit.field("result") or None,
    }
    try:
        await visit.core.calls.reconcile(visit.actor, id, Reconcile.model_validate(fields))
    except (Refusal, ValidationError) as error:
        return await _page(visit, "calls/call.html", id, as_refusal(error))
    return visit.redirect(f"/calls/{id}")


@pages("POST /calls/{id}/reassign", Role.ADMIN)
async def reassign(visit: Visit, id: str) -> Response:
    lines = filter(None, map(str.strip, visit.field("approvers").splitlines()))
    try:
        command = Reassign(approvers=[*lines], reason=visit.field("why"))
        await visit.core.calls.reassign(visit.actor, id, command)
    except (Refusal, ValidationError) as error:
        return await _page(visit, "calls/call.html", id, as_refusal(error, reason="Why"))
    return visit.redirect(f"/calls/{id}")


@pages("POST /calls/{id}/evidence", Role.AUDITOR, Role.ADMIN)
async def evidence(visit: Visit, id: str) -> Response:
    """Downloads the evidence file. It is a POST, since the log records each export."""
    body = to_bytes(await visit.core.audit_log.evidence(visit.actor, id))
    headers = {"Content-Disposition": f'attachment; filename="{id}.evidence.json"'}
    return Response(body, headers=headers, media_type="application/json")
