import json
import socket

import pytest

from tests.support.steps import CLAIM, act, ok, post, read, refusal, submit

MIB = 1024 * 1024
START = '{"run_id": "r", "call_id": "1", "tool": "t", "arguments": '


def nested(levels):
    return json.loads('{"a":' * levels + "1" + "}" * levels)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "run_id"),
        (b"[]", "JSON object"),
        (b"{", "not valid JSON"),
        (b'{"tool": "\xff"}', "utf-8"),
        (START + '{"a": NaN}}', "NaN"),
        (START + '{"a": -Infinity}}', "Infinity"),
        (START + '{"a": 1e999}}', "out of range"),
        (START + '{"a": ' + "9" * 5000 + "}}", "4300 digits"),
        (START + "[" * 100_000 + "]" * 100_000 + "}", "nested"),
        (START + "[]}", "arguments"),
        (START + '{}, "agent": "other"}', "agent: unknown field"),
        (START + '{}, "\\ud800": 1}', ""),
        (START + '{}, "actions": ["\\ud800"]}', "actions"),
        (START + '{}, "claim_token": "short"}', "claim_token"),
        (START + '{}, "lease_seconds": 3601}', "lease_seconds"),
        (START + '{}, "lease_seconds": true}', "lease_seconds"),
        (START + '{}, "expires_in": 1e300}', "expires_in"),
        (START + '{}, "expires_in": ' + "9" * 400 + "}", "expires_in"),
        (START + '{}, "run_id": "a/b"}', "run_id"),
        (START + '{}, "run_id": "a\\n"}', "run_id"),
        (START + '{}, "tool": "a\\u0000"}', "tool"),
        (START + '{}, "call_id": ""}', "call_id"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_bad_submit_is_refused_with_its_cause(sqlite_server, body, cause):
    refused = sqlite_server.principal("agent").post("/v1/calls", content=body)
    assert refusal(refused) == (422, "invalid")
    assert cause in refused.json()["detail"]


def test_a_body_with_a_byte_order_mark_is_read(agent):
    assert agent.post("/v1/calls", content=f"\ufeff{START}{{}}}}\r\n").status_code == 201


def test_arguments_are_accepted_up_to_their_limits(agent):
    ok(submit(agent, arguments=nested(64)))
    assert refusal(submit(agent, arguments=nested(65))) == (422, "invalid")
    ok(submit(agent, arguments={"a": "x" * (MIB - 8)}))
    assert refusal(submit(agent, arguments={"a": "x" * (MIB - 7)})) == (413, "too_large")
    assert refusal(submit(agent, context={"a": "x" * 70_000})) == (413, "too_large")


def test_a_result_past_the_limit_leaves_the_call_open_for_a_smaller_one(agent, running):
    report = {"claim_token": CLAIM, "status": "succeeded"}
    assert refusal(act(agent, running, "result", **report, result="x" * 16 * MIB)) == (413, "too_large")
    ok(act(agent, running, "result", **report, result="x" * (16 * MIB - 2)))
    assert len(read(agent, running)["result"]) == 16 * MIB - 2


def test_state_is_kept_up_to_its_limit(agent):
    body, state = {"framework": "test", "waiting_on": []}, "AAAA" * (32 * MIB // 3)
    assert refusal(post(agent, "/v1/runs/r/suspend", **body, state=state + "AAAA")) == (413, "too_large")
    ok(post(agent, "/v1/runs/r/suspend", **body, state=state + "AAA="))
    assert len(ok(post(agent, "/v1/runs/resume", lease_token=CLAIM))["state"]) == len(state) + 4


@pytest.mark.parametrize(
    "rest",
    ["Content-Length: 9999999999\r\n\r\n", f"Transfer-Encoding: chunked\r\n\r\nfffffff\r\n{' ' * 2 * MIB}"],
    ids=["declared", "chunked"],
)
def test_a_body_past_the_limit_is_refused_before_it_has_all_arrived(sqlite_server, rest):
    key = sqlite_server.principal("agent").key
    with socket.create_connection(("127.0.0.1", sqlite_server.port), timeout=30) as connection:
        connection.sendall(
            f"POST /v1/calls HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {key}\r\n{rest}".encode()
        )
        assert connection.recv(12) == b"HTTP/1.1 413"


def test_bad_addresses_and_queries_are_refused(server, agent, pending):
    for path, expected in {
        "/v1/calls/%00": 404,
        "/v1/nothing": 404,
        "/v1/runs/%00": 422,
        "/v1/calls?limit=1001": 422,
        "/v1/calls?status=done": 422,
        "/v1/calls?staus=pending": 422,
        "/v1/calls?cursor=x": 422,
        "/v1/calls?cursor=x&format=csv": 422,
        "/v1/calls?since=yesterday": 422,
        "/v1/calls?tool=%00": 422,
        "/v1/calls?tool=a&tool=b": 422,
        "/v1/runs?cursor=x": 422,
        "/v1/runs?cursor=0001-01-01T00:00:00.0%2B2300/x": 422,
        f"/v1/calls/{pending['id']}?wait=61": 422,
        f"/v1/calls/{pending['id']}?wait=nan": 422,
        f"/v1/calls/{pending['id']}/events?cursor=x": 422,
    }.items():
        assert refusal(agent.get(path))[0] == expected, path
    assert refusal(agent.delete("/v1/calls")) == (405, "invalid")
    for query in ("on_behalf_of=%00", "since=0001-01-01T00:00%2B23:00", "until=9999-12-31T23:59-23:00"):
        ok(agent.get(f"/v1/calls?{query}"))
        ok(agent.get(f"/v1/stats?{query}"))
    assert "Traceback" not in server.log.read_text()
