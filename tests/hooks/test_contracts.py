"""What differs between products, on events written to their contracts. Only here is Cursor tested."""

import json
import os

import pytest

from sayso.hooks._descriptions import context_of
from sayso.hooks._events import Grant
from sayso.hooks._products import PRODUCTS, sender_of
from tests.hooks.test_command import ending, event, start

CURSOR = {"conversation_id": "c-1", "cursor_version": "3.1.0", "workspace_roots": ["/workspace"]}
PATCH = "*** Update File: a.py\n*** Move to: ../b.py\n@@\n-x\n+y\n*** Delete File: c\n*** End Patch"


def before(name, tool, given, cwd="/workspace"):
    product = PRODUCTS[name]
    sent = json.loads(event(next(iter(product.events)), tool, tool_input=given, cwd=cwd, turn_id="t"))
    return product.read({product.renames.get(field, field): value for field, value in sent.items()})


def described(name, tool, given, **where):
    return context_of(before(name, tool, given, **where), PRODUCTS[name].tools)


@pytest.mark.parametrize(
    ("name", "tool", "given", "expected"),
    [
        ("goose", "shell", {"command": "ls"}, {"kind": "shell", "cwd": "/workspace"}),
        ("gemini", "run_shell_command", {"command": "ls", "dir_path": "../srv"}, {"cwd": "/srv"}),
        ("opencode", "bash", {"command": "ls", "workdir": "/srv"}, {"cwd": "/srv"}),
        ("cursor", "Shell", {"command": "ls", "working_directory": "/srv"}, {"cwd": "/srv"}),
        ("claude", "Bash", {"command": ["ls"]}, {"kind": "other"}),
        ("claude", "Read", {"file_path": "src/../.env"}, {"kind": "read", "paths": ["/workspace/.env"]}),
        ("copilot", "view", '{"path": "a"}', {"argument": "path", "paths": ["/workspace/a"]}),
        ("codex", "apply_patch", {"command": PATCH}, {"paths": ["/workspace/a.py", "/b.py", "/workspace/c"]}),
        ("copilot", "apply_patch", PATCH, {"kind": "write", "argument": "input"}),
        ("opencode", "apply_patch", {"patchText": "no file"}, {"kind": "other"}),
        ("opencode", "grep", {"pattern": "x"}, {"kind": "search", "paths": ["/workspace"]}),
        ("copilot", "grep", {"paths": ["a", "/b"]}, {"paths": ["/workspace/a", "/b"]}),
        (
            "claude",
            "WebFetch",
            {"url": "https://a.example"},
            {"kind": "fetch", "urls": ["https://a.example"]},
        ),
        (
            "gemini",
            "web_fetch",
            {"prompt": "Read HTTP://a.example x://b"},
            {"urls": ["HTTP://a.example", "x://b"]},
        ),
        ("gemini", "web_fetch", {"prompt": "Read a.example"}, {"kind": "other"}),
    ],
)
def test_calls_are_described_in_the_same_terms(name, tool, given, expected):
    context = described(name, tool, given)
    assert {key: context[key] for key in expected} == expected


def test_a_path_is_listed_with_the_place_to_which_its_link_leads(tmp_path):
    (tmp_path / "link").symlink_to("/srv/data")
    paths = described("claude", "Write", {"file_path": "link/../x"}, cwd=str(tmp_path))["paths"]
    assert paths == [str(tmp_path / "x"), "/srv/x"]
    assert described("copilot", "view", {"path": "~/x"})["paths"][0] == os.path.expanduser("~/x")


def test_an_edit_that_a_product_could_not_carry_out_is_not_offered_or_blocks():
    assert "edit" not in PRODUCTS["copilot"].actions(before("copilot", "apply_patch", PATCH))
    asked = before("gemini", "run_shell_command", {"command": "ls", "dir_path": "/"})
    with pytest.raises(ValueError, match="cannot remove dir_path"):
        PRODUCTS["gemini"].grant(asked, Grant({"arguments": {"command": "ls"}}, "Edited."))


def test_an_approved_plan_gets_its_input_back_and_a_question_is_left_to_the_user():
    approved = Grant({"arguments": {"plan": "Tidy up."}, "requirements": [{}]})
    plan, question = (
        PRODUCTS["claude"].grant(before("claude", tool, {}), approved)["hookSpecificOutput"]
        for tool in ("ExitPlanMode", "AskUserQuestion")
    )
    assert plan["updatedInput"] == {"plan": "Tidy up."} and "updatedInput" not in question


@pytest.mark.parametrize(
    ("tool", "error", "status"),
    [
        ("mcp__bank__refund", "MCP error -32000: Connection closed", "unknown"),
        ("mcp__bank__refund", "The card has expired", "failed"),
        ("Bash", "Exit code 1\ncurl: connection reset", "failed"),
    ],
)
def test_only_a_lost_connection_makes_a_failure_unknown(tool, error, status):
    claude = PRODUCTS["claude"]
    assert (
        claude.outcome(claude.read(json.loads(event("PostToolUseFailure", tool, error=error)))).status
        == status
    )


def test_copilot_and_cursor_are_known_when_they_run_claude_s_hooks():
    copilot = json.loads(event(timestamp="2026-01-01T00:00:00Z"))
    assert sender_of(copilot, "claude").framework == "claude_code"
    del copilot["tool_use_id"]
    sender = sender_of(copilot, "claude")
    assert (sender.framework, sender.read(copilot).stage) == ("copilot_cli", "before")
    assert sender_of(CURSOR, "claude").framework == "cursor"


def test_cursor_is_answered_in_its_own_terms(desk):
    def hook(name, use, tool="Read", **fields):
        sent = {
            "hook_event_name": name,
            "tool_name": tool,
            "tool_input": {"file_path": "a"},
            "tool_use_id": use,
        }
        return start(desk, json.dumps(CURSOR | sent | fields), "cursor", "--skip", "MCP:*")

    def answer(process):
        status, printed, complaint = ending(process)
        assert (status, complaint) == (0, "")
        return json.loads(printed or "{}")

    for use, tool in (("skipped", "MCP:refund"), ("denied", "Read"), ("slow", "Read")):
        assert answer(hook("preToolUse", use, tool)) == {"permission": "allow"}
    for use, kind in (("denied", "permission_denied"), ("slow", "timeout")):
        answer(hook("postToolUseFailure", use, failure_type=kind, error_message="No."))
    waiting, edited = hook("preToolUse", "edited", "Write"), {"file_path": "b"}
    desk.decide("edit", arguments=edited)
    assert answer(waiting) == {"permission": "allow", "updated_input": edited}
    told = answer(hook("postToolUse", "edited", "Write", tool_input=edited, tool_output="{}"))
    assert "A reviewer edited" in told["additional_context"]
    refused = answer(hook("preToolUse", "refused", "drop_orders"))
    assert refused["permission"] == "deny" and "Ask the data team" in refused["agent_message"]
    assert desk.statuses() == ["failed", "unknown", "succeeded", "denied"]
    assert desk.calls()[0]["context"]["paths"] == ["/workspace/a"]
    [settings] = answer(start(desk, "", "cursor", "--settings"))["hooks"]["preToolUse"]
    assert settings["failClosed"] and settings["timeout"] > 3600
