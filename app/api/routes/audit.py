"""The sealed log, and erasure."""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated, Any, cast

from fastapi import Query
from pydantic import Field
from starlette.responses import PlainTextResponse, Response, StreamingResponse
from typing_extensions import TypedDict

from app.api.exchange import Keyed
from app.api.routes.log import EventView
from app.api.routing import Routes
from app.api.views import CallView, Listed, call_view
from app.audit.events import Event, EventType
from app.audit.sealed import batches
from app.audit.tree import Damaged
from app.calls.erasure import Erase
from app.errors import Code, Refusal
from app.journal import Entry
from app.models import EVENTS
from app.models.principals import Role
from app.values.fields import Command, Label, PageQuery, WaitSeconds
from app.values.jsontext import to_bytes
from app.values.times import utcnow

routes = Routes("Audit log")

READERS = (Role.AUDITOR, Role.ADMIN)
JSON_LINES = "application/jsonl"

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
async def list_events(it: Keyed, query: Annotated[EventQuery, Query()]) -> Listed[SealedView]:
    """Sealed events in index order. A reader that follows `index` misses none."""
    log, conditions = it.core.audit, []
    if query.type:
        conditions.append(EVENTS.c.type == query.type.value)
    if query.actor:
        principal = (await it.core.principals.directory.get()).named(query.actor)
        conditions.append(EVENTS.c.actor == (principal.name if principal else query.actor))
    await log.sealer.seal()
    after = int(query.cursor) if query.cursor else query.after
    found, more = await it.while_connected(log.page(after, conditions, query.limit, query.wait), query.wait)
    items = [cast("SealedView", event.fields() | {"leaf": event.leaf}) for event in found]
    return {"items": items, "next_cursor": str(found[-1].position) if more else None}


@routes("GET /v1/audit/key", *READERS, response_class=PlainTextResponse)
async def get_log_key(it: Keyed) -> Response:
    """The C2SP verifier key. Record it once, and keep it elsewhere."""
    # The key still answers when the log is damaged, which is when it is needed most.
    with suppress(Damaged):
        await it.core.audit.sealer.seal()
    return PlainTextResponse(it.core.audit.signer.verifier_key)


@routes("GET /v1/audit/head", *READERS, response_class=PlainTextResponse)
async def get_log_head(it: Keyed) -> Response:
    """A signed C2SP checkpoint that covers every change acknowledged so far."""
    return PlainTextResponse((await it.core.audit.sealer.seal()).note)


@routes(
    "GET /v1/audit/export", *READERS, response_class=Response, responses={200: {"content": {JSON_LINES: {}}}}
)
async def export_log(it: Keyed, query: Annotated[Span, Query()]) -> Response:
    """One `{index, leaf, salt, payload, hash}` a line, for `from` ≤ index < `to`."""
    indexes = range(query.from_, await it.core.audit.size(query.to, "to"))
    if indexes.start > indexes.stop:
        raise Refusal(Code.INVALID, f"from: must not be more than to, {indexes.stop}")
    await _record_export(it, {"from": indexes.start, "to": indexes.stop})

    async def lines() -> AsyncIterator[bytes]:
        async for batch in batches(it.core.database, indexes):
            yield b"".join([to_bytes(event.exported()) + b"\n" for event in batch])

    return StreamingResponse(lines(), media_type=JSON_LINES)


@routes("GET /v1/audit/inclusion", *READERS)
async def prove_inclusion(it: Keyed, query: Annotated[Place, Query()]) -> Proof:
    """The RFC 6962 audit path of one event, in base64."""
    log = it.core.audit
    return {"hashes": await log.inclusion(query.index, await log.size(query.size, "size"))}


@routes("GET /v1/audit/consistency", *READERS)
async def prove_consistency(it: Keyed, query: Annotated[Growth, Query()]) -> Proof:
    """The RFC 6962 proof that the log of size `to` extends that of size `from`, in base64."""
    log = it.core.audit
    return {"hashes": await log.consistency(query.from_, await log.size(query.to, "to"))}


@routes("GET /v1/calls/{id}/evidence", *READERS)
async def get_evidence(it: Keyed, id: str) -> dict[str, Any]:
    """One file for `sayso-verify`: the call's events, their proofs and a head."""
    call = await it.core.calls.read(id)
    evidence = await it.core.audit.evidence(call.id)
    await _record_export(it, {"evidence": call.id})
    return evidence


@routes("POST /v1/calls/{id}/erase", Role.ADMIN, refusals=[Code.STATUS_CONFLICT])
async def erase_call(it: Keyed, id: str, body: Erase) -> CallView:
    """Drops an ended call's arguments, texts and result for good. Every proof still holds."""
    return call_view(await it.core.erasure.erase(it.actor, id, body))


async def _record_export(it: Keyed, facts: dict[str, object]) -> None:
    event = Event(EventType.AUDIT_EXPORTED, utcnow(), it.actor.source, facts=facts)
    await it.core.journal.commit(Entry(events=[event]))
