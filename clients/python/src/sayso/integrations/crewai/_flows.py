"""Running a Flow, whose `@human_feedback` steps are reviewed as calls and suspend the run."""

import functools
import inspect
from collections.abc import Awaitable, Callable, Generator
from dataclasses import dataclass
from typing import Any

import crewai
from crewai import Flow
from crewai.flow.async_feedback.types import PendingFeedbackContext
from crewai.flow.human_feedback import HumanFeedbackResult
from pydantic import BaseModel

from sayso import _io_actions as io_actions
from sayso._errors import NotApproved
from sayso._gate.arguments import reviewable, same
from sayso._gate.call_result import CallResult, ResultKind
from sayso._gate.proposal import Proposal
from sayso._io_actions import arun
from sayso._json import as_text, jsonable
from sayso._models import Call
from sayso._runs.adapter import Finished, Paused, RunSegment, SyncAdapter
from sayso._runs.replay import PauseSignal
from sayso.integrations import _patches
from sayso.integrations.crewai._crews import kickoff_inputs, wrap_crews
from sayso.integrations.crewai._state import IntegrationState, intercept, run_kickoff
from sayso.integrations.crewai._tools import with_tool_check


class SavedFlow(BaseModel):
    """A Flow that is paused at `step`.

    `review` is the review's number in the run, and `outputs` are those of the earlier steps.
    """

    state: dict[str, Any]
    step: str
    output: Any
    outputs: list[Any]
    review: int


@dataclass
class FlowRun:
    flow: Flow[Any]
    reviews: int = 0
    saved: Any = None


class FlowAdapter(SyncAdapter):
    framework = "crewai"
    framework_version = crewai.__version__

    def __init__(self, kind: type[Flow[Any]]) -> None:
        self.agent_name = kind.__name__
        self._kind = kind
        self.shared_keywords = [name for name in ("metadata", "thread_id") if _takes(kind, name)]
        wrap_crews()
        intercept(Flow, "_resolve_feedback_provider", _NoFeedbackProvider)
        intercept(Flow, "_finalize_human_feedback", _review, "method_name", "method_output", "emit")

    def text_of(self, event: Any) -> str | None:
        return None if event.tool_call else str(event.chunk)

    def restore(self, state: Any, options: dict[str, Any]) -> FlowRun:
        """Rebuilds the Flow as `Flow.from_pending` does, which needs a store and would replace the Flow's
        own.
        """
        saved = SavedFlow.model_validate(state)
        flow = self._new({name: value for name, value in options.items() if name != "inputs"})
        step = flow._definition.methods[saved.step].human_feedback
        if step is None:
            raise ValueError(f"{saved.step} no longer asks for feedback")
        flow._initialize_state(saved.state)
        pending = PendingFeedbackContext(
            flow_id=flow.flow_id,
            flow_class=self.agent_name,
            method_name=saved.step,
            method_output=saved.output,
            message=step.message,
            emit=list(step.emit) if step.emit else None,
            default_outcome=step.default_outcome,
            metadata=step.metadata or {},
            llm=step.llm,
        )
        _patches.replace(
            flow,
            _method_outputs=saved.outputs,
            _is_execution_resuming=True,
            _flow_match_id=flow.flow_id,
            _pending_feedback_context=pending,
        )
        return FlowRun(flow, saved.review)

    def advance(self, segment: RunSegment) -> Generator[Any, None, None]:
        options = dict(segment.options)
        inputs = kickoff_inputs(segment.prompt, options)
        run: FlowRun = segment.restored or FlowRun(self._new(options))
        # CrewAI goes on from the state that it has persisted under the input `id`.
        session = (inputs or {}).get("id") or (run.flow.flow_id if run.flow.persistence else None)
        io_actions.run(segment.gate.join_thread(session))
        go = run.flow.resume if segment.restored else lambda: run.flow.kickoff(inputs)
        try:
            result = yield from run_kickoff(
                IntegrationState(segment.gate, segment.streaming, run=run), lambda: with_tool_check(go)
            )
        except _FlowRejected as stopped:
            result = str(stopped)
        yield Paused(run.saved, run.flow) if run.saved else Finished(result, run.flow)

    def _new(self, options: dict[str, Any]) -> Flow[Any]:
        flow = self._kind(**options)
        flow.stream = False
        return flow


