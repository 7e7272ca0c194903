"""Follows the README's walk-through, with its own commands."""

import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from app.config import Variables, variable
from tests.support.server import Server, clean_environment
from tests.support.waiting import eventually, free_port

ROOT = Path(__file__).parents[1]


def test_a_refund_waits_through_a_crash_and_is_made_once(tmp_path):
    section = (ROOT / "README.md").read_text().split("## Try it")[1].split("\n## ")[0]
    set_up, by_api, by_slack = re.findall(r"```sh\n(.*?)```", section, re.DOTALL)
    (tmp_path / ".venv").symlink_to(sys.prefix)
    for folder in ("examples", "tests"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    (tmp_path / "variables").touch()

    def terminal(commands):
        script = f"set -ae; . ./variables\n{commands}\ndeclare -px > variables"
        variables = clean_environment(SAYSO_URL=server.url)
        ran = subprocess.run(
            ["bash", "-c", script], cwd=tmp_path, env=variables, capture_output=True, text=True
        )
        assert ran.returncode == 0, ran.stdout + ran.stderr
        return ran.stdout

    with Server(tmp_path, admin_key=None, policy=ROOT / "examples/refund/policy.yaml") as server:
        [admin_key] = re.findall(r"Admin key: (\S+)", server.log.read_text())
        assert "is suspended" in terminal(set_up.replace("the-admin-key", admin_key))
        server.kill()
        server.start()
        shown = terminal(by_api)
        assert (shown.count("is finished"), shown.count("order 4471: refunded 129")) == (2, 1)
        for event in ("submitted +refunds", "voted +ana +approve by api: The photo", "succeeded +refunds"):
            assert re.search(rf"call\.{event}", shown)

        port, cards = free_port(), tmp_path / "cards"
        command = [sys.executable, "-m", "tests.fake_slack", "--port", str(port), "--sayso", server.url]
        with cards.open("w") as output, subprocess.Popen(command, cwd=ROOT, stdout=output) as slack:
            try:
                eventually(lambda: cards.read_text().count("export") == 4, 90)
                server.settings |= dict(re.findall(r"export SAYSO_(\w+)=(\S+)", cards.read_text()))
                server.kill()
                server.start()
                shown = terminal(by_slack.replace("--user", f"--port {port} --user"))
            finally:
                slack.kill()
        assert shown.count("order 4471: refunded 129") == 2
        assert "ana" in terminal("sayso calls list --run-id by-slack --status succeeded")


def test_every_link_between_pages_leads_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#\s]*)#?([^)\s]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {path}"
            if anchor:
                titles = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
                anchors = [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]
                assert anchor in anchors, f"{page.name}: {path}#{anchor}"


def test_the_docs_name_every_setting_and_deployments_name_no_other():
    import_module("app.main")
    settings = {variable(name) for kind in Variables.__subclasses__() for name in kind.model_fields}

    def named(*patterns):
        texts = (file.read_text() for pattern in patterns for file in ROOT.glob(pattern))
        return {name for text in texts for name in re.findall(r"SAYSO_[A-Z_]+", text)}

    assert settings <= named("docs/*.md")
    assert named("deploy/*") <= settings
