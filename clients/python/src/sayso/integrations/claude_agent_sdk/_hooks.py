"""The hooks that put one segment's tools behind the gate.

A call that must wait is denied, and Claude is stopped. The SDK's own `defer` would be neater, but Claude
ignores it in a turn with several calls, and may then run the tool.
"""

from collections.abc import Mapping
from typing import Any, cast

from claude_agent_sdk import HookContext, HookInput, HookJSONOutput, HookMatcher, ResultMessage
from claude_agent_sdk.types import HookEvent
from pydantic import BaseModel

from sayso._gate.attempt import Attempt
from sayso._gate.call_ids import new_token
from sayso._gate.call_result import ResultKind
from sayso._gate.gate import Gate
from sayso._gate.proposal import Proposal
from sayso._io_actions import arun
from sayso._json import canonical
from sayso._models import CallStatus
from sayso._reporting import ToolError
from sayso.hooks._descriptions import context_of
from sayso.hooks._events import ToolEvent
from sayso.hooks._gating import grant_of, report
from sayso.hooks._products import Claude

CLAUDE = Claude()
# The gate limits its own waits. If this longer limit on the hook passes, the tool is blocked too.
LONGEST_HOOK = 7 * 86_400
STOPPED = "The application has stopped this turn."


class HeldCall(BaseModel):
    """A call that had to wait, which the model must make again after the resume."""

    tool: str
    arguments: dict[str, Any]
    key: str


class Hooks:
    def __init__(self, gate: Gate, held: list[HeldCall]) -> None:
        self.held = list(held)
        self._gate = gate
        self._attempts: dict[str, Attempt] = {}
        self._resumable: dict[str, HeldCall] = {}
        self._waiting_in_place: set[str] = set()
        self._is_stopping = False

    def added_to(
        self, own: Mapping[HookEvent, list[HookMatcher]] | None
    ) -> dict[HookEvent, list[HookMatcher]]:
        hooks = dict(own or {})
        ours: dict[HookEvent, HookMatcher] = {
            "PreToolUse": HookMatcher(hooks=[self._before], timeout=LONGEST_HOOK, on_failure="block"),
            "PostToolUse": HookMatcher(hooks=[self._after], timeout=LONGEST_HOOK),
            "PostToolUseFailure": HookMatcher(hooks=[self._after], timeout=LONGEST_HOOK),
            # Claude ignores a stop after a tool that failed. The SDK's types lack this event.
            cast(HookEvent, "PostToolBatch"): HookMatcher(hooks=[self._stop_if_asked]),
        }
        return hooks | {event: [*hooks.get(event, ()), matcher] for event, matcher in ours.items()}

    def stop_after_running_tools(self) -> bool:
        """Lets no more tools start. Returns whether one runs, at whose end Claude will stop by itself."""
        self._is_stopping = True
        return bool(self._attempts) and not self._waiting_in_place

    async def close(self, result: ResultMessage | None) -> None:
        """Reports the granted calls for which Claude ran no hook afterwards."""
        denials = result.permission_denials or () if result else ()
        denied = {denial.get("tool_use_id") for denial in denials if isinstance(denial, dict)}
        while self._attempts:
            use, attempt = self._attempts.popitem()
            if use in denied:
                await arun(attempt.failed(ToolError("Claude's own permissions kept the tool from running.")))
            else:
                await arun(attempt.unknown(ToolError("Claude ended without saying how the tool did.")))

    async def _before(self, data: HookInput, _: str | None, __: HookContext) -> HookJSONOutput:
        try:
            output = await self._admit(CLAUDE.read(data))
        except Exception as error:
            self._gate.fail(error)
            output = _stop("Sayso could not check this call, so it did not run.")
        return cast(HookJSONOutput, output)

    async def _admit(self, event: ToolEvent) -> dict[str, Any]:
        if self._is_stopping:
            return _stop(STOPPED)
        await arun(self._gate.join_thread(event.session_id))
        asked = HeldCall(tool=event.tool_name, arguments=event.tool_input, key=new_token())
        # A sub-agent cannot be resumed, so its calls wait in place.
        in_place = event.subagent is not None
        if in_place:
            self._waiting_in_place.add(event.tool_use_id)
        else:
            asked = self._take(asked)
        proposal = Proposal(
            asked.tool,
            asked.arguments,
            wait=in_place,
            key=asked.key,
            tool_call_id=event.tool_use_id,
            context=context_of(event, CLAUDE.tools),
        )
        try:
            outcome = await arun(self._gate.admit(proposal))
        finally:
            self._waiting_in_place.discard(event.tool_use_id)
        if isinstance(outcome, Attempt):
            self._attempts[event.tool_use_id] = outcome
            if not in_place:
                self._resumable[event.tool_use_id] = asked
            return CLAUDE.grant(event, grant_of(outcome))
        if outcome.kind is ResultKind.WAITING:
            self.held.append(asked)
            return _stop(outcome.text)
        if outcome.kind is ResultKind.RETURNED:
            return CLAUDE.block(f"This call has already succeeded, and returned: {outcome.message}")
        return CLAUDE.block(outcome.text)

    def _take(self, asked: HeldCall) -> HeldCall:
        for index, held in enumerate(self.held):
            if (held.tool, canonical(held.arguments)) == (asked.tool, canonical(asked.arguments)):
                return self.held.pop(index)
        return asked

    async def _after(self, data: HookInput, _: str | None, __: HookContext) -> HookJSONOutput:
        event = CLAUDE.read(data)
        if attempt := self._attempts.pop(event.tool_use_id, None):
            approved = CLAUDE.input_hash(event, attempt.call.arguments)
            await arun(report(attempt, CLAUDE.outcome_against(event, approved)))
            asked = self._resumable.pop(event.tool_use_id, None)
            if asked and attempt.call.status == CallStatus.UNKNOWN:
                # The model would take it for a failure and try again, so the run waits for a person's word.
                self._gate.waiting[attempt.call.id] = attempt.call
                self.held.append(asked)
                self._is_stopping = True
        return await self._stop_if_asked()

    async def _stop_if_asked(self, *_: object) -> HookJSONOutput:
        return {"continue_": False, "stopReason": STOPPED} if self._is_stopping else {}


def _stop(reason: str) -> dict[str, Any]:
    return {**CLAUDE.block(reason), "continue_": False, "stopReason": reason}
