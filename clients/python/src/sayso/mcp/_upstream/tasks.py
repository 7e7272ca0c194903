"""Follows a task that the server made of a tool call, so that the log has the tool's real outcome."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from sayso.mcp._messages import Emit, Message, ProtocolError, envelope, is_modern, object_at, rpc
from sayso.mcp._upstream.base import AnswerLost, Upstream

SHORTEST_POLL, LONGEST_POLL = 0.05, 5


def task_in(reply: Message) -> Message:
    """Returns the task that a tool call's answer announces, in either generation's form, or an empty one."""
    result = object_at(reply, "result")
    task = result if result.get("resultType") == "task" else object_at(result, "task")
    return task if "taskId" in task else {}


async def follow(
    upstream: Upstream,
    call: Message,
    task: Message,
    emit: Emit,
    ask_client: Callable[[Message], Awaitable[object]],
) -> Message:
    """Returns the answer that the call would have had without a task."""

    async def send(method: str, **params: Any) -> Message:
        try:
            return await upstream.request(
                rpc(method, taskId=task["taskId"], **envelope(call), **params), emit
            )
        except ProtocolError as error:
            # The tool has begun, whatever became of this request.
            raise AnswerLost(str(error)) from error

    try:
        while True:
            now = object_at(await send("tasks/get"), "result")
            status = now.get("status")
            if status not in ("working", "input_required", "completed", "failed"):
                raise AnswerLost("The MCP server has cancelled or forgotten the tool's task.")
            if status != "working" and not is_modern(call):
                return await send("tasks/result")
            if status in ("completed", "failed"):
                return _outcome(now)
            if status == "input_required":
                asking = {"resultType": "input_required", "inputRequests": now.get("inputRequests")}
                await send("tasks/update", inputResponses=await ask_client(asking) or {})
            pause = now.get("pollIntervalMs", now.get("pollInterval"))
            seconds = pause / 1000 if isinstance(pause, int | float) else 1
            await asyncio.sleep(min(max(seconds, SHORTEST_POLL), LONGEST_POLL))
    except asyncio.CancelledError:
        with suppress(ProtocolError, TimeoutError):
            await asyncio.wait_for(send("tasks/cancel"), 1)
        raise


def _outcome(task: Message) -> Message:
    if isinstance(task.get("result"), dict):
        return {"jsonrpc": "2.0", "result": {**task["result"], "resultType": "complete"}}
    if isinstance(task.get("error"), dict):
        return {"jsonrpc": "2.0", "error": task["error"]}
    raise AnswerLost("The MCP server's task ended with neither result nor error.")
