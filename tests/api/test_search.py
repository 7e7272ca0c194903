"""Finding calls by their arguments' values and their titles' words."""

import asyncio
import csv
import io
import json

import pytest
import sqlalchemy as sa

from app.call_log.search import index
from app.call_log.search.index import TERMS_A_CALL, SearchIndex
from app.call_log.search.terms import spelling, values_in, words_in
from app.calls.digests import Digests
from app.config import Settings
from app.core import open_core
from app.db import open_database
from app.errors import Refusal
from app.models.calls import SEARCH_TERMS
from tests.facts.shop import POLICY as WITH_FACTS
from tests.facts.shop import Shop
from tests.support.server import Server, unique
from tests.support.steps import act, decide, ok, refusal, submit


def found(reader, **query):
    """The list, which the CSV and the figures must agree with."""
    ids = [call["id"] for call in ok(reader.get("/v1/calls", params=query))["items"]]
    rows = csv.DictReader(io.StringIO(reader.get("/v1/calls", params=query | {"format": "csv"}).text))
    assert [row["id"] for row in rows] == ids
    if (stats := reader.get("/v1/stats", params=query)).status_code != 403:
        assert ok(stats)["total"]["count"] == len(ids)
    return ids


def rows_of(server, call):
    database = open_database(Settings(data_dir=server.folder / "data", database_url=server.database_url))
    with database.engine.connect() as connection:
        rows = connection.execute(sa.select(SEARCH_TERMS).filter_by(call=call["id"])).all()
    database.engine.dispose()
    return rows


def test_values_are_the_same_whatever_their_type_case_or_trailing_zeros():
    for same in ([4471, 4471.0, "4471", " 4471.00 "], [12.5, "12.50"], [True, "TRUE"], ["Zoë", "ZOE\u0308"]):
        assert len({*map(spelling, same)}) == 1, same
    assert len({*map(spelling, [4471, "04471", 44710, 447.1, -4471, 2**70, 2**70 + 1])}) == 7
    assert words_in("Refund €129 on order_4471, to [redacted]") == {
        "refund",
        "129",
        "on",
        "order",
        "4471",
        "to",
    }
    assert words_in("注文") < words_in("注文4471を返金")


def test_a_path_goes_through_lists_and_through_json_in_text():
    arguments = {
        "items": [[{"sku": "A"}], {"sku": 7}],
        "body": '{"id": 1}',
        "cut": "[1,",
        "none": None,
        "x": "",
    }
    assert {*values_in([arguments, None])} == {
        *[("items.sku", "a"), ("items.sku", "7"), ("cut", "[1,")],
        *[("body", '{"id": 1}'), ("body.id", "1")],
    }


def test_calls_are_found_by_a_value_at_once_and_after_an_edit(server, agent, ana):
    text = ok(submit(agent, arguments={"order_id": "4471", "odd": "\0\ud800"}))["id"]
    number = ok(submit(agent, arguments={"items": [{"order": 4471}, {"order": 4471.0}], "ref": 4471}))["id"]
    other = ok(submit(agent, arguments={"order_id": "44710", "note": "not 4471"}))
    assert found(agent, value=4471) == [number, text]
    assert found(agent, value=4471, argument="order_id") == [text]
    assert found(agent, value=4471, argument="items.order") == [number]
    assert found(agent, value=4471, argument="order") == []

    ok(decide(ana, other, "edit", arguments={"order_id": 4471}))
    assert found(agent, value=4471, argument="order_id") == [other["id"], text]
    assert found(agent, value=44710) == found(agent, value=4471, approved_by=ana.name) == [other["id"]]
    first = ok(agent.get("/v1/calls?value=4471&limit=2&order=oldest"))
    rest = ok(agent.get(f"/v1/calls?value=4471&limit=1&order=oldest&cursor={first['next_cursor']}"))
    assert [call["id"] for call in first["items"] + rest["items"]] == [text, number, other["id"]]
    assert rest["next_cursor"] is None


def test_a_call_with_too_many_values_has_one_row_and_is_found_by_its_last(server, agent):
    large = ok(submit(agent, arguments={"ids": [f"id-{n}" for n in range(TERMS_A_CALL + 1)]}))
    small = ok(submit(agent, arguments={"id": f"id-{TERMS_A_CALL}"}))
    assert found(agent, value=f"id-{TERMS_A_CALL}") == [small["id"], large["id"]]
    assert found(agent, value="id-x") == []
    assert len(rows_of(server, large)) == 1


