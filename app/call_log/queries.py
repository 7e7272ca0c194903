"""Lists, counts and replays calls. Each operation covers only the calls that the actor may read."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from typing import TypeVar

import sqlalchemy as sa

from app.call_log.backtest import MAX_SECONDS, Backtest, backtest
from app.call_log.filters import CallFilter, CallQuery, CallSearch
from app.call_log.past_threads import PastThreads
from app.call_log.search.index import SearchIndex, Term
from app.call_log.search.terms import Search
from app.call_log.selection import Column, Conditions, Selection
from app.call_log.stats import Stats, stats
from app.calls.call import NEXT, Call
from app.calls.masking import Masking
from app.calls.store import CallStore
from app.db.cached import Cached
from app.db.database import Database
from app.db.writes import Row
from app.errors import Code, Refusal
from app.identity.directory import Directory
from app.identity.principal import Actor
from app.models import CALLS
from app.models.principals import Role
from app.policy.policy import Policy
from app.values.pages import MAX_PAGE_BYTES, Page, fitting

F = TypeVar("F", bound=CallFilter)

CALLS_A_READ = 500
# A search reads at least so many at a time, since some may turn out not to match.
CANDIDATES_A_READ = 50

IS_SMALL = CALLS.c.size < sa.literal_column(str(16 * 1024))
"""Any number of such calls fit in a page, so they can be read before their sizes are known."""
_HAS_NO_SECRETS = CALLS.c.erased_at.is_(None) & sa.type_coerce(CALLS.c.terms, sa.Text).not_like('%"redact"%')
_FOR_MASKING = (CALLS.c.tool, (IS_SMALL & _HAS_NO_SECRETS).label("plain"))


class CallQueries:
    def __init__(
        self,
        database: Database,
        store: CallStore,
        directory: Cached[Directory],
        masking: Masking,
        index: SearchIndex,
    ) -> None:
        self._database = database
        self._store = store
        self._directory = directory
        self._masking = masking
        self._index = index

    async def archived_before(self, wanted: CallFilter) -> str | None:
        """If calls that have been archived could match, a time before which all of those ended."""
        if wanted.status and all(status in NEXT for status in wanted.status):
            return None
        since = max(filter(None, [wanted.since, wanted.decided_since]), default=None)
        return await self._store.archives.before(since)

    async def page(self, actor: Actor, query: CallQuery) -> Page[Call]:
        """One page, masked for the actor. A page of large calls holds fewer than `limit`."""
        if not query.search:
            page = await self._unmasked_page(actor, query)
            return Page(await self._shown_to(actor, page.items), page.next_cursor)
        # There is a cursor only if a further call matches, or it would give away that a hidden value does.
        found: list[Call] = []
        size = 0
        async for calls in self.pages(actor, query, max(query.limit + 1, CANDIDATES_A_READ)):
            for call in calls:
                size += call.size
                if len(found) == query.limit or (found and size > MAX_PAGE_BYTES):
                    return Page(found, found[-1].id)
                found.append(call)
        return Page(found, None)

    async def page_as_stored(
        self, actor: Actor, query: CallQuery, columns: Sequence[Column]
    ) -> Page[Call | Row]:
        """As `page`, but a small call in which nothing is masked is given as a row with these columns."""
        if query.search or not actor.principal.has(Role.AGENT, Role.AUDITOR, Role.ADMIN):
            page = await self.page(actor, query)
            return Page([*page.items], page.next_cursor)
        rows = await self._first(actor, query, columns=[*_FOR_MASKING, *columns])
        ids = fitting(rows, query.limit, lambda row: row["id"])
        whole = await self._masking.tools_shown_whole(actor, {row["tool"] for row in rows})
        calls: dict[str, Call | Row] = {
            row["id"]: row for row in rows if row["plain"] and row["tool"] in whole
        }
        if others := [id for id in ids.items if id not in calls]:
            calls |= {call.id: call for call in await self._shown_to(actor, await self._read(query, others))}
        return Page([calls[id] for id in ids.items if id in calls], ids.next_cursor)

    async def pages(
        self, actor: Actor, query: CallQuery, at_a_time: int = CALLS_A_READ
    ) -> AsyncIterator[list[Call]]:
        """All matches from the query's cursor on, masked for the actor."""
        terms = []
        if search := query.search:
            await self._index.catch_up()
            terms = self._index.terms_for(search)
        async for calls in self._unmasked_pages(actor, query, at_a_time, terms):
            shown = await self._shown_to(actor, calls)
            yield await asyncio.to_thread(_matches, search, shown) if search else shown

    async def stats(self, actor: Actor, wanted: CallSearch) -> Stats:
        actor.require(Role.AGENT, Role.APPROVER, Role.AUDITOR, Role.ADMIN)

        async def parts() -> AsyncIterator[Conditions]:
            if wanted.search:
                async for calls in self.pages(actor, CallQuery.model_construct(**dict(wanted))):
                    yield [CALLS.c.id.in_([call.id for call in calls])]
            else:
                for part in await self._matching(actor, wanted):
                    yield part

        figures = await stats(self._database, parts(), wanted)
        if before := await self.archived_before(wanted):
            figures["archived_before"] = before
        return figures

    async def backtest(
        self, actor: Actor, policy: Policy, query: CallQuery, listed: int, seconds: float = MAX_SECONDS
    ) -> Backtest:
        """Only for admins, since a policy's verdicts could spell out a redacted value."""
        actor.require(Role.ADMIN)
        return await backtest(
            policy,
            self._unmasked_pages(actor, query),
            listed,
            PastThreads(self._database, policy),
            await self._directory.get(),
            seconds,
        )

    async def conditions(self, actor: Actor, wanted: CallFilter) -> Conditions:
        """The filter as SQL."""
        assert not (isinstance(wanted, CallSearch) and wanted.search), "SQL alone cannot apply a search"
        parts = await self._matching(actor, wanted)
        return parts[0] if len(parts) == 1 else [sa.or_(*(sa.and_(*part) for part in parts))]

    async def _matching(self, actor: Actor, wanted: CallFilter) -> list[Conditions]:
        """Deadlines that have passed are applied first, so that statuses are true."""
        await self._store.sweep()
        return (await self._selection(actor, wanted)).parts()

    async def _selection(self, actor: Actor, wanted: CallFilter) -> Selection:
        return Selection(actor.principal, await self._directory.get(), await self._with_stored_names(wanted))

    async def _shown_to(self, actor: Actor, calls: list[Call]) -> list[Call]:
        return [await self._masking.shown_to(actor, call) for call in calls]

    async def _unmasked_page(self, actor: Actor, query: CallQuery, terms: Sequence[Term] = ()) -> Page[Call]:
        ids = fitting(await self._first(actor, query, terms), query.limit, lambda row: row["id"])
        return Page(await self._read(query, ids.items), ids.next_cursor)

    async def _first(
        self, actor: Actor, query: CallQuery, terms: Sequence[Term] = (), columns: Sequence[Column] = ()
    ) -> list[Row]:
        """The page's rows, and one more if there is a further page."""
        selection = await self._selection(actor, query)
        rows = await selection.first(self._database, query.limit + 1, terms, columns)
        # Deadlines that have passed must be applied. Mostly the rows show that there is none.
        if not rows or rows[0]["overdue"]:
            await self._store.sweep()
            rows = await selection.first(self._database, query.limit + 1, terms, columns)
        return rows

    async def _read(self, query: CallQuery, ids: list[str]) -> list[Call]:
        found_calls = map(Call._make, await self._database.get_all(CALLS, Call._fields, ids))
        # One may have moved on between the two queries.
        calls = [call for call in found_calls if not query.status or call.status in query.status]
        return sorted(calls, key=lambda call: call.id, reverse=query.order == "newest")

    async def _unmasked_pages(
        self, actor: Actor, query: CallQuery, at_a_time: int = CALLS_A_READ, terms: Sequence[Term] = ()
    ) -> AsyncIterator[list[Call]]:
        query = query.model_copy(update={"limit": at_a_time})
        while True:
            page = await self._unmasked_page(actor, query, terms)
            yield page.items
            if page.next_cursor is None:
                return
            query = query.model_copy(update={"cursor": page.next_cursor})

    async def _with_stored_names(self, wanted: F) -> F:
        """The filter, with principals' names as they are stored. Refuses a person whom nobody knows."""
        directory = await self._directory.get()
        agent = directory.named(wanted.agent) if wanted.agent else None
        names = {"agent": agent.name} if agent else {}
        for field in ("decided_by", "approved_by"):
            if given := getattr(wanted, field):
                person = directory.known_as(given) or (await self._directory.fresh()).known_as(given)
                if not person:
                    raise Refusal(
                        Code.INVALID, f"{field}: must be a principal's name or email, and {given} is neither"
                    )
                names[field] = person.name
        return wanted.model_copy(update=names) if names else wanted


def _matches(search: Search, calls: list[Call]) -> list[Call]:
    return [*filter(search.matches, calls)]
