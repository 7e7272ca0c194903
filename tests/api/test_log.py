import codecs
import csv
import io
import json
from datetime import UTC, date, datetime, timedelta

from tests.support.server import unique
from tests.support.steps import CLAIM, act, decide, ok, read, refusal, submit


def ids(caller, **query):
    return [call["id"] for call in ok(caller.get("/v1/calls", params=query))["items"]]


def test_each_filter_picks_its_calls(server, agent, ana):
    server.publish("rules: [{name: reads, tools: [get_*], effect: allow}]")
    auditor = server.principal("auditor")
    looked = ok(submit(agent, tool="get_order", framework="agno", claim_token=CLAIM))
    edited = ok(decide(ana, ok(submit(agent, run_id="two", on_behalf_of="sam é")), "edit", arguments={}))
    rejected = ok(decide(ana, ok(submit(agent)), "reject", reason=f'"by":"{ana.name}","action":"approve"'))
    tomorrow = date.fromisoformat(looked["created_at"][:10]) + timedelta(days=2)
    for query, expected in [
        ({}, [rejected, edited, looked]),
        ({"order": "oldest"}, [looked, edited, rejected]),
        ({"status": "running"}, [looked]),
        ({"status": "approved,rejected"}, [rejected, edited]),
        ({"status": ["approved", "rejected"]}, [rejected, edited]),
        ({"tool": "get_order"}, [looked]),
        ({"run_id": "two"}, [edited]),
        ({"framework": "agno"}, [looked]),
        ({"rule": "reads"}, [looked]),
        ({"on_behalf_of": "sam é"}, [edited]),
        ({"decided_by": ana.name.upper()}, [rejected, edited]),
        ({"approved_by": ana.name}, [edited]),
        ({"edited": True}, [edited]),
        ({"approved": False}, [rejected]),
        ({"approved": True, "started": False}, [edited]),
        ({"since": edited["created_at"]}, [rejected, edited]),
        ({"until": edited["created_at"].replace("Z", " 00:00")}, [looked]),
        ({"since": tomorrow}, []),
        ({"until": tomorrow}, [rejected, edited, looked]),
    ]:
        assert ids(auditor, agent=agent.name, **query) == [call["id"] for call in expected], query


def test_decided_dates_mean_a_persons_vote_or_else_the_calls_decision(server, agent):
    email = f"{unique('ana')}+work@example.com"
    ana, ben = server.principal("approver", email=email), server.principal("approver")
    server.publish("rules: [{name: a, tools: [get], effect: allow}, {name: b, effect: ask, quorum: 2}]")
    early, overnight, _ = ok(submit(agent, tool="get")), ok(submit(agent)), ok(submit(agent))
    morning = ok(submit(agent, tool="get"))
    ok(decide(ana, overnight))
    noon = ok(submit(agent, tool="get"))
    last = ok(decide(ben, overnight))["decided_at"]
    first, second = morning["created_at"], noon["created_at"]
    for query, expected in [
        ({"decided_since": first}, [noon, morning, overnight]),
        ({"decided_since": first, "since": first}, [noon, morning]),
        ({"decided_since": first, "decided_until": last}, [noon, morning]),
        ({"decided_since": last, "run_id": "run-1"}, [overnight]),
        ({"decided_until": second}, [morning, early]),
        ({"approved_by": email.upper(), "decided_since": first, "decided_until": second}, [overnight]),
        ({"decided_by": email, "decided_since": second}, []),
        ({"decided_by": ben.name, "decided_since": second}, [overnight]),
        ({"approved_by": ben.name, "decided_until": second}, []),
    ]:
        listed = [call["id"] for call in expected]
        assert ids(agent, **query) == listed, query
        assert ok(agent.get("/v1/stats", params=query))["total"]["count"] == len(listed), query
        assert agent.get("/v1/calls", params=query | {"format": "csv"}).text.count("\n") == len(listed) + 1
    query = {"decided_since": first, "order": "oldest", "limit": 1}
    assert ids(agent, **query, cursor=ids(agent, **query)[0]) == [morning["id"]]


