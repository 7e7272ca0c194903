"""Webhooks."""

from typing import Annotated

from fastapi import Query
from pydantic import with_config
from typing_extensions import TypedDict

from app.api.request import AuthenticatedRequest
from app.api.routes.deliveries import DeliveryView, Which, delivery_view
from app.api.routing import Routes
from app.api.views import Listed, listed
from app.channels.webhooks.channel import webhooks_of
from app.channels.webhooks.webhook import NewWebhook, Webhook
from app.errors import Code, Refusal
from app.models.principals import Role
from app.outbox.records import Filter
from app.values.fields import DOCUMENTED, PageQuery, Time
from app.values.pages import page_of
from app.values.times import rfc3339, rfc3339_or_none

routes = Routes("Webhooks")


@with_config(DOCUMENTED)
class WebhookView(TypedDict):
    id: str
    url: str
    events: list[str]
    created_at: Time
    disabled_at: Time | None
    """When its receiver answered 410. It is sent nothing until it is enabled."""


@with_config(DOCUMENTED)
class CreatedWebhook(WebhookView):
    secret: str
    """Shown this once. Any Standard Webhooks library checks signatures with it."""


def _view(webhook: Webhook) -> WebhookView:
    return {
        "id": webhook.id,
        "url": webhook.url,
        "events": webhook.events,
        "created_at": rfc3339(webhook.created_at),
        "disabled_at": rfc3339_or_none(webhook.disabled_at),
    }


@routes("POST /v1/webhooks", Role.ADMIN, status_code=201)
async def create_webhook(request: AuthenticatedRequest, body: NewWebhook) -> CreatedWebhook:
    """Every matching event after this reply is delivered at least once."""
    webhook = await webhooks_of(request.core).create(request.actor, body)
    return {**_view(webhook), "secret": webhooks_of(request.core).secret(webhook.id)}


@routes("GET /v1/webhooks", Role.ADMIN)
async def list_webhooks(
    request: AuthenticatedRequest, query: Annotated[PageQuery, Query()]
) -> Listed[WebhookView]:
    """Oldest first."""
    later = [
        one for one in await webhooks_of(request.core).all(request.actor) if one.id > (query.cursor or "")
    ]
    return listed(page_of(later, query.limit, lambda one: one.id), _view)


@routes("DELETE /v1/webhooks/{id}", Role.ADMIN, status_code=204)
async def delete_webhook(request: AuthenticatedRequest, id: str) -> None:
    """What is still waiting for it is skipped."""
    await webhooks_of(request.core).delete(request.actor, id)


@routes("POST /v1/webhooks/{id}/enable", Role.ADMIN)
async def enable_webhook(request: AuthenticatedRequest, id: str) -> WebhookView:
    """Undoes a 410. Every matching event after this reply is delivered again."""
    return _view(await webhooks_of(request.core).enable(request.actor, id))


@routes("GET /v1/webhooks/{id}/deliveries", Role.ADMIN)
async def list_webhook_deliveries(
    request: AuthenticatedRequest, id: str, query: Annotated[Which, Query()]
) -> Listed[DeliveryView]:
    """Newest first."""
    only = Filter(
        query.status,
        destination=(await webhooks_of(request.core).get(request.actor, id)).id,
        subject=query.subject,
    )
    return listed(
        await request.core.deliveries.page(request.actor, only, query.limit, query.cursor), delivery_view
    )


@routes("POST /v1/webhooks/{id}/deliveries/{delivery_id}/resend", Role.ADMIN)
async def resend_webhook_delivery(request: AuthenticatedRequest, id: str, delivery_id: str) -> DeliveryView:
    """With the same `webhook-id` and body, and a new signature. It enables a disabled webhook."""
    records = request.core.deliveries
    if (await records.get(request.actor, delivery_id)).destination != (
        await webhooks_of(request.core).get(request.actor, id)
    ).id:
        raise Refusal(Code.NOT_FOUND, "This webhook has no such delivery.")
    await webhooks_of(request.core).enable(request.actor, id)
    return delivery_view(await records.retry(request.actor, delivery_id))
