"""The clients against a real server, and against replies that are lost or wrong."""

import asyncio
import json
import subprocess
import sys

import pytest
from opentelemetry.sdk.trace import TracerProvider

from sayso import AsyncSayso, BadReply, Conflict, NotFound, Sayso, Unauthenticated, Unavailable
from tests.support.server import unique
from tests.support.waiting import free_port


def pending(server, key, **arguments):
    body = {"run_id": "run", "call_id": unique("c"), "tool": "pay", "arguments": arguments}
    return server.caller("agent", key).post("/v1/calls", json=body).json()["id"]


def pay(gate, made, *given):
    with gate.run("run"):
        return gate.tool(lambda *given: made.append(given) or list(given), name="pay")(*given)


def test_a_decision_is_typed_and_a_second_one_gets_the_call_as_it_stands(sqlite_server, agent_key, admin):
    call = admin.get_call(pending(sqlite_server, agent_key, amount=129))
    edited = admin.edit(call, {"amount": 50}, reason="Half")
    assert (edited.status, edited.original_arguments, edited.votes[0].by) == (
        "approved",
        call.arguments,
        "admin",
    )
    with pytest.raises(Conflict) as raised:
        admin.reject(call)
    assert raised.value.call.arguments == {"amount": 50}
    assert admin.call_events(call)[0].type == "call.submitted"


def test_the_async_client_has_the_same_surface_and_pages(sqlite_server, agent_key):
    assert {name for name in dir(AsyncSayso) if name[0] != "_"} == {
        name for name in dir(Sayso) if name[0] != "_"
    }
    made = [pending(sqlite_server, agent_key) for _ in range(3)]

    async def main():
        async with AsyncSayso(sqlite_server.url, agent_key) as client:
            first = await client.list_calls(limit=2)
            rest = await client.list_calls(cursor=first.next_cursor)
            assert [call async for call in client.iter_calls()] == first.items + rest.items
            assert len((await client.list_calls(decided_since=first.items[0].created_at)).items) == 0
            assert (await client.list_calls(value=4471, argument="nowhere")).items == []
            return [call.id for call in first.items + rest.items]

    assert sorted(asyncio.run(main())) == sorted(made)


def test_odd_values_come_back_exactly(sqlite_server, gate):
    sqlite_server.publish("default: allow")
    odd, made = ["\0", "\ud800", 2**70], []
    assert pay(gate, made, *odd) == pay(gate, made, *odd) == odd
    assert len(made) == 1


def test_every_first_reply_may_be_lost(sqlite_server, relay, agent_key):
    sqlite_server.publish("default: allow")
    seen, made = set(), []

    def lose_first(request):
        reply = relay.forward(request)
        return reply if request.path in seen else seen.add(request.path)

    relay.handle = lose_first
    with Sayso(relay.url, agent_key) as gate:
        pay(gate, made, 1)
        assert [call.status for call in gate.iter_calls()] == ["succeeded"]
    assert made == [(1,)]


def test_a_decision_whose_reply_is_lost_is_not_sent_again(sqlite_server, relay, agent_key):
    sent = []
    relay.handle = lambda request: sent.append(relay.forward(request))
    with Sayso(relay.url, sqlite_server.admin.key) as admin, pytest.raises(Unavailable):
        admin.approve(pending(sqlite_server, agent_key))
    assert len(sent) == 1


@pytest.mark.parametrize(
    "change",
    [
        {"granted": "true"},
        {"granted": None},
        {"granted": True},
        {"granted": True, "status": "running", "tool": "x"},
    ],
)
def test_an_odd_grant_runs_nothing(relay, agent_key, change):
    relay.handle = lambda request: (200, json.loads(relay.forward(request)[1]) | change)
    made = []
    with Sayso(relay.url, agent_key) as gate, pytest.raises(BadReply):
        pay(gate, made)
    assert made == []


def test_a_web_page_in_place_of_an_answer_runs_nothing(relay, agent_key):
    relay.handle = lambda request: (200, b"<h1>Sign in</h1>")
    with Sayso(relay.url, agent_key) as gate, pytest.raises(BadReply, match="as a Sayso server"):
        pay(gate, [])


def test_a_call_names_the_current_trace(sqlite_server, gate):
    sqlite_server.publish("default: allow")
    with TracerProvider().get_tracer("test").start_as_current_span("job") as span:
        pay(gate, [])
    assert gate.list_calls().items[0].trace_id == f"{span.get_span_context().trace_id:032x}"


def test_errors_name_their_cause(sqlite_server, gate):
    with pytest.raises(NotFound):
        gate.get_run("nobody")
    with pytest.raises(Unauthenticated, match="SAYSO_KEY"):
        Sayso(sqlite_server.url).list_calls()
    with pytest.raises(Unavailable, match=r"No answer from Sayso at http://127"):
        Sayso(f"http://127.0.0.1:{free_port()}", "key", timeout=0.2).list_calls()
    with pytest.raises(ValueError, match="SAYSO_URL"):
        Sayso("localhost:8420")


def test_importing_sayso_loads_no_framework_and_a_missing_one_names_its_extra():
    code = "import sys; sys.modules['pydantic_ai'] = None; import sayso.testing; print('fine'); "
    code += "import sayso.integrations.pydantic_ai"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=120)
    assert done.stdout == "fine\n"
    assert "install sayso-client[pydantic_ai]" in done.stderr
