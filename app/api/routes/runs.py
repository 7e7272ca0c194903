"""Runs: saved state and leases."""

from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import Query
from pydantic import Field, with_config
from starlette.responses import Response
from typing_extensions import TypedDict

from app.api.large_replies import InParts
from app.api.request import AuthenticatedRequest
from app.api.routing import Routes
from app.api.views import CallView, Listed, RunView, call_view, listed, run_view
from app.errors import Code
from app.models.principals import Role
from app.models.runs import RunStatus
from app.runs.commands import (
    CancelRun,
    ExtendLease,
    Finish,
    Release,
    Resume,
    RetryRun,
    RunQuery,
    Start,
    Suspend,
    TakeEnded,
    WhoseRun,
)
from app.values.fields import DOCUMENTED, Name, WaitSeconds
from app.values.jsontext import quick_bytes
from app.values.large_json import yield_if_large
from app.values.pages import BATCH_BYTES

routes = Routes("Runs")


class RunWait(WhoseRun):
    wait: WaitSeconds = 0
    """Seconds to wait for the status to change."""
    while_: RunStatus = Field(RunStatus.SUSPENDED, alias="while")


@with_config(DOCUMENTED)
class ResumedRun(TypedDict):
    run_id: str
    framework: str | None
    state: str
    """Base64, as it was given."""
    calls: list[CallView]
    """Those that the run waited on. Empty if the request had the header `Prefer: return=minimal`."""
    waiting_on: list[str]
    """Their ids."""
    thread_id: str | None
    metadata: dict[str, Any] | None


@routes("POST /v1/runs/{run_id}/start", Role.AGENT, refusals=[Code.STATUS_CONFLICT])
async def start_run(request: AuthenticatedRequest, run_id: Name, body: Start) -> RunView:
    """Creates and leases a run, or takes over an interrupted one."""
    return run_view((await request.core.runs.start(request.actor, run_id, body)).run)


@routes(
    "POST /v1/runs/{run_id}/suspend",
    Role.AGENT,
    refusals=[Code.LEASE_LOST, Code.STATUS_CONFLICT],
    large=lambda settings: settings.max_state_bytes * 4 // 3,
)
async def suspend_run(request: AuthenticatedRequest, run_id: Name, body: Suspend) -> RunView:
    """Saves the run's state and gives up its lease. The process may then exit."""
    return run_view((await request.core.runs.suspend(request.actor, run_id, body)).run)


@routes(
    "POST /v1/runs/resume",
    Role.AGENT,
    refusals=[Code.NOT_FOUND, Code.STATUS_CONFLICT],
    response_model=ResumedRun,
    responses={204: {"description": "No run is ready."}},
    openapi_extra={"parameters": [{"name": "Prefer", "in": "header", "schema": {"type": "string"}}]},
)
async def resume_run(request: AuthenticatedRequest, body: Resume) -> ResumedRun | Response | None:
    """Leases the named run if it is ready, or any ready run in the queue."""
    with_calls = "return=minimal" not in (request.header(b"prefer") or "")
    resuming = request.core.runs.resume(request.actor, body, with_calls=with_calls)
    resumed = await request.while_connected(resuming, body.wait)
    if resumed is None:
        return None
    run, state, calls, further = resumed
    view: ResumedRun = {
        "run_id": run.run_id,
        "framework": run.framework,
        "state": state,
        "thread_id": run.thread_id,
        "metadata": run.metadata,
        "waiting_on": run.waiting_on,
        "calls": [*map(call_view, calls)],
    }

    async def parts() -> AsyncIterator[bytes]:
        # `calls` is the last member, so the list can be left open.
        yield quick_bytes(view).removesuffix(b"]}")
        for ids in further:
            for call in await request.core.call_store.read_all(ids):
                yield b"," + quick_bytes(call_view(call))
            await yield_if_large(BATCH_BYTES)
        yield b"]}"

    return InParts(parts()) if further else view


@routes("POST /v1/runs/{run_id}/heartbeat", Role.AGENT, refusals=[Code.LEASE_LOST])
async def extend_lease(request: AuthenticatedRequest, run_id: Name, body: ExtendLease) -> RunView:
    """Says that the worker is alive. It also renews a lapsed lease that nobody has taken over."""
    return run_view((await request.core.runs.heartbeat(request.actor, run_id, body)).run)


@routes("POST /v1/runs/{run_id}/release", Role.AGENT, refusals=[Code.LEASE_LOST])
async def release_run(request: AuthenticatedRequest, run_id: Name, body: Release) -> RunView:
    """Gives the lease back, so that another worker can go on from the last saved state."""
    return run_view((await request.core.runs.release(request.actor, run_id, body)).run)


@routes(
    "POST /v1/runs/{run_id}/finish",
    Role.AGENT,
    refusals=[Code.LEASE_LOST],
    large=lambda settings: settings.max_result_bytes,
)
async def finish_run(request: AuthenticatedRequest, run_id: Name, body: Finish) -> RunView:
    """Ends the run, keeps its output, and cancels its pending and approved calls."""
    return run_view((await request.core.runs.finish(request.actor, run_id, body)).run)


@routes("POST /v1/runs/{run_id}/cancel", Role.AGENT, Role.ADMIN, refusals=[Code.STATUS_CONFLICT])
async def cancel_run(request: AuthenticatedRequest, run_id: Name, body: CancelRun) -> RunView:
    """Bars further calls in the run, and ends its unclaimed calls and its standing approvals."""
    return run_view(await request.core.runs.cancel(request.actor, run_id, body))


@routes("POST /v1/runs/{run_id}/retry", Role.AGENT, Role.ADMIN, refusals=[Code.STATUS_CONFLICT])
async def retry_run(request: AuthenticatedRequest, run_id: Name, body: RetryRun) -> RunView:
    """Makes a failed run ready again, from its last saved state. Without one it becomes interrupted."""
    return run_view(await request.core.runs.retry(request.actor, run_id, body))


@routes(
    "POST /v1/runs/ended",
    Role.AGENT,
    response_model=RunView,
    responses={204: {"description": "There is none that a worker has yet to hear of."}},
)
async def take_ended_run(request: AuthenticatedRequest, body: TakeEnded) -> RunView | None:
    """Gives one of a queue's failed or cancelled runs, and again each minute until it is acknowledged."""
    run = await request.core.runs.take_ended(request.actor, body)
    return run_view(run) if run else None


@routes("POST /v1/runs/{run_id}/acknowledge", Role.AGENT)
async def acknowledge_run(request: AuthenticatedRequest, run_id: Name) -> RunView:
    """Says that the application has dealt with this run's failure or cancellation."""
    return run_view((await request.core.runs.acknowledge(request.actor, run_id)).run)


@routes("GET /v1/runs/{run_id}", Role.AGENT, Role.AUDITOR, Role.ADMIN)
async def get_run(request: AuthenticatedRequest, run_id: Name, query: Annotated[RunWait, Query()]) -> RunView:
    """Answers once the status is not `while`, or after `wait` seconds."""
    waiting = request.core.runs.get(request.actor, run_id, query.wait, query.while_, query.agent)
    return run_view(await request.while_connected(waiting, query.wait))


@routes("GET /v1/runs", Role.AGENT, Role.AUDITOR, Role.ADMIN)
async def list_runs(request: AuthenticatedRequest, query: Annotated[RunQuery, Query()]) -> Listed[RunView]:
    """Newest first. An agent sees only its own."""
    return listed(await request.core.runs.page(request.actor, query), run_view)