def test_an_unknown_person_is_an_error_that_names_them(sqlite_server):
    for path in ("calls?approved_by=", "calls?format=csv&decided_by=", "stats?decided_by="):
        reply = sqlite_server.admin.get(f"/v1/{path}nobody@example.com")
        assert refusal(reply) == (422, "invalid")
        assert "a principal's name or email, and nobody@example.com is neither" in reply.json()["detail"]


def test_a_listed_call_is_exactly_what_reading_it_gives(server, agent, ana):
    """A list has the database write most calls' JSON, so every field is set in one of these."""
    odd = 'é"\\ \0\ud800%s'
    rules = [{"name": 'a "b\\', "when": "facts.it == null", "effect": "ask", "remember": "1h"}]
    tools = {"pay": {"redact": ["card"]}, "*": {"title": "Pay {args.n}", "show": {"It": "args.odd"}}}
    facts = {"it": {"from": ["get"], "match": {"args.n": "args.n"}}}
    server.publish(json.dumps({"facts": facts, "rules": rules, "tools": tools}))
    agent.headers["traceparent"] = f"00-{'a' * 32}-{'b' * 16}-01"
    given = {"arguments": {"odd": odd, "n": 2**70, "x": 1e-7, "card": "4111"}, "context": {"a": [None]}}
    given |= {"summary": odd, "on_behalf_of": odd, "tool_call_id": odd, "thread_id": "t", "framework": 'é"\\'}
    calls = [
        ok(submit(agent, tool=tool, call_id=unique('é"\\'), **given))
        for tool in ('é"\\', "pay", "edited", "erased", "later")
    ]
    calls += [ok(submit(agent, arguments={"large": "x" * 20_000})), ok(submit(agent, question=True))]
    ok(decide(ana, calls[2], "edit", arguments={"n": 1}, reason=odd))
    ok(act(agent, calls[2], "claim", claim_token=CLAIM))
    ok(act(agent, calls[2], "result", claim_token=CLAIM, status="succeeded", result=[odd, 1.0]))
    ok(decide(ana, calls[3], "reject"))
    ok(act(server.admin, calls[3], "erase", reason="Asked to"))
    server.publish("tools: {later: {redact: [card]}}")
    for reader in (agent, server.admin, ana):
        listed = ok(reader.get("/v1/calls", params={"agent": agent.name, "order": "oldest"}))["items"]
        each = [read(reader, call) for call in calls]
        assert json.dumps(listed, sort_keys=True) == json.dumps(each, sort_keys=True)


def test_each_role_lists_what_it_may_read(server, agent, ana):
    group = unique("axb")
    server.publish(
        f"rules: [{{name: some, tools: [pay], effect: ask, approvers: ['group:{group.upper()}']}}]"
    )
    for_all, for_some = ok(submit(agent))["id"], ok(submit(agent, tool="pay"))["id"]
    assert ids(server.principal("approver", groups=[group]), agent=agent.name) == [for_some, for_all]
    assert ids(server.principal("approver", groups=[group.replace("ax", "a_")]), agent=agent.name) == [
        for_all
    ]
    assert ids(server.admin, agent=agent.name) == [for_some, for_all]
    assert ids(server.admin, agent=agent.name, eligible=True) == [for_all]
    assert ids(server.principal("agent"), agent=agent.name) == []


def test_a_cursor_neither_skips_nor_repeats_while_calls_arrive(agent):
    expected, found, query = [ok(submit(agent))["id"] for _ in range(5)][::-1], [], {"limit": 2}
    while True:
        page = ok(agent.get("/v1/calls", params=query))
        found += [call["id"] for call in page["items"]]
        ok(submit(agent))
        if page["next_cursor"] is None:
            break
        query["cursor"] = page["next_cursor"]
    assert found == expected


