"""One server of a session: tool calls go to the gate, and all else straight through."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from sayso.mcp._calls.agent import AgentContext
from sayso.mcp._calls.catalog import ToolCatalog
from sayso.mcp._calls.client import Client
from sayso.mcp._calls.gated_calls import GatedCalls
from sayso.mcp._calls.requests import Requests
from sayso.mcp._messages import CALL, READ, Emit, Exchange, Message, ProtocolError
from sayso.mcp._setup.options import Server


class Relay:
    def __init__(self, agent: AgentContext, server: Server, client: Client, unrelated: Emit) -> None:
        self._gated = (CALL, READ) if agent.options.resources else (CALL,)
        self._catalog = ToolCatalog(agent.budgets.reader_name)
        self._upstream = server.connect(lambda message: self._relay(message, unrelated))
        self._calls = GatedCalls(agent, server, client, self._upstream, self._catalog, unrelated)
        self._requests = Requests(agent, client, self._upstream, self._catalog, self._calls)
        self.tasks = self._requests.tasks

    @property
    def dead(self) -> str | None:
        return self._upstream.dead

    @property
    def running(self) -> Collection[asyncio.Task[Any]]:
        """The tools that have not ended."""
        return self._calls.running

    async def answer(self, exchange: Exchange) -> Message:
        request = exchange.request
        if request["method"] in self._gated:
            return await self._requests.answer(exchange)
        if request["method"].startswith("tasks/"):
            return await self.tasks.answer(exchange)
        answer = await self._upstream.request(request, lambda message: self._relay(message, exchange.emit))
        self._catalog.learn(request, answer)
        return answer

    async def send(self, message: Message) -> None:
        """Passes on a notification, or an answer to the server's own request."""
        with suppress(ProtocolError):
            await self._upstream.send(message)

    async def leave(self) -> None:
        await self._calls.presence.leave()

    async def close(self) -> None:
        await asyncio.gather(self.leave(), self._calls.close())
        await self._upstream.close()

    def _relay(self, message: Message, emit: Emit) -> None:
        if message["method"] == "notifications/tools/list_changed":
            self._catalog.forget()
        # The client knows only the gateway's tasks.
        if not str(message["method"]).startswith("notifications/tasks"):
            emit(message)
