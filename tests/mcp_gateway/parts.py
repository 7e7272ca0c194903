"""The gateway and its servers as processes, and the people and the ledger around them."""

import json
import queue
import signal
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest

from tests.support.server import clean_environment, unique
from tests.support.steps import decide, ok
from tests.support.waiting import eventually, free_port
from tests.typescript.node import BIN, run

GATEWAY = str(Path(sys.executable).with_name("sayso-mcp"))
HELLO = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}


def shop_command(ledger, name="shop"):
    return [sys.executable, str(Path(__file__).with_name(f"{name}.py")), str(ledger)]


def node(*arguments, **variables):
    if not (BIN / "node").exists():
        pytest.skip("Node was left out: `make node` found no Node 22 or later")
    return run("node", *arguments, check=False, **variables)


class Desk:
    """One test's agent and order. Its ledger is shared, so it reads only what concerns that order."""

    def __init__(self, server, ledger):
        self.server = server
        self.ledger = ledger
        self.agent = server.principal("agent")
        self.order = unique("order")
        self.refund = {"order_id": self.order, "amount": 129}
        self.environment = clean_environment(SAYSO_URL=server.url, SAYSO_KEY=self.agent.key)

    def calls(self, **query):
        return ok(self.agent.get("/v1/calls", params={"order": "oldest", **query}))["items"]

    def statuses(self):
        return [call["status"] for call in self.calls()]

    def pending(self):
        [call] = eventually(lambda: self.calls(status="pending"), timeout=90)
        return call

    def decide(self, action="approve", **body):
        return ok(decide(self.server.admin, self.pending(), action, **body))

    def cautions(self, call):
        return ok(self.server.admin.get(f"/v1/calls/{call['id']}/presentation"))["cautions"]

    def done(self, tool="issue_refund"):
        entries = map(json.loads, self.ledger.read_text().splitlines())
        return [entry for entry in entries if (entry["tool"], entry.get("order_id")) == (tool, self.order)]

    def amounts(self):
        return [entry["amount"] for entry in self.done()]


@contextmanager
def listening(command, port=None, **options):
    """Runs `command(port)` and yields its MCP address."""
    port = port or free_port()
    process = subprocess.Popen(command(str(port)), **options)

    def is_up():
        assert process.poll() is None
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        eventually(is_up, timeout=90)
        yield f"http://127.0.0.1:{port}/mcp"
    finally:
        process.terminate()
        process.wait(30)


def http_gateway(sayso_url, *arguments):
    return listening(
        lambda port: [GATEWAY, "--listen", port, *arguments], env=clean_environment(SAYSO_URL=sayso_url)
    )


class Wire:
    """A client that writes its own lines to a process."""

    def __init__(self, command, environment, cwd=None):
        self.process = subprocess.Popen(
            command, env=environment, cwd=cwd, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self._ids = count(1)
        self._lines = queue.Queue()
        self._early = []
        threading.Thread(target=lambda: list(map(self._lines.put, self.process.stdout)), daemon=True).start()

    def write(self, line):
        self.process.stdin.write(line + b"\n")
        self.process.stdin.flush()

    def tell(self, method, **params):
        self.write(json.dumps({"jsonrpc": "2.0", "method": method, "params": params}).encode())

    def send(self, method, **params):
        request = {"jsonrpc": "2.0", "id": f"request-{next(self._ids)}", "method": method, "params": params}
        self.write(json.dumps(request).encode())
        return request["id"]

    def answer(self, request_id):
        while not (found := [message for message in self._early if message.get("id", 0) == request_id]):
            self._early.append(json.loads(self._lines.get(timeout=60)))
        self._early.remove(found[0])
        return found[0]

    def request(self, method):
        """Waits for a request of the other side's."""
        while not (found := [message for message in self._early if message.get("method") == method]):
            self._early.append(json.loads(self._lines.get(timeout=60)))
        self._early.remove(found[0])
        return found[0]

    def reply(self, request, **result):
        self.write(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}).encode())

    def ask(self, method, **params):
        return self.answer(self.send(method, **params))

    def start(self, tool, arguments, **params):
        return self.send("tools/call", name=tool, arguments=arguments, **params)

    def call(self, tool, arguments, **params):
        return self.answer(self.start(tool, arguments, **params))

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        self.process.wait(30)


def said(answer):
    return " ".join(block["text"] for block in answer["result"]["content"])