def test_filters_page_in_both_orders_and_list_a_call_with_two_votes_once(server, agent, ana):
    server.publish("default: ask")
    calls = [ok(decide(ana, ok(submit(agent, run_id="paged")))) for _ in range(3)]
    ok(decide(ana, calls[1], "reject", expected_status="approved"))
    oldest_first = [call["id"] for call in calls]
    for wanted in ({"decided_by": ana.name}, {"run_id": "paged"}, {"approved": True}):
        for order, expected in (("oldest", oldest_first), ("newest", oldest_first[::-1])):
            query = wanted | {"agent": agent.name, "order": order, "limit": 2}
            first = ok(server.admin.get("/v1/calls", params=query))
            rest = ids(server.admin, **query, cursor=first["next_cursor"])
            assert [call["id"] for call in first["items"]] + rest == expected, query


def test_a_page_of_large_calls_is_cut_short(sqlite_server):
    sqlite_server.publish("default: allow")
    agent = sqlite_server.principal("agent")
    for _ in range(3):
        call = ok(submit(agent, claim_token=CLAIM))
        act(agent, call, "result", claim_token=CLAIM, status="succeeded", result="x" * 12_000_000)
    page = ok(agent.get("/v1/calls"))
    assert (len(page["items"]), len(ids(agent, cursor=page["next_cursor"]))) == (2, 1)


def test_csv_holds_every_match_and_no_formula(agent):
    arguments = {"note": 'a;=1+1,"\r\n\u202e'}
    for summary in ("=1+1", " @SUM(1)", "\t-1", "a;=1", "line\nbreak\x1b[2J"):
        ok(submit(agent, summary=summary, arguments=arguments))
    reply = agent.get("/v1/calls?format=csv&limit=1&order=oldest")
    rows = list(csv.DictReader(io.StringIO(reply.text)))
    assert reply.headers["content-type"] == "text/csv; charset=utf-8"
    assert [row["summary"] for row in rows] == [
        "'=1+1",
        "' @SUM(1)",
        "\\t-1",
        "a\\u003b=1",
        "line\\nbreak\\u001b[2J",
    ]
    assert json.loads(rows[0]["arguments"]) == arguments
    assert reply.content.startswith(b'"id",')
    assert agent.get("/v1/calls?format=spreadsheet&order=oldest").content == codecs.BOM_UTF8 + reply.content


def test_stats_count_calls_and_time_peoples_decisions(server, agent, ana):
    server.publish("rules: [{name: reads, tools: [get_*], effect: allow}]")
    ok(submit(agent, tool="get_order"))
    ok(submit(agent))
    decided = [ok(decide(ana, ok(submit(agent)), action)) for action in ("approve", "approve", "reject")]
    times = [
        [datetime.fromisoformat(call[name]) for name in ("created_at", "decided_at")] for call in decided
    ]
    waits = sorted(round((end - start).total_seconds(), 3) for start, end in times)
    stats = ok(server.admin.get("/v1/stats", params={"agent": agent.name}))
    timed = {"decided": 3, "p50_seconds": waits[1], "p95_seconds": waits[2]}
    statuses = {"approved": 3, "pending": 1, "rejected": 1}
    assert stats["total"] == {"key": None, "count": 5, "statuses": statuses, **timed}
    assert stats["by_agent"] == [stats["total"] | {"key": agent.name}]
    assert stats["by_approver"] == [
        {"key": ana.name, "count": 3, "statuses": {"approved": 2, "rejected": 1}, **timed}
    ]
    assert [
        (one["key"], one["count"], one["p50_seconds"]) for one in stats["by_tool"] + stats["by_rule"]
    ] == [
        ("issue_refund", 4, waits[1]),
        ("get_order", 1, None),
        (None, 4, waits[1]),
        ("reads", 1, None),
    ]
    assert sum(day["count"] for day in stats["by_day"]) == 5
    assert stats["by_day"][-1]["key"] <= f"{datetime.now(UTC):%Y-%m-%d}"
    assert ok(server.principal("agent").get("/v1/stats"))["total"]["count"] == 0
