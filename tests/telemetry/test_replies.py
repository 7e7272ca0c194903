"""What each of a collector's replies makes of a delivery, through OpenTelemetry's own exporters."""

from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest
from google.rpc.error_details_pb2 import RetryInfo
from google.rpc.status_pb2 import Status
from opentelemetry.proto.collector.logs.v1 import logs_service_pb2_grpc
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceResponse
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceResponse

from app.channels.otel.otlp_out import Exporters
from app.channels.otel.replies import NO_ANSWER
from app.channels.otel.settings import Signal
from app.channels.otel.signals import Record, Span
from app.outbox.sender import Hold, NeedsOperator, Permanent, Retry, Sent
from app.values.times import utcnow
from tests.support.receiver import Receiver

RECORDS = [Record("sayso.call.voted", utcnow(), {})]
SPANS = [Span("approval pay", 1, 1, None, utcnow(), utcnow(), {}, [])]
REJECTED = Permanent("The collector rejected 1 of them: Too old")


def partly(rejected):
    return ExportLogsServiceResponse(
        partial_success={"rejected_log_records": rejected, "error_message": "Too old"}
    )


def test_over_http(monkeypatch):
    cases = [
        ((200, {}), Sent()),
        ((200, {}, b"OK"), Sent()),
        ((200, {}, partly(1).SerializeToString()), REJECTED),
        ((200, {}, partly(0).SerializeToString()), Sent("The collector warns: Too old")),
        ((400, {}, Status(message="No body").SerializeToString()), Permanent("HTTP 400: No body")),
        ((413, {}), Permanent("HTTP 413")),
        ((401, {}, b"<html>"), NeedsOperator("HTTP 401")),
        ((500, {}), NeedsOperator("HTTP 500")),
        ((307, {"location": "/elsewhere"}), NeedsOperator("HTTP 307")),
        ((503, {"retry-after": "90"}), Hold(90, "HTTP 503: the receiver asked us to wait.")),
    ]
    with Receiver() as collector:
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", collector.url)
        exporters = Exporters(dict.fromkeys(Signal, "http/protobuf"), payloads=False)
        collector.replies["/v1/logs"] += [reply for reply, _ in cases]
        assert [exporters.export_records(RECORDS) for _ in cases] == [outcome for _, outcome in cases]
        assert len(collector.received["/v1/logs"]) == len(cases)

        spans = ExportTraceServiceResponse(partial_success={"rejected_spans": 1, "error_message": "Too old"})
        collector.replies["/v1/traces"].append((200, {}, spans.SerializeToString()))
        assert exporters.export_spans(SPANS) == REJECTED
        # Its words could quote a payload, and erasure does not reach a delivery.
        collector.replies["/v1/logs"].append(cases[4][0])
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_TIMEOUT", "0.7")
        with_payloads = Exporters({Signal.LOGS: "http/protobuf"}, payloads=True)
        assert with_payloads.export_records(RECORDS) == Permanent("HTTP 400")
    assert with_payloads.export_records(RECORDS) == NO_ANSWER


@pytest.mark.slow
def test_over_grpc(monkeypatch):
    wait = Status()
    wait.details.add().Pack(RetryInfo(retry_delay={"seconds": 90}))
    cases = [
        (partly(1), REJECTED),
        (("INVALID_ARGUMENT", Status()), Permanent("gRPC INVALID_ARGUMENT: No")),
        (("UNAUTHENTICATED", Status()), NeedsOperator("gRPC UNAUTHENTICATED: No")),
        (("RESOURCE_EXHAUSTED", Status()), Permanent("gRPC RESOURCE_EXHAUSTED: No")),
        (("RESOURCE_EXHAUSTED", wait), Hold(90, "gRPC RESOURCE_EXHAUSTED: No")),
        (("UNAVAILABLE", Status()), Retry("gRPC UNAVAILABLE: No")),
        # On a new connection.
        (ExportLogsServiceResponse(), Sent()),
    ]
    replies = [reply for reply, _ in cases]

    class Logs(logs_service_pb2_grpc.LogsServiceServicer):
        def Export(self, request, context):
            if isinstance(reply := replies.pop(0), tuple):
                context.set_trailing_metadata([("grpc-status-details-bin", reply[1].SerializeToString())])
                context.abort(grpc.StatusCode[reply[0]], "No")
            return reply

    collector = grpc.server(ThreadPoolExecutor(1))
    logs_service_pb2_grpc.add_LogsServiceServicer_to_server(Logs(), collector)
    monkeypatch.setenv(
        "OTEL_EXPORTER_OTLP_ENDPOINT", f"http://127.0.0.1:{collector.add_insecure_port('127.0.0.1:0')}"
    )
    collector.start()
    try:
        exporters = Exporters({Signal.LOGS: "grpc"}, payloads=False)
        assert [exporters.export_records(RECORDS) for _ in cases] == [outcome for _, outcome in cases]
    finally:
        collector.stop(0).wait()
