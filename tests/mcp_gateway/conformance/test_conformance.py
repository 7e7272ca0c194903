"""The official conformance suite, with the gateway between it and a server that passes it."""

import json
import sys
from pathlib import Path

import pytest

from tests.mcp_gateway.parts import http_gateway, node
from tests.typescript.node import CLIENT

HERE = Path(__file__).parent
SUITE = CLIENT / "node_modules/@modelcontextprotocol/conformance/dist/index.js"
# No version requires these checks, and the server has no tools for them.
LACK_A_FIXTURE = {
    "json-schema-2020-12-tool-found",
    "sep-2663-mrtr-synchronous-before-task-creation",
    "sep-2663-server-returns-missing-capability-when-required",
}


@pytest.fixture(scope="module")
def url(running_sqlite_server):
    server = [sys.executable, "-S", str(HERE / "fixtures.py")]
    with http_gateway(running_sqlite_server.url, "--resources", "--", *server) as url:
        yield url


@pytest.mark.parametrize(("version", "least"), [("2025-11-25", 70), ("2026-07-28", 180)])
def test_the_gateway_passes_what_each_version_requires(desk, url, tmp_path, version, least):
    desk.server.publish("default: allow")
    flags = ["--url", url, "--requirements", version, "--output-dir", tmp_path]
    ended = node("--import", HERE / "with_key.mjs", SUITE, "server", *flags, AGENT_KEY=desk.agent.key)
    checks = [check for path in tmp_path.rglob("checks.json") for check in json.loads(path.read_text())]
    assert ended.returncode == 0, ended.stdout[-5000:]
    assert {check["id"] for check in checks if check["status"] == "FAILURE"} <= LACK_A_FIXTURE
    assert sum(check["status"] == "SUCCESS" for check in checks) >= least
    assert {"test_simple_text", "resources/read"} <= {call["tool"] for call in desk.calls()}
