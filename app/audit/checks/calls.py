"""Compares each row of the calls table, and its votes, with what the log says of that call."""

import json
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator, Sequence
from datetime import datetime
from itertools import product
from typing import Any, NamedTuple

import sqlalchemy as sa

from app.audit.checks.log import Finding
from app.audit.replay import TEXTS, Logged, replay
from app.audit.sealed_events import batches
from app.calls.call import Call, Requirement, stage_of
from app.calls.digests import Digests
from app.calls.sensitive import (
    SENSITIVE,
    erased_values,
    masked_values,
)
from app.db.database import Database
from app.events import EventType
from app.models import CALLS, EVENTS
from app.models.calls import CallStatus as Status
from app.models.votes import VOTES
from app.policy.captions.caption import caption_hash
from app.policy.redaction import FirstReleaseRedactor, Redactor
from app.values.jsontext import canonical
from app.values.pages import fitting
from app.values.times import rfc3339

PAGE = 500
# What a row or an event that was changed by hand can raise, in place of a plain difference.
_MALFORMED = (ValueError, KeyError, TypeError, AttributeError, IndexError)


class _VoteRow(NamedTuple):
    voter: str
    action: str
    at: str
    voided: bool


async def check_calls(database: Database, digests: Digests, log_size: int) -> AsyncIterator[Finding]:
    """Yields each call whose row differs from its events. It trusts the events, which `check_log` checks."""
    rest = first = sa.select(CALLS.c.id, CALLS.c.size).order_by(CALLS.c.id).limit(PAGE + 1)
    while ids := fitting(await database.rows(rest), PAGE, lambda row: row["id"]).items:
        try:
            suspects = list(await _differences(database, digests, ids))
        except _MALFORMED:
            suspects = ids
        for id in suspects:
            if what := await _confirm(database, digests, id):
                yield Finding(id, what)
        rest = first.where(CALLS.c.id > ids[-1])

    is_first = EVENTS.c.type.in_([EventType.CALL_SUBMITTED, EventType.CALL_OBSERVED])
    async for batch in batches(
        database, range(log_size), is_first, ~sa.exists().where(CALLS.c.id == EVENTS.c.call)
    ):
        for event in batch:
            yield Finding(f"index {event.position}", "the row of its call is gone")


async def _confirm(database: Database, digests: Digests, id: str) -> str | None:
    """The row and its events are read one after the other, and the call may have moved on between."""
    while True:
        before = await database.versions(CALLS, [id])
        try:
            what = (await _differences(database, digests, [id])).get(id)
        except _MALFORMED:
            what = "its row or its events are malformed"
        if not what or await database.versions(CALLS, [id]) == before:
            return what


async def _differences(database: Database, digests: Digests, ids: Sequence[str]) -> dict[str, str]:
    calls = [Call(**row) for row in await database.rows(sa.select(CALLS).where(CALLS.c.id.in_(ids)))]
    events: dict[str, list[Logged]] = defaultdict(list)
    query = sa.select(EVENTS.c.call, EVENTS.c.leaf, EVENTS.c.payload).where(EVENTS.c.call.in_(ids))
    for row in await database.rows(query.order_by(EVENTS.c.call, EVENTS.c.id)):
        events[row["call"]].append(json.loads(row["leaf"]) | {"payload": json.loads(row["payload"] or "{}")})
    votes: dict[str, list[_VoteRow]] = defaultdict(list)
    for row in await database.rows(sa.select(VOTES).where(VOTES.c.call.in_(ids)).order_by(VOTES.c.id)):
        votes[row["call"]].append(_VoteRow(row["voter"], row["action"], rfc3339(row["at"]), row["voided"]))
    found = {}
    for call in calls:
        if not events[call.id]:
            found[call.id] = "the log has no event of this row"
        elif fields := list(dict.fromkeys(_differing(call, events[call.id], digests))):
            found[call.id] = f"its row differs from the log in {', '.join(fields)}"
        elif votes[call.id] != _logged_votes(events[call.id]):
            found[call.id] = "its rows in the votes table differ from the log"
    return found


def _logged_votes(events: list[Logged]) -> list[_VoteRow]:
    votes: list[_VoteRow] = []
    for event in events:
        if event["type"] == EventType.CALL_EDITED:
            votes = [vote._replace(voided=True) for vote in votes]
        elif event["type"] == EventType.CALL_VOTED:
            votes.append(_VoteRow(event["actor"], event["action"], event["at"], voided=False))
    return votes


