"""The quick path: what it imports, and that it trusts no more than the gate does."""

import json

import pytest

import sayso
from sayso.hooks import _quick as quick
from sayso.hooks._before import _plain_grant
from tests.client.relay import Loopback, Relay
from tests.email.mail_server import _self_signed
from tests.hooks.test_command import event, output, run_after, start

SLOW = {"pydantic", "httpx", "anyio", "asyncio", "dataclasses", "http", "ssl", "logging", "inspect"}


def test_an_allowed_call_imports_nothing_slow(desk):
    for name in ("PreToolUse", "PostToolUse", "PostToolBatch"):
        loaded = run_after(desk, "main(); print(*sys.modules)", event(name, "Read")).stdout.split()
        assert "sayso.hooks._quick" in loaded and SLOW.isdisjoint(loaded)
    assert desk.statuses() == ["succeeded"]


def test_every_public_name_is_there_though_none_is_imported_at_first():
    assert [getattr(sayso, name).__name__ for name in sayso.__all__] == sayso.__all__
    assert {*sayso.__all__} <= {*dir(sayso)} and not hasattr(sayso, "Gate")


def test_after_a_lost_answer_the_gate_sends_the_same_submit(desk):
    relay, bodies = Relay(desk.server.url), []

    def lose_the_first(request):
        bodies.append(json.loads(request.body))
        answer = relay.forward(request)
        return answer if bodies[1:] else None

    relay.handle = lose_the_first
    assert (
        output(start(desk, event(tool="Read"), "claude", "--on-behalf-of", "sam", SAYSO_URL=relay.url))
        is None
    )
    relay.close()
    assert bodies == [bodies[0]] * 2 and desk.statuses() == ["running"]


@pytest.mark.parametrize(
    "odd",
    [{"granted": 1}, {"status": "pending"}, {"call_id": "x"}, {"tool": "x"}, {"original_arguments": {}}],
)
def test_only_a_plain_grant_of_this_very_call_is_taken(odd):
    asked = {"run_id": "r", "call_id": "c", "tool": "t"}
    answer = asked | {"granted": True, "status": "running"}
    assert _plain_grant(asked, answer) and not _plain_grant(asked, answer | odd)


def test_a_proxy_or_an_odd_key_is_left_to_the_real_client(monkeypatch):
    server = Loopback(lambda request: (200, {"path": request.path}))
    settings = {"SAYSO_URL": f"{server.url}/sayso/", "SAYSO_KEY": "k", "http_proxy": server.url}
    answers = []
    for more in ({"no_proxy": "127.0.0.1"}, {"no_proxy": ""}, {"no_proxy": "*", "SAYSO_KEY": "k\r\nA: b"}):
        for name, value in (settings | more).items():
            monkeypatch.setenv(name, value)
        answers.append(quick.post("/v1/calls", {}))
    server.close()
    assert answers == [{"path": "/sayso/v1/calls"}, None, None]


def test_over_tls_the_key_goes_only_to_a_server_that_is_trusted(monkeypatch, tmp_path):
    heard = []
    server = Loopback(
        lambda request: heard.append(request) or (200, {"ok": 1}), _self_signed(tmp_path / "ca")
    )
    for name, value in {
        "SAYSO_URL": server.url,
        "SAYSO_KEY": "k",
        "no_proxy": "*",
        "SSL_CERT_FILE": "",
    }.items():
        monkeypatch.setenv(name, value)
    assert (quick.post("/v1/calls", {}), heard) == (None, [])
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca"))
    assert quick.post("/v1/calls", {}) == {"ok": 1}
    server.close()


def test_the_hook_blocks_before_the_product_gives_up_even_if_a_system_call_hangs(desk):
    hang = "import socket, time; socket.getaddrinfo = lambda *_: time.sleep(60)"
    code = f"{hang}; sys.modules['sayso.hooks._watch'].LAST_MARGIN = -0.9; main()"
    ended = run_after(desk, code, event(tool="Read"), "--hold", "1")
    assert (ended.returncode, ended.stdout) == (2, "") and "timed out" in ended.stderr
