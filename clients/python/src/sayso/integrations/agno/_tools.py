"""Where one of Agno's tool calls meets the gate: at its entrypoint, after any hook has changed it."""

import copy
import functools
import inspect
from collections.abc import AsyncIterator, Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from agno.exceptions import AgentRunException, RunCancelledException
from agno.models.response import ToolExecution
from agno.tools.function import FunctionCall, ToolResult

from sayso._arguments import approved, reviewable, with_defaults
from sayso._errors import OutcomeUnknown, ToolError
from sayso._gate import Gate, Proposal
from sayso._keywords import keyword_validator
from sayso._models import Call
from sayso._replay import Pause
from sayso._steps import Steps, arun, run
from sayso._verdict import NEEDS_PERSON, Kind, Verdict


@dataclass(frozen=True)
class Held:
    """A call that the run is paused on, as the model wrote it."""

    key: str
    tool_call_id: str | None
    tool: str
    arguments: dict[str, Any] | None

    def execution(self, confirmed: bool | None = None) -> ToolExecution:
        return ToolExecution(
            tool_call_id=self.tool_call_id,
            tool_name=self.tool,
            tool_args=self.arguments,
            requires_confirmation=True,
            confirmed=confirmed,
        )


@dataclass
class Lane:
    """`carried` is what the last leg paused on and has not come up again. `count` numbers the calls."""

    carried: list[Held] = field(default_factory=list)
    count: int = 0
    held: list[Held] = field(default_factory=list)
    needs_person: set[str] = field(default_factory=set)


class Streamed(list[Any]):
    """What a generator tool yielded. Its body must run while the call is claimed."""


class GatedCall:
    def __init__(self, gate: Gate, lane: Lane, call: FunctionCall, key: str | None) -> None:
        """Without a `key`, the call is another agent's and waits in place."""
        self._gate, self._lane, self._call, self._key = gate, lane, call, key
        self._function: Any = call.function
        self._name = call.function.name
        self._asked = copy.deepcopy(call.arguments)
        self._tries = 0

    def entrypoint(self) -> Callable[..., Any]:
        plain = self._function.entrypoint

        def blocking(**keywords: Any) -> Any:
            return run(self._steps(keywords))

        async def awaitable(**keywords: Any) -> Any:
            return await arun(self._steps(keywords))

        is_async = inspect.iscoroutinefunction(plain) or inspect.isasyncgenfunction(plain)
        return functools.wraps(plain)(awaitable if is_async else blocking)

    def _steps(self, keywords: dict[str, Any]) -> Steps[Any]:
        function, name = self._function, self._name
        given = {each: keywords.pop(each) for each in self._call.arguments or ()}
        tool = _without_validation(function.entrypoint)
        visible = {*function.parameters.get("properties", ()), *given} - keywords.keys()
        validate = keyword_validator(tool, name, visible)
        given = with_defaults(function.parameters, validate(reviewable(name, given)))

        def execute(call: Call) -> Any:
            if (function.requires_confirmation or name in self._lane.needs_person) and not call.votes:
                raise PermissionError(NEEDS_PERSON)
            result = tool(**keywords, **approved(given, call.arguments, validate))
            if inspect.isawaitable(result) or isinstance(result, AsyncIterator):
                return self._finish(result)
            return Streamed(result) if isinstance(result, Iterator) else result

        # A hook may call the tool more than once, and each time is a call of its own.
        self._tries += 1
        proposal = Proposal(
            name,
            reviewable(name, given),
            wait=self._key is None,
            key=self._key and f"{self._key}.{self._tries}",
            tool_call_id=self._call.call_id,
            summary=self._summary(),
        )
        return self._for_model((yield from self._gate.call(proposal, execute, stored=_content)))

    async def _finish(self, pending: Any) -> Any:
        result = await pending if inspect.isawaitable(pending) else pending
        if isinstance(result, AsyncIterator):
            return Streamed([item async for item in result])
        # Agno hands an MCP tool's failure back as its result.
        if isinstance(result, ToolResult) and self._function.entrypoint.__module__ == "agno.utils.mcp":
            if result.content.startswith(("Error from MCP tool", "Error: ")):
                raise ToolError(result.content)
            if result.content.endswith("may be unreachable or the request timed out."):
                raise OutcomeUnknown(result.content)
        return Streamed(result) if isinstance(result, Iterator) else result

    def _summary(self) -> str | None:
        messages = getattr(self._function._run_context, "messages", None) or ()
        return next((each.get_content_string() for each in reversed(messages) if each.tool_calls), None)

    def _for_model(self, verdict: Verdict) -> Any:
        if verdict.kind is Kind.WAITING and self._key:
            self._lane.held.append(Held(self._key, self._call.call_id, self._name, self._asked))
            raise Pause
        # These are how a tool steers its run, whatever the policy says about errors.
        if isinstance(verdict.raised, AgentRunException | RunCancelledException):
            raise verdict.raised
        if verdict.kind is Kind.FAILED and not verdict.shows_error:
            self._gate.failure = self._gate.failure or verdict.error
        if verdict.kind is not Kind.RETURNED:
            # Raised, so that Agno's cache does not keep it as the tool's result.
            raise AgentRunException(verdict.text) from verdict.raised
        value, content = verdict.value, _content(verdict.value)
        if (shown := verdict.shown(content)) is content:
            return (item for item in value) if isinstance(value, Streamed) else value
        return value.model_copy(update={"content": str(shown)}) if isinstance(value, ToolResult) else shown


def _without_validation(entrypoint: Any) -> Any:
    """Validating twice would turn dollars into cents twice, and run an amount that nobody reviewed."""
    raw = getattr(entrypoint, "raw_function", None)
    return raw if raw is not None and raw is getattr(entrypoint, "__wrapped__", None) else entrypoint


def _content(result: Any) -> Any:
    if isinstance(result, Streamed):
        return "".join(map(_text, result))
    return result.content if isinstance(result, ToolResult) else result


def _text(item: Any) -> str:
    if not hasattr(item, "event"):
        return str(item)
    return str(item.content or "") if item.event in ("RunContent", "TeamRunContent") else ""
