import asyncio
import json

import pytest
from mcp import Client, StdioServerParameters

from sayso.mcp.command import main
from tests.mcp_gateway.parts import GATEWAY, said, shop_command
from tests.mcp_gateway.test_official_client import give_address
from tests.mcp_gateway.test_slow_calls import FIXTURES


def entry(command, **more):
    return {"command": command[0], "args": command[1:], **more}


def listing(folder, servers):
    (path := folder / "servers.json").write_text(json.dumps({"mcpServers": servers}))
    return str(path)


def test_each_server_keeps_its_own_approvals_runs_settings_and_questions(desk, connect, tmp_path):
    shop = shop_command(desk.ledger, "old_shop")
    servers = {
        "test": entry(shop, env={"SHOP_NAME": "${UNSET:-Test}"}),
        "live shop": entry(shop, env={"SHOP_NAME": "${env:NAME}"}, cwd=str(tmp_path)),
        "broken": entry(["false"]),
        "off": entry(["no-such-program"], disabled=True),
    }
    wire = connect("--hold", "0", "--servers", listing(tmp_path, servers), NAME="Live")
    names = [tool["name"] for tool in wire.ask("tools/list")["result"]["tools"]]
    assert {"test__get_order", "live_shop__issue_refund"} < {*names} and len(names) == 11
    assert "must begin with" in wire.call("issue_refund", desk.refund)["error"]["message"]
    assert "call_id" in said(wire.call(names[-1], {"call_id": "none"}))

    wire.call("test__issue_refund", desk.refund)
    desk.decide()
    assert "waiting for a person" in said(wire.call("live_shop__issue_refund", desk.refund))
    assert "refunded" in said(wire.call("test__issue_refund", desk.refund))
    test, live = desk.calls()
    assert [(call["tool"], call["context"]["mcp"]["server"]) for call in (test, live)] == [
        ("issue_refund", "test"),
        ("issue_refund", "live shop"),
    ]
    assert live["context"]["cwd"] == str(tmp_path) and desk.amounts() == [129]
    assert test["run_id"] != live["run_id"] and test["thread_id"] != live["thread_id"]

    # Both servers give their questions the id 1.
    requests = [wire.start(f"{name}__get_order", {"then": "ask"}) for name in ("test", "live_shop")]
    for question in [wire.request("elicitation/create") for _ in requests]:
        wire.reply(question, to=question["params"]["message"])
    assert [json.loads(said(wire.answer(request)))["to"] for request in requests] == ["Test", "Live"]


@pytest.mark.parametrize(("with_old", "version"), [(False, "2026-07-28"), (True, "2025-06-18")])
def test_the_official_client_sees_one_server(desk, shop_url, tmp_path, with_old, version):
    desk.server.publish("default: allow")
    servers = {"shop": {"type": "http", "url": shop_url}, "files": entry(FIXTURES)}
    servers |= {"old": entry(shop_command(desk.ledger, "old_shop"))} if with_old else {}
    flags = ["--resources", "--servers", listing(tmp_path, servers)]
    gateway = StdioServerParameters(command=GATEWAY, args=flags, env=desk.environment)

    async def main():
        async with Client(gateway, elicitation_callback=give_address) as client:
            assert (client.protocol_version, "Be kind." in client.instructions) == (version, True)
            sent = await client.call_tool("shop__reship", {"order_id": desk.order})
            assert sent.content[0].text == "Sent to Elm Street"
            prompt = await client.get_prompt("shop__apologise", {"name": "Sam"})
            assert prompt.messages[0].content.text == "Say sorry to Sam."
            for uri in ("shop://terms", "test://template/7/data"):
                await client.read_resource(uri)
            if not with_old:
                async with client.listen(resources_list_changed=True) as changes:
                    await client.list_resources()
                    await client.call_tool("shop__get_manual")
                    assert await asyncio.wait_for(anext(changes), 30)

    asyncio.run(main())
    assert [call["context"]["mcp"]["server"] for call in desk.calls(tool="resources/read")] == [
        "shop",
        "files",
    ]


@pytest.mark.parametrize(
    ("servers", "cause"),
    [
        ({}, "lists no servers"),
        ({"a": {}}, "server 'a': it needs either a command or a url"),
        ({"a": {"command": "true", "args": "-v"}}, "args: Input should be a valid list"),
        ({"a": entry(["true", "${NOT_SET}"])}, "the variable NOT_SET"),
        ({"a": entry(["true", "${SAYSO_KEY}"])}, "Sayso's key"),
        ({"a": entry(["sayso-mcp", "--", "true"])}, "a gateway itself"),
        ({"a": {"type": "sse", "url": "http://127.0.0.1:1"}}, "Streamable HTTP"),
        ({"a b": entry(["true"]), "a_b": entry(["true"])}, "could not be told apart"),
    ],
)
def test_a_wrong_file_names_the_cause(tmp_path, monkeypatch, capsys, servers, cause):
    monkeypatch.setenv("SAYSO_KEY", "the-key")
    with pytest.raises(SystemExit):
        main(["--servers", listing(tmp_path, servers)])
    assert cause in capsys.readouterr().err
