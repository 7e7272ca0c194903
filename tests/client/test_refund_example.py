"""examples/refund, run as its reader would run it."""

import re
import subprocess
import sys
from pathlib import Path

from tests.support.server import clean_environment

EXAMPLE = Path(__file__).parents[2] / "examples" / "refund"


def test_the_refund_waits_for_approval_and_is_made_once(sqlite_server, agent_key, admin, tmp_path):
    sqlite_server.publish((EXAMPLE / "policy.yaml").read_text())

    def example(*arguments):
        environment = clean_environment(SAYSO_URL=sqlite_server.url, SAYSO_KEY=agent_key)
        command = [sys.executable, EXAMPLE / "agent.py", *arguments]
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=170
        )

    started = example("start")
    assert "is suspended" in started.stdout, started.stderr
    assert list(tmp_path.iterdir()) == []
    call = admin.approve(re.search(r"sayso calls approve (\S+)", started.stdout)[1])
    for _ in range(2):
        assert "Refunded 129 for order 4471." in example("resume").stdout
    assert example("ledger").stdout == f"order 4471: refunded 129 ({call.id})\n"

    unknown = example("start", "--run-id", "other", "--model", "nobody:nothing")
    assert unknown.returncode == 1
    assert "nobody" in unknown.stderr
    assert "Traceback" not in unknown.stderr
