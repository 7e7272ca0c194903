from langchain_core.tools import tool
from llama_index.core.tools import FunctionTool
from openinference.instrumentation.langchain import LangChainInstrumentor
from openinference.instrumentation.llama_index import LlamaIndexInstrumentor
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from traceloop.sdk import Traceloop, decorators
from traceloop.sdk.instruments import Instruments

from tests.telemetry.instrumented import ARGUMENTS, pay, provider


def run_langchain():
    tool(pay).invoke(ARGUMENTS)
    tool(pay).invoke({"type": "tool_call", "name": "pay", "id": "call_0123456789", "args": ARGUMENTS})


LlamaIndexInstrumentor().instrument(tracer_provider=provider("openinference llama_index"))
FunctionTool.from_defaults(pay).call(**ARGUMENTS)
FunctionTool.from_defaults(pay).call(*ARGUMENTS.values())

LangChainInstrumentor().instrument(tracer_provider=provider("openinference langchain"))
run_langchain()
LangChainInstrumentor().uninstrument()

# With an exporter of its own it sends no metrics, and nothing to its maker.
Traceloop.init(
    "openllmetry",
    api_endpoint="http://127.0.0.1:1",
    exporter=OTLPSpanExporter(),
    disable_batch=True,
    telemetry_enabled=False,
    instruments={Instruments.LANGCHAIN},
)
run_langchain()
decorators.tool()(pay)(**ARGUMENTS)
decorators.tool()(pay)(*ARGUMENTS.values())
