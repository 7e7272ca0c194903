"""A client's conversation with the gateway, whatever the transport."""

import asyncio
import re

from sayso._reporting import log
from sayso.mcp._calls.agent import AgentContext
from sayso.mcp._calls.client import Client
from sayso.mcp._messages import CALL, CANCELLED, Emit, Exchange, Message, ProtocolError, is_id, object_at
from sayso.mcp._serving.hub import Hub
from sayso.mcp._serving.relay import Relay

# Both official SDKs say so in the reason of a cancellation.
_TIMED_OUT = re.compile(r"timed? ?out", re.IGNORECASE)


class Session:
    def __init__(self, agent: AgentContext, unrelated: Emit, *, shared: bool = False) -> None:
        """A `shared` session serves the requests that name none, which may be many clients'."""
        self.in_flight: dict[asyncio.Task[Message], Exchange] = {}
        self._client = client = Client(agent.options.hold, shared=shared)
        self.servers = (
            Hub(agent, client, unrelated)
            if agent.options.combined
            else Relay(agent, agent.options.servers[0], client, unrelated)
        )

    @property
    def busy(self) -> bool:
        return bool(self.in_flight or self.servers.running)

    def handle_request(self, exchange: Exchange) -> asyncio.Task[Message]:
        """Starts to answer a request. The task's result is the answer, unless it is cancelled."""
        task = asyncio.create_task(self._answer(exchange))
        self.in_flight[task] = exchange
        task.add_done_callback(self.in_flight.pop)
        return task

    async def handle_notification(self, message: Message) -> None:
        """Takes a notification, or an answer to a request of the server's or the gateway's."""
        if message.get("method") == CANCELLED:
            self._cancel(object_at(message, "params"))
        elif not self._client.takes(message):
            await self.servers.send(message)

    async def leave(self) -> None:
        """The client has gone. Nothing more starts for it, and reviewers are told."""
        for exchange in self.in_flight.values():
            exchange.gone = True
        await self.servers.leave()

    async def close(self) -> None:
        for task in self.in_flight:
            task.cancel()
        await asyncio.gather(*self.in_flight, return_exceptions=True)
        await self.servers.close()

    def _cancel(self, params: Message) -> None:
        for task, exchange in self.in_flight.items():
            if is_id(params.get("requestId")) and exchange.request["id"] == params["requestId"]:
                # Nobody chose to stop the tool, and cutting it off would leave its outcome unknown.
                if exchange.request["method"] == CALL and _TIMED_OUT.search(str(params.get("reason"))):
                    exchange.will_return = True
                    self._client.timed_out(exchange)
                task.cancel()

    async def _answer(self, exchange: Exchange) -> Message:
        request = exchange.request
        if request["method"] == "initialize":
            self._client.handshake = object_at(request, "params")
        try:
            return await self.servers.answer(exchange)
        except ProtocolError as error:
            return error.answer(request)
        except Exception as error:
            log.exception("A request could not be answered")
            return ProtocolError(f"The Sayso gateway failed: {type(error).__name__}.").answer(request)
