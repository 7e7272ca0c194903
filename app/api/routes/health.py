"""Probes, and Prometheus metrics. Most metrics come from the database, so any process gives the same."""

import json
import time
from datetime import datetime
from typing import Literal

import sqlalchemy as sa
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, Gauge, generate_latest
from starlette.responses import PlainTextResponse, Response
from typing_extensions import TypedDict

from app.api.request import AuthenticatedRequest, PublicRequest
from app.api.routing import Routes
from app.calls.call import NEXT
from app.db.database import Database
from app.db.migrate import is_migrated
from app.db.sealing import sealing
from app.errors import Code, Refusal
from app.models import CALLS, EVENTS, RUNS
from app.models.deliveries import DELIVERIES
from app.values.times import utcnow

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


@routes("GET /metrics", response_class=PlainTextResponse)
async def get_metrics(request: AuthenticatedRequest) -> Response:
    """In Prometheus's text format. Any key but a confined one or a front end's will do."""
    request.actor.require_all_agents()
    database, registry, now = request.core.database, CollectorRegistry(), utcnow()

    def gauge(name: str, meaning: str, *labels: str) -> Gauge:
        return Gauge(f"sayso_{name}", meaning, labels, registry=registry)

    def age(since: datetime | None) -> float:
        return max(0, (now - since).total_seconds()) if since else 0

    for name, meaning, table, since, statuses in (
        ("calls", "Calls that have not ended", CALLS, CALLS.c.created_at, list(NEXT)),
        ("runs", "Runs that wait for a worker", RUNS, RUNS.c.updated_at, ["ready"]),
        ("deliveries", "Messages not yet sent", DELIVERIES, DELIVERIES.c.due_at, ["queued", "failed"]),
    ):
        count = gauge(name, f"{meaning}.", "status")
        oldest = gauge(f"{name}_oldest_seconds", f"{meaning}: the age of the oldest.", "status")
        for status in statuses:
            # Spelt out, so that the planner can match a partial index.
            query = sa.select(sa.func.count().label("n"), sa.func.min(since).label("since"))
            [row] = await database.rows(query.where(sa.text(f"{table.name}.status = '{status}'")))
            count.labels(status).set(row["n"])
            oldest.labels(status).set(age(row["since"]))
    deviated = sa.select(sa.func.count().label("n")).where(CALLS.c.deviated_at.is_not(None))
    [row] = await database.rows(deviated)
    gauge("calls_deviated", "Calls whose tools ran with arguments that were not approved.").set(row["n"])
    size, unsealed_since = await _sealing(database)
    gauge("log_events", "Events under the newest signed head.").set(size)
    gauge("sealing_lag_seconds", "The age of the oldest event that is not sealed.").set(age(unsealed_since))
    halted = gauge("halted", "1 while nothing is granted, since the database may have lost writes.")
    halted.set(bool(request.core.continuity.halt))
    behind = gauge(
        "witness_lag_seconds", "Since the witness last cosigned this process's newest head.", "witness"
    )
    for witness in request.core.witnesses.all:
        behind.labels(witness.name).set(time.monotonic() - witness.cosigned_at)
    return Response(generate_latest(registry), media_type=CONTENT_TYPE_PLAIN_0_0_4)


async def _sealing(database: Database) -> tuple[int, datetime | None]:
    unsealed = await sealing(database).unsealed(1)
    row = await database.get(EVENTS, ("leaf",), id=int(unsealed.ids)) if unsealed and unsealed.ids else None
    return unsealed.size if unsealed else 0, datetime.fromisoformat(
        json.loads(row["leaf"])["at"]
    ) if row else None
