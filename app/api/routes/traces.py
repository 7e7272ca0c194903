"""OTLP/HTTP in."""

import asyncio
from importlib import import_module

from starlette.responses import Response

from app.api.problems import HEADERS, MEDIA_TYPE, STATUS, documented, problem
from app.api.request import ApiRequest, AuthenticatedRequest
from app.api.routing import Routes
from app.errors import Code, Refusal
from app.models.principals import Role

routes = Routes("OpenTelemetry")

MAX_BYTES = 20 * 1024 * 1024
PROTOBUF, JSON = "application/x-protobuf", "application/json"

_CONTENT = {
    PROTOBUF: {"schema": {"type": "string", "format": "binary"}},
    JSON: {"schema": {"type": "object"}},
}
_FAILURE = {
    "description": "A google.rpc.Status in the request's type, or a problem if that is neither of OTLP's.",
    "content": _CONTENT | {MEDIA_TYPE: documented([Code.INVALID])[422]["content"][MEDIA_TYPE]},
}


def _media_type(request: ApiRequest) -> str:
    return (request.header(b"content-type") or "").partition(";")[0].strip().lower()


async def _load_protobuf() -> None:
    """Only at the first batch, and off the event loop."""
    await asyncio.to_thread(import_module, "app.traces.otlp_in")


async def _refuse(request: ApiRequest, refusal: Refusal, status: int | None = None) -> Response:
    if (media_type := _media_type(request)) not in _CONTENT:
        return problem(refusal.code, refusal.detail, status)
    await _load_protobuf()
    from app.traces.otlp_in import failure

    status = status or (400 if refusal.code is Code.INVALID else STATUS[refusal.code])
    return Response(failure(refusal, is_json=media_type == JSON), status, HEADERS.get(status), media_type)


@routes(
    "POST /v1/traces",
    Role.AGENT,
    refuse=_refuse,
    responses={
        200: {"description": "An OTLP ExportTraceServiceResponse.", "content": _CONTENT},
        **dict.fromkeys((400, 401, 403, 413, 415, 503), _FAILURE),
    },
    openapi_extra={"requestBody": {"required": True, "content": _CONTENT}},
)
async def export_traces(request: AuthenticatedRequest) -> Response:
    """An OTLP ExportTraceServiceRequest. Spans of tools that bypassed the gate become `observed` calls."""
    media_type = _media_type(request)
    encoding = (request.header(b"content-encoding") or "identity").strip().lower()
    if media_type not in _CONTENT:
        return await _refuse(
            request, Refusal(Code.INVALID, f"Content-Type: must be {PROTOBUF} or {JSON}"), 415
        )
    if encoding not in ("identity", "gzip"):
        return await _refuse(request, Refusal(Code.INVALID, "Content-Encoding: must be gzip, or absent"), 415)
    body, is_json = await request.read(MAX_BYTES), media_type == JSON

    await _load_protobuf()
    from app.traces.otlp_in import read, reply

    batch = await asyncio.to_thread(read, body, is_json=is_json, gzipped=encoding == "gzip", limit=MAX_BYTES)
    await request.core.observer.observe(request.actor, batch.spans)
    return Response(reply(batch, is_json=is_json), media_type=media_type)
