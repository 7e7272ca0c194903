"""What the log says when a tool ran with other input, did not run, or was never heard of again."""

import json
import subprocess

from sayso._encoding import hash_of
from tests.client.relay import Relay
from tests.hooks.test_command import COMMAND, HOOK, ending, event, output, start
from tests.support.steps import CLAIM, ok, submit
from tests.support.waiting import eventually

OTHER = {"command": "rm -r /"}


def fire(desk, name="PreToolUse", **fields):
    return output(start(desk, event(name, "Read", **fields)))


def test_other_input_than_was_approved_is_recorded_even_if_it_is_too_large_to_keep(desk):
    inputs = {"same": {"limit": 2.0}, "other": OTHER, "large": {"command": "x" * 1_100_000}}
    for use, ran in inputs.items():
        fire(desk, tool_use_id=use, tool_input={"limit": 2})
        fire(desk, "PostToolUse", tool_use_id=use, tool_input=ran, tool_response="ok")
    assert [(call["result"], call["ran_with"]) for call in desk.calls()] == [
        ("ok", None),
        ("ok", OTHER),
        ("ok", {"sayso_not_stored": "too large", "preview": ""}),
    ]


def test_a_server_that_cannot_record_other_input_is_told_that_the_outcome_is_unknown(desk):
    relay, refusal = Relay(desk.server.url), (422, {"detail": "ran_with: unknown field"})
    relay.handle = lambda request: refusal if b"ran_with" in request.body else relay.forward(request)
    fire(desk)
    output(start(desk, event("PostToolUse", "Read", tool_input=OTHER), SAYSO_URL=relay.url))
    relay.close()
    [call] = desk.calls()
    assert call["status"] == "unknown" and "other arguments" in call["error"]


def test_without_ids_calls_are_told_apart_by_their_input(desk):
    def gemini(name, given, **fields):
        sent = {"hook_event_name": name, "session_id": "g", "tool_name": "Read", "tool_input": given}
        assert ending(start(desk, json.dumps(sent | fields), "gemini")) == (0, "", "")

    for n in (1, 2, 2, 3):
        gemini("BeforeTool", {"n": n})
    for n in (2, 1, 2, 4):
        gemini("AfterTool", {"n": n}, tool_response={"llmContent": f"read {n}"})
    assert [(call["result"], call["ran_with"]) for call in desk.calls()] == [
        *[(f"read {n}", None) for n in (1, 2, 2)],
        ("read 4", {"n": 4}),
    ]


def test_a_tool_is_logged_as_not_run_only_on_the_product_s_word(desk):
    for use in ("classified", "ruled-out", "missed", "running"):
        fire(desk, tool_use_id=use)
    fire(desk, "PermissionDenied", tool_use_id="classified", reason="Too risky")
    told = {"ruled-out": "Permission to use Read has been denied.", "missed": "The file's text"}
    fire(
        desk,
        "PostToolBatch",
        tool_calls=[{"tool_use_id": use, "tool_response": text} for use, text in told.items()],
    )
    fire(desk, "SessionEnd", session_id="another")
    assert desk.statuses() == ["failed", "failed", "unknown", "running"]
    assert desk.calls()[0]["error"] == "Claude Code did not run the tool: Too risky"
    fire(desk, "SessionEnd")
    assert desk.calls()[3]["error"] == "Claude Code ended without saying how the tool did."
    fire(desk, "PostToolUse", tool_use_id="running")
    assert desk.statuses()[3] == "succeeded"


def test_a_call_is_cancelled_when_nobody_is_left_to_read_the_answer(desk):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    shell = subprocess.Popen(f"{HOOK} claude || exit 2", shell=True, env=desk.environment, **pipes)
    with shell.stdin:
        shell.stdin.write(event(agent_id="a-1", agent_type="Explore", permission_mode="plan").encode())
    context = desk.pending()["context"]
    assert (context["subagent"], context["permission_mode"]) == ("Explore", "plan")
    shell.stdout.close()
    eventually(lambda: desk.statuses() == ["cancelled"])
    assert shell.wait(30) == 2


def test_a_claim_that_0_1_0_left_is_reported(desk, tmp_path):
    call = ok(submit(desk.agent, tool="Read", arguments=COMMAND, claim_token=CLAIM))
    (folder := tmp_path / "state/sayso/claims").mkdir(parents=True)
    kept = {"version": 1, "token": CLAIM, "admission": {"call": call | {"arguments": {}}, "granted": True}}
    (folder / hash_of(["5f1c", "Read", "toolu_01"])).write_text(json.dumps(kept))
    fire(desk, "PostToolUse")
    assert [(call["status"], call["ran_with"]) for call in desk.calls()] == [("succeeded", None)]
