"""What the gateway keeps for each agent's key."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import httpx

from sayso._gate.budgets import READ_RESULT, Budgets
from sayso._gate.call_ids import fingerprint_of
from sayso._transport.connection import Connection, RawResponse
from sayso.mcp._calls.open_calls import OpenCalls
from sayso.mcp._setup.options import GatewayOptions


class _Connection(Connection):
    """Sends writes from a thread, where httpx's blocking client is quicker. Long polls stay on the loop."""

    _threads = ThreadPoolExecutor(64, "sayso-request")

    async def _aexchange(self, request: httpx.Request, seconds: float) -> RawResponse:
        if request.method == "GET":
            return await super()._aexchange(request, seconds)
        async with asyncio.timeout(seconds):
            return await asyncio.wrap_future(self._threads.submit(self._exchange, request, seconds))


class AgentContext:
    """What all the sessions under one agent's key share."""

    def __init__(self, options: GatewayOptions, key: str | None) -> None:
        self.options = options
        self.connection = _Connection(None, key, options.timeout, None)
        self.open_calls = OpenCalls(self.connection, options.framework)
        # An agent may have several gateways, and frameworks refuse two tools of one name.
        mark = fingerprint_of([[server.name, server.address] for server in options.servers])[:6]
        self.budgets = Budgets(self.connection, f"{READ_RESULT}_{mark}")
