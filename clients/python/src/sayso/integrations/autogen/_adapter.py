"""Running an AutoGen agent or team, and on a resume playing it again from the state that it began with."""

import asyncio
import contextvars
import threading
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager
from dataclasses import replace
from importlib.metadata import version
from typing import Any

from autogen_agentchat.base import ChatAgent, TaskResult, Team
from autogen_agentchat.messages import BaseChatMessage, MessageFactory, ModelClientStreamingChunkEvent
from pydantic import BaseModel, Field

from sayso._adapter import AsyncAdapter, Finished, Leg, Paused
from sayso._errors import BadState, Conflict
from sayso._replay import Replay, Tape
from sayso._tool import restored
from sayso.integrations.autogen import _members
from sayso.integrations.autogen._lane import Lane, current_lane
from sayso.integrations.autogen._watch import watch_agents


class Turn(TaskResult):
    """`state` is JSON, to be passed as `state=` to the next turn of a chat."""

    state: dict[str, Any] = Field(repr=False)


class Opening(BaseModel):
    task: str | list[dict[str, Any]] | None
    members: list[Any]


class Saved(BaseModel):
    """`shown` counts the events that earlier legs have passed, tokens aside."""

    tape: Tape
    shown: int


class AutoGen(AsyncAdapter):
    framework = "autogen"
    framework_version = version("autogen-agentchat")

    def __init__(self, subject: ChatAgent | Team | Callable[[], ChatAgent | Team]) -> None:
        self._build = subject if callable(subject) else None
        self._subject = subject() if callable(subject) else subject
        if not isinstance(self._subject, ChatAgent | Team):
            raise TypeError(f"gated takes an agent or a team, not {type(self._subject).__name__}.")
        self.agent_name = self._subject.name
        self._messages: MessageFactory = getattr(self._subject, "_message_factory", MessageFactory())
        self._turn = threading.Lock()
        watch_agents()

    def restore(self, state: Any, options: dict[str, Any]) -> Saved:
        saved = Saved.model_validate(state)
        self._task(Opening.model_validate(saved.tape.opening))
        return saved

    def restore_output(self, output: Any) -> Any:
        kind = getattr(self._subject, "_output_content_type", None)
        return restored(kind, output) if kind else output

    async def aadvance(self, leg: Leg) -> AsyncGenerator[Any, None]:
        options = dict(leg.options)
        state = options.pop("state", None)
        async with self._borrowed() as subject:
            _members.refuse_foreign(leg.gate, subject)
            opening = None if leg.restored else await _opening(subject, leg.prompt, state)
            replay = Replay(replace(leg, restored=leg.restored and leg.restored.tape), opening)
            task = await self._begin(leg, subject, Opening.model_validate(replay.opening))
            shown, passed, result = leg.restored.shown if leg.restored else 0, 0, None
            events = _within(Lane(leg.gate, replay), subject.run_stream(task=task, **options))
            async with aclosing(events):
                async for event in events:
                    if isinstance(event, TaskResult):
                        result = event
                        continue
                    token = isinstance(event, ModelClientStreamingChunkEvent)
                    passed += not token
                    if leg.streaming and (token or passed > shown):
                        yield event
            after = {"format": 1, "members": await _members.save(subject)}
        if paused := replay.paused:
            turn = Turn(messages=[], state={"format": 1, "suspended": leg.gate.run_id})
            yield Paused({"tape": paused.state, "shown": max(passed, shown)}, turn)
        elif result:
            last = next(
                (each for each in reversed(result.messages) if isinstance(each, BaseChatMessage)), None
            )
            turn = Turn.model_construct(messages=result.messages, stop_reason=result.stop_reason, state=after)
            yield Finished(getattr(last, "content", None), turn)

    async def _begin(self, leg: Leg, subject: Any, opening: Opening) -> Any:
        try:
            await _members.load(subject, opening.members)
        except Exception as error:
            if not leg.restored:
                raise ValueError(f"`state` does not fit {self.agent_name}: {error}") from error
            raise BadState(
                f"Run {leg.gate.run_id} has failed: its state does not fit {self.agent_name}. {error}"
            ) from error
        return self._task(opening)

    def _task(self, opening: Opening) -> Any:
        task = opening.task
        return [self._messages.create(each) for each in task] if isinstance(task, list) else task

    @asynccontextmanager
    async def _borrowed(self) -> AsyncIterator[Any]:
        """Leaves the user's agent as it was, so that no run reads another's messages."""
        if self._build:
            yield self._build()
            return
        # Runs may come from several threads and loops, which rules out asyncio's lock.
        while not self._turn.acquire(blocking=False):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        try:
            before = await _members.save(self._subject)
            try:
                yield self._subject
            finally:
                await _members.load(self._subject, before)
        finally:
            self._turn.release()


async def _opening(subject: Any, task: Any, state: Any) -> dict[str, Any]:
    if state is None:
        state = {"members": await _members.save(subject)}
    elif not (isinstance(state, dict) and state.get("format") == 1):
        raise ValueError("`state` must be the `outcome.native.state` of an earlier turn.")
    elif "suspended" in state:
        raise Conflict(
            f"This state ends in run {state['suspended']}, which is suspended. Resume that run, or cancel "
            "it and go on from the state before it."
        )
    if task is not None and not isinstance(task, str):
        task = [each.dump() for each in ([task] if isinstance(task, BaseChatMessage) else task)]
    return {"task": task, "members": state["members"]}


async def _within(lane: Lane, events: AsyncGenerator[Any, None]) -> AsyncGenerator[Any, None]:
    """Yields `events` until they end or the run pauses. Whoever reads them stays outside the lane."""
    context = contextvars.copy_context()
    context.run(current_lane.set, lane)
    handed: asyncio.Queue[Any] = asyncio.Queue()

    async def pump() -> None:
        async with aclosing(events):
            async for event in events:
                handed.put_nowait(event)
                await handed.join()

    pumping = asyncio.create_task(pump(), context=context)
    pumping.add_done_callback(handed.put_nowait)
    try:
        while (event := await handed.get()) is not pumping:
            yield event
            handed.task_done()
        # A team stops with its first agent, while another's tool may still be running.
        while lane.calls:
            await asyncio.wait(lane.calls)
        if pumping.cancelled() or not (pumping.exception() and lane.replay.paused):
            pumping.result()
    finally:
        for task in (pumping, *lane.calls):
            task.cancel()
        await asyncio.wait([pumping, *lane.calls])
