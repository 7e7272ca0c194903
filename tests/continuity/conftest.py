"""Replicas with data folders of their own, and the steps of a refund."""

import os
import signal
from contextlib import ExitStack

import pytest

from tests.audit.trail import ok
from tests.support.commands import sayso_in
from tests.support.server import Server, unique
from tests.support.waiting import eventually

KEYS = dict.fromkeys(("digest_key", "receipt_key", "log_key"), "a-key-for-tests-0123456789abcdef-")
POLICY = "default: ask\nrules: [{name: small, tools: [credit], effect: allow}]"


@pytest.fixture
def replica(tmp_path):
    """Starts one more server on that database."""
    with ExitStack() as stack:

        def start(url, probe="/readyz", **settings):
            (folder := tmp_path / unique("replica")).mkdir()
            server = Server(folder, url, **KEYS | {"failover_wait_seconds": 2} | settings)
            stack.push(server)
            server.start(probe)
            return server

        yield start


class Shop:
    def __init__(self, server):
        server.publish(POLICY)
        self.key = server.principal("agent").key

    def submit(self, server, call_id, tool="credit"):
        """Asks to run it at once, as a new worker would."""
        body = {"run_id": "run", "call_id": call_id, "tool": tool, "arguments": {}}
        return self._post(server, "/v1/calls", body | {"claim_token": unique("token-0123")})

    def approved(self, server, call_id):
        call = ok(self.submit(server, call_id, "refund"))
        return ok(server.admin.post(f"/v1/calls/{call['id']}/decision", json={"action": "approve"}))

    def claim(self, server, call):
        return self._post(server, f"/v1/calls/{call['id']}/claim", {"claim_token": unique("token-0123")})

    def _post(self, server, route, body):
        return server.admin.post(route, json=body, headers={"Authorization": f"Bearer {self.key}"})


def is_granted(reply):
    assert reply.status_code != 500
    return reply.is_success and reply.json()["granted"]


def halt_of(server):
    """Waits until the server is halted, and returns the reason that it gives."""

    def why():
        reply = server.admin.get("/readyz")
        return reply.status_code == 503 and "after-restore" in reply.text and reply.json()["detail"]

    return eventually(why)


def wait_until_ready(*servers):
    for server in servers:
        eventually(lambda: server.admin.get("/readyz").is_success)  # noqa: B023


def stop(server):
    os.kill(server.process.pid, signal.SIGTERM)
    server.process.wait(30)


def sayso(server, *arguments):
    done = sayso_in(server.environment(), *arguments)
    return done.returncode, done.stdout + done.stderr
