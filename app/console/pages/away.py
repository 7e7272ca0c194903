"""Naming a deputy: for oneself, or as an admin for anyone."""

from pydantic import ValidationError
from starlette.responses import Response

from app.console.routing import Pages, as_refusal
from app.console.visit import Visit
from app.errors import Refusal
from app.identity.away import Away
from app.models.principals import Role
from app.values.times import utcnow

pages = Pages(Role.APPROVER, Role.ADMIN)


def _whose(visit: Visit) -> str:
    return visit.parameter("person") or visit.actor.name


@pages("GET /away")
async def show(visit: Visit, refusal: Refusal | None = None) -> Response:
    directory = await visit.core.principals.directory.get()
    if _whose(visit).lower() != visit.actor.principal.id:
        visit.actor.require(Role.ADMIN)
    person = directory.existing(_whose(visit))
    standing_in_for = directory.away_with_deputy(person, utcnow())
    return await visit.page("inbox/away.html", refusal, person=person, standing_in_for=standing_in_for)


@pages("POST /away")
async def change(visit: Visit) -> Response:
    try:
        if visit.field("back"):
            await visit.core.away.clear(visit.actor, _whose(visit))
        else:
            away = Away.model_validate({"until": visit.field("until"), "to": visit.field("to")})
            await visit.core.away.set(visit.actor, _whose(visit), away)
    except (Refusal, ValidationError) as error:
        return await show(visit, as_refusal(error, to="Deputy", until="Back on"))
    return visit.redirect(visit.with_query())
