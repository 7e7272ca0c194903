"""A run's own copy of an agent, with its model taped and its tools gated."""

import copy
import functools
from collections.abc import Generator
from contextvars import ContextVar
from typing import Any

from smolagents import CodeAgent, FinalAnswerTool, LocalPythonExecutor, MultiStepAgent
from smolagents.memory import AgentMemory, CallbackRegistry, SystemPromptStep
from smolagents.monitoring import Monitor

from sayso._budgets import READ_RESULT
from sayso._gate import Gate
from sayso._replay import Replay
from sayso.integrations.smolagents._models import Taped
from sayso.integrations.smolagents._tools import StandIn, gated_tool, reader

current_run: ContextVar[tuple[Gate, Replay] | None] = ContextVar("sayso_smolagents", default=None)


def gated_copy(agent: MultiStepAgent, gate: Gate, replay: Replay, speaker: str = "") -> MultiStepAgent:
    twin = copy.copy(agent)
    twin.model = Taped(agent.model, replay, speaker)
    twin.tools, twin.managed_agents, twin.state = (
        dict(agent.tools),
        dict(agent.managed_agents),
        dict(agent.state),
    )
    twin.memory = AgentMemory(agent.system_prompt)
    twin.monitor = Monitor(agent.model, agent.logger)
    twin.step_callbacks = CallbackRegistry()
    for kind, callbacks in agent.step_callbacks._callbacks.items():
        for each in callbacks:
            own = each == agent.monitor.update_metrics
            twin.step_callbacks.register(kind, twin.monitor.update_metrics if own else each)
    if isinstance(agent, CodeAgent) and not _is_local(agent):
        names = [*(name for name in agent.tools if name != "final_answer"), *agent.managed_agents]
        gate.refuse(names, "a remote executor runs the tools' source, out of the gate's sight")
        return twin
    if isinstance(agent, CodeAgent):
        twin.python_executor = copy.copy(agent.python_executor)
        twin.python_executor.state = dict(agent.python_executor.state)
        twin.python_executor.custom_tools = dict(agent.python_executor.custom_tools)

    def step(memory_step: Any) -> Generator[Any, None, None]:
        # Before every step, since a callback may have added a tool.
        _gate_tools(twin, gate, replay, speaker)
        yield from type(twin)._step_stream(twin, memory_step)

    twin._step_stream = step
    _gate_tools(twin, gate, replay, speaker)
    return twin


def _gate_tools(twin: MultiStepAgent, gate: Gate, replay: Replay, speaker: str) -> None:
    executor = getattr(twin, "python_executor", None)

    def printed(text: str) -> None:
        twin.python_executor.state["_print_outputs"].append(f"{text}\n")

    for name, tool in list(twin.tools.items()):
        if not isinstance(tool, StandIn | FinalAnswerTool):
            twin.tools[name] = gated_tool(tool, gate, printed if executor else None)
    # A managed agent is not itself a call. Its calls are, and so can suspend the run.
    for name, managed in list(twin.managed_agents.items()):
        if not isinstance(managed.model, Taped):
            twin.managed_agents[name] = gated_copy(managed, gate, replay, f"{speaker}/{name}")
    if gate.budgets.cut and READ_RESULT not in twin.tools:
        twin.tools[READ_RESULT] = reader(gate)
        twin.memory.system_prompt = SystemPromptStep(twin.system_prompt)
    if executor:
        handed = [name for name, value in twin.state.items() if callable(value)]
        gate.refuse([*executor.additional_functions, *handed], "generated code calls such functions directly")
        executor.send_tools({**twin.tools, **twin.managed_agents})


def _is_local(agent: CodeAgent) -> bool:
    return isinstance(agent.python_executor, LocalPythonExecutor)


@functools.cache
def watch_agent_runs() -> None:
    """Wraps `MultiStepAgent.run`, so that an agent which a tool runs is gated too."""
    plain = MultiStepAgent.run

    @functools.wraps(plain)
    def run(agent: MultiStepAgent, *args: Any, **options: Any) -> Any:
        if (gated := current_run.get()) and not isinstance(agent.model, Taped):
            agent = gated_copy(agent, *gated, speaker=f"+{agent.name}")
        return plain(agent, *args, **options)

    MultiStepAgent.run = run
