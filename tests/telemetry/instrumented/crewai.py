from openinference.instrumentation.smolagents import SmolagentsInstrumentor
from smolagents import tool

from tests.telemetry.instrumented import ARGUMENTS, pay, provider

SmolagentsInstrumentor().instrument(tracer_provider=provider("openinference smolagents"))
paying = tool(pay)
paying(**ARGUMENTS, sanitize_inputs_outputs=True)
paying(*ARGUMENTS.values())
paying(ARGUMENTS)
