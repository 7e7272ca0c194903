"""Standing approvals."""

from starlette.responses import Response

from app.calls.grants import GrantQuery
from app.console.routing import Pages
from app.console.visit import Visit

pages = Pages()


@pages("GET /grants")
async def listing(visit: Visit) -> Response:
    return await visit.page(
        "grants.html", grants=await visit.core.grants.page(visit.actor, visit.query(GrantQuery))
    )


@pages("POST /grants/{id}/revoke")
async def revoke(visit: Visit, id: str) -> Response:
    await visit.core.grants.revoke(visit.actor, id)
    return visit.redirect("/grants")
