"""The life of a call."""

import re
from typing import Annotated, NotRequired, cast

from fastapi import Query
from pydantic import Field, with_config
from starlette.responses import Response

from app.api.batches import Batch, BatchReplies, respond_to_each
from app.api.request import AuthenticatedRequest
from app.api.routing import Routes
from app.api.views import CallView, call_view
from app.calls.admission import Admitted
from app.calls.commands import (
    Cancel,
    Claim,
    Decision,
    Heartbeat,
    Presence,
    Reassign,
    Reconcile,
    ReleaseClaim,
    Report,
    Submit,
)
from app.errors import Code
from app.models.calls import CallStatus
from app.models.principals import Role
from app.policy.verdict import Handling
from app.values.fields import DOCUMENTED, Command, WaitSeconds

routes = Routes("Calls")

_TRACEPARENT = re.compile(r"(?!ff)[0-9a-f]{2}-(?!0{32})[0-9a-f]{32}-(?!0{16})[0-9a-f]{16}-[0-9a-f]{2}")
_TRACE_HEADER = {"name": "traceparent", "in": "header", "schema": {"type": "string"}}
_NOT_THEIRS = [Code.FORBIDDEN, Code.NOT_ELIGIBLE, Code.SELF_APPROVAL]


@with_config(DOCUMENTED)
class AdmittedCall(CallView):
    granted: bool
    """The tool may run only if this is true, and then with these `arguments`."""
    handling: Handling
    can_release: NotRequired[bool]
    """True from a server that has the route `release`."""


class CallWait(Command):
    wait: WaitSeconds = 0
    """Seconds to wait for the status to change."""
    while_: CallStatus = Field(CallStatus.PENDING, alias="while")


def _admitted(admitted: Admitted) -> AdmittedCall:
    view = cast("AdmittedCall", call_view(admitted.call))
    view["granted"], view["handling"] = admitted.granted, admitted.handling
    view["can_release"] = True
    return view


@routes(
    "POST /v1/calls",
    Role.AGENT,
    refusals=[
        *(Code.CALL_MISMATCH, Code.LEASE_LOST, Code.STATUS_CONFLICT, Code.ARCHIVED),
        *(Code.RATE_LIMITED, Code.PAUSED),
    ],
    large=lambda settings: settings.max_argument_bytes,
    status_code=201,
    responses={200: {"model": AdmittedCall, "description": "Seen before: the call as it stands."}},
    openapi_extra={"parameters": [_TRACE_HEADER]},
)
async def submit_call(request: AuthenticatedRequest, body: Submit) -> AdmittedCall:
    """Asks whether a tool may run. Safe to repeat: a call is its agent, `run_id` and `call_id`."""
    trace = _TRACEPARENT.match(request.header(b"traceparent") or "")
    admitted = await request.core.calls.submit(request.actor, body, trace[0] if trace else None)
    request.status = 201 if admitted.new else 200
    return _admitted(admitted)


@routes(
    "POST /v1/calls/{id}/result",
    Role.AGENT,
    refusals=[Code.LEASE_LOST, Code.STATUS_CONFLICT],
    large=lambda settings: settings.max_result_bytes,
)
async def report_result(request: AuthenticatedRequest, id: str, body: Report) -> CallView:
    """Says how the attempt ended, also after its lease has lapsed. A repeat changes nothing."""
    return call_view(await request.core.calls.report(request.actor, id, body))


# No role is named here, so that the operation can log an auditor's attempt.
@routes(
    "POST /v1/calls/{id}/decision",
    refusals=[
        *_NOT_THEIRS,
        *(Code.STATUS_CONFLICT, Code.STALE_DIGEST, Code.ALREADY_VOTED),
        *(Code.EDIT_DENIED, Code.ACTION_UNAVAILABLE),
    ],
    large=lambda settings: max(settings.max_argument_bytes, settings.max_result_bytes),
)
async def decide_call(request: AuthenticatedRequest, id: str, body: Decision) -> CallView:
    """Approves, edits, rejects or answers a call.

    Roles: approver, admin; and frontend, with `user`.
    """
    return call_view(await request.core.calls.decide(request.actor, id, body))


