"""The fake is as strict as the other tests rely on it to be, and works by itself in a terminal."""

import re
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.fake_slack.reading import live
from tests.fake_slack.server import BOT_TOKEN, FakeSlack
from tests.fake_slack.workspace import CHANNEL
from tests.support.server import Server
from tests.support.waiting import eventually, free_port

ROOT = Path(__file__).parents[2]


def section(text, **more):
    return {"type": "section", "text": {"type": "mrkdwn", "text": text, **more}}


def post(slack, **message):
    url, headers = (
        f"{slack.settings()['slack_api_url']}chat.postMessage",
        {"Authorization": f"Bearer {BOT_TOKEN}"},
    )
    return httpx.post(url, json={"channel": CHANNEL, **message}, headers=headers, verify=False)


@pytest.mark.parametrize(
    ("message", "error"),
    [
        ({"blocks": [section("x" * 3000)]}, None),
        ({"blocks": [section("😀" * 1501)]}, "invalid_blocks"),
        ({"blocks": [section("")]}, "invalid_blocks"),
        ({"blocks": [section("x", emoji=False)]}, "invalid_blocks"),
        ({"blocks": [section("x")] * 51}, "invalid_blocks"),
        ({"blocks": [section("x") | {"block_id": "same"}] * 2}, "invalid_blocks"),
        ({"blocks": [section("x" * 3000)] * 4}, "msg_blocks_too_long"),
        ({"text": "x", "colour": "red"}, "invalid_arguments"),
        ({}, "no_text"),
    ],
)
def test_it_refuses_what_slack_refuses(message, error):
    with FakeSlack() as slack:
        assert post(slack, **message).json().get("error") == error


def test_it_limits_a_burst_in_one_channel():
    with FakeSlack() as slack:
        limited = eventually(lambda: post(slack, text="x").headers.get("Retry-After"))
    assert int(limited) >= 1


def test_it_sees_what_slack_would_make_live():
    assert live({"blocks": [section("<!channel> @here &lt;!here&gt;")]}) == ["!channel", "@here"]
    assert live({"blocks": [section("<https://x|y> @here", verbatim=True)]}) == ["https://x"]


def test_a_newcomer_can_decide_calls_from_a_terminal(tmp_path):
    port, printed = str(free_port()), tmp_path / "printed"
    server = Server(tmp_path)
    fake = [sys.executable, "-m", "tests.fake_slack", "--port", port]

    def click(*arguments):
        return subprocess.run(
            [*fake, "click", *arguments], cwd=ROOT, capture_output=True, text=True, timeout=90
        )

    def ask(call_id):
        body = {"run_id": "run", "call_id": call_id, "tool": "issue_refund", "arguments": {"amount": 129}}
        id = agent.post("/v1/calls", json=body).json()["id"]
        eventually(lambda: id in printed.read_text())
        return lambda: agent.get(f"/v1/calls/{id}").json()

    with printed.open("w") as output:
        process = subprocess.Popen([*fake, "--sayso", server.url], cwd=ROOT, stdout=output)
    try:
        eventually(lambda: "SIGNING_SECRET" in printed.read_text())
        server.settings |= {
            name.lower(): value for name, value in re.findall(r"SAYSO_(\w+)=(.+)", printed.read_text())
        }
        with server:
            agent = server.principal("agent")
            server.principal("approver", name="ana", slack_user_id="U0ANA")
            first, second = ask("1"), ask("2")

            refused = click("approve", "--user", "U0NOBODY")
            assert (refused.returncode, "does not know you" in refused.stderr) == (1, True)
            assert "amount: 129 → 50" in click("edit", "--user", "U0ANA", "--set", "amount=50").stdout
            assert "Approved by ana" in click("approve", "--user", "U0ANA").stdout

            assert (first()["status"], second()["arguments"]) == ("approved", {"amount": 50})
    finally:
        process.terminate()
        process.wait()
