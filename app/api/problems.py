"""Refusals as RFC 9457 problems, in replies and in the OpenAPI schema."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from http import HTTPStatus
from typing import Any, NotRequired

from pydantic import with_config
from starlette.responses import Response
from typing_extensions import TypedDict

from app.api.views import CallView, RunView
from app.errors import Code
from app.values.fields import DOCUMENTED
from app.values.jsontext import to_bytes

MEDIA_TYPE = "application/problem+json"

STATUS = {
    Code.UNAUTHENTICATED: 401,
    Code.FORBIDDEN: 403,
    Code.NOT_ELIGIBLE: 403,
    Code.SELF_APPROVAL: 403,
    Code.NOT_FOUND: 404,
    Code.STATUS_CONFLICT: 409,
    Code.STALE_DIGEST: 409,
    Code.CALL_MISMATCH: 409,
    Code.ALREADY_VOTED: 409,
    Code.LEASE_LOST: 409,
    Code.ALREADY_EXISTS: 409,
    Code.ARCHIVED: 409,
    Code.TOO_LARGE: 413,
    Code.INVALID: 422,
    Code.EDIT_DENIED: 422,
    Code.ACTION_UNAVAILABLE: 422,
    Code.RATE_LIMITED: 429,
    Code.UNAVAILABLE: 503,
    Code.PAUSED: 503,
}

HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "5"}, 503: {"Retry-After": "1"}}


@with_config(DOCUMENTED)
class Problem(TypedDict):
    type: str
    title: str
    status: int
    code: Code
    """Stable: branch on this."""
    detail: str
    """For people."""
    call: NotRequired[CallView]
    """With a conflict on a call, or a pause: the call as it stands."""
    run: NotRequired[RunView]


def problem(
    code: Code,
    detail: str,
    status: int | None = None,
    headers: Mapping[str, str] | None = None,
    **more: object,
) -> Response:
    status = status or STATUS[code]
    title = HTTPStatus(status).phrase
    body = {"type": "about:blank", "title": title, "status": status, "code": code, "detail": detail, **more}
    return Response(to_bytes(body), status, headers or HEADERS.get(status), MEDIA_TYPE)


def documented(codes: Iterable[Code]) -> dict[int | str, dict[str, Any]]:
    by_status: dict[int, list[str]] = defaultdict(list)
    for code in dict.fromkeys(codes):
        by_status[STATUS[code]].append(f"`{code}`")
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    return {
        status: {"description": ", ".join(listed), "content": content}
        for status, listed in sorted(by_status.items())
    }


def crashed() -> Response:
    return problem(Code.UNAVAILABLE, "Sayso failed on this request. Its log has the cause.", 500)
