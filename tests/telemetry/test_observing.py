import gzip
import json

import pytest
from google.protobuf import json_format
from google.rpc.error_details_pb2 import BadRequest
from google.rpc.status_pb2 import Status
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceResponse

from tests.telemetry.conftest import PROTOBUF, batch, observed, send, span, tool_span

JSON = {"Content-Type": "application/json; charset=utf-8"}
CARD = "4111111111111111"
POLICY = """
default: allow
rules: [{name: no-drops, tools: [drop_table], effect: deny}]
tools: {charge: {redact: [card]}}
"""


def as_json(*attributes, **fields):
    one = {
        "traceId": "5B8EFFF798038103D269B633813FC60C",
        "spanId": "EEE19B7EC3C1B174",
        "name": "execute_tool lookup",
        "kind": 1,
        "startTimeUnixNano": "1544712660000000000",
        "endTimeUnixNano": 1544712661000000000,
        "fromTheFuture": True,
        "attributes": [
            {"key": "gen_ai.operation.name", "value": {"stringValue": "execute_tool"}},
            *attributes,
        ],
    }
    return json.dumps({"resourceSpans": [{"scopeSpans": [{"spans": [one | fields]}]}]}).encode()


def status_in(reply, sent):
    assert sent["Content-Type"].startswith(reply.headers["content-type"])
    if sent["Content-Type"] == PROTOBUF["Content-Type"]:
        return Status.FromString(reply.content)
    status = json_format.Parse(reply.content, Status())
    assert [each.Is(BadRequest.DESCRIPTOR) for each in status.details] == [True]
    return status


def test_tool_spans_of_both_conventions_join_the_log_once(server, agent):
    server.publish(POLICY)
    inference = {"openinference.span.kind": "TOOL", "tool.name": "search", "input.value": "cats"}
    spans = [
        tool_span("drop_table", id="toolu_1", arguments='{"name": "users"}', result='{"rows": 3}'),
        span(inference, status={"code": 2, "message": "Timed out"}),
        span({"gen_ai.operation.name": "chat"}),
    ]
    dropped, searched = send(agent, *spans, spans[0])
    assert (
        dropped.items()
        >= {
            "arguments": {"name": "users"},
            "result": {"rows": 3},
            "trace_id": spans[0].trace_id.hex(),
            "tool_call_id": "toolu_1",
            "framework": "some-harness",
            "observed_effect": "deny",
            "rule": "no-drops",
        }.items()
    )
    assert (searched["arguments"], searched["error"]) == ({"input": "cats"}, "Timed out")
    assert send(agent, *spans) == [dropped, searched]
    events = server.admin.get(f"/v1/calls/{dropped['id']}/events").json()["items"]
    assert [(each["type"], each["actor"]) for each in events] == [("call.observed", agent.name)]


def test_an_observed_call_is_never_an_approval(server, agent):
    server.publish(POLICY)
    [call] = send(agent, tool_span("refund", arguments="{}"))
    token = {"claim_token": "t" * 16}
    same = {name: call[name] for name in ("run_id", "call_id", "tool", "arguments")}
    assert agent.post("/v1/calls", json=same | token).json()["granted"] is False
    assert agent.post(f"/v1/calls/{call['id']}/claim", json=token).status_code == 409
    assert server.admin.post(f"/v1/calls/{call['id']}/decision", json={"action": "approve"}).is_client_error
    assert observed(agent, agent) == [call]


@pytest.mark.parametrize(
    "arguments", [json.dumps({"card": CARD}), f"card={CARD}", f'{{"card": "{CARD}', None]
)
def test_a_redacted_value_is_kept_nowhere(server, agent, arguments):
    server.publish(POLICY)
    failed = {"code": 2, "message": f"{CARD} was declined"}
    [call] = send(agent, tool_span("charge", arguments=arguments, result=f"Tried {CARD}", status=failed))
    assert "[redacted]" in call["result"]
    assert CARD not in json.dumps(call) + server.admin.get(f"/v1/calls/{call['id']}/events").text


def test_odd_content_does_not_keep_a_tool_out_of_the_log(agent):
    calls = send(
        agent,
        tool_span("a\0" + "a" * 300, id="\0", arguments='{"n": NaN}', result="\0"),
        tool_span("big", arguments=json.dumps({"text": "x" * 2**20})),
        tool_span("deep", arguments='{"a":' * 100 + "1" + "}" * 100),
        span({"openinference.span.kind": "TOOL"}),
    )
    assert [call["tool"][:7] for call in calls] == ["a\ufffdaaaaa", "big", "deep", "unnamed"]
    assert "limit" in calls[1]["context"]["left_out"]
    assert "nested" in calls[2]["context"]["left_out"]


def test_json_has_hex_ids_and_may_be_zipped(sqlite_server):
    agent = sqlite_server.principal("agent")
    values = [{"key": "n", "value": {"intValue": "7"}}, {"key": "x", "value": {"doubleValue": "NaN"}}]
    body = as_json({"key": "gen_ai.tool.call.arguments", "value": {"kvlistValue": {"values": values}}})
    zipped = agent.post(
        "/v1/traces", content=gzip.compress(body), headers=JSON | {"Content-Encoding": "gzip"}
    )
    assert (zipped.status_code, zipped.json()) == (200, {})
    assert agent.post("/v1/traces", content=b"\xef\xbb\xbf" + body, headers=JSON).status_code == 200
    [call] = observed(agent, agent)
    assert (call["tool"], call["arguments"]) == ("lookup", {"n": 7, "x": "nan"})
    assert call["trace_id"] == "5b8efff798038103d269b633813fc60c"
    assert (
        call["context"]["span_start"].startswith("2018-12-13") and call["finished_at"] == call["created_at"]
    )


