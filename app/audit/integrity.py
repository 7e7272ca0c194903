"""Checks the stored log against its signed head. It can do so while the service runs."""

import hashlib
import json
from collections.abc import AsyncIterator, Iterator
from typing import NamedTuple

import sqlalchemy as sa

from app.audit.archived import ArchivedIndexes
from app.audit.merkle import Frontier, leaf_hash
from app.audit.sealed_events import BATCH, SCAN, SealedEvent, batches
from app.audit.sealed_log import SealedLog
from app.audit.tree import Damaged
from app.db.database import Database
from app.db.writes import Row
from app.events import SALT_BYTES, EventType
from app.models import EVENTS
from app.models.tree import HEAD, LEAVES, NODES

_ERASURE = EVENTS.alias()
_PLACES = sa.select(
    LEAVES.c.position,
    LEAVES.c.hash,
    EVENTS.c.type,
    EVENTS.c.actor,
    EVENTS.c.call,
    sa.case(
        (EVENTS.c.salt.is_not(None), False),
        else_=sa.exists().where(
            _ERASURE.c.call == EVENTS.c.call,
            _ERASURE.c.id > EVENTS.c.id,
            _ERASURE.c.type == EventType.CALL_ERASED,
        ),
    ).label("erased"),
).outerjoin_from(LEAVES, EVENTS, EVENTS.c.id == LEAVES.c.event)


class Finding(NamedTuple):
    where: str
    what: str


async def check_log(database: Database, log: SealedLog) -> AsyncIterator[Finding]:
    try:
        await log.sealer.seal()
        async for finding in _passed_over(database, log):
            yield finding
    except Damaged as damage:
        yield Finding("the head", damage.cause)
    head = await database.get(HEAD, ("size", "note"), id="log")
    if head is None:
        return
    frontier, archived = Frontier(), ArchivedIndexes(database, log.sealer)
    for start in range(0, head["size"], BATCH):
        indexes = range(start, min(start + BATCH, head["size"]))
        events = {
            each.position: each async for batch in batches(database, indexes) for each in map(_read, batch)
        }
        # After the events, so that an erasure between the two reads is not taken for a hiding.
        within = LEAVES.c.position.between(start, indexes[-1])
        places = {row["position"]: row for row in await database.rows(_PLACES.where(within))}
        if not places:
            yield Finding(f"index {start}", "missing, with those after it")
            return
        gone = {index for index, place in places.items() if place["type"] is None}
        if not all(index in archived for index in gone):
            await archived.catch_up()
        for index in indexes:
            if index in gone and index in archived:
                continue
            for what in _faults(None if index in gone else events.get(index), places.get(index)):
                yield Finding(f"index {index}", what)
        if frontier.size == start and [len(row["hash"]) for row in places.values()] == [32] * len(indexes):
            nodes = frontier.extend(b"".join(places[index]["hash"] for index in indexes))
            stored = await database.rows(sa.select(NODES).where(NODES.c.id.in_(nodes)))
            if {row["id"]: row["hash"] for row in stored} != nodes:
                yield Finding(
                    f"indexes up to {indexes[-1]}", "the tree's stored nodes do not match its leaves"
                )
    if (
        frontier.size == head["size"] > 0
        and log.signer.in_era_of(head["note"]).sign(frontier.size, frontier.root()).note != head["note"]
    ):
        yield Finding("the head", "the leaves do not give the root that this key signed")
    async for id, kept, logged in archived.miscounted():
        yield Finding(
            f"archive {id}", f"the ids of {kept:,} calls are kept from running again, not {logged:,}"
        )


class _Event(NamedTuple):
    """What is kept of an event while its batch is checked. A payload can be 16 MiB."""

    position: int
    leaf: str
    payload_sha256: str | None


def _read(event: SealedEvent) -> _Event:
    if event.salt is None and event.payload is None:
        return _Event(event.position, event.leaf, None)
    try:
        salt = bytes.fromhex(event.salt or "")
    except ValueError:
        salt = b""
    digest = hashlib.sha256(salt + (event.payload or "").encode()).hexdigest()
    return _Event(event.position, event.leaf, digest if len(salt) == SALT_BYTES else "")


def _faults(event: _Event | None, place: Row | None) -> Iterator[str]:
    if event is None or place is None:
        yield "missing"
        return
    if leaf_hash(event.leaf) != place["hash"]:
        yield "altered: its leaf is not the one that was sealed"
        return
    try:
        leaf = json.loads(event.leaf)
        columns, expected = [leaf[name] for name in ("type", "actor", "call")], leaf["payload_sha256"]
    except (ValueError, KeyError, TypeError):
        yield "altered: its leaf is not one that Sayso writes"
        return
    if columns != [place["type"], place["actor"], place["call"]]:
        yield "altered: its type, actor or call column differs from its leaf"
    if event.payload_sha256 is None:
        if not place["erased"] or place["type"] == EventType.CALL_ERASED:
            yield "hidden without an erasure"
    elif event.payload_sha256 != expected:
        yield "altered: its payload is not the one that its leaf names"


async def _passed_over(database: Database, log: SealedLog) -> AsyncIterator[Finding]:
    """Events that a call's history would show, but that the sealer will never see."""
    unsealed = sa.select(EVENTS.c.id).where(~sa.exists().where(LEAVES.c.event == EVENTS.c.id))
    rest = first = sa.select(EVENTS.c.id).order_by(EVENTS.c.id).limit(1)
    while found := await database.rows(rest):
        last = min(found[0]["id"] + SCAN, 2**63 - 1)
        window = unsealed.where(EVENTS.c.id.between(found[0]["id"], last))
        if waiting := {row["id"] for row in await database.rows(window)}:
            await log.sealer.seal()
            for id in sorted(waiting & {row["id"] for row in await database.rows(window)}):
                yield Finding(f"the event row {id}", "it was kept out of the sealed log")
        rest = first.where(EVENTS.c.id > last)
