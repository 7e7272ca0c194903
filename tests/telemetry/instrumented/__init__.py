"""Programs that run ungated tools under real instrumentations, each in its frameworks' environment.

Every tool is `pay`, and is given ARGUMENTS. The spans go only to the endpoint in the standard variables.
"""

from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor

API_KEY = "sk-live-5f0c9a"
ARGUMENTS = {"amount": 900, "api_key": API_KEY}


def pay(amount: int, api_key: str) -> str:
    """Pays.

    Args:
        amount: How much.
        api_key: With which key.
    """
    return f"Paid {amount} with {api_key}"


def provider(service):
    made = TracerProvider(resource=Resource({"service.name": service}))
    made.add_span_processor(SimpleSpanProcessor(OTLPSpanExporter()))
    return made
