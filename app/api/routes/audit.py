"""The sealed log."""

from typing import Annotated, Any, cast

from fastapi import Query
from pydantic import Field
from starlette.responses import PlainTextResponse, Response, StreamingResponse
from typing_extensions import TypedDict

from app.api.request import AuthenticatedRequest
from app.api.routes.call_log import EventView
from app.api.routing import Routes
from app.api.views import Listed
from app.audit.operations import READERS, EventFilter
from app.audit.report.archive import Report, ReportQuery
from app.audit.sealed_events import export_lines
from app.events import EventType
from app.values.fields import Command, Label, PageQuery, WaitSeconds

routes = Routes("Audit log")

JSON_LINES = "application/jsonl"
ZIP = "application/zip"

Index = Annotated[int, Field(ge=0, lt=2**62)]


class EventQuery(PageQuery):
    after: Annotated[int, Field(ge=-1, lt=2**62)] = -1
    """The index of the last event that the reader has."""
    cursor: Annotated[str, Field(pattern=r"^[0-9]{1,18}$")] | None = None
    """The `next_cursor` of the page before. It overrides `after`."""
    type: EventType | None = None
    actor: Label | None = None
    wait: WaitSeconds = 0
    """Seconds to wait for a first event."""


class Span(Command):
    from_: Index = Field(0, alias="from")
    to: Index | None = None
    """By default, the size of the newest head."""


class Growth(Span):
    from_: Index = Field(alias="from")


class Place(Command):
    index: Index
    size: Index | None = None
    """By default, that of the newest head."""


class SealedView(EventView):
    index: int
    leaf: str
    """The text whose hash is in the tree."""


class Proof(TypedDict):
    hashes: list[str]


@routes("GET /v1/audit/events", *READERS)
async def list_events(
    request: AuthenticatedRequest, query: Annotated[EventQuery, Query()]
) -> Listed[SealedView]:
    """Sealed events in index order. A reader that follows `index` misses none."""
    after = int(query.cursor) if query.cursor else query.after
    wanted = EventFilter(query.type, query.actor)
    reading = request.core.audit_log.events(request.actor, wanted, after, query.limit, query.wait)
    found, more = await request.while_connected(reading, query.wait)
    items = [cast("SealedView", event.fields() | {"leaf": event.leaf}) for event in found]
    page: Listed[SealedView] = {"items": items, "next_cursor": str(found[-1].position) if more else None}
    if before := await request.core.archives.before_for_events(after + 1):
        page["archived_before"] = before
    return page


@routes("GET /v1/audit/key", *READERS, response_class=PlainTextResponse)
async def get_log_key(request: AuthenticatedRequest) -> Response:
    """The C2SP verifier key. Record it once, and keep it elsewhere."""
    return PlainTextResponse(await request.core.audit_log.verifier_key(request.actor))


@routes("GET /v1/audit/head", *READERS, response_class=PlainTextResponse)
async def get_log_head(request: AuthenticatedRequest) -> Response:
    """A signed C2SP checkpoint that covers every change acknowledged so far."""
    return PlainTextResponse((await request.core.audit_log.head(request.actor)).note)


@routes(
    "GET /v1/audit/export", *READERS, response_class=Response, responses={200: {"content": {JSON_LINES: {}}}}
)
async def export_log(request: AuthenticatedRequest, query: Annotated[Span, Query()]) -> Response:
    """One `{index, leaf, salt, payload, hash}` a line, for `from` ≤ index < `to`."""
    batches = await request.core.audit_log.export(request.actor, query.from_, query.to)
    return StreamingResponse((export_lines(batch) async for batch in batches), media_type=JSON_LINES)


@routes("GET /v1/audit/report", *READERS, response_class=Response, responses={200: {"content": {ZIP: {}}}})
async def get_report(request: AuthenticatedRequest, query: Annotated[ReportQuery, Query()]) -> Response:
    """One ZIP file for an outside auditor: the period's summary, its calls as CSV, the log and its head."""
    return as_download(await request.core.audit_log.report(request.actor, query))


def as_download(report: Report) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{report.name}"'}
    return StreamingResponse(report.pieces(), headers=headers, media_type=ZIP)


@routes("GET /v1/audit/inclusion", *READERS)
async def prove_inclusion(request: AuthenticatedRequest, query: Annotated[Place, Query()]) -> Proof:
    """The RFC 6962 audit path of one event, in base64."""
    return {"hashes": await request.core.audit_log.inclusion(request.actor, query.index, query.size)}


@routes("GET /v1/audit/consistency", *READERS)
async def prove_consistency(request: AuthenticatedRequest, query: Annotated[Growth, Query()]) -> Proof:
    """The RFC 6962 proof that the log of size `to` extends that of size `from`, in base64."""
    return {"hashes": await request.core.audit_log.consistency(request.actor, query.from_, query.to)}


@routes("GET /v1/calls/{id}/evidence", *READERS)
async def get_evidence(request: AuthenticatedRequest, id: str) -> dict[str, Any]:
    """One file for `sayso-verify`: the call's events, their proofs and a head."""
    return await request.core.audit_log.evidence(request.actor, id)
