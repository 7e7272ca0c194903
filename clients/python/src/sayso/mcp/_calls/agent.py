"""What the gateway keeps for each agent's key."""

from sayso._gate.budgets import READ_RESULT, Budgets
from sayso._gate.call_ids import fingerprint_of
from sayso._transport.connection import Connection
from sayso.mcp._calls.open_calls import OpenCalls
from sayso.mcp._setup.options import GatewayOptions


class AgentContext:
    """What all the sessions under one agent's key share."""

    def __init__(self, options: GatewayOptions, key: str | None) -> None:
        self.options = options
        self.connection = Connection(None, key, options.timeout, None)
        self.open_calls = OpenCalls(self.connection, options.framework)
        # An agent may have several gateways, and frameworks refuse two tools of one name.
        mark = fingerprint_of([[server.name, server.address] for server in options.servers])[:6]
        self.budgets = Budgets(self.connection, f"{READ_RESULT}_{mark}")