def test_a_redacted_value_never_matches_even_if_the_redaction_came_later(server, agent):
    card, pin = unique("card"), unique("pin")
    server.publish(json.dumps({"tools": {"issue_refund": {"redact": ["card"], "title": "Use {args.pin}"}}}))
    calls = [ok(submit(agent, arguments={"card": card, "pin": pin})) for _ in range(2)]
    assert found(server.admin, value=card) == found(server.admin, value="[redacted]") == []
    assert len(found(server.admin, value=pin)) == len(found(server.admin, title=pin)) == 2
    # The pin, and the title's three words.
    assert len(rows_of(server, calls[0])) == 4

    server.publish(json.dumps({"tools": {"issue_refund": {"redact": ["pin"]}}}))
    assert found(server.admin, value=pin) == found(server.admin, title=pin) == []
    assert ok(server.admin.get(f"/v1/calls?value={pin}&limit=1")) == {"items": [], "next_cursor": None}


def test_a_search_covers_only_the_calls_that_the_reader_may_read(server, agent):
    group, order, customer = unique("group"), unique("order"), unique("customer")
    rules = [
        {"name": "confirm", "tools": ["cancel"], "effect": "ask", "approvers": ["requester"]},
        {"name": "rest", "effect": "ask", "approvers": [f"group:{group}"]},
    ]
    server.publish(json.dumps({"rules": rules}))
    about = {"arguments": {"order": order}, "on_behalf_of": customer}
    theirs, confirmed = (ok(submit(agent, tool=tool, **about))["id"] for tool in ("pay", "cancel"))
    elsewhere = ok(submit(server.principal("agent"), **about))["id"]
    assert found(server.admin, value=order) == [elsewhere, confirmed, theirs]
    assert found(server.principal("auditor", agents=[agent.name]), value=order) == [confirmed, theirs]
    assert found(server.principal("approver", groups=[group]), value=order) == [elsewhere, theirs]
    assert found(server.principal("frontend"), value=order, on_behalf_of=customer) == [confirmed]


def test_erasure_takes_a_call_and_what_a_title_took_from_it_out_of_the_index(server):
    server.publish(WITH_FACTS.replace("on order {args.order_id}", "to {facts.order.result.name}"))
    shop = Shop(server)
    lookup, refund = shop.look_up("77", name="Zoë Ek"), shop.refund(20, "77")
    assert found(shop.agent, title="zoë REFUND") == found(shop.agent, title="ek", value=20) == [refund["id"]]
    assert found(shop.agent, title="Zoë Lind") == found(shop.agent, title="Zo") == []

    shop.erase(lookup)
    assert (len(rows_of(server, lookup)), len(rows_of(server, refund))) == (0, 2)
    assert (found(shop.agent, title="Zoë"), found(shop.agent, value=77)) == ([], [refund["id"]])
    ok(act(shop.agent, refund, "cancel", expected_status="approved"))
    shop.erase(refund)
    assert (rows_of(server, refund), found(shop.agent, value=77)) == ([], [])


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("argument=order_id", "argument: must come with a value"),
        ("value=+", "value: must not be blank"),
        ("title=...", "title: must have 1 to 20 words"),
    ],
)
def test_a_search_for_nothing_is_refused(sqlite_server, query, cause):
    reply = sqlite_server.admin.get(f"/v1/calls?{query}")
    assert refusal(reply) == (422, "invalid") and cause in reply.json()["detail"]


def test_a_new_key_rebuilds_the_index_and_no_search_answers_meanwhile(new_database, tmp_path, monkeypatch):
    with Server(tmp_path, new_database()) as server:
        agent = server.principal("agent")
        call, *_ = [ok(submit(agent)) for _ in range(5)]
        assert len(found(agent, value=4471)) == 5
    before = rows_of(server, call)
    monkeypatch.setattr(index, "BATCH_TERMS", 3)

    async def replace_the_key():
        async with open_core(Settings(data_dir=tmp_path / "data", database_url=server.database_url)) as core:
            await core.search_index.catch_up()
            seal = core.sealed_log.sealer.seal
            replicas = [SearchIndex(core.database, Digests(b"another key"), seal) for _ in range(3)]
            with monkeypatch.context() as patch, pytest.raises(Refusal, match="0% built"):
                patch.setattr(index, "CATCH_UP_SECONDS", -1)
                await replicas[0].catch_up()
            await asyncio.gather(*(one.follow() for one in replicas))
            after = rows_of(server, call)
            assert len(after) == len(before) == 2 and not {*after} & {*before}
            assert len(await core.database.rows(sa.select(SEARCH_TERMS))) == 10
            with pytest.raises(Refusal, match="another digest key"):
                await core.search_index.catch_up()
            await core.search_index.rebuild()
            await core.search_index.catch_up()

    asyncio.run(replace_the_key())
    assert sorted(rows_of(server, call)) == sorted(before)
