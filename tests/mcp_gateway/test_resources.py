from tests.mcp_gateway.test_slow_calls import FIXTURES

POLICY = """
default: ask
rules:
  - {name: open, tools: [resources/read], when: "args.uri.endsWith('/open')", effect: allow}
  - {name: pay, tools: [resources/read], when: "args.uri.endsWith('/pay')", effect: deny, reason: Private.}
"""


def test_reads_go_unreviewed_as_before_unless_they_are_asked_for(desk, connect):
    desk.server.publish("default: deny")
    assert "result" in connect("--", *FIXTURES).ask("resources/read", uri="test://files/pay")
    assert desk.calls() == []


def test_reads_are_logged_and_follow_the_policy(desk, connect):
    desk.server.publish(POLICY)
    wire = connect("--resources", "--hold", "0", "--", *FIXTURES)

    def read(name):
        return wire.ask("resources/read", uri=f"test://files/{name}")

    contents = read("open")["result"]["contents"]
    assert "Private." in read("pay")["error"]["message"]
    assert "Read it again to go on waiting" in read("plans")["error"]["message"]
    assert desk.decide()["actions"] == ["approve", "reject"]
    assert read("plans")["result"]["contents"][0]["text"] == "test://files/plans"
    assert wire.ask("resources/read")["error"]["code"] == -32602
    assert desk.statuses() == ["succeeded", "denied", "succeeded"]
    first = desk.calls()[0]
    assert (first["tool"], first["arguments"]) == ("resources/read", {"uri": "test://files/open"})
    assert first["result"] == {"contents": contents} and first["context"]["mcp"]["readOnlyHint"]
