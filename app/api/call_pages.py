"""A page of calls as JSON. A call in which nothing is masked goes out as the database wrote it."""

import json
from functools import cache, lru_cache

import sqlalchemy as sa
from starlette.responses import Response

from app.api.views import CallView, call_view, caption_view, terms_view, trace_id_of
from app.call_log.filters import CallQuery
from app.call_log.queries import IS_SMALL
from app.call_log.selection import Column
from app.calls.call import Call
from app.core import Core
from app.db.expressions import json_members
from app.db.writes import Row
from app.identity.principal import Actor
from app.models import CALLS
from app.values.jsontext import to_text

# The view's other fields are columns, and are shown as they are stored.
_SOURCES = ("requirements", "terms", "caption", "facts", "traceparent")
_AS_STORED = tuple(name for name in CallView.__annotations__ if name in CALLS.c and name not in _SOURCES)
# These are spelt with letters, digits and `._:@-` alone. Escaping is much of the query's time.
_NAMES = ("id", "agent", "run_id", "digest", "status")


async def as_json(core: Core, actor: Actor, query: CallQuery) -> Response:
    page = await core.call_queries.page_as_stored(actor, query, _columns(core.database.engine.dialect))
    items = ",".join([to_text(call_view(one)) if isinstance(one, Call) else _text(one) for one in page.items])
    rest = {"next_cursor": page.next_cursor}
    if before := await core.call_queries.archived_before(query):
        rest["archived_before"] = before
    body = f'{{"items":[{items}],{_members(rest)}}}'
    return Response(body, media_type="application/json")


@cache
def _columns(dialect: sa.Dialect) -> list[Column]:
    members = sa.case((IS_SMALL, json_members(dialect, CALLS.c[_AS_STORED], _NAMES)))
    return [
        *(sa.type_coerce(CALLS.c[name], sa.Text).label(name) for name in _SOURCES),
        members.label("members"),
    ]


def _text(row: Row) -> str:
    caption = _members(caption_view(json.loads(row["caption"]))) if row["caption"] else _NO_CAPTION
    trace_id = to_text(trace_id_of(row["traceparent"])) if row["traceparent"] else "null"
    terms = _terms(row["requirements"], row["terms"])
    return f'{{{row["members"]},{terms},{caption},"facts":{row["facts"] or "{}"},"trace_id":{trace_id}}}'


def _members(view: object) -> str:
    return to_text(view)[1:-1]


# The calls of one rule mostly have the same.
@lru_cache(maxsize=256)
def _terms(requirements: str, terms: str) -> str:
    return _members(terms_view(json.loads(requirements), json.loads(terms)))


_NO_CAPTION = _members(caption_view(None))
