from opentelemetry.exporter.otlp.proto.http import Compression
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from pydantic_ai import Agent
from pydantic_ai.capabilities import Instrumentation
from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel
from pydantic_ai.models.instrumented import InstrumentationSettings

from sayso import Sayso
from sayso.integrations.pydantic_ai import gated
from tests.telemetry.conftest import observed


def test_pydantic_ai_shows_the_agent_that_bypasses_the_gate_and_only_that(sqlite_server):

    caller, refunded = sqlite_server.principal("agent"), []
    key = {"Authorization": f"Bearer {caller.key}"}
    exporter = OTLPSpanExporter(f"{sqlite_server.url}/v1/traces", headers=key, compression=Compression.Gzip)
    provider = TracerProvider()
    provider.add_span_processor(BatchSpanProcessor(exporter))

    def model(messages, info):
        asking = ToolCallPart("issue_refund", {"order": messages[0].parts[-1].content})
        return ModelResponse([asking if len(messages) == 1 else TextPart("Done.")])

    def issue_refund(order: str) -> dict:
        refunded.append(order)
        return {"refunded": order}

    instrumentation = Instrumentation(InstrumentationSettings(tracer_provider=provider))
    agent = Agent(FunctionModel(model), name="refunds", tools=[issue_refund], capabilities=[instrumentation])
    runner = gated(agent, client=Sayso(url=sqlite_server.url, key=caller.key))
    [call] = runner.run("gated", run_id="refund-1").calls
    sqlite_server.admin.post(f"/v1/calls/{call.id}/decision", json={"action": "approve"}).raise_for_status()
    assert runner.resume("refund-1").status == "finished"
    agent.run_sync("bypassed")
    provider.shutdown()

    [seen] = observed(sqlite_server.admin, caller)
    assert refunded == ["gated", "bypassed"]
    assert (seen["arguments"], seen["result"]) == ({"order": "bypassed"}, {"refunded": "bypassed"})
    assert (seen["framework"], seen["observed_effect"]) == ("pydantic-ai", "ask")
    assert seen["context"]["agent_name"] == "refunds"
