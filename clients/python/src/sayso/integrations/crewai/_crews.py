"""Running, pausing and restoring a crew. Finished tasks are restored; an unfinished one is played again."""

import threading
from collections.abc import Callable, Generator, Iterator, Mapping
from concurrent.futures import Future, wait
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import crewai
from crewai import Agent, Crew, Task, TaskOutput
from crewai.hooks.dispatch import HookAborted
from pydantic import BaseModel

from sayso._adapter import Finished, Leg, Paused, SyncAdapter
from sayso._errors import BadState
from sayso._gate import Proposal
from sayso._replay import Pause, Replay, Tape
from sayso._tool import restored
from sayso.integrations.crewai._lane import Lane, current_lane, drive, intercept
from sayso.integrations.crewai._models import watch_models
from sayso.integrations.crewai._tools import refuse_foreign, screened, watch_tools


class SavedTask(BaseModel):
    name: str | None
    tape: Tape | None = None
    output: dict[str, Any] | None = None


class SavedCrew(BaseModel):
    """`tape` holds what happens outside the tasks, such as planning."""

    tape: Tape
    tasks: list[SavedTask]


class Crews(SyncAdapter):
    framework = "crewai"
    framework_version = crewai.__version__

    def __init__(self, subject: Crew | Agent | Callable[[], Crew | Agent]) -> None:
        self._build = subject if callable(subject) else None
        self._subject = subject() if callable(subject) else subject
        if not isinstance(self._subject, Crew | Agent):
            raise TypeError(
                f"gated takes a Crew, an Agent or a Flow class, not {type(self._subject).__name__}."
            )
        self.agent_name = (
            (self._subject.name or "crew") if isinstance(self._subject, Crew) else self._subject.role
        )
        self._turn = threading.Lock()
        watch_crews()

    def restore(self, state: Any, options: dict[str, Any]) -> SavedCrew:
        saved, tasks = SavedCrew.model_validate(state), _tasks(self._subject)
        if [each.name for each in saved.tasks] != [task.name for task in tasks]:
            raise ValueError("the crew's tasks have changed")
        return saved

    def restore_output(self, output: Any) -> Any:
        tasks = _tasks(self._subject)
        return restored(tasks[-1].output_pydantic, output) if tasks and tasks[-1].output_pydantic else output

    def advance(self, leg: Leg) -> Generator[Any, None, None]:
        with self._borrowed() as subject:
            run = CrewRun(leg, subject)
            result = yield from drive(Lane(leg.gate, leg.streaming, run.outside, run), run.kickoff)
        if run.outside.paused:
            yield Paused(run.save(), None)
        else:
            yield Finished(result.pydantic or getattr(result, "json_dict", None) or result.raw, result)

    @contextmanager
    def _borrowed(self) -> Iterator[Crew | Agent]:
        if self._build:
            yield self._build()
        else:
            # `Crew.copy` would drop the agents' MCP servers and apps.
            with self._turn:
                yield self._subject


class CrewRun:
    """Each task has its own tape, so that skipping one leaves the others' calls with their keys."""

    def __init__(self, leg: Leg, subject: Crew | Agent) -> None:
        self._gate, self._subject, self._tasks = leg.gate, subject, _tasks(subject)
        self._options = dict(leg.options)
        self._saved: list[SavedTask] = (
            leg.restored.tasks if leg.restored else [SavedTask(name=task.name) for task in self._tasks]
        )
        opening = leg.prompt if isinstance(subject, Agent) else kickoff_inputs(leg.prompt, self._options)
        self.outside = Replay(replace(leg, restored=leg.restored and leg.restored.tape), opening)
        self._replays = [
            self.outside,
            *(Replay(replace(leg, restored=each.tape), None) for each in self._saved),
        ]
        self.background: list[Future[TaskOutput]] = []
        leg.gate.key_of = self._key

    def kickoff(self) -> Any:
        subject: Any = self._subject
        # CrewAI's own stream runs the crew in a thread that would lose the pause.
        streams = isinstance(subject, Crew) and subject.stream
        refuse_foreign(self._gate, subject.agents if isinstance(subject, Crew) else [subject])
        try:
            if streams:
                subject.stream = False
            return screened(lambda: subject.kickoff(self.outside.opening, **self._options))
        except HookAborted:
            self.outside.pause_if_waiting()
            raise
        finally:
            wait(self.background)
            if streams:
                subject.stream = True

    def save(self) -> Any:
        tapes = [replay.paused.state for replay in self._replays if replay.paused]
        tasks = [
            {"name": each.name, "output": each.output} if each.output else {"name": each.name, "tape": tape}
            for each, tape in zip(self._saved, tapes[1:], strict=True)
        ]
        return {"tape": tapes[0], "tasks": tasks}

    def perform(self, lane: Lane, task: Task, execute: Callable[[], TaskOutput]) -> TaskOutput:
        number = next((number for number, each in enumerate(self._tasks) if each is task), None)
        if number is None:
            return execute()
        if data := self._saved[number].output:
            task.output = self._load(task, data)
            return task.output
        # These outlive a kickoff, and playing the task again counts its retries again.
        task.retry_count = 0
        task._guardrail_retry_counts.clear()
        outer = current_lane.set(replace(lane, replay=self._replays[number + 1]))
        try:
            output = execute()
        finally:
            current_lane.reset(outer)
        self._saved[number].output = output.model_dump(mode="json", exclude={"pydantic", "messages"}) | {
            "pydantic": output.pydantic and output.pydantic.model_dump_json(by_alias=True)
        }
        return output

    def _load(self, task: Task, data: dict[str, Any]) -> TaskOutput:
        try:
            shape: Any = task.output_pydantic or task.response_model
            structured = data["pydantic"] and shape.model_validate_json(data["pydantic"])
            return TaskOutput.model_validate(data | {"pydantic": structured})
        except Exception as error:
            self._gate.failure = BadState(
                f"Run {self._gate.run_id} has failed: a finished task's output cannot be restored. {error}"
            )
            raise Pause from error

    def _key(self, proposal: Proposal) -> str:
        lane = current_lane.get()
        replay = lane.replay if lane and lane.replay else self.outside
        return f"{self._replays.index(replay)}:{replay._key(proposal)}"


def kickoff_inputs(prompt: Any, options: dict[str, Any]) -> dict[str, Any] | None:
    """CrewAI starts from named inputs. Bare text goes by the name `prompt`."""
    named = prompt if isinstance(prompt, Mapping) else {} if prompt is None else {"prompt": prompt}
    return {**(options.pop("inputs", None) or {}), **named} or None


def watch_crews() -> None:
    watch_models()
    watch_tools()
    intercept(Task, "_execute_core", _execute)
    intercept(Task, "execute_async", _execute_in_background)


def _tasks(subject: Crew | Agent) -> list[Task]:
    return list(subject.tasks) if isinstance(subject, Crew) else []


def _execute(lane: Lane, plain: Callable[..., TaskOutput], task: Task, agent: Any, *args: Any) -> TaskOutput:
    def execute() -> TaskOutput:
        return plain(task, agent, *args)

    try:
        refuse_foreign(lane.gate, [agent or task.agent])
        return lane.run.perform(lane, task, execute) if isinstance(lane.run, CrewRun) else execute()
    except Pause as stop:
        # A background task passes on only an Exception. The crew would wait for ever.
        if task.async_execution:
            raise HookAborted("The run is paused by Sayso.") from stop
        raise


def _execute_in_background(lane: Lane, plain: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
    future = plain(*args, **kwargs)
    if isinstance(lane.run, CrewRun) and not lane.gate.enclosing:
        lane.run.background.append(future)
    return future
