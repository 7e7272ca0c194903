"""Matches the MCP server's messages to the requests in flight, whatever the transport."""

import asyncio
import itertools
from abc import ABC, abstractmethod
from dataclasses import dataclass

from sayso._reporting import log
from sayso.mcp._messages import (
    PROGRESS,
    SUBSCRIPTION,
    Emit,
    Message,
    ProtocolError,
    is_id,
    meta,
    object_at,
)


class NotSent(ProtocolError):
    """The server cannot have acted on the request."""


class AnswerLost(ProtocolError):
    """The server may have acted on the request, and no answer will come."""


@dataclass(frozen=True)
class _InFlight:
    request: Message
    emit: Emit
    answer: asyncio.Future[Message]


class Upstream(ABC):
    """The MCP server behind the gateway.

    Requests are given fresh ids, because the clients that share a server, and the gateway itself, may use the
    same ones.
    """

    def __init__(self, unrelated: Emit) -> None:
        self.dead: str | None = None
        self._unrelated = unrelated
        self._ids = itertools.count(1)
        self._in_flight: dict[object, _InFlight] = {}

    async def request(self, request: Message, emit: Emit, schema: object = None) -> Message:
        """Returns the answer. `schema` is the input schema of the tool that is called, if any."""
        if self.dead:
            raise NotSent(self.dead)
        number = next(self._ids)
        sent = {**request, "id": number}
        if "progressToken" in meta(request):
            sent["params"] = {**request["params"], "_meta": {**meta(request), "progressToken": number}}
        flight = _InFlight(request, emit, asyncio.get_running_loop().create_future())
        self._in_flight[number] = flight
        try:
            await self._deliver(sent, schema)
            return {**await flight.answer, "id": request.get("id")}
        except asyncio.CancelledError:
            self._cancel(sent)
            raise
        finally:
            del self._in_flight[number]

    @abstractmethod
    async def send(self, message: Message) -> None:
        """Passes on a notification, or an answer to the server's own request."""

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def _deliver(self, request: Message, schema: object) -> None: ...

    @abstractmethod
    def _cancel(self, request: Message) -> None: ...

    def _receive(self, message: object, about: object = None) -> None:
        """Handles a message from the server. `about` is the id of the request on whose stream it came."""
        if not isinstance(message, dict) or "jsonrpc" not in message:
            log.warning("The MCP server wrote something that is no message: %.200r", message)
        elif "method" not in message:
            self._answer(message, message.get("id") if about is None else about)
        elif message["method"] == PROGRESS:
            if flight := self._flight(object_at(message, "params").get("progressToken")):
                message["params"]["progressToken"] = meta(flight.request).get("progressToken")
                flight.emit(message)
        elif flight := self._flight(meta(message).get(SUBSCRIPTION, about)):
            _rename_subscription(meta(message), flight)
            flight.emit(message)
        else:
            self._unrelated(message)

    def _answer(self, message: Message, number: object) -> None:
        if number is None:
            self._fail_in_flight(
                f"The MCP server could not read a request: {object_at(message, 'error').get('message')}"
            )
        elif (flight := self._flight(number)) and not flight.answer.done():
            if isinstance(message.get("result", message.get("error")), dict):
                _rename_subscription(object_at(message, "result", "_meta"), flight)
                flight.answer.set_result(message)
            else:
                flight.answer.set_exception(
                    AnswerLost("The MCP server's answer has neither result nor error.")
                )

    def _flight(self, number: object) -> _InFlight | None:
        return self._in_flight.get(number) if is_id(number) else None

    def _answered(self, request: Message) -> bool:
        return self._in_flight[request["id"]].answer.done()

    def _fail_in_flight(self, why: str) -> None:
        for flight in self._in_flight.values():
            if not flight.answer.done():
                flight.answer.set_exception(AnswerLost(why))


def _rename_subscription(fields: Message, flight: _InFlight) -> None:
    if SUBSCRIPTION in fields:
        fields[SUBSCRIPTION] = flight.request.get("id")
