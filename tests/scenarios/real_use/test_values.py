"""Results and arguments that plain JSON or plain text does not hold, and other odd replies."""

import math

import pytest

from tests.scenarios.script import WORKING, refund
from tests.scenarios.worker.tools import PNG_BASE64

UNITS = 25 * 10**18 + 1


@pytest.mark.needs("image")
def test_26_an_image_stays_an_image_after_an_edit_and_a_replay(stage):
    stage.server.publish("default: ask\ntools: {screenshot: {result_budget: 50}}")
    stage.job["task"] = "image"
    stage.model.steps = [[("screenshot", {"page": "home"})]]
    [call] = stage.suspends()
    stage.admin.edit(call, {"page": "prices"})
    last_turn = stage.hold(1)
    last_turn.reached_by(worker := stage.launch("resume", lease_seconds=1))
    worker.kill()
    stage.until_run_is("ready")
    stage.finishes()
    assert stage.ledger.entries == [("screenshot", {"page": "prices"})]
    _, live, replayed = stage.model.views
    for view in (live, replayed):
        text = "\n".join(view["results"] + view["prompts"])
        assert view["images"] == 1
        assert "edited" in text
        assert PNG_BASE64[:20] not in text


@pytest.mark.needs("defaults")
def test_27_an_infinite_default_is_reviewed_and_runs(stage):
    stage.server.publish("default: ask")
    stage.job["task"] = "numbers"
    stage.model.steps = [
        [("find_offers", {"item": "desk"})],
        [("find_offers", {"item": "lamp", "max_price": "NaN"})],
    ]
    _, approved = stage.approves_all()
    assert approved[0].arguments == {"item": "desk", "max_price": "Infinity"}
    assert float(stage.ledger.entries[0][1]["max_price"]) == math.inf
    # The framework may run the second call or send it back to the model.
    assert stage.model.turns == [0, 1, 2]


@pytest.mark.needs("big_integer")
def test_27_an_integer_past_64_bits_is_exact(stage):
    stage.server.publish("default: ask")
    stage.job["task"] = "numbers"
    stage.model.steps = [[("send_tokens", {"units": UNITS})]]
    _, [call] = stage.approves_all()
    assert call.arguments == {"units": UNITS}
    assert stage.ledger.entries == [("send_tokens", {"units": str(UNITS)})]


@pytest.mark.needs("call_ids")
def test_27_two_calls_with_one_id_are_two_calls(stage):
    stage.model.new_id = lambda: "call_0"
    stage.model.steps = [[refund(100), refund(29)]]
    _, approved = stage.approves_all()
    assert sorted(call.arguments["amount"] for call in approved) == sorted(stage.ledger.refunds) == [29, 100]
    assert "refunded 29" in stage.model.read
    assert "refunded 100" in stage.model.read


@pytest.mark.needs("summary")
def test_27_the_reviewer_reads_what_the_model_said(stage):
    stage.model.steps = [[refund()]]
    [call] = stage.suspends()
    assert WORKING in call.summary


@pytest.mark.needs("mcp")
def test_27_an_mcp_error_is_a_failure(stage):
    stage.model.steps = [[refund(20)]]
    stage.ledger.errors["issue_refund"] = ["The card has expired"]
    stage.finishes("run", form="mcp")
    [call] = stage.calls()
    assert call.status == "failed"
    assert "The card has expired" in call.error
    assert "The card has expired" in stage.model.read


@pytest.mark.needs("mcp")
def test_27_an_mcp_call_whose_connection_is_lost_is_unknown(stage):
    stage.model.steps = [[refund(20)]]
    stage.mcp_answers = False
    # Some frameworks end their run when a connection breaks.
    stage.launch("run", form="mcp").ended()
    assert [call.status for call in stage.calls()] == ["unknown"]
    assert (stage.ledger.refunds, stage.model.turns) == ([20], [0])
