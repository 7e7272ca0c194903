import pytest

from tests.mcp_gateway.parts import Desk

POLICY = """
default: ask
rules:
  - {name: reads, tools: [get_order, Read], effect: allow}
  - {name: no-drops, tools: [drop_orders], effect: deny, reason: Ask the data team.}
"""


@pytest.fixture
def desk(running_sqlite_server, tmp_path):
    running_sqlite_server.publish(POLICY)
    (tmp_path / "ledger").touch()
    desk = Desk(running_sqlite_server, tmp_path / "ledger")
    desk.environment["XDG_STATE_HOME"] = str(tmp_path / "state")
    return desk
