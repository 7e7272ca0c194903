import os
import subprocess
import sys
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import grpc
import pytest
from opentelemetry.proto.collector.logs.v1 import logs_service_pb2, logs_service_pb2_grpc
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from app.channels.otel.settings import transports
from app.db.cached import FRESH_SECONDS
from app.errors import StartError
from tests.support.receiver import Receiver
from tests.support.server import Server
from tests.support.waiting import eventually
from tests.webhooks.conftest import submit

POLICY = """
rules:
  - {name: reads, tools: [get_order], effect: allow}
  - {name: refunds, tools: [issue_refund], effect: ask, quorum: 2}
tools: {issue_refund: {redact: [card]}}
"""


class Exporting(Server):
    def __init__(self, folder, database_url, otel, **settings):
        super().__init__(folder, database_url, **settings)
        self.otel = otel

    def environment(self):
        return super().environment() | {f"OTEL_{name}": value for name, value in self.otel.items()}


class Collector(Receiver):
    def spans(self, call):
        requests = [ExportTraceServiceRequest.FromString(one.body) for one in self.received["/v1/traces"]]
        scopes = [scope for each in requests for of in each.resource_spans for scope in of.scope_spans]
        return [span for scope in scopes for span in scope.spans if fields(span)["sayso.call"] == call["id"]]

    def records(self, call):
        parse = logs_service_pb2.ExportLogsServiceRequest.FromString
        return records_in([parse(one.body) for one in self.received["/v1/logs"]], call)


def records_in(requests, call):
    scopes = [scope for each in requests for of in each.resource_logs for scope in of.scope_logs]
    return [
        one for scope in scopes for one in scope.log_records if fields(one).get("sayso.call") == call["id"]
    ]


def fields(item):
    return {each.key: getattr(each.value, each.value.WhichOneof("value")) for each in item.attributes}


def nanoseconds(moment):
    return pytest.approx(datetime.fromisoformat(moment).timestamp() * 1e9, abs=2000)


def traced(flags="01"):
    return {"traceparent": f"00-{uuid.uuid4().hex}-{uuid.uuid4().hex[:16]}-{flags}"}


def decide(person, call, action, **more):
    decided = person.post(f"/v1/calls/{call['id']}/decision", json={"action": action, **more})
    return decided.raise_for_status().json()


@pytest.fixture(scope="module")
def collector():
    with Collector() as running:
        yield running


@pytest.fixture(scope="module")
def exporting(new_database, tmp_path_factory, collector):
    otel = {"EXPORTER_OTLP_ENDPOINT": collector.url, "EXPORTER_OTLP_HEADERS": "x-team=payments"}
    url = new_database()
    with Exporting(tmp_path_factory.mktemp("exporting"), url, otel, workers=2 if url else 1) as running:
        running.publish(POLICY)
        # The other worker may judge by its cached policy for this long.
        time.sleep(FRESH_SECONDS)
        yield running


def test_the_wait_and_the_decision_join_the_agents_trace(exporting, collector):
    headers, ana = traced(), exporting.principal("approver")
    call = submit(exporting.principal("agent"), headers, arguments={"note": "PRIVATE"}, summary="PRIVATE")
    decide(ana, call, "approve", reason="PRIVATE")
    approved = decide(exporting.admin, call, "approve")
    decide(ana, call, "reject", expected_status="approved")

    wait, withdrawal = eventually(lambda: len(found := collector.spans(call)) > 1 and found)
    assert f"00-{wait.trace_id.hex()}-{wait.parent_span_id.hex()}-01" == headers["traceparent"]
    assert wait.name == "approval issue_refund"
    assert wait.start_time_unix_nano == nanoseconds(call["created_at"])
    assert wait.end_time_unix_nano == nanoseconds(approved["decided_at"]) == withdrawal.start_time_unix_nano
    assert [fields(each)["sayso.decision"] for each in (wait, withdrawal)] == ["approved", "rejected"]
    assert [fields(vote)["sayso.actor"] for vote in wait.events] == [ana.name, "admin"]
    assert wait.span_id != withdrawal.span_id

    history = [f"sayso.{each['type']}" for each in ana.get(f"/v1/calls/{call['id']}/events").json()["items"]]
    records = eventually(lambda: len(found := collector.records(call)) >= len(history) and found)
    assert [(each.event_name, each.trace_id) for each in records] == [
        (name, wait.trace_id) for name in history
    ]
    everything = collector.received["/v1/traces"] + collector.received["/v1/logs"]
    assert all(b"PRIVATE" not in one.body and one.headers["x-team"] == "payments" for one in everything)


