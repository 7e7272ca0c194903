import pytest

from tests.mcp_gateway.parts import GATEWAY, HELLO, Desk, Wire, listening, shop_command

POLICY = """
default: ask
rules:
  - {name: reads, when: has(context.mcp) && context.mcp.readOnlyHint, effect: allow}
  - {name: manual, tools: [get_manual], effect: allow}
  - {name: small, tools: [issue_refund], when: args.amount <= 5, effect: allow}
  - {name: huge, tools: [issue_refund], when: args.amount > 1000, effect: deny, reason: Too much.}
tools:
  get_manual: {result_budget: 200}
"""


@pytest.fixture(scope="session")
def ledger(tmp_path_factory):
    path = tmp_path_factory.mktemp("shop") / "ledger"
    path.touch()
    return path


@pytest.fixture(scope="session")
def shop_url(ledger):
    with listening(lambda port: [*shop_command(ledger), port]) as url:
        yield url


@pytest.fixture
def desk(running_sqlite_server, ledger):
    running_sqlite_server.publish(POLICY)
    return Desk(running_sqlite_server, ledger)


@pytest.fixture
def connect(desk):
    """Starts a gateway on standard input and output, in front of the old shop unless it is given a server."""
    wires = []

    def start(*flags, cwd=None, hello=None, **variables):
        server = (
            [] if {"--url", "--servers", "--"} & {*flags} else ["--", *shop_command(desk.ledger, "old_shop")]
        )
        wires.append(wire := Wire([GATEWAY, *flags, *server], desk.environment | variables, cwd))
        wire.greeting = wire.ask("initialize", **HELLO | (hello or {}))
        wire.tell("notifications/initialized")
        return wire

    yield start
    for wire in wires:
        wire.stop()
