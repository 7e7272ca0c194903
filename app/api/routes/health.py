"""Probes for a load balancer or a supervisor."""

from typing import Literal

from typing_extensions import TypedDict

from app.api.request import PublicRequest
from app.api.routing import Routes
from app.db.migrate import is_migrated
from app.errors import Code, Refusal

routes = Routes("Health")


class Healthy(TypedDict):
    status: Literal["ok"]


@routes("GET /healthz")
async def is_alive(request: PublicRequest) -> Healthy:
    """The process answers."""
    return {"status": "ok"}


@routes("GET /readyz")
async def is_ready(request: PublicRequest) -> Healthy:
    """The database takes writes, is migrated and has lost nothing, and the process is not stopping."""
    if request.core.wakeups.closing:
        raise Refusal(Code.UNAVAILABLE, "The server is stopping.")
    if not await is_migrated(request.core.database):
        raise Refusal(Code.UNAVAILABLE, "The database is not migrated.")
    await request.core.continuity.check()
    await request.core.continuity.clearance()
    return {"status": "ok"}
