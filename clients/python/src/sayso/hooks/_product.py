"""What products have in common. The defaults are Claude Code's, whose contract the others mostly follow."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from sayso._encoding import hash_of
from sayso._threads import thread_id_for
from sayso.hooks._descriptions import Tool
from sayso.hooks._events import Grant, Stage, ToolEvent, ToolOutcome

Answer = dict[str, Any]

# No product has a field for this, so it is known by the words of their MCP clients and their runtimes.
_UNANSWERED = (
    r"(?i)ECONNRESET|EPIPE|socket hang up|connection (was )?(closed|reset|lost)|mid-call"
    r"|transport (closed|dropped|lost)|fetch failed|timed out|sent no response|execution aborted"
)


class Product:
    """An agent product that runs hooks. A subclass states how it differs."""

    title: str
    framework: str
    run_prefix: str
    safe_hold: int
    """Seconds to wait that end before the product's default limit on a hook, after which it runs the tool."""
    events: Mapping[str, Stage]
    tools: Mapping[str, tuple[Tool, ...]]
    """Its built-in tools, each with the forms that its input can have."""
    always_sends: tuple[str, ...] = ("tool_use_id", "tool_input")
    """The fields by which a tool's event is known as its own. Another product would ignore its answers."""
    renames: Mapping[str, str] = {}
    """Its own names for Claude Code's fields."""
    takes_text = False
    """Whether a tool's input may come as text, which is JSON or a patch."""
    can_edit = True

    def read(self, sent: object) -> ToolEvent:
        if not isinstance(sent, dict):
            raise ValueError("the event is not a JSON object")
        data = sent | {ours: sent.get(theirs) for ours, theirs in self.renames.items()}
        name = self.event_name(data)
        if not isinstance(name, str) or name not in self.events:
            field = self.renames.get("hook_event_name", "hook_event_name")
            raise ValueError(f"the event is not from {self.framework}: its {field} is {name!r}")
        is_a_tools = self.events[name] in ("before", "after")
        if is_a_tools and (missing := [field for field in self.always_sends if field not in sent]):
            raise ValueError(f"the event is not from {self.framework}: it has no {missing[0]}")

        def text(field: str, *, needed: bool = False) -> str:
            value = data.get(field)
            if not isinstance(value, str) and (needed or value is not None):
                raise ValueError(f"the event is not a tool's: its {field} is not text")
            return value or ""

        return ToolEvent(
            self.events[name],
            name,
            text("session_id", needed=True),
            text("tool_name", needed=is_a_tools),
            self.input_of(data.get("tool_input")),
            text("tool_use_id"),
            text("cwd"),
            (text("agent_type") or "unnamed") if text("agent_id") else None,
            data,
        )

    def event_name(self, data: dict[str, Any]) -> object:
        return data.get("hook_event_name")

    def input_of(self, given: object) -> dict[str, Any]:
        if self.takes_text and isinstance(given, str):
            with suppress(ValueError):
                if isinstance(parsed := json.loads(given), dict):
                    return parsed
            return {"input": given}
        if not isinstance(given, dict | None):
            raise ValueError("the event is not a tool's: its tool_input is not an object")
        return given or {}

    def run_id(self, event: ToolEvent) -> str:
        name = f"{self.run_prefix}-{self.session(event)}"
        return thread_id_for(name) or name

    def thread_id(self, event: ToolEvent) -> str | None:
        return thread_id_for(self.session(event)) if event.session_id else None

    def session(self, event: ToolEvent) -> str:
        """Returns a name for the event's session that no other installation uses."""
        return event.session_id

    def actions(self, event: ToolEvent) -> tuple[str, ...]:
        # Input that is bare text could not be handed back in the same form.
        is_text = isinstance(event.data.get("tool_input"), str) and event.tool_input.keys() == {"input"}
        return ("approve", *(("edit",) if self.can_edit and not is_text else ()), "reject", "respond")

    def grant(self, event: ToolEvent, grant: Grant) -> Answer:
        """Returns the answer that lets the tool run, or raises ValueError if it could not run as approved."""
        if grant.edit_notice:
            raise ValueError(f"{self.title} cannot run a call with edited arguments.")
        return self.no_objection()

    def no_objection(self) -> Answer:
        return {}

    def block(self, reason: str) -> Answer:
        return specific(permissionDecision="deny", permissionDecisionReason=reason)

    def late_notice(self, notice: str) -> Answer:
        """Returns the answer after a tool that tells the model of an edit, where `grant` cannot."""
        return {}

    def outcome(self, event: ToolEvent) -> ToolOutcome:
        if event.name != "PostToolUseFailure":
            return ToolOutcome("succeeded", event.data.get("tool_response"))
        return self.failure(event, event.data.get("error"))

    def failure(self, event: ToolEvent, error: object) -> ToolOutcome:
        if event.data.get("is_interrupt"):
            return ToolOutcome("unknown", error=str(error or "The tool was interrupted."))
        # A built-in tool's error can quote anything, such as a test's output.
        is_lost = event.tool_name not in self.tools and re.search(_UNANSWERED, str(error))
        return ToolOutcome("unknown" if is_lost else "failed", error=str(error or "The tool failed."))

    def not_run(self, why: object) -> ToolOutcome:
        return ToolOutcome("failed", error=f"{self.title} did not run the tool: {why}")

    def outcome_against(self, event: ToolEvent, approved_hash: str | None) -> ToolOutcome:
        """Returns the outcome, with the tool's input if that is not what was approved."""
        outcome = self.outcome(event)
        if event.data.get("tool_input") is None or approved_hash is None:
            return outcome
        same = self.input_hash(event, event.tool_input) == approved_hash
        return outcome if same else outcome._replace(ran_with=event.tool_input)

    def input_hash(self, event: ToolEvent, given: dict[str, Any]) -> str:
        """Returns a hash of an input of the event's tool, which the product's own tidying does not change."""
        return hash_of(given)

    def unreported(self, event: ToolEvent) -> dict[str, ToolOutcome]:
        """At a turn's end, returns how the tools did that got no event afterwards, as far as is known.

        A key is a call's id, or the hash of its input where the product sends no ids.
        """
        return {}


def specific(event: str = "PreToolUse", **fields: object) -> Answer:
    return {"hookSpecificOutput": {"hookEventName": event, **fields}}
