import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.client.relay import Relay
from tests.support.steps import act, decide, ok

PYTHON = Path(__file__).parents[2] / ".venv/envs/claude/bin/python"
LOOK = {"tool": "get_order", "input": {"order_id": "4471"}}
REFUND = {"tool": "issue_refund", "input": {"order_id": "4471", "amount": 129}}
EMAIL = {"tool": "send_email", "input": {"to": "sam@example.com"}}


@pytest.fixture(scope="module")
def worker():
    if not PYTHON.exists():
        pytest.skip("The Claude Agent SDK was left out: make envs")
    command = [PYTHON, Path(__file__).with_name("claude_stand_in.py")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        yield process
        process.kill()


@pytest.fixture
def play(worker, desk):
    def play(*calls, **job):
        job = {"url": desk.server.url, "key": desk.agent.key, "calls": calls, **job}
        print(json.dumps(job), file=worker.stdin, flush=True)
        return json.loads(worker.stdout.readline())

    return play


def test_a_run_stops_for_its_approvals_and_resumes_its_session_with_each_verdict(desk, play):
    first = play(LOOK, REFUND, EMAIL)
    assert (first["status"], first["stopped"], first["ran"]) == ("suspended", True, [list(LOOK.values())])
    assert (first["on_failure"], first["own_hook"], first["env"]) == ("block", 3, {"SAYSO_KEY": ""})
    assert play(REFUND, resume=True)["ran"] == []

    refund, email = desk.calls(status="pending")
    half = REFUND["input"] | {"amount": 50}
    ok(decide(desk.server.admin, refund, "edit", arguments=half))
    ok(decide(desk.server.admin, email, "reject", reason="Phone instead"))
    second = play(REFUND, EMAIL, resume=True)
    assert (second["resume"], second["ran"]) == ("s-1", [["issue_refund", half]])
    assert 'issue_refund {"order_id":"4471","amount":129}' in second["prompt"]
    assert "Phone instead" in second["told"][0]
    again = play(REFUND, resume=True)
    assert (again["status"], again["output"], again["ran"]) == ("finished", "Done", [])
    assert [(call["status"], call["result"]) for call in desk.calls()] == [
        ("succeeded", "ok"),
        ("succeeded", "ok"),
        ("rejected", None),
    ]
    assert {each["thread_id"] for each in (first, second, again, *desk.calls())} == {"s-1"}


def test_a_turn_without_calls_is_in_its_sessions_thread(play):
    assert play()["thread_id"] == "s-1"


def test_an_approval_does_not_cover_other_arguments_or_a_second_try(desk, play):
    play(REFUND)
    desk.decide()
    more = REFUND | {"input": REFUND["input"] | {"amount": 130}}
    resumed = play(more, REFUND, REFUND, resume=True)
    assert (resumed["status"], resumed["ran"]) == ("suspended", [list(REFUND.values())])
    assert desk.statuses() == ["succeeded", "pending", "pending"]


def test_a_tool_that_fails_is_refused_or_is_never_heard_of_is_logged_as_such(desk, play):
    play(*(LOOK | {"then": then} for then in ("fails", "refused", "vanishes")))
    failed, refused, vanished = desk.calls()
    assert (failed["status"], failed["error"]) == ("failed", "503")
    assert (refused["status"], vanished["status"]) == ("failed", "unknown")
    assert "own permissions" in refused["error"]


def test_a_lost_connection_suspends_the_run_until_a_person_settles_the_call(desk, play):
    first = play(LOOK | {"then": "fails", "error": "Connection closed"})
    [call] = desk.calls()
    assert (first["status"], call["status"]) == ("suspended", "unknown")
    ok(act(desk.server.admin, call, "reconcile", status="succeeded", reason="Seen", result="Delivered"))
    second = play(LOOK, resume=True)
    assert (second["status"], second["ran"]) == ("finished", []) and "Delivered" in second["told"][0]


def test_what_another_hook_made_of_the_input_is_recorded(desk, play):
    play(LOOK, LOOK | {"rewritten": {"order_id": "1"}})
    assert [call["ran_with"] for call in desk.calls()] == [None, {"order_id": "1"}]


def test_a_sub_agent_s_call_waits_in_place(desk, play):
    with ThreadPoolExecutor() as threads:
        playing = threads.submit(play, REFUND | {"from": {"agent_id": "a-1", "agent_type": "clerk"}})
        assert desk.decide()["context"]["subagent"] == "clerk"
        assert (playing.result()["status"], len(playing.result()["ran"])) == ("finished", 1)


def test_nothing_runs_and_the_runner_raises_when_sayso_fails_at_the_gate(desk, play):
    relay = Relay(desk.server.url)
    relay.handle = lambda request: (200, {}) if request.path == "/v1/calls" else relay.forward(request)
    seen = play(LOOK, url=relay.url)
    relay.close()
    assert (seen["error"], seen["ran"], seen["stopped"]) == ("BadReply", [], True)