def _differing(call: Call, events: list[Logged], digests: Digests) -> Iterator[str]:
    logged = replay(events)
    is_key_lost = call.id <= digests.lost_up_to
    safe_ids = [one.safe_call_id(call.call_id) for one in digests.all]
    is_derived = safe_ids[0] != call.call_id
    if logged["call_id"] in safe_ids or (
        is_key_lost and is_derived and logged["call_id"][32:] == call.call_id[32:]
    ):
        call = call._replace(call_id=logged["call_id"])
    else:
        call = call._replace(call_id=safe_ids[0])

    def are_logged(arguments: dict[str, Any], digest: str, event: Logged) -> bool:
        if any(one.of_call(call.tool, arguments) == digest for one in digests.all):
            return True
        # Without the key, redacted values cannot be compared.
        return is_key_lost and _is_logged_as(
            call._replace(arguments=arguments), "arguments", event["payload"]["arguments"]
        )

    if logged.pop("caption") != caption_hash(call.caption):
        yield "caption"
    if logged["erased_at"]:
        # Release 0.1.0 did not erase the tool call's id.
        blanks = erased_values(call) | {"tool_call_id": call.tool_call_id}
        yield from (name for name, blank in blanks.items() if _of(call, name) != blank)
        for name in TEXTS:
            del logged[name]
    elif logged["status"] is Status.OBSERVED:
        # Its row holds the arguments masked, as the log does.
        logged.update(arguments=events[0]["payload"]["arguments"], original_arguments=None)
    else:
        # The log holds masked arguments, but the keyed digests cover the redacted values too.
        edits = [event for event in events if event["type"] == EventType.CALL_EDITED]
        if not are_logged(call.arguments, logged["digest"], [events[0], *edits][-1]):
            yield "arguments"
        original = call.original_arguments
        if (original is not None) != bool(edits) or (
            original is not None and not are_logged(original, logged["submitted_digest"], events[0])
        ):
            yield "original_arguments"

    yield from (name for name, value in logged.items() if not _is_logged_as(call, name, value))
    if not _asks_as_logged(call, events):
        yield "requirements"


def _is_logged_as(call: Call, name: str, logged: Any) -> bool:
    """An edit or a new policy can add to the redacted paths, and earlier events were masked by fewer."""
    stored, paths = _of(call, name), call.terms.get("redact", [])
    if (same := _same(stored, logged)) or name not in SENSITIVE:
        return same
    for count, kind in product(range(len(paths), 0, -1), (Redactor, FirstReleaseRedactor)):
        redactor = kind(paths[:count], call.arguments, call.original_arguments, call.ran_with)
        now, then = (masked_values(redactor, {name: value})[name] for value in (stored, logged))
        if _same(now, logged) or _same(now, then):
            return True
    return False


def _of(call: Call, name: str) -> Any:
    value = getattr(call, name)
    return rfc3339(value) if isinstance(value, datetime) else value


def _same(one: Any, other: Any) -> bool:
    """Whether two values are equal as JSON, in which true is not 1."""
    return bool(one == other) and (not one or isinstance(one, str) or canonical(one) == canonical(other))


def _asks_as_logged(call: Call, events: list[Logged]) -> bool:
    """Whether it has each requirement that was logged, widened only by escalation.

    With stages or a reassignment, the last event that changed them lists them all.
    """
    asked = [event for event in events if "quorum" in event]
    joined = {name for event in events if event["type"] == EventType.CALL_ESCALATED for name in event["to"]}

    def keeps(requirement: Requirement, event: Logged) -> bool:
        named = {*event["approvers"]}
        allowed = named | joined if named else named
        return (
            bool(requirement["quorum"] >= event["quorum"]) and named <= {*requirement["approvers"]} <= allowed
        )

    if whole := [event["requirements"] for event in events if "requirements" in event]:
        return len(whole[-1]) == len(call.requirements) and all(
            keeps(each, logged) and stage_of(each) == logged["stage"]
            for each, logged in zip(call.requirements, whole[-1], strict=True)
        )
    kept = all(any(keeps(each, event) for each in call.requirements) for event in asked)
    return kept and bool(asked) == bool(call.requirements)
