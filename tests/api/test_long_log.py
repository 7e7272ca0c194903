"""A log of several months: how much of it a page reads, and whether its charts add up."""

import asyncio
import html
import json
import re
from contextlib import closing
from datetime import timedelta
from urllib.parse import parse_qsl

import pytest
import sqlalchemy as sa

from app.call_log.filters import CallQuery
from app.config import Settings
from app.console.wording import at_most
from app.core import open_core
from app.db import open_database
from app.identity.principal import Actor
from app.models import CALLS, EVENTS
from app.values.ids import new_id
from app.values.times import rfc3339, utcnow
from tests.console.team import Session
from tests.support.server import Server
from tests.support.steps import ok

CALLS_MADE, HOURS_APART, WAIT = 4000, 0.5, timedelta(seconds=380)
START = utcnow() - timedelta(hours=CALLS_MADE * HOURS_APART)
# Only the oldest calls are unusual, so a page that scans must read nearly all the others first.
UNUSUAL = 12


def time_of(n):
    return START + timedelta(hours=n * HOURS_APART)


def day_of(n):
    return f"{time_of(n):%Y-%m-%d}"


def call_and_events(n):
    at, edited, rejected = time_of(n), n < UNUSUAL / 2, UNUSUAL / 2 <= n < UNUSUAL
    decided = at + WAIT if n < UNUSUAL else at
    vote = {"by": "ana", "action": "edit" if edited else "reject", "via": "api", "at": rfc3339(decided)}
    title = {"label": "", "value": f"Refund order {n}", "origin": "agent", "facts": []}
    call = {
        **dict.fromkeys(("digest", "submitted_digest", "fact_index", "call_id"), ""),
        "id": new_id("call", at),
        "version": 1,
        "policy_version": 0,
        "size": 1,
        "awaited": False,
        "requirements": [],
        "terms": {},
        "actions": [],
        "context": {},
        "agent": "rare" if n < UNUSUAL else f"agent-{n % 2}",
        "tool": "refund",
        "run_id": f"run-{n}",
        "status": "rejected" if rejected else ("succeeded", "succeeded", "failed")[n % 3],
        "arguments": {"order_id": n, "currency": "EUR"},
        "original_arguments": {"order_id": n} if edited else None,
        "caption": {"title": title, "shown": [], "salt": ""},
        "audience": " * " if n < UNUSUAL else None,
        "votes": [vote | {"reason": None}] if n < UNUSUAL else [],
        "created_at": at,
        "decided_at": decided,
        "started_at": None if rejected else decided,
    }
    types = ["submitted", *["voted"] * (n < UNUSUAL), "rejected" if rejected else "approved"]
    event = {"actor": "ana", "call": call["id"], "leaf": json.dumps(vote), "writer": 2}
    return call, [event | {"type": f"call.{type}"} for type in types]


@pytest.fixture(scope="module")
def long_log(new_database, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("long"), new_database()) as server:
        server.principal("approver", name="ana")
        server.in_process = Settings(data_dir=server.folder / "data", database_url=server.database_url)
        calls, events = zip(*map(call_and_events, range(CALLS_MADE)), strict=True)
        engine = open_database(server.in_process).engine
        with engine.execution_options(isolation_level="SERIALIZABLE").begin() as connection:
            if engine.name == "sqlite":
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            connection.execute(CALLS.insert(), calls)
            connection.execute(EVENTS.insert(), [one for some in events for one in some])
        while server.admin.get("/v1/calls?value=0").status_code == 503:
            pass
        if engine.name == "postgresql":
            with engine.connect() as connection:
                connection.exec_driver_sql("ANALYZE")
        engine.dispose()
        yield server


def work_of(engine, statement, parameters):
    """The rows that PostgreSQL reads, or a tenth of SQLite's steps, which comes to about the same."""

    def rows(plan):
        own = (plan["Actual Rows"] + plan.get("Rows Removed by Filter", 0)) * plan["Actual Loops"]
        return own * ("Scan" in plan["Node Type"]) + sum(map(rows, plan.get("Plans", ())))

    with engine.connect() as connection:
        if engine.name == "postgresql":
            explained = connection.exec_driver_sql(f"EXPLAIN (ANALYZE, FORMAT JSON) {statement}", parameters)
            return rows(explained.scalar()[0]["Plan"])
        steps, driver = [], connection.connection.dbapi_connection
        driver.set_progress_handler(lambda: steps.append(1), 10)
        driver.execute(statement, parameters).fetchall()
        driver.set_progress_handler(None, 0)
        return len(steps)


