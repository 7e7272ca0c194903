"""Each real product, with the settings that `sayso-hook` prints and the policy that is shipped."""

import json

import pytest

from tests.hooks.real.products import SETTINGS, create, forbid_rm, install_hook, running, shell

pytestmark = pytest.mark.slow


def play(name, desk, home):
    work = home / "work"
    steps = [shell(name, command) for command in ("ls", "touch rejected", "touch asked", "rm edited")]
    script = [*steps, create(name, work / "notes.txt"), create(name, work / "key.pem")]
    with running(name, desk, home, script, *forbid_rm(name, home)) as model:
        desk.decide("reject", reason="Not that file")
        desk.decide("edit", arguments=desk.pending()["arguments"] | {"command": "touch edited"})
        desk.decide()
        # Codex's model patches through its shell, so each file is a command and then a patch.
        for _ in range(2 if name == "codex" else 0):
            desk.decide()
    assert sorted(path.name for path in work.iterdir() if path.is_file()) == ["edited", "notes.txt"]
    assert "Not that file" in model.told[1] and "holds credentials" in model.told[5]
    assert "A reviewer edited" in json.dumps(model.asked)
    calls = desk.calls()
    assert [call["deviated_at"] for call in calls] == [None] * len(calls)
    assert {call["status"] for call in calls}.isdisjoint({"running", "unknown"})
    calls = [call for call in calls if not call["arguments"].get("command", "").startswith("apply_patch")]
    assert [(call["context"]["kind"], call["rule"], call["status"]) for call in calls] == [
        ("shell", "looking-around", "succeeded"),
        ("shell", "other-commands", "rejected"),
        ("shell", "other-commands", "succeeded"),
        ("shell", "other-commands", "failed"),
        ("write", "files-in-the-checkout", "succeeded"),
        ("write", "no-secrets", "denied"),
    ]
    assert calls[4]["result"] and calls[4]["context"]["paths"] == [str(work / "notes.txt")]
    return calls


@pytest.mark.parametrize("name", SETTINGS)
def test_a_products_tools_run_only_as_decided_and_are_logged_as_they_ended(name, desk, tmp_path):
    install_hook(name, tmp_path)
    assert play(name, desk, tmp_path)[0]["framework"].startswith(name)
