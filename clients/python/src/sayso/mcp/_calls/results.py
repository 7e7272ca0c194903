"""Converts an MCP result to what the log stores, and a call's result to what the client gets."""

import json
from contextlib import suppress
from typing import Any

from sayso._gate.call_result import CallResult, ResultKind
from sayso._json import as_text
from sayso._models import Call, CallStatus
from sayso.mcp._calls.notices import with_notes
from sayso.mcp._messages import READ, Message, ProtocolError, object_at, success

AGAIN = "Call this tool again with exactly the same arguments"
WAITING: dict[str, str] = {
    CallStatus.PENDING: f"is waiting for a person's approval, and has not run. {AGAIN} to go on waiting.",
    CallStatus.APPROVED: f"is paused by an admin, and has not run. {AGAIN} to go on waiting.",
    CallStatus.RUNNING: f"is still running. {AGAIN} to get its result.",
    CallStatus.UNKNOWN: f"may or may not have taken effect, which a person must settle. {AGAIN} to hear how.",
}


def stored(result: Message) -> Any:
    """Returns the tool's own value, as a framework would log it, or the content if that holds more."""
    blocks, structured = result.get("content") or [], result.get("structuredContent")
    block = object_at(blocks[0]) if isinstance(blocks, list) and len(blocks) == 1 else {}
    if block.get("type") == "text" and isinstance(text := block.get("text"), str):
        if structured in (None, {"result": text}):
            return text
        with suppress(ValueError, RecursionError):
            if structured in (value := json.loads(text), {"result": value}):
                return value
    if structured is None:
        return {"content": blocks}
    return {"content": blocks, "structuredContent": structured} if blocks else structured


def failure(reply: Message) -> str | None:
    if "result" not in reply:
        return f"MCP error {reply['error'].get('code')}: {reply['error'].get('message')}"
    return as_text(stored(reply["result"])) if reply["result"].get("isError") else None


def text_answer(request: Message, text: str, *, is_error: bool = True) -> Message:
    if request["method"] == READ:
        # A read's result cannot be marked as an error, and the text must not pass for the resource.
        return ProtocolError(text.replace(AGAIN, "Read it again")).answer(request)
    return success(request, content=[{"type": "text", "text": text}], isError=is_error)


def waiting(request: Message, call: Call) -> Message:
    return text_answer(request, f"This call ({call.id}) {WAITING[call.status]}")


def answer(
    request: Message, call_result: CallResult, tool: Message, reply: Message | None, *, is_old: bool = False
) -> Message:
    """Returns the answer for the client. `reply` is the MCP server's own answer, if this gateway has it.

    `is_old` says that the call had ended before this request came.
    """
    if request["method"] == READ and reply:
        return {**reply, "id": request["id"]}
    if call_result.must_raise:
        raise ProtocolError(call_result.failure)
    ended = call_result.call.finished_at
    when = f" at {ended:%Y-%m-%d %H:%M:%S} UTC" if ended else ""
    earlier = f"This is the outcome of the same call, which ended{when}. It did not run again."
    notes = [earlier] if call_result.replayed else []
    if (
        reply
        and call_result.preview is None
        and call_result.kind is (ResultKind.FAILED if failure(reply) else ResultKind.RETURNED)
    ):
        return with_notes({**reply, "id": request["id"]}, tool, call_result.edit_notice, notes)
    if call_result.kind is not ResultKind.RETURNED:
        dated = f"\nThis is the outcome of the same call, which ended{when}. Another call would be a new one."
        return text_answer(request, call_result.text + (dated if is_old else ""))
    if request["method"] == READ:
        return text_answer(request, f"Another gateway made this read. {AGAIN} to make a new one.")
    # Clients refuse a success that lacks the structured content which its tool has promised.
    if promised := "outputSchema" in tool:
        notes.insert(0, "The tool succeeded, so do not repeat it. Its result follows as text.")
    return text_answer(request, "\n".join([*notes, call_result.message]), is_error=promised)
