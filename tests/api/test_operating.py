import json
import logging
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

from prometheus_client.parser import text_string_to_metric_families

from app.logs import Lines
from tests.support.server import Server
from tests.support.steps import act, decide, ok, read, refusal, submit
from tests.support.waiting import eventually

MIB = 1024 * 1024


def metrics(caller):
    families = text_string_to_metric_families(caller.get("/metrics").text)
    return {(one.name, *one.labels.values()): one.value for family in families for one in family.samples}


def test_metrics_follow_calls_and_sealing(agent, ana):
    before = metrics(agent)
    call = ok(submit(agent))
    waiting = metrics(agent)
    assert waiting["sayso_calls", "pending"] == before["sayso_calls", "pending"] + 1
    assert waiting["sayso_calls_oldest_seconds", "pending"] > 0
    ok(decide(ana, call))
    eventually(lambda: metrics(agent)["sayso_log_events",] >= before["sayso_log_events",] + 4)
    after = metrics(agent)
    assert after["sayso_calls", "approved"] == before["sayso_calls", "approved"] + 1
    assert ("sayso_deliveries", "queued") in after
    eventually(lambda: metrics(agent)["sayso_sealing_lag_seconds",] == 0)


def test_a_logged_error_leaves_out_what_the_exception_quotes():
    secret = "-".join(["4242"] * 4)
    try:
        raise KeyError(secret) from ValueError(secret)
    except KeyError:
        record = logging.LogRecord("app", logging.ERROR, "", 0, "Failed\n\x1b[2J", (), sys.exc_info())
    line, text = Lines(as_json=True).format(record), Lines(as_json=False).format(record)
    assert json.loads(line)["traceback"].endswith("KeyError")
    assert secret not in line + text
    assert "\x1b" not in line + text


def test_overload_is_refused_and_small_requests_go_on(tmp_path):
    with (
        Server(tmp_path, max_buffered_bytes=2 * MIB, max_waiters=1) as server,
        ThreadPoolExecutor() as threads,
    ):
        agent, large = server.principal("agent"), {"text": "x" * 900_000}
        head = f"POST /v1/calls HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {agent.key}\r\n"
        with socket.create_connection(("127.0.0.1", server.port)) as slow:
            slow.sendall(f"{head}Content-Length: 1500000\r\n\r\n{' ' * 100_000}".encode())
            [refused] = eventually(lambda: [one for one in [submit(agent, arguments=large)] if one.is_error])
            assert (refusal(refused), refused.headers["retry-after"]) == ((503, "unavailable"), "1")
            call = ok(submit(agent))
        eventually(lambda: submit(agent, arguments=large).is_success)

        path = f"/v1/calls/{call['id']}?wait=60"
        polls = [threads.submit(agent.get, path) for _ in range(2)]
        eventually(lambda: any(poll.done() for poll in polls))
        ok(act(agent, call, "cancel"))
        assert sorted(poll.result().status_code for poll in polls) == [200, 503]
        assert read(agent, call, wait=1)["status"] == "cancelled"