def test_a_span_without_ids_is_counted_and_the_rest_are_kept(sqlite_server):
    agent = sqlite_server.principal("agent")
    late = tool_span("late")
    late.end_time_unix_nano = 2**64 - 1
    body = batch(tool_span("a", trace_id=b""), tool_span("b", trace_id=bytes(16)), late)
    reply = ExportTraceServiceResponse.FromString(
        agent.post("/v1/traces", content=body, headers=PROTOBUF).content
    )
    assert reply.partial_success.rejected_spans == 2
    assert [call["tool"] for call in observed(agent, agent)] == ["late"]


ZIPPED = PROTOBUF | {"Content-Encoding": "gzip"}
DAMAGED = {
    "cut short": (lambda: batch(tool_span("a"))[:-5], PROTOBUF, 400, "not an OTLP"),
    "json as protobuf": (as_json, PROTOBUF, 400, "not an OTLP"),
    "protobuf as json": (lambda: batch(tool_span("a")), JSON, 400, "not an OTLP"),
    "a list": (lambda: b"[]", JSON, 400, "not a JSON object"),
    "wrong shape": (lambda: b'{"resourceSpans": [3]}', JSON, 400, "not an OTLP"),
    "wrong type": (lambda: as_json(spanId=5), JSON, 400, "not an OTLP"),
    "half a character": (lambda: as_json(name="\ud800"), JSON, 400, "not an OTLP"),
    "too deep": (lambda: b"[" * 100_000, JSON, 400, "nested"),
    "not zipped": (lambda: batch(tool_span("a")), ZIPPED, 400, "not gzip"),
    "zip cut short": (lambda: gzip.compress(batch(tool_span("a")))[:-9], ZIPPED, 400, "cut short"),
    "large unzipped": (lambda: gzip.compress(bytes(21 * 2**20), 1), ZIPPED, 413, "Unzipped"),
    "too many": (lambda: batch(*[span({})] * 50_001), PROTOBUF, 413, "50,000"),
    "other type": (as_json, {"Content-Type": "text/plain"}, 415, "Content-Type"),
    "other encoding": (as_json, JSON | {"Content-Encoding": "br"}, 415, "Content-Encoding"),
}


@pytest.mark.parametrize("kind", DAMAGED)
def test_a_damaged_batch_is_refused_whole_with_the_cause(sqlite_server, kind):
    agent = sqlite_server.principal("agent")
    make, headers, status, cause = DAMAGED[kind]
    reply = agent.post("/v1/traces", content=make(), headers=headers)
    assert reply.status_code == status
    if kind == "other type":
        assert cause in reply.json()["detail"]
    else:
        assert cause in status_in(reply, headers).message
    assert observed(agent, agent) == []


def test_a_collectors_default_batch_is_taken(sqlite_server):
    agent = sqlite_server.principal("agent")
    gated = {
        "run_id": "run",
        "call_id": "1",
        "tool": "a",
        "arguments": {},
        "tool_call_id": "toolu_0123456789",
    }
    agent.post("/v1/calls", json=gated).raise_for_status()
    spans = [*[tool_span("a", id=gated["tool_call_id"]), tool_span("a")] * 4096, tool_span("last")]
    assert [call["tool"] for call in send(agent, *spans)] == ["last"]


def test_an_unknown_wrapper_hides_no_secret_and_unnamed_arguments_get_no_guessed_verdict(sqlite_server):
    sqlite_server.publish(POLICY.replace("deny}]", "deny}, {name: big, when: args.n > 1, effect: ask}]"))
    inner = json.dumps({"card": CARD})
    shell = {"openinference.span.kind": "TOOL", "tool.name": "shell", "tool.parameters": '{"args": {}}'}
    calls = send(
        sqlite_server.principal("agent"),
        tool_span("charge", id="1", arguments=json.dumps({"a": [{"b": inner}], "c": CARD}), result=CARD),
        tool_span("charge", id="2", arguments=json.dumps({"a": str({"card": CARD})}), result=CARD),
        tool_span("charge", id="3", arguments="{}", result=json.dumps({"data": {"card": CARD}})),
        tool_span("drop_table", id="4", arguments="users"),
        tool_span("search", id="5", arguments="cats"),
        span(shell | {"tool.id": "6", "input.value": '{"args": ["ls"]}'}),
    )
    assert len(calls) == 6 and CARD not in json.dumps(calls)
    by_id = {call["tool_call_id"]: call for call in calls}
    assert [by_id[id]["observed_effect"] for id in "45"] == ["deny", None]
    assert by_id["6"]["arguments"] == {"args": ["ls"]}


def test_only_an_agent_sends_spans(sqlite_server):
    stranger = sqlite_server.caller("nobody", "no-key").post("/v1/traces", content=b"", headers=PROTOBUF)
    assert (stranger.status_code, status_in(stranger, PROTOBUF).code) == (401, 16)
    assert sqlite_server.admin.post("/v1/traces", content=batch(), headers=PROTOBUF).status_code == 403
