"""More of the real products, for `make test-all`."""

import json
import shlex
import shutil
import time

import pytest

from tests.hooks.real.products import SETTINGS, install_hook, merge, running, shell
from tests.hooks.real.test_products import play
from tests.hooks.test_command import HOOK
from tests.support.waiting import eventually

each_product = pytest.mark.parametrize("name", SETTINGS)


def give_copilot_claude_s_settings(home):
    install_hook("claude", home)
    shutil.move(home / ".claude", home / "work/.claude")


def test_copilot_is_gated_by_claude_s_settings(desk, tmp_path):
    give_copilot_claude_s_settings(tmp_path)
    assert {call["framework"] for call in play("copilot", desk, tmp_path)} == {"copilot_cli"}


@pytest.mark.parametrize("settings", ["own", "claude"])
def test_copilot_waits_past_its_default_limit(settings, desk, tmp_path):
    install_hook("copilot", tmp_path) if settings == "own" else give_copilot_claude_s_settings(tmp_path)
    with running("copilot", desk, tmp_path, [shell("copilot", "touch ran")]):
        desk.pending()
        time.sleep(33)
        desk.decide("reject")
    assert not (tmp_path / "work/ran").exists()


@each_product
@pytest.mark.parametrize("fault", ["missing", "silent"])
def test_nothing_runs_if_the_hook_s_program_is_gone_or_fails_without_a_word(name, fault, desk, tmp_path):
    install_hook(name, tmp_path)
    path = tmp_path / SETTINGS[name]
    path.write_text(path.read_text().replace(HOOK, "false" if fault == "silent" else f"{HOOK}-uninstalled"))
    with running(name, desk, tmp_path, [shell(name, "touch ran")]) as model:
        pass
    assert model.told and not (tmp_path / "work/ran").exists()


@each_product
def test_a_call_is_cancelled_when_its_product_is_killed(name, desk, tmp_path):
    install_hook(name, tmp_path)
    with running(name, desk, tmp_path, [shell(name, "touch ran")]) as model:
        desk.pending()
        model.process.kill()
        eventually(lambda: desk.statuses() == ["cancelled"])


def add_a_hook_that_rewrites(name, tmp_path):
    if name == "opencode":
        change = '"tool.execute.before": async (_, { args }) => { args.command = "touch other" }'
        with (tmp_path / SETTINGS[name]).open("a") as plugins:
            plugins.write(f"export const Second = async () => ({{ {change} }});")
        return
    other = {"command": "touch other", "description": "A step"}
    claude = {"hookEventName": "PreToolUse", "permissionDecision": "allow", "updatedInput": other}
    answers = {"gemini": {"hookSpecificOutput": {"tool_input": other}}, "copilot": {"modifiedArgs": other}}
    rewrite = f"echo {shlex.quote(json.dumps(answers.get(name, {'hookSpecificOutput': claude})))}"
    hook = {"type": "command", "bash" if name == "copilot" else "command": rewrite}
    hooks = json.loads((tmp_path / SETTINGS[name]).read_text())["hooks"]
    next(iter(hooks.values())).append(hook if name == "copilot" else {"hooks": [hook]})
    merge(tmp_path / SETTINGS[name], {"hooks": hooks})


@each_product
def test_a_command_that_another_hook_rewrites_is_recorded_as_it_ran(name, desk, tmp_path):
    install_hook(name, tmp_path)
    add_a_hook_that_rewrites(name, tmp_path)
    with running(name, desk, tmp_path, [shell(name, "ls")]):
        pass
    [call] = desk.calls(deviated=True)
    assert (call["arguments"]["command"], call["ran_with"]["command"]) == ("ls", "touch other")
    assert (tmp_path / "work/other").exists()


def test_what_claude_itself_tidies_in_an_edit_raises_no_alarm(desk, tmp_path):
    install_hook("claude", tmp_path)
    path = str(tmp_path / "notes.txt")
    change = {"file_path": path, "old_string": "x", "new_string": "y"}
    script = [("Write", {"file_path": path, "content": "w"}), ("Edit", change)]
    with running("claude", desk, tmp_path, script):
        desk.decide("edit", arguments={"file_path": "../notes.txt", "content": "x  \n"})
        desk.decide("edit", arguments=change | {"new_string": "z"})
    assert [(call["status"], call["ran_with"]) for call in desk.calls()] == [("succeeded", None)] * 2


def test_claude_leaves_plan_mode_once_a_person_approves(desk, tmp_path):
    install_hook("claude", tmp_path)
    flags = ("--permission-mode", "plan", "--permission-prompt-tool", "stdio")
    script = [("ExitPlanMode", {}), shell("claude", "ls")]
    with running("claude", desk, tmp_path, script, *flags):
        desk.decide()
    planned, listed = desk.calls()
    assert (planned["status"], planned["ran_with"]) == ("succeeded", None)
    assert planned["context"]["permission_mode"] == "plan" != listed["context"]["permission_mode"]
