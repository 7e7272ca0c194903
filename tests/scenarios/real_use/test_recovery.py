"""A model that is down, a stream that is closed, and a chat that goes on after a turn was cancelled."""

import json

import pytest

from tests.scenarios.script import SMALL_TALK, refund
from tests.scenarios.stage import RULES


def test_28_a_model_outage_after_the_refund_frees_the_run_at_once(stage):
    stage.model.steps = [[refund()]]
    [call] = stage.suspends()
    stage.admin.approve(call)
    stage.model.outage = "503 Service Unavailable"
    stage.launch("resume").error()
    assert (stage.run_status(), stage.ledger.refunds) == ("ready", [129])
    stage.model.outage = None
    stage.finishes()
    assert stage.ledger.refunds == [129]
    assert "refunded 129" in stage.model.read


def test_29_a_tool_ends_and_is_reported_when_its_stream_is_closed(stage):
    stage.job["form"] = "function" if "async" in stage.framework.unsupported else "async"
    stage.model.steps = [[refund()]]
    [call] = stage.suspends()
    stage.admin.approve(call)
    inside = stage.hold("issue_refund")
    inside.reached_by(worker := stage.launch("resume", stream=True, asynchronous=True, abandon=True))
    stage.abandon_now.set()
    worker.wait_for(stage.abandoned.is_set)
    inside.released.set()
    assert worker.outcome()["status"] == "abandoned"
    assert stage.admin.get_call(call).status == "succeeded"
    stage.finishes()
    assert stage.ledger.refunds == [129]
    assert "refunded 129" in stage.model.read


@pytest.mark.needs("store", "history")
def test_19_a_chat_goes_on_after_a_cancelled_turn_and_remembers_what_ran(stage, tmp_path):
    _, meanwhile, thanks = SMALL_TALK
    stage.job["store"] = str(tmp_path)
    stage.model.steps = [[refund(20)], [refund()]]
    stage.suspends()
    stage.launch("run", prompt=meanwhile, run_id=f"{stage.run_id}-meanwhile").ended()
    assert stage.as_agent.list_runs(status="interrupted").items == []
    stage.as_agent.cancel_run(stage.run_id)
    stage.finishes("run", prompt=thanks, run_id=f"{stage.run_id}-thanks")
    assert stage.ledger.refunds == [20]
    assert "refunded 20" in stage.model.read
    assert "did not run" in stage.model.read
    assert "waiting" not in stage.model.read


@pytest.mark.needs("store", "history", "handling")
def test_19_a_later_turn_does_not_read_an_error_that_the_policy_kept_from_the_model(stage, tmp_path):
    stage.server.publish(RULES + "tools: {issue_refund: {on_error: raise}}")
    stage.job["store"] = str(tmp_path)
    stage.model.steps = [[refund()]]
    stage.ledger.errors["issue_refund"] = ["The password hunter2 is wrong."]
    [call] = stage.suspends()
    stage.admin.approve(call)
    assert "hunter2" in stage.launch("resume").error()["message"]
    if stage.run_status() != "failed":
        stage.as_agent.cancel_run(stage.run_id)
    stage.finishes("run", prompt=SMALL_TALK[2], run_id=f"{stage.run_id}-thanks")
    assert "hunter2" not in json.dumps(stage.model.views)
