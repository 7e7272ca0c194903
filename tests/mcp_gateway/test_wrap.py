import io
import json
import os

import pytest

from sayso.mcp.command import main
from tests.mcp_gateway.parts import HELLO, Wire, said, shop_command
from tests.support.server import clean_environment

FILES = {"command": "npx", "args": ["-y", "files", "--", "${HOME}/é"], "env": {"MODE": "rw"}, "timeout": 9}
REMOTE = {"type": "http", "url": "https://shop.example/mcp", "headers": {"Authorization": "Bearer ${TOKEN}"}}
SETTINGS = {
    "theme": "dark",
    "mcpServers": {"files": FILES, "remote": REMOTE},
    "projects": {"/billing": {"mcpServers": {"bare": {"command": "bare"}}}},
}


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("SAYSO_KEY", "the-key")
    return tmp_path / "mcp.json"


def servers_in(path):
    return json.loads(path.read_bytes())["mcpServers"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_wrapping_twice_and_unwrapping_gives_the_same_bytes_back(path, encoding):
    original = json.dumps(SETTINGS, indent="\t", ensure_ascii=False).replace("\n", "\r\n").encode(encoding)
    path.write_bytes(original)
    path.chmod(0o640)
    assert main(["wrap", str(path), "--hold", "5"]) == 0
    wrapped = path.read_bytes()
    files, remote = servers_in(path).values()
    assert files["args"][-7:] == ["--hold=5.0", "--pin-env=MODE", "--", "npx", *FILES["args"]][-7:]
    assert (files["timeout"], files["env"]["MODE"], remote["type"]) == (9, "rw", "stdio")
    assert remote["args"][-4:] == ["--url", REMOTE["url"], "--header", "Authorization: $SAYSO_HEADER_1"]
    assert remote["env"]["SAYSO_HEADER_1"] == "Bearer ${TOKEN}"
    assert b"--name=bare" in wrapped and b"the-key" not in wrapped
    [key] = (path.parent / ".config/sayso").iterdir()
    assert (key.read_text(), key.stat().st_mode & 0o777, path.stat().st_mode & 0o777) == (
        "the-key",
        0o600,
        0o640,
    )

    assert main(["wrap", str(path)]) == 0 and path.read_bytes() == wrapped
    assert main(["unwrap", str(path)]) == 0 and path.read_bytes() == original
    assert sorted(os.listdir(path.parent)) == [".config", "mcp.json"]


def test_a_name_that_the_terminal_cannot_show_is_spelt_out(path, monkeypatch):
    path.write_text(json.dumps({"mcpServers": {"café": FILES}}))
    monkeypatch.setattr("sys.stdout", terminal := io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True))
    assert main(["wrap", str(path)]) == 0
    assert terminal.buffer.getvalue().startswith(rb"Gated: 'caf\xe9'")


def test_unwrapping_keeps_later_changes_and_gateways_that_were_set_by_hand(path, capsys):
    by_hand = {"command": "sayso-mcp", "args": ["--", "shop"]}
    streamed = {"type": "sse", "url": "https://old.example/sse"}
    path.write_text(
        json.dumps({"mcpServers": {"files": FILES, "remote": REMOTE, "own": by_hand, "old": streamed}})
    )
    assert main(["wrap", str(path)]) == 1
    assert "NOT gated: 'old'" in capsys.readouterr().err
    servers = servers_in(path) | {"new": {"command": "new"}}
    servers["files"]["args"].append("/more")
    servers["remote"]["env"]["SAYSO_HEADER_1"] = "Bearer new"
    path.write_text(json.dumps({"mcpServers": servers, "theme": "light"}))
    main(["wrap", str(path)])
    main(["unwrap", str(path)])
    assert servers_in(path) == {
        "files": FILES | {"args": [*FILES["args"], "/more"]},
        "remote": REMOTE | {"headers": {"Authorization": "Bearer new"}},
        "own": by_hand,
        "old": streamed,
        "new": {"command": "new"},
    }
    assert json.loads(path.read_bytes())["theme"] == "light"


@pytest.mark.parametrize(
    ("command", "text", "cause"),
    [
        ("wrap", '{\n// Mine\n"mcpServers": {}}', "line 2"),
        ("wrap", '{"mcpServers": {"a": {"command": "a"}, "a": {"command": "b"}}}', "'a' is there twice"),
        ("wrap", "[]", "lists no servers"),
        ("unwrap", json.dumps(SETTINGS), "was not wrapped here"),
    ],
)
def test_a_file_that_cannot_be_changed_is_left_as_it_is(path, capsys, command, text, cause):
    path.write_text(text)
    with pytest.raises(SystemExit):
        main([command, str(path)])
    assert cause in capsys.readouterr().err
    assert (path.read_text(), os.listdir(path.parent)) == (text, ["mcp.json"])


def test_a_wrapped_entry_works_with_none_of_the_shell_s_variables(desk, path, monkeypatch):
    monkeypatch.setenv("SAYSO_URL", desk.server.url)
    monkeypatch.setenv("SAYSO_KEY", desk.agent.key)
    program, *arguments = shop_command(desk.ledger, "old_shop")
    path.write_text(json.dumps({"servers": {"shop": {"command": program, "args": arguments}}}))
    main(["wrap", str(path)])
    entry = json.loads(path.read_bytes())["servers"]["shop"]
    wire = Wire([entry["command"], *entry["args"]], clean_environment(**entry["env"]))
    try:
        assert desk.agent.key not in str([wire.ask("initialize", **HELLO), wire.ask("shop/environment")])
        assert "129" in said(wire.call("get_order", {"order_id": desk.order}))
    finally:
        wire.stop()
    assert desk.calls()[0]["context"]["mcp"]["server"] == "shop"
