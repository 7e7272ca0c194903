"""The call log as CSV, in which nothing that an agent wrote is a formula."""

import csv
import io
import re
from collections.abc import AsyncIterator, Iterable

from starlette.responses import StreamingResponse

from app.api.views import CallView, call_view
from app.call_log.filters import CallQuery
from app.calls.call import Call
from app.core import Core
from app.identity.principal import Actor
from app.values.visible import visible, visible_json

COLUMNS = list(CallView.__annotations__)

_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
# Where the list separator is a semicolon, a spreadsheet can start a new cell inside ours.
_SPLIT_FORMULA = re.compile(r';(?=[\s"]*[=+\-@])')


async def as_csv(core: Core, actor: Actor, query: CallQuery, *, marked: bool = False) -> StreamingResponse:
    """`marked` puts a byte order mark first. Excel needs one to read UTF-8, but programs trip over it."""
    pages = core.call_queries.pages(actor, query)
    # Before the headers go out, while a refusal can still be sent as one.
    first = await anext(pages)

    async def chunks() -> AsyncIterator[str]:
        yield ("\ufeff" if marked else "") + _lines([COLUMNS])
        page: list[Call] | None = first
        while page is not None:
            yield _lines([call_view(call).values() for call in page])
            page = await anext(pages, None)

    headers = {"Content-Disposition": 'attachment; filename="calls.csv"'}
    return StreamingResponse(chunks(), headers=headers, media_type="text/csv")


def _lines(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: object) -> str:
    if value is None:
        return ""
    text = _SPLIT_FORMULA.sub(r"\\u003b", visible(value) if isinstance(value, str) else visible_json(value))
    return f"'{text}" if _FORMULA.match(text) else text