def test_a_span_needs_a_sampled_trace_or_a_wait(exporting, collector):
    agent = exporting.principal("agent")
    untraced, unsampled = submit(agent, tool="get_order"), submit(agent, traced("00"), tool="get_order")
    allowed, waited = submit(agent, traced(), tool="get_order"), submit(agent)
    decide(exporting.admin, waited, "reject")
    [own] = eventually(lambda: collector.spans(waited))
    assert own.parent_span_id == b""
    assert [len(collector.spans(call)) for call in (untraced, unsampled, allowed)] == [0, 0, 1]


def test_what_the_collector_refuses_is_shown_and_sent_again_only_on_request(exporting, collector):
    collector.replies["/v1/traces"].append((400, {}))
    call = submit(exporting.principal("agent"), traced(), tool="get_order")
    route = "/v1/deliveries?channel=otel&status=undeliverable"
    [waiting] = eventually(lambda: exporting.admin.get(route).json()["items"])
    exporting.admin.post(f"/v1/deliveries/{waiting['id']}/retry").raise_for_status()
    first, second = eventually(lambda: len(found := collector.spans(call)) > 1 and found)
    assert first == second


def test_over_grpc_and_by_opt_in_records_hold_masked_payloads(tmp_path):
    requests = []

    class Logs(logs_service_pb2_grpc.LogsServiceServicer):
        def Export(self, request, context):
            requests.append(request)
            return logs_service_pb2.ExportLogsServiceResponse()

    receiver = grpc.server(ThreadPoolExecutor(1))
    logs_service_pb2_grpc.add_LogsServiceServicer_to_server(Logs(), receiver)
    otel = {
        "EXPORTER_OTLP_LOGS_ENDPOINT": f"http://127.0.0.1:{receiver.add_insecure_port('127.0.0.1:0')}",
        "EXPORTER_OTLP_PROTOCOL": "grpc",
        "SERVICE_NAME": "approvals",
    }
    receiver.start()
    try:
        with Exporting(tmp_path, None, otel, otel_payloads=True) as server:
            server.publish(POLICY)
            call = submit(
                server.principal("agent"), arguments={"card": "4111", "note": "\ud800" + "é" * 9000}
            )
            submitted = fields(eventually(lambda: records_in(requests, call))[0])
    finally:
        receiver.stop(0).wait()
    assert submitted["sayso.payload"].startswith('{"arguments":{"card":"[redacted]","note":"\\ud800é')
    assert submitted["sayso.payload_cut"] is True
    assert fields(requests[0].resource_logs[0].resource)["service.name"] == "approvals"


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({}, []),
        ({"SERVICE_NAME": "x", "EXPORTER_OTLP_ENDPOINT": ""}, []),
        ({"EXPORTER_OTLP_ENDPOINT": "x"}, ["traces", "logs"]),
        ({"EXPORTER_OTLP_TRACES_ENDPOINT": "x"}, ["traces"]),
        ({"LOGS_EXPORTER": "console, OTLP"}, ["logs"]),
        ({"EXPORTER_OTLP_ENDPOINT": "x", "LOGS_EXPORTER": "none"}, ["traces"]),
        ({"EXPORTER_OTLP_ENDPOINT": "x", "SDK_DISABLED": "True"}, []),
    ],
)
def test_export_is_off_unless_the_standard_variables_turn_it_on(monkeypatch, variables, expected):
    monkeypatch.setattr(os, "environ", {f"OTEL_{name}": value for name, value in variables.items()})
    assert list(transports()) == expected


def test_an_unknown_protocol_stops_the_start(monkeypatch):
    monkeypatch.setenv("OTEL_TRACES_EXPORTER", "otlp")
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_TRACES_PROTOCOL", "http/json")
    with pytest.raises(StartError, match="OTEL_EXPORTER_OTLP_TRACES_PROTOCOL"):
        transports()


def test_a_start_loads_neither_protobuf_nor_the_sdk():
    code = "import sys, app.main; app.main.create_app(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, timeout=90).split()
    assert {"google.protobuf", "grpc", "opentelemetry.sdk"}.isdisjoint(loaded)
