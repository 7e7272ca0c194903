"""Lets a chat go on from a history that ends in a suspended turn."""

from dataclasses import replace
from typing import Any

from pydantic_ai import ModelMessage, ModelRequest, ModelResponse, ToolReturnPart

from sayso._errors import Conflict
from sayso._gate.call_result import CallResult, ResultKind
from sayso._gate.gate import Gate
from sayso._io_actions import IoActions
from sayso._runs.chats import refuse_if_unfinished
from sayso._transport import api
from sayso.integrations._stopped_turns import UNKNOWN_HANDLING
from sayso.integrations.pydantic_ai._state import last_response

MARK = "sayso"
NOT_RUN = "The turn ended first, so this call did not run."


def mark_waiting(response: ModelResponse, run_id: str, calls: dict[str, str]) -> None:
    """Notes in the history which run and which calls a reply waits on, for whoever starts the next turn."""
    response.metadata = {**(response.metadata or {}), MARK: {"run_id": run_id, "calls": dict(calls)}}


def with_turn_closed(gate: Gate, options: dict[str, Any]) -> IoActions[dict[str, Any]]:
    """Returns a new turn's options with a result for each open call. Raises Conflict if one still waits."""
    conversation = options.get("conversation")
    history = list((conversation.messages if conversation else options.get("message_history")) or ())
    if options.get("deferred_tool_results") or not (results := (yield from _missing_results(gate, history))):
        return options
    history.append(ModelRequest(results))
    if conversation:
        return options | {
            "conversation": replace(conversation, messages=history, deferred_tool_requests=None)
        }
    return options | {"message_history": history}


def _missing_results(gate: Gate, history: list[ModelMessage]) -> IoActions[list[ToolReturnPart]]:
    # Pydantic AI closes the calls of an interrupted turn itself.
    if (response := last_response(history)) is None or history[-1].state == "interrupted":
        return []
    after = history[max(index for index, each in enumerate(history) if each is response) + 1 :]
    answered = {getattr(part, "tool_call_id", None) for message in after for part in message.parts}
    if not (unanswered := [call for call in response.tool_calls if call.tool_call_id not in answered]):
        return []
    if (mark := (response.metadata or {}).get(MARK)) is None:
        if any(part.part_kind == "user-prompt" for message in after for part in message.parts):
            return []
        raise Conflict(
            "This history ends in a turn that is suspended. Resume that run, or cancel it and go on from "
            "the history before it."
        )
    if gate.if_waiting != "keep":
        yield from refuse_if_unfinished(gate, mark["run_id"])
    results = []
    for call in unanswered:
        text = NOT_RUN
        if known := mark["calls"].get(call.tool_call_id):
            text = yield from _outcome_of(gate, known)
        results.append(ToolReturnPart(call.tool_name, text, call.tool_call_id))
    return results


def _outcome_of(gate: Gate, call_id: str) -> IoActions[str]:
    call = yield from api.get_call(gate.connection, call_id)
    if call.status == "approved":
        return "This call is approved, and has not run yet."
    result = CallResult.from_stored_call(call, UNKNOWN_HANDLING)
    # The result itself belongs to the other turn, whose policy may keep some of it from the model.
    if result.kind is ResultKind.RETURNED:
        return f"{result.edit_notice} The tool ran.".lstrip()
    return result.text
