"""The call log as CSV."""

from collections.abc import AsyncIterator

from starlette.responses import StreamingResponse

from app.api.views import CallView, call_view
from app.call_log.filters import CallQuery
from app.calls.call import Call
from app.core import Core
from app.identity.principal import Actor
from app.values.csv_text import BYTE_ORDER_MARK, csv_lines

COLUMNS = list(CallView.__annotations__)


async def as_csv(core: Core, actor: Actor, query: CallQuery, *, marked: bool = False) -> StreamingResponse:
    """`marked` puts a byte order mark first. Excel needs one to read UTF-8, but programs trip over it."""
    pages = core.call_queries.pages(actor, query)
    # Before the headers go out, while a refusal can still be sent as one.
    first = await anext(pages)

    async def chunks() -> AsyncIterator[str]:
        yield (BYTE_ORDER_MARK if marked else "") + csv_lines([COLUMNS])
        page: list[Call] | None = first
        while page is not None:
            yield csv_lines([call_view(call).values() for call in page])
            page = await anext(pages, None)

    name, headers = "calls", {}
    # A line in the file would be taken for a call, so its name says this.
    if before := await core.call_queries.archived_before(query):
        name, headers = f"calls-except-archived-to-{before[:10]}", {"Sayso-Archived-Before": before}
    headers["Content-Disposition"] = f'attachment; filename="{name}.csv"'
    return StreamingResponse(chunks(), headers=headers, media_type="text/csv")
