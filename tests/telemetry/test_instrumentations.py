"""The real OpenInference and OpenLLMetry libraries."""

import json
import subprocess

import pytest

from tests.scenarios.catalog import ROOT
from tests.support.server import clean_environment
from tests.telemetry.conftest import observed
from tests.telemetry.instrumented import API_KEY

POLICY = """
default: allow
rules: [{name: large, tools: [pay], when: args.amount > 500, effect: ask}]
tools: {pay: {redact: [api_key]}}
"""
JUDGED = ({"amount": 900, "api_key": "[redacted]"}, "Paid 900 with [redacted]", "ask")
# `@tool` names no argument that is passed by position.
UNNAMED = ({}, "[redacted]", None)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("env", "expected"), [("crewai", [JUDGED] * 3), ("frameworks", [*[JUDGED] * 7, UNNAMED])]
)
def test_wrapped_arguments_are_judged_and_redacted(sqlite_server, env, expected):
    if not (python := ROOT / ".venv/envs" / env / "bin/python").exists():
        pytest.skip(f"`make test` builds .venv/envs/{env}")
    sqlite_server.publish(POLICY)
    agent = sqlite_server.principal("agent")
    variables = clean_environment(
        OTEL_EXPORTER_OTLP_TRACES_ENDPOINT=f"{sqlite_server.url}/v1/traces",
        OTEL_EXPORTER_OTLP_TRACES_HEADERS=f"Authorization=Bearer%20{agent.key}",
        TRACELOOP_TELEMETRY="false",
        HF_HUB_OFFLINE="1",
    )
    program = [python, "-m", f"tests.telemetry.instrumented.{env}"]
    subprocess.run(program, cwd=ROOT, env=variables, check=True, timeout=150)
    calls = sorted(observed(agent, agent), key=lambda call: call["id"])
    assert [(call["arguments"], call["result"], call["observed_effect"]) for call in calls] == expected
    assert API_KEY not in json.dumps(calls)
