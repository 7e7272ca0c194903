"""The gated run that the calling code is part of, and its models' taped replies."""

import asyncio
from collections.abc import AsyncGenerator
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from autogen_core.models import ChatCompletionClient, CreateResult

from sayso._gate import Gate
from sayso._replay import Pause, Replay


class Stop(Exception):
    """Ends the leg. On a `Pause`, which is no Exception, AutoGen would wait for ever."""


@dataclass(frozen=True)
class Lane:
    gate: Gate
    replay: Replay
    calls: set[asyncio.Task[Any]] = field(default_factory=set)

    def stop_if_waiting(self) -> None:
        # An agent inside a tool goes on, or that tool would fail because of another call's wait.
        if self.gate.failure or (self.gate.waiting and not self.gate.enclosing):
            raise Stop("The run is paused by Sayso.")


current_lane: ContextVar[Lane | None] = ContextVar("sayso_autogen", default=None)


class Taped:
    """Stands in for a model client."""

    def __init__(self, client: ChatCompletionClient, lane: Lane, speaker: str) -> None:
        self._client, self._lane, self._speaker = client, lane, speaker

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)

    async def create(self, *args: Any, **options: Any) -> CreateResult:
        return self._recorded() or self._record(await self._client.create(*args, **options))

    async def create_stream(self, *args: Any, **options: Any) -> AsyncGenerator[str | CreateResult, None]:
        if reply := self._recorded():
            yield reply
            return
        async for chunk in self._client.create_stream(*args, **options):
            yield self._record(chunk) if isinstance(chunk, CreateResult) else chunk

    def _recorded(self) -> CreateResult | None:
        try:
            return self._lane.replay.recorded(CreateResult.model_validate, self._speaker)
        except Pause as pause:
            raise Stop("The run is paused by Sayso.") from pause

    def _record(self, reply: CreateResult) -> CreateResult:
        self._lane.replay.record(reply.model_dump(mode="json"), self._speaker)
        return reply
