"""Sends CrewAI's tool calls through the gate."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from contextvars import ContextVar
from typing import Any

from crewai import Agent
from crewai.agents.agent_executor import AgentExecutor
from crewai.hooks.dispatch import InterceptionPoint, get_scoped_hooks, scoped_hooks
from crewai.hooks.tool_hooks import ToolCallHookContext
from crewai.tools.agent_tools.ask_question_tool import AskQuestionTool
from crewai.tools.agent_tools.deferred_tool_result_reader import DeferredToolResultReader
from crewai.tools.agent_tools.delegate_work_tool import DelegateWorkTool
from crewai.tools.base_tool import BaseTool, Tool
from crewai.tools.mcp_native_tool import MCPNativeTool
from crewai.tools.mcp_tool_wrapper import MCPToolWrapper
from crewai.tools.tool_failure import ToolFailure
from crewai.utilities.string_utils import sanitize_tool_name
from pydantic import Field

from sayso._errors import OutcomeUnknown, Ungatable
from sayso._gate.arguments import same
from sayso._gate.call_result import CallResult, ResultKind
from sayso._gate.gate import Gate, current_gate
from sayso._gate.proposal import Proposal
from sayso._gate.result_reader import ResultReader
from sayso._io_actions import run
from sayso._json import encode, storable
from sayso._models import Call
from sayso._reporting import ToolError
from sayso._runs.replay import PauseSignal
from sayso.integrations import _patches
from sayso.integrations._mcp_results import McpReply
from sayso.integrations.crewai._state import IntegrationState, current_state, intercept

_asked: ContextVar[dict[str, Any] | None] = ContextVar("sayso_crewai_asked", default=None)


class ReaderTool(BaseTool):
    name: str = ResultReader.name
    description: str = ResultReader.description

    def _run(self, call_id: str, offset: int | None = 0, find: str | None = None) -> str:
        gate = current_gate.get()
        return run(gate.reader.read(call_id, offset, find)) if gate else "There is nothing to read."


# These act on nothing outside the run. A coworker's own calls are gated, and so can suspend it.
INTERNAL = (AskQuestionTool, DelegateWorkTool, DeferredToolResultReader, ReaderTool)


class GatedTool(BaseTool):
    """Takes the place of `tool`. It never raises an Exception, because CrewAI would then call it again."""

    tool: Any = Field(exclude=True)
    speaker: str = Field(exclude=True)
    offer_reader: Callable[[Gate], None] = Field(exclude=True)

    def _run(self, **given: Any) -> Any:
        if (state := current_state.get()) is None:
            return ToolFailure(message="This tool belongs to a gated run, which has ended.")
        name = getattr(self.tool, "original_tool_name", None) or sanitize_tool_name(self.name)
        try:
            proposal = Proposal(
                name,
                given,
                validate=self._validate,
                wait=not state.replay,
                asked=_asked.get(),
                summary=state.said.get(self.speaker),
            )
        except TypeError as error:
            return ToolFailure(message=str(error))
        try:
            call_result = run(state.gate.call(proposal, self._execute))
        except Exception as error:
            state.gate.fail(error)
            raise PauseSignal from error
        if call_result.kind is ResultKind.WAITING:
            raise PauseSignal
        self.offer_reader(state.gate)
        return self._for_model(call_result)

    def _for_model(self, call_result: CallResult) -> str | ToolFailure:
        if call_result.kind in (ResultKind.FAILED, ResultKind.REFUSED):
            # As plain text, this would become the task's answer under `result_as_answer`.
            return ToolFailure(message=call_result.text)
        if call_result.untouched:
            with suppress(Exception):
                return str(self.tool.format_output_for_agent(call_result.value))
        return call_result.message

    def _execute(self, arguments: dict[str, Any], call: Call) -> Any:
        result = _run_once(self.tool, arguments)
        if asyncio.iscoroutine(result):
            result = asyncio.run(result)
        if isinstance(result, ToolFailure):
            raise ToolError(result.as_agent_message())
        return result

    def _validate(self, data: dict[str, Any]) -> dict[str, Any]:
        if not self.args_schema.model_fields:
            return data
        return self.args_schema.model_validate_json(encode(data), by_name=True).model_dump()


def _run_once(tool: BaseTool, arguments: dict[str, Any]) -> Any:
    if isinstance(tool, MCPNativeTool | MCPToolWrapper):
        return _call_server(tool, arguments)
    # `run` validates again, and a validator may change a value each time.
    if type(tool).run in (BaseTool.run, Tool.run):
        return tool._run(**arguments)
    if not same(tool._validate_kwargs(arguments), arguments):
        raise ValueError("Validation changes the arguments every time, so the approved ones cannot be used.")
    return tool.run(**arguments)


async def _call_server(tool: MCPNativeTool | MCPToolWrapper, arguments: dict[str, Any]) -> Any:
    """Sends an MCP call once. CrewAI would send it up to three times if the answer is slow or lost."""
    if isinstance(tool, MCPToolWrapper):
        sending = tool._execute_tool_with_timeout(**arguments)
    else:
        client = tool._client_factory()
        await client.connect()
        client.max_retries = 1
        tool = tool.model_copy()
        _patches.replace(tool, _client_factory=lambda: client)
        sending = tool._run_async(**arguments)
    reply = McpReply(is_mcp_tool=True)
    try:
        with reply.listening():
            result = await sending
    except Exception as error:
        if reply.answered and not reply.failed:
            raise OutcomeUnknown(f"The MCP server's answer was lost: {error}") from error
        raise
    if not isinstance(result, ToolFailure):
        reply.raise_if_failed(result)
    return reply.stored(result)


def refuse_ungatable(gate: Gate, agents: Iterable[Any]) -> None:
    foreign = [each.role for each in agents if each and (not isinstance(each, Agent) or each.a2a)]
    gate.refuse(foreign, "such agents call their tools in another framework or on another host")


def wrap_tools() -> None:
    intercept(AgentExecutor, "_setup_messages", _start)


def _start(
    original: Callable[..., Any], state: IntegrationState, executor: AgentExecutor, *args: Any, **kwargs: Any
) -> Any:
    """Gates an agent's tools as its loop begins, after MCP servers, apps and tasks have added theirs."""
    tools = [each.tool if isinstance(each, GatedTool) else each for each in executor.original_tools]
    executor.original_tools = [each if type(each) in INTERNAL else _gated(each, executor) for each in tools]
    executor.tools = [each.to_structured_tool() for each in executor.original_tools]
    _offer_reader(state.gate, executor)
    return original(executor, *args, **kwargs)


