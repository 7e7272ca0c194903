"""`sayso-hook`, run as its printed settings say, on events that follow the products' contracts."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.client.relay import Loopback
from tests.support.steps import decide, refusal

HOOK = str(Path(sys.executable).with_name("sayso-hook"))
COMMAND = {"command": "rm -r build"}


def event(name="PreToolUse", tool="Bash", **fields):
    common = {"session_id": "5f1c", "transcript_path": "/t", "cwd": "/workspace", "tool_use_id": "toolu_01"}
    return json.dumps({"hook_event_name": name, "tool_name": tool, "tool_input": COMMAND, **common, **fields})


def start(desk, text, *arguments, **variables):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    process = subprocess.Popen(
        [HOOK, *(arguments or ["claude"])], env=desk.environment | variables, text=True, **pipes
    )
    process.stdin.write(text)
    process.stdin.close()
    return process


def run_after(desk, code, sent, *flags):
    """Runs `code`, which calls the hook's `main`."""
    program = f"import sys; from sayso.hooks.command import main; {code}"
    command = [sys.executable, "-c", program, "claude", *flags]
    return subprocess.run(
        command, input=sent, env=desk.environment, capture_output=True, text=True, timeout=50
    )


def ending(process):
    return process.wait(90), process.stdout.read(), process.stderr.read()


def output(process):
    status, printed, complaint = ending(process)
    assert (status, complaint) == (0, "")
    return json.loads(printed)["hookSpecificOutput"] if printed else None


def test_an_allowed_call_leaves_claude_s_own_permissions_alone_and_its_outcome_is_logged(desk, tmp_path):
    outcomes = {
        "a": ("PostToolUse", {"tool_response": {"text": "\0 héllo"}}),
        "b": ("PostToolUseFailure", {"error": "No such file"}),
        "c": ("PostToolUseFailure", {"error": "Stopped", "is_interrupt": True}),
    }
    before = [start(desk, event(tool="Read", tool_use_id=use)) for use in outcomes]
    assert list(map(output, before)) == [None] * 3
    assert all("rm -r" not in path.read_text() for path in (tmp_path / "state/sayso/claims").iterdir())
    after = [
        start(desk, event(name, "Read", tool_use_id=use, **said)) for use, (name, said) in outcomes.items()
    ]
    assert list(map(output, after)) == [None] * 3
    assert {
        call["tool_call_id"]: (call["status"], call["result"], call["error"]) for call in desk.calls()
    } == {
        "a": ("succeeded", {"text": "\0 héllo"}, None),
        "b": ("failed", None, "No such file"),
        "c": ("unknown", None, "Stopped"),
    }
    assert {(call["run_id"], call["framework"]) for call in desk.calls()} == {("claude-5f1c", "claude_code")}
    assert not list((tmp_path / "state/sayso/claims").iterdir())


def test_an_edit_reaches_the_tool_and_the_same_event_again_needs_its_own_approval(desk):
    hook = start(desk, event())
    desk.decide("edit", arguments={"command": "rm -r build/cache"})
    granted = output(hook)
    assert (granted["permissionDecision"], granted["updatedInput"]) == (
        "allow",
        {"command": "rm -r build/cache"},
    )
    assert "edited" in granted["additionalContext"]

    hook = start(desk, event())
    desk.decide("reject", reason="Once is enough")
    refused = output(hook)
    assert refused["permissionDecision"] == "deny" and "Once is enough" in refused["permissionDecisionReason"]


def test_a_call_ends_with_its_hook_so_that_nobody_approves_what_will_not_run(desk):
    hook = start(desk, event())
    desk.pending()
    hook.terminate()
    assert ending(hook)[0] == 2
    assert "expired" in output(start(desk, event(), "claude", "--hold", "1"))["permissionDecisionReason"]
    assert desk.statuses() == ["cancelled", "expired"]


def test_goose_is_offered_no_edit(desk):
    sent = {"event": "PreToolUse", "session_id": "20261225_1", "tool_call_id": "call_0", "tool_name": "shell"}
    hook = start(desk, json.dumps(sent | {"tool_input": COMMAND}), "goose", "--hold", "90")
    edit = decide(desk.server.admin, desk.pending(), "edit", arguments={"command": "ls"})
    assert refusal(edit) == (422, "action_unavailable")
    desk.decide("respond", response="Leave it")
    answer = json.loads(ending(hook)[1])
    assert answer["decision"] == "block" and "Leave it" in answer["reason"]


def test_every_failure_of_its_own_blocks_and_names_the_cause(desk, tmp_path):
    odd = Loopback(lambda _: (200, {"granted": True}))
    down = Loopback(lambda _: None)
    read = event(tool="Read")
    hooks = {
        "timed out": start(desk, read, "claude", "--hold", "1", SAYSO_URL=down.url),
        "not JSON": start(desk, ""),
        "tool_input": start(desk, event(tool_input="ls")),
        "hook_event_name": start(desk, event("preToolUse")),
        "not from goose": start(desk, read, "goose"),
        "SAYSO_KEY": start(desk, read, SAYSO_KEY=""),
        "is not a": start(desk, read, SAYSO_URL=odd.url),
        "Not a directory": start(desk, read, XDG_STATE_HOME=str(desk.ledger)),
        "--hold": start(desk, "", "claude", "--hold", "0"),
    }
    for cause, hook in hooks.items():
        status, printed, complaint = ending(hook)
        assert (status, printed) == (2, "") and cause in complaint and "Traceback" not in complaint
    odd.close()
    down.close()
    assert desk.calls() == []


@pytest.mark.parametrize(("product", "closing"), [("claude", "onFailure"), ("goose", "on_failure")])
def test_the_printed_settings_block_even_if_the_command_is_gone(desk, product, closing):
    settings = json.loads(ending(start(desk, "", product, "--settings", "--hold", "90"))[1])["hooks"]
    assert list(settings)[:3] == ["PreToolUse", "PostToolUse", "PostToolUseFailure"]
    [hook] = settings["PreToolUse"][0]["hooks"]
    assert hook[closing] == "block" and hook["timeout"] > 90
    gone = hook["command"].replace(HOOK, f"{HOOK}-uninstalled")
    assert subprocess.run(gone, shell=True, capture_output=True).returncode == 2


def test_a_paused_tool_is_blocked_when_the_hook_can_hold_it_no_longer(desk):
    admin = desk.server.admin
    pause = admin.post("/v1/pauses", json={"reason": "An incident.", "agents": [desk.agent.name]}).json()
    # The gate is loaded first, or that could take the whole of the hold.
    ended = run_after(desk, "import sayso.hooks._gating; sys.exit(main())", event(tool="Read"), "--hold", "1")
    status, printed, complaint = ended.returncode, ended.stdout, ended.stderr
    admin.delete(f"/v1/pauses/{pause['id']}").raise_for_status()
    answer = json.loads(printed)["hookSpecificOutput"]
    assert (status, answer["permissionDecision"], "An incident." in complaint) == (0, "deny", True)
    assert "An admin had paused it" in answer["permissionDecisionReason"]
