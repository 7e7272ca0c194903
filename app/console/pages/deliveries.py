"""Slack cards and webhooks that did not arrive."""

from starlette.responses import Response

from app.console.routing import Pages
from app.console.visit import Visit
from app.models.deliveries import DeliveryStatus as Status
from app.models.principals import Role
from app.outbox.records import Filter
from app.values.fields import PageQuery

pages = Pages(Role.ADMIN)


class DeliveryQuery(PageQuery):
    status: Status = Status.FAILED


@pages("GET /admin/deliveries")
async def listing(visit: Visit) -> Response:
    query = visit.query(DeliveryQuery)
    deliveries = await visit.core.outbox.records.page(Filter(query.status), query.limit, query.cursor)
    return await visit.page("deliveries.html", deliveries=deliveries, status=query.status)


@pages("POST /admin/deliveries")
async def retry(visit: Visit) -> Response:
    records = visit.core.outbox.records
    await (records.retry(visit.field("id")) if visit.field("id") else records.retry_failed())
    return visit.redirect("/admin/deliveries?status=queued")
