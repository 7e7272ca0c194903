"""A page of calls as JSON. A call in which nothing is masked goes out as the database wrote it."""

import json
from functools import lru_cache

from starlette.responses import Response

from app.api.views import CallView, call_view, caption_view, terms_view, trace_id_of
from app.call_log.filters import CallQuery
from app.call_log.queries import StoredCall
from app.calls.call import Call
from app.core import Core
from app.identity.principal import Actor
from app.models import CALLS
from app.values.jsontext import to_text

# The view's other fields are columns, and are shown as they are stored.
_SOURCES = ("requirements", "terms", "caption", "facts", "traceparent")
_AS_STORED = tuple(name for name in CallView.__annotations__ if name in CALLS.c and name not in _SOURCES)


async def as_json(core: Core, actor: Actor, query: CallQuery) -> Response:
    page = await core.call_queries.page_as_stored(actor, query, _SOURCES, _AS_STORED)
    items = ",".join([to_text(call_view(one)) if isinstance(one, Call) else _text(one) for one in page.items])
    body = f'{{"items":[{items}],"next_cursor":{to_text(page.next_cursor)}}}'
    return Response(body, media_type="application/json")


def _text(call: StoredCall) -> str:
    requirements, terms, caption, facts, traceparent = call.columns
    shown = _members(caption_view(json.loads(caption))) if caption else _NO_CAPTION
    trace_id = to_text(trace_id_of(traceparent)) if traceparent else "null"
    asked = _terms(requirements, terms)
    return f'{{{call.members}{asked},{shown},"facts":{facts or "{}"},"trace_id":{trace_id}}}'


def _members(view: object) -> str:
    return to_text(view)[1:-1]


# The calls of one rule mostly have the same.
@lru_cache(maxsize=256)
def _terms(requirements: str, terms: str) -> str:
    return _members(terms_view(json.loads(requirements), json.loads(terms)))


_NO_CAPTION = _members(caption_view(None))
