"""A run that a release suspended is resumed by today's client, in a new process."""

import json

import pytest

from tests.scenarios.catalog import discover
from tests.scenarios.script import DONE, GET_ORDER
from tests.stored import runs
from tests.stored.deployment import BUSY, acting_as, label
from tests.stored.history import vote
from tests.support.steps import ok

FRAMEWORKS = {framework.file.stem: framework for framework in discover()}
RUNS = [
    pytest.param(FRAMEWORKS[name], busy, id=f"{name}-{label(busy)}")
    for busy in BUSY
    for name in json.loads((busy / "outside.json").read_bytes())["frameworks"]
]


def calls_of(agent):
    return ok(agent.get("/v1/calls?order=oldest"))["items"]


@pytest.mark.parametrize(("launcher", "busy"), RUNS, indirect=["launcher"])
def test_a_run_goes_on_from_where_it_stopped(launcher, upgraded):
    server = upgraded.server
    agent = acting_as(server, launcher.framework.file.stem)
    look_up, refund = calls_of(agent)
    vote(server.admin, refund)
    with runs.stage_for(server, launcher, agent) as stage:
        assert DONE in stage.finishes()["output"]
    # The look-up after the refund is a new one. The model had the first from the saved run.
    assert stage.ledger.entries == [("issue_refund", refund["arguments"]), GET_ORDER]
    assert stage.model.turns == [2, 3, 4]
    preview, refunded, rest, _ = stage.model.views[-1]["results"]
    assert "-" * 100 in preview
    assert "refunded 129" in refunded
    assert "THE-END" in rest
    calls = calls_of(agent)
    assert look_up in calls
    assert [call["status"] for call in calls] == ["succeeded"] * 3


def test_a_claude_session_goes_on_from_where_it_stopped(upgraded):
    if not runs.CLAUDE.exists():
        pytest.skip("The Claude Agent SDK was left out: make envs")
    agent = acting_as(upgraded.server, runs.CLAUDE_AGENT)
    look_up, refund = calls_of(agent)
    vote(upgraded.server.admin, refund)
    seen = runs.play_claude(upgraded.server, agent, runs.CLAUDE_REFUND, resume=True)
    assert (seen["status"], seen["resume"]) == ("finished", "s-1")
    assert seen["ran"] == [["issue_refund", refund["arguments"]]]
    assert [(call["id"], call["status"]) for call in calls_of(agent)] == [
        (look_up["id"], "succeeded"),
        (refund["id"], "succeeded"),
    ]
