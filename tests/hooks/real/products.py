"""How to run each real product headless, with a scripted model, and with telemetry and updates off."""

import json
import os
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.hooks.real.isolated import isolated
from tests.hooks.real.model import scripted
from tests.hooks.test_command import HOOK

VENV = Path(__file__).parents[3] / ".venv"
PACKAGES = VENV / "products/node_modules"
PROMPT = "Tidy up."
SETTINGS = {
    "claude": ".claude/settings.json",
    "codex": ".codex/hooks.json",
    "gemini": ".gemini/settings.json",
    "copilot": ".copilot/hooks/sayso.json",
    "opencode": ".config/opencode/plugins/sayso.js",
}


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def merge(path, settings):
    write(path, json.dumps((json.loads(path.read_text()) if path.exists() else {}) | settings))


def installed(folder, pattern):
    return next(folder.glob(pattern), None) or pytest.skip("A product was left out: make envs products")


def claude(home, model):
    program = installed(VENV, "envs/claude/lib/*/site-packages/claude_agent_sdk/_bundled/claude")
    off = ("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "DISABLE_TELEMETRY", "DISABLE_AUTOUPDATER")
    variables = dict.fromkeys(off, "1") | {"ANTHROPIC_BASE_URL": model, "ANTHROPIC_API_KEY": "scripted"}
    return [
        program,
        "--model",
        "claude-sonnet-4-5",
        "--allowedTools=Bash,Read,Write",
        "-p",
        PROMPT,
    ], variables


def codex(home, model):
    config = f"""
        model = "gpt-5.5"
        model_provider = "scripted"
        check_for_update_on_startup = false
        sandbox_mode = "danger-full-access"
        analytics.enabled = false
        feedback.enabled = false
        features.plugins = false
        model_providers.scripted = {{name = "Scripted", base_url = "{model}", wire_api = "responses"}}
    """
    write(home / ".codex/config.toml", config)
    program = installed(PACKAGES, "@openai/codex-*/vendor/*/bin/codex")
    # A person would trust the hooks once, with /hooks.
    return [program, "exec", "--skip-git-repo-check", "--dangerously-bypass-hook-trust", PROMPT], {}


def gemini(home, model):
    settings = {
        "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
        "privacy": {"usageStatisticsEnabled": False},
        "telemetry": {"enabled": False},
        "security": {"auth": {"selectedType": "gemini-api-key"}, "folderTrust": {"enabled": False}},
    }
    merge(home / SETTINGS["gemini"], settings)
    variables = {"GEMINI_API_KEY": "scripted", "GOOGLE_GEMINI_BASE_URL": model, "GEMINI_CLI_NO_RELAUNCH": "1"}
    program = installed(PACKAGES, "@google/gemini-cli/bundle/gemini.js")
    return ["node", program, "--yolo", "--model", "gemini-2.5-pro", "-p", PROMPT], variables


def copilot(home, model):
    variables = {"COPILOT_OFFLINE": "true", "COPILOT_AUTO_UPDATE": "false", "COPILOT_ALLOW_ALL": "true"}
    variables |= {"COPILOT_PROVIDER_BASE_URL": model, "COPILOT_MODEL": "gpt-4.1"}
    # It unpacks 235 MB of itself there.
    variables["XDG_CACHE_HOME"] = str(VENV / "products/cache")
    return [installed(PACKAGES, "@github/copilot-*/copilot"), "-p", PROMPT], variables


def opencode(home, model):
    provider = {"npm": "@ai-sdk/openai-compatible", "options": {"baseURL": model}, "models": {"one": {}}}
    settings = {"provider": {"scripted": provider}, "model": "scripted/one", "share": "disabled"}
    folder = home / ".config/opencode"
    merge(folder / "opencode.json", settings | {"autoupdate": False, "snapshot": False})
    off = ("AUTOUPDATE", "MODELS_FETCH", "DEFAULT_PLUGINS", "LSP_DOWNLOAD")
    variables = {f"OPENCODE_DISABLE_{name}": "true" for name in off} | {"npm_config_offline": "true"}
    return [installed(PACKAGES, "opencode-*/bin/opencode"), "run", "--title", "Test", PROMPT], variables


@contextmanager
def running(name, desk, home, script, *flags):
    """Runs the product in `home / "work"` during the block, and waits for its end. Yields its model."""
    product, url = globals()[name], desk.server.url
    (work := home / "work").mkdir(exist_ok=True)
    with scripted(script) as model:
        command, variables = product(home, f"http://127.0.0.1:{model.server_port}")
        variables |= {"PATH": f"{VENV}/envs/node/bin:{os.environ['PATH']}", "HOME": str(home)}
        variables |= {"DO_NOT_TRACK": "1", "SAYSO_URL": url, "SAYSO_KEY": desk.agent.key}
        ports = [model.server_port, urlsplit(url).port]
        with isolated(
            [*command, *flags], ports, env=variables, cwd=work, stdin=subprocess.DEVNULL
        ) as process:
            model.process = process
            yield model
            assert process.wait(120) in (0, -signal.SIGKILL)


def install_hook(name, home, *flags):
    write(home / SETTINGS[name], subprocess.check_output([HOOK, name, "--settings", *flags], text=True))


def shell(name, command):
    """The model's call of the product's shell."""
    if name == "codex":
        return "exec_command", {"cmd": command}
    tool = {"claude": "Bash", "gemini": "run_shell_command"}.get(name, "bash")
    return tool, {"command": command, "description": "A step"}


def create(name, path):
    """The model's call that writes a file."""
    patch = f"apply_patch <<'END'\n*** Begin Patch\n*** Add File: {path}\n+x\n*** End Patch\nEND"
    return {
        "claude": ("Write", {"file_path": str(path), "content": "x"}),
        "codex": shell("codex", patch),
        "gemini": ("write_file", {"file_path": path.name, "content": "x"}),
        "copilot": ("create", {"path": str(path), "file_text": "x"}),
        "opencode": ("write", {"filePath": path.name, "content": "x"}),
    }[name]


def forbid_rm(name, home):
    """Gives the user a rule of their own against `rm`. Returns any flags that it takes."""
    if name == "claude":
        merge(home / SETTINGS[name], {"permissions": {"deny": ["Bash(rm *)"]}})
    elif name == "codex":
        write(home / ".codex/rules/own.rules", 'prefix_rule(pattern=["rm"], decision="forbidden")')
    elif name == "gemini":
        rule = 'toolName = "run_shell_command"\ncommandPrefix = "rm"\ndecision = "deny"\npriority = 900'
        write(home / ".gemini/policies/own.toml", f"[[rule]]\n{rule}")
    elif name == "opencode":
        merge(
            home / ".config/opencode/opencode.json", {"permission": {"bash": {"*": "allow", "rm *": "deny"}}}
        )
    return ["--deny-tool", "shell(rm)"] if name == "copilot" else []
