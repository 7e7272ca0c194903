"""Begins a new turn in a stored session, whose last turn may have stopped at a call that waited."""

from typing import Any

from strands import Agent
from strands.hooks import MessageAddedEvent
from strands.types.content import Message
from strands.types.session import decode_bytes_values

from sayso._gate.gate import Gate
from sayso._io_actions import arun
from sayso._models import CallStatus
from sayso._runs.chats import refuse_if_unfinished
from sayso._transport import api
from sayso.integrations._stopped_turns import NO_RESULT, recalled
from sayso.integrations.strands import _results, _snapshots
from sayso.integrations.strands._state import session_of
from sayso.integrations.strands._tools import INTERRUPT

LAST_RUN = "sayso_run_id"
_HAS_RESULT = (CallStatus.SUCCEEDED, CallStatus.ANSWERED)


async def begin_turn(agent: Agent, gate: Gate) -> None:
    """Raises Conflict if the session's last turn is unfinished, and closes that turn if it was given up."""
    if not session_of(agent):
        return
    if earlier := agent.state.get(LAST_RUN):
        await arun(refuse_if_unfinished(gate, earlier))
        await _close_turn(agent, gate)
    agent.state.set(LAST_RUN, gate.run_id)


async def _close_turn(agent: Agent, gate: Gate) -> None:
    snapshot = decode_bytes_values(_snapshots.take(agent))
    if not (turn := _snapshots.pending_turn(snapshot)):
        return
    results: dict[str, Any] = {each["toolUseId"]: each for each in turn["completed_tool_results"]}
    for interrupt in snapshot["interrupt_state"]["interrupts"].values():
        if interrupt["name"] == INTERRUPT and (call_id := interrupt["reason"]["call"]):
            call = await arun(api.get_call(gate.connection, call_id))
            use_id = interrupt["reason"]["tool_use"]
            as_result = _results.success if call.status in _HAS_RESULT else _results.error
            results.setdefault(use_id, as_result(use_id, recalled(call)))
    blocks = turn["assistant_message"]["content"]
    use_ids = [block["toolUse"]["toolUseId"] for block in blocks if "toolUse" in block]
    message: Message = {
        "role": "user",
        "content": [{"toolResult": results.get(each) or _results.error(each, NO_RESULT)} for each in use_ids],
    }
    _snapshots.load(agent, {"interrupt_state": {"interrupts": {}, "context": {}, "activated": False}})
    agent.messages.append(message)
    await agent.hooks.invoke_callbacks_async(MessageAddedEvent(agent=agent, message=message))
