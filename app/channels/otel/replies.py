"""What a collector's reply means for a delivery, by OTLP's rules.

OpenTelemetry's exporters only say whether an export failed, and take a partial success for a whole one. So
`Listener` sees each reply on its way to them.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import entry_points
from types import SimpleNamespace
from typing import Any

import requests
from google.protobuf.message import DecodeError
from google.rpc.error_details_pb2 import RetryInfo
from google.rpc.status_pb2 import Status
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceResponse
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceResponse

from app.channels.otel.settings import Signal
from app.outbox.overload import OVERLOADED, slow_down
from app.outbox.sender import Hold, NeedsOperator, Outcome, Permanent, Retry, Sent

NO_ANSWER = Retry("The collector did not answer: see the server's log.")
_RETRIED = ("CANCELLED", "DEADLINE_EXCEEDED", "ABORTED", "OUT_OF_RANGE", "UNAVAILABLE", "DATA_LOSS")
_BAD_DATA = (400, 413)


class Listener:
    def __init__(self, signal: Signal, *, quotes: bool) -> None:
        """`quotes` is whether the collector's own words may be kept. They can repeat what it was sent."""
        self._signal = signal
        self._quotes = quotes
        self.outcome: Outcome = NO_ANSWER
        """That of the latest reply."""

    def over_http(self, exporter_type: Callable[..., Any]) -> Any:
        session = _session(self._signal)
        session.hooks["response"].append(self._hear_http)
        return exporter_type(session=session)

    def over_grpc(self, exporter_type: Callable[..., Any]) -> Any:
        from grpc import RpcError, StatusCode

        # The outbox does the retries: the exporter would repeat some that OTLP forbids.
        exporter = exporter_type(retryable_error_codes=[StatusCode.OK])
        stub_type = exporter._stub

        def listening(stub: Any) -> Any:
            def export(**request: Any) -> None:
                try:
                    self.outcome = self._taken(stub.Export(**request))
                except RpcError as error:
                    self.outcome = self._of_grpc_error(error)
                    raise

            return SimpleNamespace(Export=export)

        # It has no public way to its replies. It makes a new stub whenever it reconnects.
        exporter._client = listening(exporter._client)
        exporter._stub = lambda channel: listening(stub_type(channel))
        return exporter

    def _hear_http(self, reply: requests.Response, **_: object) -> None:
        status, detail = reply.status_code, f"HTTP {reply.status_code}"
        if 200 <= status < 300:
            kind = ExportLogsServiceResponse if self._signal is Signal.LOGS else ExportTraceServiceResponse
            self.outcome = Sent()
            with suppress(DecodeError):
                self.outcome = self._taken(kind.FromString(reply.content))
        elif status in OVERLOADED:
            self.outcome = slow_down(detail, reply.headers.get("retry-after", ""))
        else:
            with suppress(DecodeError):
                detail = self._with(detail, Status.FromString(reply.content).message)
            self.outcome = Permanent(detail) if status in _BAD_DATA else NeedsOperator(detail)

    def _taken(self, response: Any) -> Outcome:
        partial = response.partial_success
        rejected = partial.rejected_log_records if self._signal is Signal.LOGS else partial.rejected_spans
        if rejected:
            return Permanent(
                self._with(f"The collector rejected {rejected:,} of them", partial.error_message)
            )
        return Sent(
            self._with("The collector warns", partial.error_message) if partial.error_message else None
        )

    def _of_grpc_error(self, error: Any) -> Outcome:
        code, trailers = error.code().name, dict(error.trailing_metadata() or ())
        detail = self._with(f"gRPC {code}", error.details())
        if code in (*_RETRIED, "RESOURCE_EXHAUSTED") and (seconds := _retry_delay(trailers)) is not None:
            return Hold(seconds, detail)
        if code in _RETRIED:
            return Retry(detail)
        return (
            Permanent(detail) if code in ("INVALID_ARGUMENT", "RESOURCE_EXHAUSTED") else NeedsOperator(detail)
        )

    def _with(self, detail: str, its_words: str | None) -> str:
        return f"{detail}: {its_words}" if its_words and self._quotes else detail


def _session(signal: Signal) -> requests.Session:
    """An exporter that is given a session does not ask the operator's credential provider for one."""
    for scope in ("", f"{signal.name}_"):
        if name := os.environ.get(f"OTEL_PYTHON_EXPORTER_OTLP_HTTP_{scope}CREDENTIAL_PROVIDER"):
            session: requests.Session = entry_points(group="opentelemetry_otlp_credential_provider")[
                name
            ].load()()
            return session
    return requests.Session()


def _retry_delay(trailers: dict[str, bytes]) -> float | None:
    with suppress(DecodeError):
        details = Status.FromString(trailers.get("grpc-status-details-bin", b"")).details
        found = [each.value for each in details if each.Is(RetryInfo.DESCRIPTOR)]
        if (given := found[0] if found else trailers.get("google.rpc.retryinfo-bin")) is not None:
            return float(RetryInfo.FromString(given).retry_delay.ToTimedelta().total_seconds())
    return None
