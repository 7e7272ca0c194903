"""Sends the submits, claims or results of a turn's parallel calls in one request.

Nothing waits for company: a batch is whatever was sent in one pass of the event loop. Each message gets its
own answer. One that gets none, for whatever reason, is sent again alone, so all must be safe to repeat.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NamedTuple

from sayso._encoding import to_bytes
from sayso._transport.messages import Answer, Message

PATH = "/v1/calls/batch"
MOST_MESSAGES = 32
LARGEST_BYTES = 8 * 1024
# What a 0.1.0 server answers, or a proxy that does not let the route through.
NO_SUCH_ROUTE = (403, 404, 405)


class _Waiting(NamedTuple):
    message: Message
    seconds: float
    answer: asyncio.Future[Answer | None]


class Batches:
    """The batches of one event loop."""

    def __init__(self, send: Callable[[Message, float], Awaitable[Answer]]) -> None:
        self._send = send
        self._served = True
        self._gathered: list[_Waiting] = []
        # The loop holds its tasks only weakly.
        self._sending: set[asyncio.Task[None]] = set()

    async def join(self, message: Message, seconds: float) -> Answer | None:
        """Returns the message's answer, or None if it must be sent alone."""
        if not self._served or len(message.content) > LARGEST_BYTES:
            return None
        loop = asyncio.get_running_loop()
        if not self._gathered:
            loop.call_soon(self._dispatch)
        self._gathered.append(waiting := _Waiting(message, seconds, loop.create_future()))
        return await waiting.answer

    def _dispatch(self) -> None:
        gathered, self._gathered = [each for each in self._gathered if not each.answer.cancelled()], []
        for start in range(0, len(gathered), MOST_MESSAGES):
            if len(batch := gathered[start : start + MOST_MESSAGES]) == 1:
                batch[0].answer.set_result(None)
            else:
                self._sending.add(task := asyncio.create_task(self._deliver(batch)))
                task.add_done_callback(self._sending.discard)

    async def _deliver(self, batch: list[_Waiting]) -> None:
        try:
            # If the fault lasts, each message meets it again alone, and its own caller is told.
            with suppress(Exception):
                message = _together([each.message for each in batch])
                answer = await self._send(message, min(each.seconds for each in batch))
                self._served = answer.status not in NO_SUCH_ROUTE
                for each, own in list(zip(batch, map(_answer_in, answer.data["replies"]), strict=True)):
                    if not each.answer.done():
                        each.answer.set_result(own)
        finally:
            for each in batch:
                if not each.answer.done():
                    each.answer.set_result(None)


def _together(messages: list[Message]) -> Message:
    """Puts the bodies, which are encoded already, into one. Each keeps its own trace."""
    requests = b",".join(
        b'{"path":%s,"traceparent":%s,"body":%s}'
        % (to_bytes(each.target), to_bytes(each.headers.get("traceparent")), each.content)
        for each in messages
    )
    return Message("POST", PATH, messages[0].headers, b'{"requests":[%s]}' % requests)


def _answer_in(reply: Any) -> Answer | None:
    return reply and Answer(int(reply["status"]), str(reply.get("retry_after") or ""), reply["body"])
