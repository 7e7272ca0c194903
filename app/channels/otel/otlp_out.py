"""Hands spans and records to OpenTelemetry's own exporters, which block until the collector answers."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from importlib.metadata import entry_points, version
from threading import Lock
from typing import Any

from opentelemetry.context import Context
from opentelemetry.logs import LogRecord, SeverityNumber
from opentelemetry.sdk.logs import ReadableLogRecord
from opentelemetry.sdk.resources import OTELResourceDetector, Resource
from opentelemetry.sdk.trace import Event, ReadableSpan
from opentelemetry.sdk.util.instrumentation import InstrumentationScope
from opentelemetry.trace import NonRecordingSpan, SpanContext, TraceFlags, set_span_in_context

from app.channels.otel.replies import NO_ANSWER, Listener
from app.channels.otel.settings import Signal, Transport
from app.channels.otel.signals import Parent, Record, Span
from app.outbox.sender import Outcome

_ENTRY_POINTS = {"http/protobuf": "otlp_proto_http", "grpc": "otlp_proto_grpc"}
_WORRYING = (
    *("sayso.call.unknown", "sayso.call.deviated", "sayso.call.refused"),
    *("sayso.run.failed", "sayso.database.halted"),
)


class Exporters:
    def __init__(self, transports: Mapping[Signal, Transport], *, payloads: bool) -> None:
        self._payloads = payloads
        self._opened: dict[Signal, tuple[Any, Listener]] = {}
        self._locks = {signal: Lock() for signal in Signal}
        self._transports = transports
        self._scope = InstrumentationScope("sayso", version("sayso-server"))
        self._resource = Resource.create({"service.name": "sayso"}).merge(OTELResourceDetector().detect())

    def export_spans(self, spans: Sequence[Span]) -> Outcome:
        return self._export(Signal.TRACES, [*map(self._span, spans)])

    def export_records(self, records: Sequence[Record]) -> Outcome:
        return self._export(Signal.LOGS, [*map(self._record, records)])

    def _export(self, signal: Signal, items: Sequence[object]) -> Outcome:
        # A send that the outbox has given up on may still be running on its thread.
        with self._locks[signal]:
            if signal not in self._opened:
                self._opened[signal] = self._open(signal)
            exporter, listener = self._opened[signal]
            listener.outcome = NO_ANSWER
            exporter.export(items)
            return listener.outcome

    def _open(self, signal: Signal) -> tuple[Any, Listener]:
        transport = self._transports[signal]
        kind = entry_points(group=f"opentelemetry_{signal}_exporter")[_ENTRY_POINTS[transport]].load()
        listener = Listener(signal, quotes=not (self._payloads and signal is Signal.LOGS))
        return (listener.over_grpc if transport == "grpc" else listener.over_http)(kind), listener

    def _span(self, span: Span) -> ReadableSpan:
        return ReadableSpan(
            span.name,
            context=SpanContext(span.trace_id, span.span_id, False, TraceFlags(TraceFlags.SAMPLED)),
            parent=_context(span.parent) if span.parent else None,
            resource=self._resource,
            attributes=span.attributes,
            events=[Event(each.name, each.attributes, _nanoseconds(each.at)) for each in span.events],
            start_time=_nanoseconds(span.start),
            end_time=_nanoseconds(span.end),
            instrumentation_scope=self._scope,
        )

    def _record(self, record: Record) -> ReadableLogRecord:
        parent = record.parent
        severity = SeverityNumber.WARN if record.name in _WORRYING else SeverityNumber.INFO
        made = LogRecord(
            timestamp=_nanoseconds(record.at),
            context=set_span_in_context(NonRecordingSpan(_context(parent)), Context()) if parent else None,
            severity_number=severity,
            severity_text=severity.name,
            body=record.name,
            attributes=record.attributes,
            event_name=record.name,
        )
        return ReadableLogRecord(made, self._resource, self._scope)


def _context(parent: Parent) -> SpanContext:
    return SpanContext(parent.trace_id, parent.span_id, True, TraceFlags(parent.sampled))


def _nanoseconds(at: datetime) -> int:
    return round(at.timestamp() * 1_000_000) * 1000
