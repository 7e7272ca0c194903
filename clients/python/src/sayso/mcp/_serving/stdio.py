"""Serving one client on standard input and output."""

import asyncio
import signal
import threading
from contextlib import suppress
from typing import BinaryIO

from sayso.mcp._calls.agent import AgentContext
from sayso.mcp._messages import (
    INVALID_REQUEST,
    LARGEST_MESSAGE,
    TOO_LARGE,
    Exchange,
    Message,
    ProtocolError,
    is_request,
    read,
    write,
)
from sayso.mcp._serving.session import Session

GRACE_SECONDS = 5


async def serve(agent: AgentContext) -> None:
    loop, serving = asyncio.get_running_loop(), asyncio.current_task()
    assert serving
    with suppress(NotImplementedError):
        loop.add_signal_handler(signal.SIGTERM, serving.cancel)
    lines: asyncio.Queue[bytes] = asyncio.Queue()
    # sys.stdin is not used, because the thread would hold its lock while the interpreter exits.
    source, sink = (open(fd, mode, closefd=False) for fd, mode in ((0, "rb"), (1, "wb")))  # noqa: SIM115, ASYNC230
    threading.Thread(target=_read_lines, args=(source, loop, lines), daemon=True).start()

    def emit(message: Message) -> None:
        with suppress(BrokenPipeError):
            sink.write(write(message) + b"\n")
            sink.flush()

    def emit_answer(task: asyncio.Task[Message]) -> None:
        if not task.cancelled():
            emit(task.result())

    session = Session(agent, emit)
    try:
        while line := await lines.get():
            try:
                if len(line) > LARGEST_MESSAGE:
                    raise ProtocolError(TOO_LARGE, INVALID_REQUEST)
                if not line.strip():
                    continue
                if is_request(message := read(line)):
                    session.handle_request(Exchange(message, emit)).add_done_callback(emit_answer)
                else:
                    await session.handle_notification(message)
            except ProtocolError as error:
                emit(error.answer())
        await session.leave()
        if session.busy:
            await asyncio.wait([*session.in_flight, *session.servers.running], timeout=GRACE_SECONDS)
    except asyncio.CancelledError:
        pass
    finally:
        await session.close()


def _read_lines(source: BinaryIO, loop: asyncio.AbstractEventLoop, lines: asyncio.Queue[bytes]) -> None:
    # A RuntimeError here means that the loop has closed.
    with suppress(RuntimeError):
        try:
            while line := source.readline(LARGEST_MESSAGE + 1):
                loop.call_soon_threadsafe(lines.put_nowait, line)
                while line and not line.endswith(b"\n"):
                    line = source.readline(2**20)
        finally:
            loop.call_soon_threadsafe(lines.put_nowait, b"")