def _takes(kind: type[Flow[Any]], keyword: str) -> bool:
    """Whether a Flow's class has a use for this keyword. CrewAI's own constructor drops unknown ones."""
    if kind.__init__ is Flow.__init__:
        return keyword in kind.model_fields
    parameters = inspect.signature(kind.__init__).parameters
    return keyword in parameters or any(each.kind is each.VAR_KEYWORD for each in parameters.values())


class _FlowRejected(BaseException):
    """Ends a Flow whose step was rejected and has no outcome for that.

    Its listeners would take any text as approval.
    """


class _NoFeedbackProvider:
    """Replaces the console or the step's own feedback provider, so that only Sayso asks a person."""

    def __init__(self, *_: object) -> None:
        pass

    def request_feedback(self, context: PendingFeedbackContext, flow: Flow[Any]) -> str:
        return ""


async def _review(
    original: Callable[..., Awaitable[HumanFeedbackResult]],
    state: IntegrationState,
    flow: Flow[Any],
    **step: Any,
) -> HumanFeedbackResult:
    outcomes = step["emit"] or []
    asked = {"output": step["method_output"]}
    if outcomes:
        asked["outcome"] = "approved" if "approved" in outcomes else outcomes[0]
    call_result = await _ask(
        state, flow, step["method_name"], reviewable(step["method_name"], asked), outcomes
    )
    call = call_result.call
    if call_result.kind is ResultKind.ANSWERED and as_text(call.result).strip():
        return await original(flow, **step | {"raw_feedback": as_text(call.result)})
    if call_result.kind is ResultKind.RETURNED:
        outcome = call.arguments.get("outcome")
        if not same(call.arguments["output"], asked["output"]):
            step["method_output"] = call.arguments["output"]
    elif "rejected" in outcomes:
        outcome = "rejected"
    elif isinstance(state.run, FlowRun) and state.run.flow is flow:
        raise _FlowRejected(call_result.text)
    else:
        raise NotApproved(call_result.text, call)
    # With no feedback CrewAI takes the default outcome, so no model gets to read a rejection as a yes.
    result = await original(flow, **step | {"raw_feedback": "", "default_outcome": outcome})
    result.feedback = call.reason or ""
    return result


async def _ask(
    state: IntegrationState, flow: Flow[Any], name: str, asked: dict[str, Any], outcomes: list[str]
) -> CallResult:
    def accept(arguments: dict[str, Any], call: Call) -> Any:
        if arguments.keys() != asked.keys():
            raise ValueError(f"An edit must keep the fields {list(asked)}.")
        if outcomes and arguments["outcome"] not in outcomes:
            raise ValueError(f"The outcome must be one of {outcomes}.")
        return arguments

    definition = flow._definition.methods[name].human_feedback
    summary = definition.message if definition else None
    # No model reads a review, so one that fails counts as a rejection whatever `on_error` says.
    proposal = functools.partial(Proposal, name, asked, summary=summary, handles_failure=lambda _: True)
    run = state.run
    if not (isinstance(run, FlowRun) and run.flow is flow):
        return await arun(state.gate.call(proposal(wait=True), accept))
    if run.saved:
        # CrewAI resumes from one step only.
        raise PauseSignal
    number, run.reviews = run.reviews, run.reviews + 1
    call_result = await arun(state.gate.call(proposal(key=str(number)), accept))
    if call_result.kind is ResultKind.WAITING:
        run.saved = run.saved or {
            "state": jsonable(flow._state),
            "step": name,
            "output": asked["output"],
            "outputs": PendingFeedbackContext._make_json_safe(flow._method_outputs),
            "review": number,
        }
        raise PauseSignal
    return call_result
