"""The pause for frameworks that have none: stop at once, and on resume play the run again from its start.

The model's replies come from a tape that is saved as the run's state, and the tools' results from the
server, so neither is asked twice. An adapter restores with `Tape.model_validate(state)` and advances so:

    with Replay(leg, leg.prompt) as replay:
        result = agent.run(replay.opening)    # its model goes through `replay.reply`
    yield replay.paused or Finished(result.output, result)

On a WAITING verdict its tool hook calls `replay.pause_if_waiting()`. Where a hook must not raise, it hands
back any text instead: the next `reply` pauses before a model reads that.
"""

import threading
from collections import Counter
from collections.abc import Callable
from typing import Any, Self, TypeVar

from pydantic import BaseModel

from sayso._adapter import Leg, Paused
from sayso._call_ids import stem_of
from sayso._errors import BadState
from sayso._gate import Proposal
from sayso._json import jsonable
from sayso._steps import Steps, invoke

T = TypeVar("T")


class Pause(BaseException):
    """Not an Exception, which frameworks and generated code would catch and show to the model."""


class Tape(BaseModel, defer_build=True):
    """`replies` is by speaker. `calls` maps each call's key to its tool."""

    opening: Any
    replies: dict[str, list[Any]]
    calls: dict[str, str]


class Replay:
    def __init__(self, leg: Leg, opening: Any) -> None:
        """`opening` is the JSON that starts the agent, such as the prompt. A resume has the first leg's."""
        self._tape: Tape = leg.restored or Tape(opening=jsonable(opening), replies={}, calls={})
        self.opening = jsonable(self._tape.opening) if leg.restored else opening
        self._gate = leg.gate
        self._unmet = dict(self._tape.calls)
        self._spoken: Counter[str] = Counter()
        self._asked: Counter[str] = Counter()
        self._lock = threading.Lock()
        leg.gate.key_of = self._key

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, BaseExceptionGroup):
            return error.split(Pause)[1] is None
        return isinstance(error, Pause)

    @property
    def paused(self) -> Paused | None:
        """How the leg ends, unless the agent has really finished."""
        return Paused(dict(self._tape), None) if self._gate.waiting or self._gate.failure else None

    @property
    def catching_up(self) -> bool:
        """Whether the framework's events are ones that an earlier leg has streamed."""
        replies = self._tape.replies
        return bool(self._unmet) or any(
            self._spoken[speaker] < len(replies[speaker]) for speaker in list(replies)
        )

    def pause_if_waiting(self) -> None:
        """Also stops a run whose gate has failed, so that no model is asked to work round that."""
        if self.paused:
            raise Pause

    def reply(
        self, ask: Callable[[], Any], dump: Callable[[T], Any], load: Callable[[Any], T], speaker: str = ""
    ) -> Steps[T]:
        """The model's next reply: from the tape, else from `ask`, which may be async.

        `dump` gives JSON and `load` takes it. Agents that may run side by side need a `speaker` each.
        """
        if (recorded := self.recorded(load, speaker)) is not None:
            return recorded
        reply: T = yield invoke(ask)
        self.record(dump(reply), speaker)
        return reply

    def recorded(self, load: Callable[[Any], T], speaker: str = "") -> T | None:
        """The first half of `reply`, for a model that streams. None means: ask it, then `record`."""
        # What is said inside a tool is skipped on a resume, along with the tool's body.
        if self._gate.enclosing:
            return None
        self.pause_if_waiting()
        with self._lock:
            replies, turn = self._tape.replies.get(speaker, []), self._spoken[speaker]
            if turn == len(replies):
                return None
            self._spoken[speaker] += 1
        try:
            return load(jsonable(replies[turn]))
        except Exception as error:
            self._gate.failure = self._unplayable(f"a saved reply cannot be read ({error})")
            raise Pause from error

    def record(self, reply: Any, speaker: str = "") -> None:
        if not self._gate.enclosing:
            with self._lock:
                self._tape.replies.setdefault(speaker, []).append(jsonable(reply))
                self._spoken[speaker] += 1

    def _key(self, proposal: Proposal) -> str:
        stem = stem_of([proposal.tool, proposal.arguments if proposal.asked is None else proposal.asked])
        with self._lock:
            self._asked[stem] += 1
            key = f"{stem}-{self._asked[stem]}"
            # Code that draws on the clock or on chance would otherwise do its earlier work a second time.
            if self._unmet.pop(key, None) is None and proposal.tool in self._unmet.values():
                raise self._unplayable(
                    f"it called {proposal.tool} with other arguments than before its pause"
                )
            self._tape.calls[key] = proposal.tool
        return key

    def _unplayable(self, why: str) -> BadState:
        return BadState(f"Run {self._gate.run_id} cannot be played again, so it has failed: {why}.")
