"""Holds `ScriptedSayso` against the real server: the same agent must meet the same fate in both."""

import pytest
from pydantic_ai import Agent
from pydantic_ai.models.test import TestModel

from sayso import OutcomeUnknown, SaysoError, testing
from sayso.integrations.pydantic_ai import gated
from sayso.testing import ScriptedSayso

ASK = "default: ask"
# The scripted decision, and the policy and the act that it stands for.
DECISIONS = {
    "allow": (testing.allow(), "default: allow", None),
    "deny": (testing.deny("No"), "rules: [{name: n, effect: deny, reason: 'No'}]", None),
    "approve": (testing.approve(), ASK, lambda admin, call: admin.approve(call)),
    "edit": (
        testing.edit({"amount": 5}, "Less"),
        ASK,
        lambda admin, call: admin.edit(call, {"amount": 5}, reason="Less"),
    ),
    "reject": (testing.reject("No"), ASK, lambda admin, call: admin.reject(call, reason="No")),
    "respond": (testing.respond({"a": 1}), ASK, lambda admin, call: admin.respond(call, {"a": 1})),
    "expire": (
        testing.expire(),
        "rules: [{name: n, effect: ask, expires_in: 2s}]",
        lambda admin, call: admin.get_call(call, wait=60),
    ),
    "hold": (testing.hold(), ASK, lambda admin, call: None),
}
COMPARED = {"call_id", "tool", "arguments", "original_arguments", "status", "result", "error", "framework"}


def attempt(action):
    try:
        return action()
    except SaysoError as error:
        return type(error), error.code


def story(gate, decide, body=lambda: "paid in full"):
    """Everything that an application could notice."""
    agent, made = Agent(TestModel()), []

    @agent.tool_plain
    def pay(amount: int) -> str:
        made.append(amount)
        return body()

    runner = gated(agent, client=gate)
    first = runner.run("Pay", run_id="r")
    for call in first.calls:
        decide(call)
    later = [runner.resume("r"), runner.resume("r")]
    [call] = gate.calls if isinstance(gate, ScriptedSayso) else gate.iter_calls()
    return {
        "outcomes": [(each.status, each.output, len(each.calls)) for each in (first, *later)],
        "in periods": [
            len(gate.list_calls(**{name: call.created_at}).items)
            for name in ("since", "until", "decided_since", "decided_until")
        ],
        "made": made,
        "call": call.model_dump(include=COMPARED),
        "votes": [(vote.action, vote.reason) for vote in call.votes],
        "slices": call.status == "succeeded"
        and [gate.read_result(call, offset=1, limit=4), gate.read_result(call, find="IN")],
        "again": attempt(lambda: runner.run("Pay", run_id="r")),
        "missing": attempt(lambda: runner.resume("other")),
        "cancel": attempt(lambda: runner.cancel("r").status),
        "end": (gate.get_run("r").status, gate.get_call(call).status),
    }


@pytest.mark.parametrize("name", DECISIONS)
def test_a_scripted_decision_does_what_the_real_one_does(name, sqlite_server, gate, admin):
    decision, policy, act = DECISIONS[name]
    scripted = story(ScriptedSayso({"pay": decision}), lambda call: None)
    sqlite_server.publish(policy)
    assert story(gate, lambda call: act(admin, call)) == scripted


@pytest.mark.parametrize("error", [ValueError("Broke"), OutcomeUnknown("Hung up")])
def test_a_tools_error_goes_the_same_way(error, sqlite_server, gate, admin):
    def body():
        raise error

    sqlite_server.publish("default: allow")
    scripted = ScriptedSayso({"pay": testing.allow()})
    real = story(gate, lambda call: admin.reconcile(call, "failed", reason="Lost"), body)
    assert real == story(scripted, lambda call: scripted.reconcile(call, "failed", reason="Lost"), body)


def test_a_call_beyond_the_script_fails_the_test():
    gate = ScriptedSayso({"pay": [testing.allow()]})
    pay = gate.tool(lambda: "paid", name="pay")
    with gate.run():
        assert pay() == "paid"
        with pytest.raises(AssertionError, match="call 2 of pay"):
            pay()
        with pytest.raises(AssertionError, match="no decision for drop"):
            gate.tool(lambda: None, name="drop")()