def _gated(tool: BaseTool, executor: AgentExecutor) -> GatedTool:
    copied = (
        "name",
        "description",
        "args_schema",
        "result_as_answer",
        "max_usage_count",
        "tool_failure_policy",
    )
    return GatedTool(
        **{name: getattr(tool, name) for name in copied},
        # A cached result would answer a call that the policy never saw.
        cache_function=_never,
        tool=tool,
        speaker=executor.agent.role if executor.agent else "",
        offer_reader=lambda gate: _offer_reader(gate, executor),
    )


def _never(*_: object) -> bool:
    return False


def _offer_reader(gate: Gate, executor: AgentExecutor) -> None:
    tools = executor.original_tools
    if tools and gate.reader.should_offer(each.name for each in tools):
        executor.original_tools = [*tools, reader := ReaderTool()]
        executor.tools = [*executor.tools, reader.to_structured_tool()]
        executor._setup_native_tools()


def with_tool_check(kickoff: Callable[[], Any]) -> Any:
    """Runs `kickoff` with a last hook that blocks any tool that has not been gated."""
    hooks = {point: get_scoped_hooks(point) for point in InterceptionPoint}
    hooks[InterceptionPoint.PRE_TOOL_CALL].append(_check_tool)
    hooks[InterceptionPoint.POST_TOOL_CALL].insert(0, _answer_for_removed_tool)
    with scoped_hooks(hooks):
        return kickoff()


def _answer_for_removed_tool(context: ToolCallHookContext) -> str | None:
    state = current_state.get()
    if context.tool or not (state and state.replay and state.gate.ids.any_taken):
        return None
    call_result = run(state.gate.missing_tool(context.tool_name, asked=storable(context.tool_input)))
    return call_result.message if call_result else None


def _check_tool(context: ToolCallHookContext) -> bool:
    state = current_state.get()
    _asked.set(storable(context.tool_input))
    if state and context.tool and type(context.tool._original_tool) not in (GatedTool, *INTERNAL):
        try:
            state.gate.refuse([context.tool_name], "it is not run by CrewAI's AgentExecutor")
        except Ungatable:
            return False
    return True
