"""What waits for me, and deciding several calls at once."""

from typing import Any, NamedTuple

from pydantic import Field
from starlette.responses import Response

from app.calls.call import Action, Call
from app.calls.commands import Decision
from app.calls.log import CallQuery
from app.console import waiting
from app.console.offer import offer
from app.console.routing import Pages
from app.console.visit import Visit
from app.errors import Code, Refusal
from app.models.principals import Role
from app.values.fields import Command
from app.values.secrets import fingerprint
from app.values.times import utcnow

pages = Pages()

MAX_SIDELINED = 10
MAX_REVIEW_BYTES = 4 * 1024 * 1024


class InboxQuery(Command):
    page: int = Field(1, ge=1, le=100_000)
    seen: str = ""


class Outcome(NamedTuple):
    call: Call
    refusal: Refusal | None


@pages("GET /")
async def inbox(visit: Visit) -> Response:
    core, actor = visit.core, visit.actor
    if not actor.principal.has(Role.APPROVER, Role.ADMIN):
        return visit.redirect("/log")
    query = InboxQuery.model_validate(
        {name: given for name in ("page", "seen") if (given := visit.parameter(name))}
    )
    undecided, unsettled = await waiting.undecided(core, actor), await waiting.unsettled(core, actor)
    rows = {
        "undecided": await waiting.soonest(core, undecided, skip=(query.page - 1) * waiting.PAGE),
        "unsettled": await waiting.soonest(core, unsettled, MAX_SIDELINED),
        "voted": await waiting.soonest(core, await waiting.voted(core, actor), MAX_SIDELINED),
    }
    total, unknown = await waiting.count(core, undecided), await waiting.count(core, unsettled)
    # The minute is in it so that the times left are drawn again.
    stamp = fingerprint(f"{rows} {total} {unknown} {utcnow():%H%M}")[:16]
    if visit.is_htmx and query.seen == stamp:
        return Response(status_code=204)
    if query.page > 1 and not rows["undecided"]:
        return visit.redirect("/")
    lists: dict[str, Any] = {name: [await _shown(visit, row["id"]) for row in rows[name]] for name in rows}
    return await visit.page(
        "inbox_list.html" if visit.is_htmx else "inbox.html",
        **lists,
        waiting=total + unknown,
        total=total,
        unknown=unknown,
        stamp=stamp,
        page=query.page,
        more=total > query.page * waiting.PAGE,
        is_new=not total and not (await core.log.page(actor, CallQuery(limit=1))).items,
    )


async def _shown(visit: Visit, id: str) -> Call:
    return await visit.core.calls.shown_to(visit.actor, await visit.core.calls.get(visit.actor, id))


def _check_count(chosen: list[str]) -> None:
    if not 0 < len(chosen) <= waiting.PAGE:
        raise Refusal(Code.INVALID, f"Select from 1 to {waiting.PAGE} calls in the inbox.")


@pages("GET /review")
async def review(visit: Visit) -> Response:
    """A list cuts arguments short, so several calls are decided only from here, where they are whole."""
    ids = list(dict.fromkeys(visit.request.query_params.getlist("call")))
    _check_count(ids)
    calls = [await _shown(visit, id) for id in ids]
    if len(calls) > 1 and sum(call.size for call in calls) > MAX_REVIEW_BYTES:
        raise Refusal(Code.TOO_LARGE, "These calls are too large to review together. Select fewer.")
    directory = await visit.core.principals.directory.get()
    offers = [(call, offer(visit.actor, call, directory)) for call in calls]
    return await visit.page("review.html", offers=offers)


@pages("POST /review")
async def decide_several(visit: Visit) -> Response:
    chosen = list(dict.fromkeys(visit.form.getlist("call")))
    _check_count(chosen)
    if visit.field("action") not in (Action.APPROVE, Action.REJECT):
        raise Refusal(Code.INVALID, "action: must be approve or reject")
    common = {"action": visit.field("action"), "reason": visit.field("reason") or None}
    decisions = {}
    for id, _, digest in (pair.partition(" ") for pair in chosen):
        await visit.core.calls.get(visit.actor, id)
        decisions[id] = Decision.model_validate(common | {"expected_digest": digest})
    outcomes = []
    for id, decision in decisions.items():
        refused = None
        try:
            await visit.core.calls.decide(visit.actor, id, decision)
        except Refusal as refusal:
            refused = refusal
        outcomes.append(Outcome(await _shown(visit, id), refused))
    return await visit.page("reviewed.html", outcomes=outcomes, action=common["action"])
