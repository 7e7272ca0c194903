"""A server that the gateway starts, and talks to on its standard input and output."""

import asyncio
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress

from sayso.mcp._messages import CANCELLED, LARGEST_MESSAGE, TOO_LARGE, Emit, Message, rpc, write
from sayso.mcp._upstream.base import NotSent, Upstream

GRACE_SECONDS = 2


class StdioUpstream(Upstream):
    def __init__(
        self, command: Sequence[str], environment: Mapping[str, str], cwd: str, unrelated: Emit
    ) -> None:
        super().__init__(unrelated)
        self._cwd = cwd
        self._process: asyncio.subprocess.Process | None = None
        self._started = asyncio.Event()
        self._running = asyncio.create_task(self._run_process(command, environment))

    async def send(self, message: Message) -> None:
        await self._started.wait()
        if self.dead:
            raise NotSent(self.dead)
        self._write(message)

    async def close(self) -> None:
        await self._started.wait()
        self._running.cancel()
        self._mark_dead("The gateway has stopped the MCP server.")
        await self._stop()

    async def _deliver(self, request: Message, schema: object) -> None:
        await self.send(request)

    def _cancel(self, request: Message) -> None:
        self._write(rpc(CANCELLED, requestId=request["id"]))

    def _write(self, message: Message) -> None:
        if self._process and self._process.stdin and not self._process.stdin.is_closing():
            self._process.stdin.write(write(message) + b"\n")

    async def _run_process(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
        pipe = asyncio.subprocess.PIPE
        try:
            self._process = await asyncio.create_subprocess_exec(
                *command, stdin=pipe, stdout=pipe, env=environment, cwd=self._cwd, limit=LARGEST_MESSAGE
            )
        except OSError as error:
            self.dead = f"The MCP server {command[0]} cannot be started: {error.strerror}."
            return
        finally:
            self._started.set()
        assert self._process.stdout
        try:
            while line := await self._process.stdout.readline():
                self._take(line)
        except ValueError:
            self._mark_dead(f"The MCP server was stopped. {TOO_LARGE}")
        finally:
            self._mark_dead("The MCP server has exited.")
        await self._stop()

    def _take(self, line: bytes) -> None:
        try:
            message = json.loads(line)
        except (ValueError, RecursionError):
            # Servers print banners and logs here. A damaged answer, though, would leave its request hanging.
            if line.startswith(b"{") and b'"jsonrpc"' in line:
                self._fail_in_flight("The MCP server wrote a message that is not JSON.")
            message = line
        if line.strip():
            self._receive(message)

    def _mark_dead(self, why: str) -> None:
        self.dead = self.dead or why
        self._fail_in_flight(self.dead)

    async def _stop(self) -> None:
        if (process := self._process) and process.stdin:
            for ask in (process.stdin.close, process.terminate, process.kill):
                with suppress(TimeoutError, ProcessLookupError):
                    ask()
                    await asyncio.wait_for(process.wait(), GRACE_SECONDS)
                    return
