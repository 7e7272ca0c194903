"""Sends a granted call to the MCP server, and relays any requests for input until it answers."""

import asyncio
from contextlib import nullcontext
from typing import Any

from sayso._errors import OutcomeUnknown
from sayso._gate.attempt import Attempt
from sayso._gate.call_result import CallResult
from sayso._io_actions import arun
from sayso._models import Call
from sayso._reporting import ToolError
from sayso.mcp._calls import results
from sayso.mcp._messages import (
    CALL,
    PROGRESS,
    READ,
    Emit,
    Exchange,
    Message,
    ProtocolError,
    is_modern,
    meta,
    object_at,
    rpc,
)
from sayso.mcp._upstream.base import AnswerLost, NotSent, Upstream
from sayso.mcp._upstream.tasks import follow, task_in

INPUT_TIMEOUT_SECONDS = 600


class ForwardedCall:
    """One granted call. `reply` is the MCP server's answer, once it has come.

    It outlives a request that runs out of time, and one that is answered with the server's request for input.
    """

    def __init__(
        self, attempt: Attempt, definition: Message, inputs: Message, upstream: Upstream, unrelated: Emit
    ) -> None:
        self.reply: Message | None = None
        self.upstream = upstream
        self._definition = definition
        self._first_inputs = inputs
        self._granted = attempt.call
        self._unrelated = unrelated
        self._why_unknown = "The tool gave no result in time."
        self._request: Message = {}
        self._attended_by: Exchange | None = None
        self._question: asyncio.Future[Message] = asyncio.get_running_loop().create_future()
        self._response: asyncio.Future[object] | None = None
        self.task = asyncio.create_task(arun(attempt.run(self._execute, nullcontext, lambda value: value)))

    def give(self, responses: object) -> None:
        """Passes on the client's input."""
        if self._response and not self._response.done():
            self._question = asyncio.get_running_loop().create_future()
            self._response.set_result(responses)

    async def advance(self, exchange: Exchange, seconds: float | None) -> CallResult | Message | Call:
        """Returns how the call ended, the server's request for input, or the call if it is still running."""
        self._attended_by, self._request = exchange, exchange.request
        either: list[asyncio.Future[Any]] = [self.task, self._question]
        try:
            await asyncio.wait(either, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        except asyncio.CancelledError:
            if not exchange.will_return:
                self.stop()
            raise
        finally:
            self._attended_by = None
        if not self.task.done():
            return self._question.result() if self._question.done() else self._granted
        if not self.task.cancelled() and (call_result := self.task.result()):
            return call_result
        raise ProtocolError(f"{self._why_unknown} Call {self._granted.id} may or may not have taken effect.")

    def stop(self) -> None:
        # Once the server has answered, all that is left is to report it.
        if self.reply is None:
            self.task.cancel()

    async def _execute(self) -> Any:
        inputs = {"inputResponses": self._first_inputs} if self._first_inputs else {}
        while (reply := await self._send(inputs)).get("result", {}).get("resultType") == "input_required":
            state = reply["result"].get("requestState")
            given = {"requestState": state, "inputResponses": await self._ask(reply["result"])}
            inputs = {name: value for name, value in given.items() if value is not None}
        self.reply = reply
        if (error := results.failure(reply)) is not None:
            raise ToolError(error)
        if self._granted.tool == READ:
            return {"contents": reply["result"].get("contents")}
        return results.stored(reply["result"])

    async def _ask(self, question: Message) -> object:
        self._response = asyncio.get_running_loop().create_future()
        if self._question.done():
            self._question = asyncio.get_running_loop().create_future()
        self._question.set_result(question)
        try:
            return await asyncio.wait_for(self._response, INPUT_TIMEOUT_SECONDS)
        except TimeoutError:
            raise OutcomeUnknown("The client never gave the input that the tool asked for.") from None

    async def _send(self, inputs: Message) -> Message:
        # The request is built afresh, so that nothing in the client's params can replace what was approved.
        granted, definition = self._granted, self._definition
        if granted.tool == READ:
            request = rpc(READ, uri=granted.arguments.get("uri"), **inputs)
        else:
            request = rpc(CALL, name=granted.tool, arguments=granted.arguments, **inputs)
        if fields := meta(self._request):
            request["params"]["_meta"] = fields
        if object_at(definition, "execution").get("taskSupport") == "required" and not is_modern(request):
            request["params"]["task"] = {}
        self.reply = None
        try:
            reply = await self.upstream.request(request, self._emit, definition.get("inputSchema"))
            if task := task_in(reply):
                return await follow(self.upstream, request, task, self._emit, self._ask)
            return reply
        except NotSent as error:
            self.reply = error.answer(request)
            raise ToolError(str(error)) from error
        except AnswerLost as error:
            self._why_unknown = str(error)
            raise OutcomeUnknown(str(error)) from error

    def _emit(self, message: Message) -> None:
        """Sends a message of the server's to whichever request now waits for the tool."""
        exchange = self._attended_by
        if message["method"] == PROGRESS:
            if exchange and (token := meta(exchange.request).get("progressToken")) is not None:
                exchange.emit({**message, "params": {**message["params"], "progressToken": token}})
        elif exchange and not exchange.gone:
            exchange.emit(message)
        elif not is_modern(self._request):
            self._unrelated(message)
