"""Reads an OTLP/HTTP trace request, and writes its reply."""

import gzip
import io
import math
import re
import zlib
from base64 import b64encode
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from google.protobuf import json_format
from google.protobuf.message import DecodeError, Message
from google.rpc import code_pb2, error_details_pb2, status_pb2
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import (
    ExportTraceServiceRequest,
    ExportTraceServiceResponse,
)
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, KeyValue
from opentelemetry.proto.trace.v1.trace_pb2 import Span, Status

from app.errors import Code, Refusal
from app.traces.tool_span import DEFERRED, MARKS, RawSpan, ToolSpan, tool_span
from app.values.jsontext import parse

MAX_SPANS = 50_000

_CODES = {
    Code.INVALID: code_pb2.INVALID_ARGUMENT,
    Code.UNAUTHENTICATED: code_pb2.UNAUTHENTICATED,
    Code.FORBIDDEN: code_pb2.PERMISSION_DENIED,
    Code.TOO_LARGE: code_pb2.RESOURCE_EXHAUSTED,
}
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_are_ids = re.compile(r"(?!0{32})[0-9a-f]{32} (?!0{16})[0-9a-f]{16}").fullmatch


class Batch(NamedTuple):
    spans: list[ToolSpan]
    rejected: int


def read(body: bytes, *, is_json: bool, gzipped: bool, limit: int) -> Batch:
    request = _request(_unzip(body, limit) if gzipped else body, is_json)
    if sum(len(scope.spans) for each in request.resource_spans for scope in each.scope_spans) > MAX_SPANS:
        raise Refusal(Code.TOO_LARGE, f"A batch can hold at most {MAX_SPANS:,} spans.")
    spans: list[ToolSpan] = []
    rejected = 0
    for resource in request.resource_spans:
        service = _values(resource.resource.attributes).get("service.name")
        for scope in resource.scope_spans:
            for span in filter(_ran_a_tool, scope.spans):
                trace_id, span_id = _hex(span.trace_id, is_json), _hex(span.span_id, is_json)
                if not _are_ids(f"{trace_id} {span_id}"):
                    rejected += 1
                    continue
                times = _time(span.start_time_unix_nano), _time(span.end_time_unix_nano)
                names = span.name, scope.scope.name, service
                raw = RawSpan(trace_id, span_id, *names, *times, _values(span.attributes), _error(span))
                spans.append(tool_span(raw))
    return Batch(spans, rejected)


def reply(batch: Batch, *, is_json: bool) -> bytes:
    response = ExportTraceServiceResponse()
    if batch.rejected:
        response.partial_success.rejected_spans = batch.rejected
        response.partial_success.error_message = "A tool span needs a valid trace id and span id."
    return _encoded(response, is_json)


def failure(refusal: Refusal, *, is_json: bool) -> bytes:
    """The `google.rpc.Status` that OTLP wants in the body of every error."""
    message = refusal.detail.encode(errors="backslashreplace").decode()
    status = status_pb2.Status(code=_CODES.get(refusal.code, code_pb2.UNAVAILABLE), message=message)
    if refusal.code is Code.INVALID:
        bad = error_details_pb2.BadRequest()
        bad.field_violations.add(description=message)
        status.details.add().Pack(bad)
    return _encoded(status, is_json)


def _encoded(message: Message, is_json: bool) -> bytes:
    return json_format.MessageToJson(message).encode() if is_json else message.SerializeToString()


def _unzip(body: bytes, limit: int) -> bytes:
    try:
        unzipped = gzip.GzipFile(fileobj=io.BytesIO(body)).read(limit + 1)
    except (OSError, EOFError, zlib.error):
        raise Refusal(Code.INVALID, "The body is not gzip, or is cut short.") from None
    if len(unzipped) > limit:
        raise Refusal(Code.TOO_LARGE, f"Unzipped, the body is over the limit of {limit:,} bytes.")
    return unzipped


def _request(body: bytes, is_json: bool) -> ExportTraceServiceRequest:
    request = ExportTraceServiceRequest()
    try:
        if not is_json:
            request.ParseFromString(body)
        elif isinstance(document := parse(body.decode("utf-8-sig")), dict):
            json_format.ParseDict(document, request, ignore_unknown_fields=True)
        else:
            raise ValueError("it is not a JSON object")
    except (DecodeError, json_format.ParseError, ValueError, TypeError, OverflowError) as error:
        raise Refusal(Code.INVALID, f"The body is not an OTLP trace request: {str(error)[:300]}") from None
    return request


def _ran_a_tool(span: Span) -> bool:
    marked = any(MARKS.get(each.key) == each.value.string_value.lower() for each in span.attributes)
    return marked and all(each.key != DEFERRED for each in span.attributes)


def _hex(id: bytes, is_json: bool) -> str:
    # OTLP's JSON spells ids in hex, which protobuf has just decoded as if it were base64.
    return b64encode(id).decode().lower() if is_json else id.hex()


def _time(nanoseconds: int) -> datetime:
    return _EPOCH + timedelta(microseconds=nanoseconds // 1000)


def _error(span: Span) -> str | None:
    if span.status.code != Status.STATUS_CODE_ERROR:
        return None
    raised = (_values(each.attributes).get("exception.message") for each in span.events)
    return str(span.status.message or next(filter(None, raised), "The span ended with an error."))


def _values(attributes: Iterable[KeyValue]) -> dict[str, Any]:
    return {each.key: _value(each.value) for each in attributes}


def _value(value: AnyValue) -> Any:
    match value.WhichOneof("value"):
        case "array_value":
            return [*map(_value, value.array_value.values)]
        case "kvlist_value":
            return _values(value.kvlist_value.values)
        case "bytes_value":
            return b64encode(value.bytes_value).decode()
        case "double_value" if not math.isfinite(value.double_value):
            return str(value.double_value)
        case kind:
            return getattr(value, kind) if kind else None
