"""The console's page of webhooks."""

from pydantic import ValidationError
from starlette.responses import Response

from app.channels.webhooks.channel import webhooks_of
from app.channels.webhooks.webhook import NewWebhook
from app.console.routing import Pages, as_refusal
from app.console.visit import Visit
from app.errors import Refusal
from app.models.principals import Role
from app.outbox.records import Filter

pages = Pages(Role.ADMIN)


@pages("GET /admin/webhooks")
async def show(visit: Visit, refusal: Refusal | None = None, secret: str | None = None) -> Response:
    webhooks = await webhooks_of(visit.core).all(visit.actor)
    latest = {
        one.id: (await visit.core.deliveries.page(visit.actor, Filter(destination=one.id), 1)).items
        for one in webhooks
    }
    return await visit.page("webhooks/list.html", refusal, webhooks=webhooks, latest=latest, secret=secret)


@pages("POST /admin/webhooks")
async def change(visit: Visit) -> Response:
    webhooks = webhooks_of(visit.core)
    try:
        if id := visit.field("delete"):
            await webhooks.delete(visit.actor, id)
            return visit.redirect("/admin/webhooks")
        if id := visit.field("enable"):
            await webhooks.enable(visit.actor, id)
            return visit.redirect("/admin/webhooks")
        events = visit.field("events").replace(",", " ").split() or ["*"]
        made = await webhooks.create(
            visit.actor, NewWebhook.model_validate({"url": visit.field("url"), "events": events})
        )
    except (Refusal, ValidationError) as error:
        return await show(visit, as_refusal(error))
    visit.afterwards("/admin/webhooks", "The webhook was added. Its signing secret is shown only once.")
    return await show(visit, secret=webhooks.secret(made.id))
