"""Which spans are taken for calls that went through the gate."""

import uuid

import pytest

from tests.telemetry.conftest import send, tool_span
from tests.webhooks.conftest import submit

TRACE, OTHER_TRACE, SPAN = uuid.uuid4().bytes, uuid.uuid4().bytes, uuid.uuid4().bytes[:8]
TRACED = {"traceparent": f"00-{TRACE.hex()}-{SPAN.hex()}-01"}
UNIQUE = "toolu_01A09q90qw90lq9"
DAYS_LATER = -3 * 24 * 3600

# What the submit had, what the span has, and whether they are one call.
CASES = {
    "same id": ({"tool_call_id": UNIQUE}, {"id": UNIQUE}, True),
    "same id, resumed": ({"tool_call_id": UNIQUE}, {"id": UNIQUE, "seconds_ago": DAYS_LATER}, True),
    "another id": ({"tool_call_id": UNIQUE}, {"id": UNIQUE + "2"}, False),
    "another tool": ({"tool_call_id": UNIQUE, "tool": "other"}, {"id": UNIQUE}, False),
    "short id": ({"tool_call_id": "call_0"}, {"id": "call_0"}, True),
    "short id, later": ({"tool_call_id": "call_0"}, {"id": "call_0", "seconds_ago": -200}, False),
    "short id, other trace": ({"tool_call_id": "call_0", "headers": TRACED}, {"id": "call_0"}, False),
    "no id": ({}, {"id": UNIQUE}, True),
    "no id, earlier": ({}, {"seconds_ago": 200}, False),
    "no id, other trace": ({"headers": TRACED}, {"trace_id": OTHER_TRACE}, False),
    "submitted in the span": (
        {"headers": TRACED},
        {"trace_id": TRACE, "span_id": SPAN, "seconds_ago": 60},
        True,
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_a_call_through_the_gate_is_not_doubled_and_hides_no_other(agent, case):
    submitted, spanned, same = CASES[case]
    submit(agent, **submitted)
    assert len(send(agent, tool_span("issue_refund", **spanned))) == (0 if same else 1)


def test_neither_another_agents_call_nor_an_observed_one_hides_a_span(server, agent):
    submit(server.principal("agent"), tool_call_id=UNIQUE)
    send(agent, tool_span("issue_refund", id=UNIQUE))
    assert len(send(agent, tool_span("issue_refund", id=UNIQUE))) == 2


def test_a_mixed_batch_keeps_only_what_bypassed(agent):
    submit(agent, tool_call_id=UNIQUE)
    submit(agent, tool_call_id="call_0", tool="notify")
    pairs = [("issue_refund", UNIQUE), ("issue_refund", None), ("notify", "call_0"), ("notify", "call_1")]
    spans = [tool_span(tool, id=id, seconds_ago=0 if id else 60) for tool, id in pairs]
    assert [(call["tool"], call["tool_call_id"]) for call in send(agent, *spans)] == [pairs[1], pairs[3]]