FIRST_DAY = f"decided_since={day_of(0)}&decided_until={rfc3339(time_of(UNUSUAL))}"
PAGES = {
    "edited=true": 6,
    "edited=true&tool=refund": 6,
    "started=false": 6,
    "started=true": 20,
    "approved=false": 6,
    "approved=true": 20,
    "approved=true&tool=refund": 20,
    "approved=true&started=false": 0,
    "eligible=true": 12,
    "agent=rare&tool=refund&status=succeeded": 4,
    "status=rejected&tool=refund": 6,
    "approved_by=ana&decided_by=ana&tool=refund": 6,
    "value=7": 1,
    "value=EUR": 20,
    "value=EUR&run_id=run-7": 1,
    "value=EUR&approved_by=ana": 6,
    "value=7&argument=order_id&tool=refund": 1,
    "title=refund+order+7": 1,
    FIRST_DAY: 12,
    f"{FIRST_DAY}&approved_by=ana": 6,
    f"decided_since={day_of(100)}": 20,
    f"decided_since={rfc3339(time_of(3) + WAIT)}&order=oldest": 20,
}


def test_no_filter_reads_the_whole_log(long_log):
    async def read_pages():
        async with open_core(long_log.in_process) as core:
            admin, asked = Actor((await core.principals.directory.get()).named("admin"), "key"), []
            engine, work = core.database.engine, {}
            sa.event.listen(engine, "before_cursor_execute", lambda *given: asked.append(given[2:4]))
            for filter, count in PAGES.items():
                asked.clear()
                query = CallQuery(limit=20, **dict(parse_qsl(filter)))
                assert len((await core.call_queries.page(admin, query)).items) == count, filter
                work[filter] = max(work_of(engine, *one) for one in [*asked] if "overdue" in one[0])
            return work, work_of(engine, "SELECT count(*) FROM calls WHERE size + 1 = 0 OR size < 0", ())

    work, scan = asyncio.run(read_pages())
    assert scan > CALLS_MADE / 2
    assert {filter: rows for filter, rows in work.items() if rows > scan / 3} == {}


def test_every_figure_of_the_charts_equals_the_list_that_it_links_to(long_log):
    def count(query):
        """By the list's own pages, and not by the statistics that drew the chart."""
        found, cursor = 0, {}
        while True:
            page = ok(
                long_log.admin.get("/v1/calls", params=dict(parse_qsl(query)) | cursor | {"limit": 1000})
            )
            found, cursor = found + len(page["items"]), {"cursor": page["next_cursor"]}
            if not page["next_cursor"]:
                return found

    with closing(Session(long_log, long_log.admin)) as session:
        for query in (
            "",
            "agent=agent-1&status=failed,succeeded",
            "status=failed",
            f"until={day_of(1700)}",
            FIRST_DAY,
            "value=7",
        ):
            page = html.unescape(session.get(f"/log/charts?{query}").text)
            [(link, total)] = re.findall(r'class="figure"><a href="/log\??([^"]*)">([\d,]+)', page)
            outcomes = re.findall(r'<li><a href="/log\?([^"]*)">.*?<b>([\d,]+)</b>', page, re.DOTALL)
            for address, figure in [(link, total), *outcomes]:
                assert f"{count(address):,}" == figure, (query, address)
                kept = {name: value for name, value in parse_qsl(query) if name != "status"}
                assert kept.items() <= dict(parse_qsl(address)).items()
            bars = re.search(r"Calls each day: ([\d, ]+)", page)[1].split(", ")
            assert f"{sum(map(int, bars)):,}" == total != "0", query
            assert sum(int(figure.replace(",", "")) for _, figure in outcomes) == sum(map(int, bars))
        assert "95% within 6 min 20 s" in session.get(f"/log/charts?{FIRST_DAY}").text
    stats = ok(long_log.admin.get("/v1/stats"))
    assert sum(day["count"] for day in stats["by_day"]) == stats["total"]["count"] == CALLS_MADE


def test_a_wait_is_never_said_to_be_shorter_than_it_was():
    waits = {0.2: "1 s", 59.5: "1 min", 380: "6 min 20 s", 3601: "1 h 1 min", 86399: "1 d", 86401: "1 d 1 h"}
    assert {seconds: at_most(seconds) for seconds in waits} == waits