@routes(
    "POST /v1/calls/{id}/reassign",
    Role.ADMIN,
    refusals=[Code.STATUS_CONFLICT, Code.SELF_APPROVAL, Code.ACTION_UNAVAILABLE],
)
async def reassign_call(request: AuthenticatedRequest, id: str, body: Reassign) -> CallView:
    """Gives a pending call's open stage to other people. It never lowers the number who must approve."""
    return call_view(await request.core.calls.reassign(request.actor, id, body))


@routes(
    "POST /v1/calls/{id}/claim", Role.AGENT, refusals=[Code.STATUS_CONFLICT, Code.LEASE_LOST, Code.PAUSED]
)
async def claim_call(request: AuthenticatedRequest, id: str, body: Claim) -> AdmittedCall:
    """Takes an approved call's one attempt. The same token is granted again while the call runs."""
    return _admitted(await request.core.calls.claim(request.actor, id, body))


@routes("GET /v1/calls/{id}", refusals=[Code.NOT_ELIGIBLE])
async def get_call(request: AuthenticatedRequest, id: str, query: Annotated[CallWait, Query()]) -> CallView:
    """Answers once the status is not `while`, or after `wait` seconds."""
    waiting = request.core.calls.get(request.actor, id, query.wait, query.while_)
    return call_view(await request.while_connected(waiting, query.wait))


@routes("POST /v1/calls/{id}/heartbeat", Role.AGENT, refusals=[Code.LEASE_LOST])
async def extend_claim(request: AuthenticatedRequest, id: str, body: Heartbeat) -> CallView:
    """Says that the tool is still running."""
    return call_view(await request.core.calls.heartbeat(request.actor, id, body))


@routes("POST /v1/calls/{id}/presence", Role.AGENT)
async def set_presence(request: AuthenticatedRequest, id: str, body: Presence) -> CallView:
    """Tells reviewers whether the agent still waits for a call that has not run. The call stays as it is."""
    return call_view(await request.core.calls.set_presence(request.actor, id, body))


@routes("POST /v1/calls/{id}/release", Role.AGENT, refusals=[Code.LEASE_LOST, Code.ACTION_UNAVAILABLE])
async def release_claim(request: AuthenticatedRequest, id: str, body: ReleaseClaim) -> CallView:
    """Gives a claim back while a sub-agent's call waits. The call is `approved` until its next claim."""
    return call_view(await request.core.calls.release(request.actor, id, body))


@routes("POST /v1/calls/{id}/cancel", Role.AGENT, Role.ADMIN, refusals=[Code.STATUS_CONFLICT])
async def cancel_call(request: AuthenticatedRequest, id: str, body: Cancel) -> CallView:
    """Ends a call that is pending, or approved and unclaimed."""
    return call_view(await request.core.calls.cancel(request.actor, id, body))


@routes(
    "POST /v1/calls/{id}/reconcile",
    refusals=[*_NOT_THEIRS, Code.STATUS_CONFLICT],
    large=lambda settings: settings.max_result_bytes,
)
async def reconcile_call(request: AuthenticatedRequest, id: str, body: Reconcile) -> CallView:
    """Settles a call whose outcome is unknown.

    Roles: approver, admin.
    """
    return call_view(await request.core.calls.reconcile(request.actor, id, body))


_BATCHED = [route for route in routes if route.endpoint in (submit_call, claim_call, report_result)]


@routes("POST /v1/calls/batch", Role.AGENT, response_model=BatchReplies)
async def send_batch(request: AuthenticatedRequest, body: Batch) -> Response:
    """Carries out submits, claims and results side by side. Each succeeds or fails by itself."""
    request.actor.require(Role.AGENT)
    return await respond_to_each(request, body, _BATCHED)
