"""Keeps the search index in step with the log, and says which of its rows a search needs."""

import asyncio
import hashlib
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import sqlalchemy as sa

from app.call_log.search.terms import Search, title_words, values_in
from app.calls.digests import Digests
from app.db.database import Database
from app.db.search_terms import TermBatch, store_terms
from app.db.writes import Row
from app.errors import Code, Refusal
from app.events import EventType
from app.models import CALLS, EVENTS
from app.models.calls import SEARCH_PROGRESS
from app.models.tree import LEAVES
from app.policy.redaction import Redactor

# Raise it when terms are made in another way. The index is then built again.
FORMAT = 1
FOLLOW_SECONDS = 2
CATCH_UP_SECONDS = 5
TERMS_A_CALL = 500
# A batch ends at the first of these.
BATCH_EVENTS, BATCH_TERMS, BATCH_BYTES = 2_000, 4_000, 2 * 1024 * 1024

IN_TITLE = 0
_CHANGING = (
    EventType.CALL_SUBMITTED,
    EventType.CALL_OBSERVED,
    EventType.CALL_EDITED,
    EventType.CALL_ERASED,
    EventType.CALL_FACT_ERASED,
)
_COLUMNS = ("id", "terms", "caption", "arguments", "original_arguments")
_SEALED = sa.select(sa.func.coalesce(sa.func.max(LEAVES.c.position) + 1, 0)).scalar_subquery()
_PROGRESS = sa.select(SEARCH_PROGRESS, _SEALED.label("sealed"))


class Term(NamedTuple):
    hash: int
    place: int | None
    """In a search, None stands for any."""


TOO_MANY = Term(0, 1)
"""The one term of a call that has more than `TERMS_A_CALL`."""


class SearchIndex:
    def __init__(self, database: Database, digests: Digests, seal: Callable[[], Awaitable[object]]) -> None:
        """`seal` gives every event that has been committed its place in the log."""
        self._database = database
        self._seal = seal
        self._hasher = hashlib.blake2b(key=bytes.fromhex(digests.of(["search key"])), digest_size=8)
        self._edition = digests.of(["search edition", FORMAT])[:16]
        # Most calls have the same few paths.
        self._place = lru_cache(1024)(lambda path: self._hash(f"path {path}"))
        self._has_begun = False
        self._lock = asyncio.Lock()

    async def rebuild(self) -> None:
        """Starts again from the log's first event, with this process's key. Old rows go as it gets to them.

        A process that starts with another digest key does this by itself.
        """
        await self._start_again(sa.true())

    async def follow(self) -> None:
        """Indexes what has been sealed so far."""
        progress = await self._progress()
        sealed = progress["sealed"]
        while progress["edition"] == self._edition and progress["position"] < sealed:
            progress = await self._index_batch()

    async def catch_up(self) -> None:
        """Returns once every change committed before this moment is indexed, and otherwise refuses."""
        await self._seal()
        progress, deadline = await self._progress(), time.monotonic() + CATCH_UP_SECONDS
        sealed = progress["sealed"]
        while progress["edition"] == self._edition:
            if progress["position"] >= sealed:
                return
            if time.monotonic() > deadline:
                done = 100 * progress["position"] // sealed
                detail = f"The search index is {done}% built, so the answer would not be whole. Try again."
                raise Refusal(Code.UNAVAILABLE, detail)
            progress = await self._index_batch()
        detail = "The search index has been rebuilt for another digest key or release. Restart this server."
        raise Refusal(Code.UNAVAILABLE, detail)

    def terms_for(self, search: Search) -> list[Term]:
        """The terms that a call must have."""
        value = [] if search.value is None else [self._value(search.path, search.value)]
        return [*value, *map(self._word, sorted(search.words))]

    async def _progress(self) -> Row:
        [progress] = await self._database.rows(_PROGRESS)
        # Only at the start, or processes with different keys would keep undoing each other's work.
        if progress["edition"] != self._edition and not self._has_begun:
            await self._start_again(SEARCH_PROGRESS.c.edition != self._edition)
            [progress] = await self._database.rows(_PROGRESS)
        self._has_begun = True
        return progress

    async def _start_again(self, condition: sa.ColumnElement[bool]) -> None:
        reset = SEARCH_PROGRESS.update().where(condition).values(edition=self._edition, position=0)
        await self._database.transact(lambda connection: connection.execute(reset))

    async def _index_batch(self) -> Row:
        async with self._lock:
            progress = await self._progress()
            start = progress["position"]
            if start < progress["sealed"]:
                changed, end = await self._changed(start, min(start + BATCH_EVENTS, progress["sealed"]))
                calls = await self._database.get_all(CALLS, _COLUMNS, changed) if changed else []
                batch = await asyncio.to_thread(self._batch, start, end, changed, calls)
                await store_terms(self._database, batch)
            return await self._progress()

    async def _changed(self, start: int, end: int) -> tuple[dict[str, int], int]:
        """The calls that these events changed, each with its first such event, and where the batch ends."""
        events = LEAVES.join(EVENTS, EVENTS.c.id == LEAVES.c.event).join(CALLS, CALLS.c.id == EVENTS.c.call)
        query = sa.select(LEAVES.c.position, CALLS.c.id, CALLS.c.size).select_from(events)
        query = query.where(LEAVES.c.position.between(start, end - 1), EVENTS.c.type.in_(_CHANGING))
        changed: dict[str, int] = {}
        size = 0
        for row in await self._database.rows(query.order_by(LEAVES.c.position)):
            if size > BATCH_BYTES:
                return changed, row["position"]
            changed.setdefault(row["id"], row["position"])
            size += row["size"]
        return changed, end

    def _batch(
        self, start: int, end: int, changed: Mapping[str, int], calls: Sequence[tuple[Any, ...]]
    ) -> TermBatch:
        ids: list[str] = []
        rows: list[Any] = []
        for id, *fields in sorted(calls, key=lambda call: changed[call[0]]):
            if len(rows) > BATCH_TERMS:
                return TermBatch(self._edition, start, changed[id], ids, rows)
            ids.append(id)
            rows += [(hash, id, place) for hash, place in self._terms_of(*fields)]
        return TermBatch(self._edition, start, end, ids, rows)

    def _terms_of(self, terms: Any, caption: Any, *argument_dicts: Any) -> list[Term]:
        if paths := terms.get("redact"):
            redactor = Redactor(paths, *argument_dicts)
            argument_dicts = tuple(redactor.arguments(one) for one in argument_dicts if one)
        words, values = title_words(caption), set(values_in(argument_dicts))
        if len(words) + len(values) > TERMS_A_CALL:
            return [TOO_MANY]
        return [*map(self._word, words), *(self._value(path, value) for path, value in values)]

    def _word(self, word: str) -> Term:
        return Term(self._hash(f"word {word}"), IN_TITLE)

    def _value(self, path: str | None, value: str) -> Term:
        return Term(self._hash(f"value {value}"), None if path is None else self._place(path))

    def _hash(self, text: str) -> int:
        hasher = self._hasher.copy()
        hasher.update(text.encode("utf-8", "surrogatepass"))
        return int.from_bytes(hasher.digest(), signed=True)
