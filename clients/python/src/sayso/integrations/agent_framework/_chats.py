"""Keeps a note of a session's paused turn, which Agent Framework stores only once the turn has ended."""

from typing import Any

from agent_framework import Agent, AgentSession, Content, HistoryProvider, InMemoryHistoryProvider, Message
from pydantic import BaseModel

from sayso._errors import NotFound, Ungatable
from sayso._gate.gate import Gate
from sayso._io_actions import arun
from sayso._models import RunStatus
from sayso._runs.chats import refuse_if_unfinished
from sayso._transport import api
from sayso.integrations._stopped_turns import NO_RESULT, recalled
from sayso.integrations.agent_framework import _results
from sayso.integrations.agent_framework._state import Loop

NOTES = "sayso"


class PausedTurn(BaseModel):
    run_id: str
    messages: list[dict[str, Any]]
    """The turn up to the reply whose calls have no results yet."""
    calls: dict[str, str]
    """The server's id for each of those calls, by the model's id."""


class Chat:
    """One session. Its note is kept beside its history: in the agent's store, or else in its own state."""

    def __init__(self, agent: Agent[Any], session: AgentSession, gate: Gate) -> None:
        self._session, self._gate = session, gate
        self._notes_id = f"{session.session_id}-{NOTES}"
        stores = (
            each
            for each in agent.context_providers
            if isinstance(each, HistoryProvider) and not isinstance(each, InMemoryHistoryProvider)
        )
        self._store = next((each for each in stores if each.load_messages), None)
        if self._store and agent.require_per_service_call_history_persistence:
            raise Ungatable(
                "A resume would store this agent's turn twice. "
                "Switch require_per_service_call_history_persistence off."
            )

    async def given_up_turn(self) -> list[Message]:
        """Returns the last turn if it paused and was cancelled or failed, with how each of its calls stands.

        Raises Conflict if that turn is still unfinished.
        """
        connection, turn = self._gate.connection, await self._read()
        if turn is None or turn.run_id == self._gate.run_id:
            return []
        await arun(refuse_if_unfinished(self._gate, turn.run_id))
        try:
            if (await arun(api.get_run(connection, turn.run_id))).status == RunStatus.FINISHED:
                return []
        except NotFound:
            return []
        messages = [Message.from_dict(each) for each in turn.messages]
        results = []
        for asked, call_id in turn.calls.items():
            shown = recalled(await arun(api.get_call(connection, call_id))) if call_id else NO_RESULT
            results.append(Content.from_function_result(asked, result=shown))
        return [*messages, Message("tool", results)]

    async def note_pause(self, prompt: list[Message], loop: Loop) -> None:
        reply = loop.reply.messages if loop.reply else []
        asked = [each.call_id or "" for each in _results.calls_in(reply)]
        turn = PausedTurn(
            run_id=self._gate.run_id,
            messages=[each.to_dict() for each in (*prompt, *loop.earlier, *reply)],
            calls={each: loop.calls.get(each, "") for each in asked},
        )
        await self._write(turn.model_dump_json())

    async def note_end(self) -> None:
        if await self._read():
            await self._write("null")

    async def _read(self) -> PausedTurn | None:
        if self._store:
            notes = await self._store.get_messages(self._notes_id, state=self._store_state())
            text = notes[-1].text if notes else "null"
        else:
            text = self._session.state.get(NOTES, "null")
        return None if text == "null" else PausedTurn.model_validate_json(text)

    async def _write(self, text: str) -> None:
        if self._store:
            await self._store.save_messages(
                self._notes_id, [Message("user", [text])], state=self._store_state()
            )
        else:
            self._session.state[NOTES] = text

    def _store_state(self) -> dict[str, Any]:
        state: dict[str, Any] = self._session.state.setdefault(f"{NOTES}_store", {})
        return state
