"""The call log, its charts, and a run or a thread as a timeline."""

from datetime import timedelta
from itertools import groupby

from pydantic import ValidationError
from starlette.responses import Response

from app.api.spreadsheet import as_csv
from app.audit.operations import READERS
from app.call_log.filters import CallQuery, CallSearch
from app.calls.call import Call
from app.console import charts
from app.console.routing import Pages, as_refusal
from app.console.visit import Visit
from app.errors import Code, Refusal
from app.models.calls import CallStatus
from app.models.principals import Role
from app.runs.run import Run
from app.values.pages import Page
from app.values.times import utcnow

pages = Pages()

CHARTED_DAYS = 14
# With any of these the charts cover all that the list does, however old.
_BOUNDING = ("since", "until", "decided_since", "decided_until", "run_id", "thread_id", "value", "title")
_LABELS = {
    "since": "Submitted from",
    "until": "Submitted before",
    "decided_since": "Decided from",
    "decided_until": "Decided before",
    "argument": "Path of the value",
    "value": "Argument value",
    "title": "Words of the title",
}
STATUSES = {status: status.capitalize() for status in CallStatus}


@pages("GET /log")
async def log(visit: Visit) -> Response:
    if "" in visit.http.query_params.values():
        return visit.redirect(visit.with_query())
    refusal, calls, archived_before = None, Page[Call]([], None), None
    try:
        query = CallQuery.model_validate({"limit": 50} | visit.filters())
        calls = await visit.core.call_queries.page(visit.actor, query)
        archived_before = await visit.core.call_queries.archived_before(query)
    except ValidationError as error:
        refusal = as_refusal(error, **_LABELS)
    except Refusal as error:
        # The form stays, so that a name can be corrected, or a search tried again.
        if error.code not in (Code.INVALID, Code.UNAVAILABLE):
            raise
        refusal = error
    audit = visit.core.audit_log.last_seen_head(visit.actor) if visit.actor.principal.has(*READERS) else None
    return await visit.page(
        "log/log.html", refusal, calls=calls, statuses=STATUSES, audit=audit, archived_before=archived_before
    )


@pages("GET /log.csv")
async def spreadsheet(visit: Visit) -> Response:
    return await as_csv(visit.core, visit.actor, visit.query(CallQuery), marked=True)


@pages("GET /log/charts")
async def draw(visit: Visit) -> Response:
    """The charts. They load after the list, which should not wait for the counting."""
    wanted, period = visit.query(CallSearch), {}
    if not any(getattr(wanted, name) for name in _BOUNDING):
        today = utcnow().replace(hour=0, minute=0, second=0, microsecond=0)
        since = today - timedelta(days=CHARTED_DAYS - 1)
        wanted, period = wanted.model_copy(update={"since": since}), {"since": since.date()}
    figures = await visit.core.call_queries.stats(visit.actor, wanted)
    days = figures["by_day"]
    return await visit.page(
        "log/charts.html",
        period=f"last {CHARTED_DAYS} days" if period else "all that match",
        total=figures["total"],
        total_link=visit.link("/log", **period),
        archived_before=figures.get("archived_before"),
        days=days,
        outcomes=charts.by_outcome(figures["total"]),
        names=charts.OUTCOMES,
        links={
            kind: visit.link("/log", **period, status=statuses)
            for kind in charts.OUTCOMES
            if (statuses := charts.statuses_of(kind, wanted.status))
        },
        volume=charts.volume(days),
        waits=charts.waits(days),
        waiting=0,
    )


@pages("GET /runs/{agent}/{run_id}")
async def run(visit: Visit, agent: str, run_id: str) -> Response:
    return await _timeline(visit, "run", {"agent": agent, "run_id": run_id})


@pages("GET /threads/{agent}/{thread_id}")
async def thread(visit: Visit, agent: str, thread_id: str) -> Response:
    return await _timeline(visit, "thread", {"agent": agent, "thread_id": thread_id})


async def _timeline(visit: Visit, kind: str, named: dict[str, str]) -> Response:
    filters = named | {"order": "oldest"}
    query = CallQuery.model_validate(filters | {"cursor": visit.parameter("cursor") or None})
    calls = await visit.core.call_queries.page(visit.actor, query)
    archived_before = await visit.core.call_queries.archived_before(query)
    if not calls.items:
        archived = (
            f" Calls that ended before {archived_before} may have been archived." if archived_before else ""
        )
        raise Refusal(Code.NOT_FOUND, f"That {kind} has no calls that you may read.{archived}")
    turns = [(run_id, [*its_calls]) for run_id, its_calls in groupby(calls.items, lambda call: call.run_id)]
    agent = calls.items[0].agent
    return await visit.page(
        f"log/{kind}.html",
        calls=calls,
        archived_before=archived_before,
        filters=filters,
        turns=turns,
        runs={run_id: await _run(visit, agent, run_id) for run_id in dict(turns)},
        facts=await visit.core.presenter.facts_of(
            visit.actor, [call.id for call in calls.items if call.facts]
        ),
    )


async def _run(visit: Visit, agent: str, run_id: str) -> Run | None:
    """None for a reader who may not see runs, and for calls that were made without a runner."""
    if visit.actor.principal.has(Role.AUDITOR, Role.ADMIN):
        try:
            return await visit.core.runs.get(visit.actor, run_id, agent=agent)
        except Refusal as refusal:
            if refusal.code is not Code.NOT_FOUND:
                raise
    return None
