"""The earlier calls of one thread, read through the index."""

import asyncio
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import Any

from app.calls.call import Call
from app.calls.facts.index import FactIndex, Scope, as_earlier_call, standing_of
from app.calls.facts.order import MOST_A_KEY, drop_superseded, latest_under, with_starts
from app.calls.store import CallStore
from app.calls.transitions.change import CallChange
from app.db.codec import codec
from app.db.database import Database, attempts
from app.models import CALLS
from app.policy.facts.definition import FactDefinition
from app.policy.facts.earlier_call import EarlierCall, Standing
from app.policy.facts.finding import with_facts
from app.policy.policy import Policy
from app.policy.verdict import Proposal

# All that `standing_of` and `as_earlier_call` read.
_COLUMNS = (
    *("id", "version", "tool", "status", "claim_hash", "size", "terms", "arguments", "result"),
    *("created_at", "started_at", "finished_at", "erased_at", "deviated_at"),
)
_OTHER_FIELDS: dict[str, Any] = dict.fromkeys(Call._fields)


@cache
def _unindexed_query(column: str) -> str:
    """Two ranges, since no index can serve `<>`. A call that has not started is indexed when it does."""
    ranges = (
        f"SELECT id FROM calls WHERE {column} = ? AND agent = ? AND fact_index {side} ? "
        "AND status NOT IN ('pending', 'approved')"
        for side in "<>"
    )
    return " UNION ALL ".join(ranges)


@cache
def _latest_query(column: str, keys: int, selected: tuple[str, ...]) -> str:
    """Whether any call is unindexed, and for each key whether it is crowded and its latest call.

    All is as of one instant. Each key is given twice.
    """
    crowded = f"(SELECT count(*) > {MOST_A_KEY} FROM fact_keys WHERE key = ?)"
    found = " UNION ALL ".join(
        f"SELECT {place} AS place, {crowded} AS crowded, {latest_under('?')} AS latest"
        for place in range(keys)
    )
    return (
        f"SELECT EXISTS ({_unindexed_query(column)}), place, crowded, {', '.join(selected)} "
        f"FROM ({found}) AS found LEFT JOIN calls ON id = latest"
    )


class _Guess:
    """A `History` of this process's own copies, which notes those that it gave."""

    def __init__(self, index: FactIndex, scope: Scope) -> None:
        self._index = index
        self._scope = scope
        self.given: dict[str, EarlierCall | None] = {}

    async def candidates(self, fact: FactDefinition, wanted: list[Any]) -> Iterable[EarlierCall]:
        key = self._index.key(self._scope, fact, wanted)
        call = self.given.setdefault(key, self._index.recent.get(key))
        return [call] if call else []


class StoredHistory:
    """Implements `app.policy.facts.finding.History`, for the judging of one call."""

    def __init__(
        self, database: Database, store: CallStore, index: FactIndex, policy: Policy, scope: Scope
    ) -> None:
        self._database = database
        self._store = store
        self._index = index
        self._policy = policy
        self._scope = scope
        self._index_name = index.name_of(policy)
        self._unindexed = [scope.name, scope.agent, self._index_name] * 2

    async def find(
        self, proposal: Proposal, needed: Sequence[FactDefinition], at_any_age: Collection[str]
    ) -> Proposal:
        """The proposal with its facts. One small query does, if this process has seen their look-ups."""
        guess = _Guess(self._index, self._scope)
        guessed = await with_facts(proposal, needed, guess, at_any_age)
        if await self._are_latest(guess.given):
            return guessed
        return await with_facts(proposal, needed, self, at_any_age)

    async def candidates(self, fact: FactDefinition, wanted: list[Any]) -> Iterable[EarlierCall]:
        key = self._index.key(self._scope, fact, wanted)
        any_unindexed, latest = await self._latest(key)
        if not any_unindexed:
            return latest
        # In this order, so that a call that ends between the two reads is in one of them.
        in_doubt = await self._index_the_rest()
        _, latest = await self._latest(key)
        return await with_starts(self._database, [*in_doubt, *latest]) if in_doubt and latest else latest

    async def _are_latest(self, calls: dict[str, EarlierCall | None]) -> bool:
        expected = {
            (False, place, False, call.id, call.version) for place, call in enumerate(calls.values()) if call
        }
        if not calls or len(expected) < len(calls):
            return not calls
        query = _latest_query(self._scope.column, len(calls), ("id", "version"))
        keys = [key for key in calls for _ in range(2)]
        return {*map(tuple, await self._database.query(query, [*self._unindexed, *keys]))} == expected

    async def _latest(self, key: str) -> tuple[bool, list[EarlierCall]]:
        query = _latest_query(self._scope.column, 1, _COLUMNS)
        [(any_unindexed, _, is_crowded, *row)] = await self._database.query(
            query, [*self._unindexed, key, key]
        )
        if is_crowded:
            await drop_superseded(self._database, key)
        if row[0] is None:
            return any_unindexed, []
        call = Call(**_OTHER_FIELDS | dict(codec(CALLS).load(_COLUMNS, row)))
        earlier = as_earlier_call(call, standing_of(call) or Standing.ERASED)
        self._index.recent.put(key, earlier, call.size)
        return any_unindexed, [earlier]

    async def _index_the_rest(self) -> list[EarlierCall]:
        """Indexes the calls that were stored under other definitions, and returns those that are in doubt."""
        ids = [
            id for (id,) in await self._database.query(_unindexed_query(self._scope.column), self._unindexed)
        ]
        found: list[EarlierCall | None] = []
        for batch in await self._store.batches_of(ids) if len(ids) > 1 else [ids]:
            found += await asyncio.gather(*map(self._index_one, batch))
        return [call for call in found if call]

    async def _index_one(self, id: str) -> EarlierCall | None:
        for _ in attempts():
            call = await self._store.read(id)
            change = self._index.updated_under(self._policy, CallChange.of(call))
            if change.call.fact_index != self._index_name:
                break
            if not change.changed or await self._store.commit_index(change):
                return None
        standing = standing_of(call)
        # Erasure has removed whom an erased call was for.
        is_for_them = standing is Standing.ERASED or call.on_behalf_of == self._scope.on_behalf_of
        return as_earlier_call(call, standing) if standing and is_for_them else None
