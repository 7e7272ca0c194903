import time
import uuid

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, KeyValue
from opentelemetry.proto.trace.v1.trace_pb2 import Span

PROTOBUF = {"Content-Type": "application/x-protobuf"}


def span(attributes, *, trace_id=None, span_id=None, seconds_ago=0, **fields):
    at = time.time_ns() - seconds_ago * 10**9
    return Span(
        trace_id=uuid.uuid4().bytes if trace_id is None else trace_id,
        span_id=span_id or uuid.uuid4().bytes[:8],
        start_time_unix_nano=at,
        end_time_unix_nano=at + 1000,
        attributes=[KeyValue(key=key, value=AnyValue(string_value=text)) for key, text in attributes.items()],
        **fields,
    )


def tool_span(tool, *, id=None, arguments=None, result=None, **fields):
    given = {"name": tool, "call.id": id, "call.arguments": arguments, "call.result": result}
    attributes = {f"gen_ai.tool.{name}": text for name, text in given.items() if text is not None}
    return span({"gen_ai.operation.name": "execute_tool", **attributes}, **fields)


def batch(*spans):
    scoped = {"scope": {"name": "some-harness"}, "spans": spans}
    return ExportTraceServiceRequest(resource_spans=[{"scope_spans": [scoped]}]).SerializeToString()


def observed(reader, agent):
    query = {"status": "observed", "agent": agent.name, "limit": 1000}
    return sorted(reader.get("/v1/calls", params=query).json()["items"], key=lambda call: call["tool"])


def send(agent, *spans):
    """The agent's observed calls, after it has sent these."""
    reply = agent.post("/v1/traces", content=batch(*spans), headers=PROTOBUF)
    assert reply.status_code == 200, reply.text
    return observed(agent, agent)


@pytest.fixture
def agent(server):
    return server.principal("agent")
