"""Tells Sayso, and so the reviewers, when no client waits for a call any more, and when one does again."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sayso._errors import SaysoError
from sayso._transport import api
from sayso._transport.connection import Connection
from sayso.mcp._calls.open_calls import OpenCall
from sayso.mcp._messages import Exchange

# A client that was told to call again has this long before it counts as gone.
AWAY_SECONDS = 60


class Presence:
    """Watches the calls of one session."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._watched: dict[OpenCall, asyncio.TimerHandle | None] = {}
        self._telling: set[asyncio.Task[None]] = set()

    @contextmanager
    def waiting(self, call: OpenCall, exchange: Exchange) -> Iterator[None]:
        call.waiters.add(exchange)
        self._watch(call, None)
        self._tell_soon(call)
        stopped = False
        try:
            yield
        except asyncio.CancelledError:
            stopped = True
            raise
        finally:
            call.waiters.discard(exchange)
            if call.id and not call.closed:
                has_left = (stopped or exchange.gone) and not exchange.will_return
                self.expect_within(call, 0 if has_left else AWAY_SECONDS)
            else:
                self._watched.pop(call, None)
                self._tell_soon(call)

    def expect_within(self, call: OpenCall, seconds: float) -> None:
        """The call counts as left unless a request is waiting for it by then."""

        def is_due() -> None:
            self._watched.pop(call, None)
            self._tell_soon(call)

        self._watch(call, asyncio.get_running_loop().call_later(seconds, is_due))

    async def leave(self) -> None:
        """The session is ending."""
        for call in list(self._watched):
            self._watch(call, None)
            self._tell_soon(call)
        await asyncio.gather(*self._telling)

    def _watch(self, call: OpenCall, timer: asyncio.TimerHandle | None) -> None:
        if earlier := self._watched.get(call):
            earlier.cancel()
        self._watched[call] = timer

    def _tell_soon(self, call: OpenCall) -> None:
        if call.id:
            task = asyncio.create_task(self._tell(call, call.id))
            self._telling.add(task)
            task.add_done_callback(self._telling.discard)

    async def _tell(self, call: OpenCall, id: str) -> None:
        async with call.telling:
            left = not call.closed and all(waiter.gone for waiter in call.waiters)
            if left != call.left:
                # It only informs, and a 0.1.0 server lacks the route.
                with suppress(SaysoError):
                    await asyncio.to_thread(self._connection.send_once, api.presence(id, waiting=not left))
                    call.left = left
