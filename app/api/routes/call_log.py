"""The call log, and each call's history and result."""

from typing import Annotated, Any, Literal, NotRequired, cast

from fastapi import Query
from pydantic import ConfigDict, with_config
from starlette.responses import Response
from typing_extensions import TypedDict

from app.api.call_pages import as_json
from app.api.request import AuthenticatedRequest
from app.api.routing import Routes
from app.api.spreadsheet import as_csv
from app.api.views import CallView, Listed, listed
from app.call_log.filters import CallQuery, CallSearch
from app.call_log.result_slice import ResultSlice, SliceQuery, slice_of
from app.call_log.stats import Stats
from app.errors import Code
from app.events import EventType
from app.values.fields import DOCUMENTED, PageQuery, Time

routes = Routes("Call log")


class ListQuery(CallQuery):
    format: Literal["json", "csv", "spreadsheet"] = "json"
    """`csv` streams all matches, whatever `limit` is. `spreadsheet` is that after a byte order mark."""


@with_config(DOCUMENTED | ConfigDict(extra="allow"))
class EventView(TypedDict):
    """Each type adds details of its own, such as a vote's `action` and `via`."""

    type: EventType
    at: Time
    actor: str
    """A principal, or `@policy` or `@clock`."""
    credential: NotRequired[str]
    """The key, or what else proved who the actor was."""
    payload: dict[str, Any] | None
    """Arguments, results and free text. Null once erased."""


@routes("GET /v1/calls", response_model=Listed[CallView], responses={200: {"content": {"text/csv": {}}}})
async def list_calls(request: AuthenticatedRequest, query: Annotated[ListQuery, Query()]) -> Response:
    """The calls that the caller may read. A page of large calls may hold fewer than `limit`."""
    if query.format != "json":
        return await as_csv(request.core, request.actor, query, marked=query.format == "spreadsheet")
    return await as_json(request.core, request.actor, query)


@routes("GET /v1/calls/{id}/events", refusals=[Code.NOT_ELIGIBLE])
async def list_call_events(
    request: AuthenticatedRequest, id: str, query: Annotated[PageQuery, Query()]
) -> Listed[EventView]:
    """The call's history, oldest first."""
    return listed(
        await request.core.calls.history(request.actor, id, query), lambda event: cast("EventView", event)
    )


@routes("GET /v1/calls/{id}/result", refusals=[Code.NOT_ELIGIBLE])
async def read_result(
    request: AuthenticatedRequest, id: str, query: Annotated[SliceQuery, Query()]
) -> ResultSlice:
    """A piece of a large result, or the places in it where some text occurs."""
    call = await request.core.calls.get(request.actor, id)
    return slice_of(call.result, query)


@routes("GET /v1/stats")
async def get_stats(request: AuthenticatedRequest, query: Annotated[CallSearch, Query()]) -> Stats:
    """Counts and times to decision, over the calls that the caller may read."""
    return await request.core.call_queries.stats(request.actor, query)
