"""The examples in docs/python-client.md, run as they stand."""

import re
import runpy
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.support.server import Server
from tests.support.waiting import eventually

ROOT = Path(__file__).parents[2]
FUNCTION, AGENT, DECIDE, TEST = re.findall(
    r"```python\n(.*?)```", (ROOT / "docs/python-client.md").read_text(), re.DOTALL
)


@pytest.fixture
def agent(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return runpy.run_path(str(ROOT / "examples/refund/agent.py"))["agent"]


@pytest.fixture(scope="module")
def running_sqlite_server(tmp_path_factory):
    """Not the shared server: the manager approves every refund that is pending."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.mark.parametrize("example", [FUNCTION, AGENT], ids=["function", "agent"])
def test_a_refund_runs_once_the_manager_approves(example, agent, sqlite_server, agent_key, gate, monkeypatch):
    sqlite_server.publish((ROOT / "examples/refund/policy.yaml").read_text())
    monkeypatch.setenv("SAYSO_URL", sqlite_server.url)
    monkeypatch.setenv("SAYSO_KEY", agent_key)
    manager = sqlite_server.principal("approver")
    with ThreadPoolExecutor() as pool:
        running = pool.submit(exec, example, {"agent": agent})
        eventually(lambda: gate.list_calls(status="pending").items or running.done())
        try:
            exec(DECIDE, {"MANAGER_KEY": manager.key})
        except BaseException:
            gate.cancel_run("refund-4471")
            raise
        running.result(60)
    assert [call.status for call in gate.iter_calls(tool="issue_refund")] == ["succeeded"]


def test_the_scripted_test_passes(agent, tmp_path):
    exec(TEST, {"agent": agent})
    assert list(tmp_path.iterdir()) == []
