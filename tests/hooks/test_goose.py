"""The real Goose, with its shell behind `sayso-hook` and a shop behind `sayso-mcp`."""

import subprocess

from tests.hooks.test_command import HOOK
from tests.mcp_gateway.goose import gateway_extension, goose
from tests.mcp_gateway.parts import shop_command


def install_hook(home, *flags):
    hooks = home / ".agents/plugins/sayso/hooks/hooks.json"
    hooks.parent.mkdir(parents=True)
    hooks.write_bytes(subprocess.check_output([HOOK, "goose", "--settings", *flags]))
    return hooks


def test_goose_s_shell_and_its_extension_s_tools_each_run_only_as_decided(desk, tmp_path):
    install_hook(tmp_path, "--skip", "sayso-mcp__*")
    script = [
        ("shell", {"command": "touch rejected"}),
        ("shell", {"command": "touch approved"}),
        ("shell", {"command": "exit 3"}),
        ("issue_refund", desk.refund),
    ]
    shop = gateway_extension("--", *shop_command(desk.ledger, "old_shop"))
    with goose(desk, tmp_path, script, "--with-builtin", "developer", *shop) as told:
        desk.decide("reject", reason="Not that file")
        desk.decide()
        desk.decide()
        desk.decide("edit", arguments=desk.refund | {"amount": 50})
    assert [(tmp_path / name).exists() for name in ("rejected", "approved")] == [False, True]
    assert desk.amounts() == [50]
    assert "Not that file" in told[0] and "edited" in told[3]
    assert [
        (call["tool"], call["status"], call["tool_call_id"]) for call in desk.calls(framework="goose")
    ] == [
        ("shell", "rejected", "call_0"),
        ("shell", "succeeded", "call_1"),
        ("shell", "failed", "call_2"),
        ("issue_refund", "succeeded", "call_3"),
    ]


def test_goose_runs_nothing_once_the_hook_s_program_is_gone(desk, tmp_path):
    hooks = install_hook(tmp_path)
    hooks.write_text(hooks.read_text().replace(HOOK, f"{HOOK}-uninstalled"))
    with goose(desk, tmp_path, [("shell", {"command": "touch ran"})], "--with-builtin", "developer") as told:
        pass
    assert "denied" in told[0] and not (tmp_path / "ran").exists()
