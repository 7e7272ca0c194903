"""How each product differs in what it sends its hooks, and in what it takes for an answer."""

import os
from collections.abc import Mapping
from typing import Any

from sayso._encoding import hash_of
from sayso.hooks import _transcripts as transcripts
from sayso.hooks._descriptions import Tool
from sayso.hooks._events import Grant, Stage, ToolEvent, ToolOutcome
from sayso.hooks._product import Answer, Product, specific

AROUND_A_TOOL: Mapping[str, Stage] = {
    "PreToolUse": "before",
    "PostToolUse": "after",
    "PostToolUseFailure": "after",
}
SHELL = Tool("shell", "command")


def _tools(*rows: tuple[str, Tool]) -> dict[str, tuple[Tool, ...]]:
    """Each row has tools' names, with spaces between them, and a form of their input."""
    tools: dict[str, tuple[Tool, ...]] = {}
    for names, tool in rows:
        for name in names.split():
            tools[name] = (*tools.get(name, ()), tool)
    return tools


class Claude(Product):
    title, framework, run_prefix, safe_hold = "Claude Code", "claude_code", "claude", 540
    events = {
        **AROUND_A_TOOL,
        "PermissionDenied": "turn",
        "PostToolBatch": "turn",
        "Stop": "turn",
        "SessionEnd": "session",
    }
    tools = _tools(
        ("Bash", SHELL),
        ("Read", Tool("read", "file_path")),
        ("Write Edit MultiEdit", Tool("write", "file_path")),
        ("NotebookEdit", Tool("write", "notebook_path")),
        ("Grep Glob", Tool("search", "path")),
        ("WebFetch", Tool("fetch", "url")),
    )
    filled_in = {"AskUserQuestion": ("answers", "annotations"), "ExitPlanMode": ("plan", "planFilePath")}
    """The arguments that its own dialogs set."""

    def input_hash(self, event: ToolEvent, given: dict[str, Any]) -> str:
        ignored = self.filled_in.get(event.tool_name, ())
        given = {name: value for name, value in given.items() if name not in ignored}
        # In an edit, it makes a file's path absolute and fills in the flags that are off.
        for tool in self.tools.get(event.tool_name, ()):
            given = {name: value for name, value in given.items() if value is not False}
            if tool.kind in ("read", "write") and isinstance(path := given.get(tool.argument), str):
                given[tool.argument] = os.path.abspath(os.path.join(event.cwd, os.path.expanduser(path)))
        return hash_of(given)

    def grant(self, event: ToolEvent, grant: Grant) -> Answer:
        # "allow" skips the user's own prompt, which only a person's approval should do.
        if not grant.by_person:
            return {}
        fields: Answer = {"additionalContext": grant.edit_notice} if grant.edit_notice else {}
        if grant.edit_notice or event.tool_name == "ExitPlanMode":
            fields["updatedInput"] = grant.call["arguments"]
        return specific(permissionDecision="allow", **fields)

    def unreported(self, event: ToolEvent) -> dict[str, ToolOutcome]:
        if event.name == "PermissionDenied":
            return {event.tool_use_id: self.not_run(event.data.get("reason"))}
        told = {
            call["tool_use_id"]: str(call.get("tool_response")) for call in event.data.get("tool_calls", ())
        }
        # A tool that did run is also left over, if the hook after it could not start.
        return {
            use: self.not_run(text) if transcripts.is_refusal(text) else ToolOutcome("unknown", error=text)
            for use, text in told.items()
        }


class Goose(Product):
    title, framework, run_prefix, safe_hold = "Goose", "goose", "goose", 15
    events = {**AROUND_A_TOOL, "SessionEnd": "session"}
    always_sends = ("tool_call_id",)
    renames = {
        "hook_event_name": "event",
        "tool_use_id": "tool_call_id",
        "cwd": "working_dir",
        "tool_response": "tool_output",
    }
    can_edit = False
    tools = _tools(
        ("shell developer__shell", SHELL),
        ("write edit developer__write developer__edit", Tool("write", "path")),
        ("tree developer__tree", Tool("search", "path")),
    )

    def session(self, event: ToolEvent) -> str:
        import socket

        # Every installation numbers its sessions alike, and they must not share standing approvals or facts.
        home = os.path.normpath(os.path.expanduser("~"))
        return f"{event.session_id}-{hash_of([socket.gethostname(), home])[:8]}"

    def block(self, reason: str) -> Answer:
        return {"decision": "block", "reason": reason.removesuffix(".")}


class Codex(Product):
    title, framework, run_prefix, safe_hold = "Codex", "codex", "codex", 540
    events = {"PreToolUse": "before", "PostToolUse": "after", "Stop": "turn", "SessionEnd": "session"}
    always_sends = ("tool_use_id", "tool_input", "turn_id")
    tools = _tools(
        ("Bash", SHELL),
        ("view_image", Tool("read", "path")),
        ("apply_patch", Tool("write", "command", holds="patch")),
    )

    def grant(self, event: ToolEvent, grant: Grant) -> Answer:
        # It takes "allow" only beside new input.
        if not grant.edit_notice:
            return {}
        edited = grant.call["arguments"]
        return specific(permissionDecision="allow", updatedInput=edited, additionalContext=grant.edit_notice)

    def unreported(self, event: ToolEvent) -> dict[str, ToolOutcome]:
        return transcripts.codex_outcomes(event)


class Gemini(Product):
    title, framework, run_prefix, safe_hold = "Gemini CLI", "gemini_cli", "gemini", 45
    events = {"BeforeTool": "before", "AfterTool": "after", "AfterAgent": "turn", "SessionEnd": "session"}
    always_sends = ("tool_input",)
    tools = _tools(
        ("run_shell_command", Tool("shell", "command", folder=("dir_path",))),
        ("read_file", Tool("read", "file_path")),
        ("write_file replace", Tool("write", "file_path")),
        ("grep_search glob list_directory", Tool("search", "dir_path")),
        ("web_fetch", Tool("fetch", "url")),
        ("web_fetch", Tool("fetch", "prompt", holds="prose")),
    )

    def grant(self, event: ToolEvent, grant: Grant) -> Answer:
        if not grant.edit_notice:
            return {}
        if removed := event.tool_input.keys() - grant.call["arguments"].keys():
            raise ValueError(f"Gemini CLI merges an edit into the input, so it cannot remove {min(removed)}.")
        return specific("BeforeTool", tool_input=grant.call["arguments"])

    def block(self, reason: str) -> Answer:
        return {"decision": "deny", "reason": reason}

    def late_notice(self, notice: str) -> Answer:
        return specific("AfterTool", additionalContext=notice)

    def outcome(self, event: ToolEvent) -> ToolOutcome:
        response = event.data["tool_response"]
        if error := response.get("error"):
            return self.failure(event, error.get("message") if isinstance(error, dict) else error)
        return ToolOutcome("succeeded", response.get("llmContent"))

    def unreported(self, event: ToolEvent) -> dict[str, ToolOutcome]:
        return {hash_of(given): self.not_run(why) for given, why in transcripts.gemini_refusals(event)}


class Cursor(Product):
    title, framework, run_prefix, safe_hold = "Cursor", "cursor", "cursor", 15
    events = {
        "preToolUse": "before",
        "postToolUse": "after",
        "postToolUseFailure": "after",
        "sessionEnd": "session",
    }
    renames = {"session_id": "conversation_id"}
    takes_text = True
    tools = _tools(
        ("Shell", Tool("shell", "command", folder=("working_directory", "cwd"))),
        ("Read", Tool("read", "file_path")),
        ("Write Delete", Tool("write", "file_path")),
        ("WebFetch", Tool("fetch", "url")),
    )

    def read(self, sent: object) -> ToolEvent:
        event = super().read(sent)
        if event.data.get("failure_type") == "permission_denied":
            event = event._replace(stage="turn")
        return event._replace(cwd=event.cwd or next(iter(event.data.get("workspace_roots") or ()), ""))

    def grant(self, event: ToolEvent, grant: Grant) -> Answer:
        return self.no_objection() | ({"updated_input": grant.call["arguments"]} if grant.edit_notice else {})

    def no_objection(self) -> Answer:
        # Under `failClosed`, silence would count as a failure.
        return {"permission": "allow"}

    def block(self, reason: str) -> Answer:
        return {"permission": "deny", "user_message": reason, "agent_message": reason}

    def late_notice(self, notice: str) -> Answer:
        return {"additional_context": notice}

    def outcome(self, event: ToolEvent) -> ToolOutcome:
        if event.name == "postToolUse":
            return ToolOutcome("succeeded", event.data.get("tool_output"))
        error = event.data.get("error_message")
        if event.data.get("failure_type") == "timeout":
            return ToolOutcome("unknown", error=str(error or "The tool timed out."))
        return self.failure(event, error)

    def unreported(self, event: ToolEvent) -> dict[str, ToolOutcome]:
        return {event.tool_use_id: self.not_run(event.data.get("error_message"))}


class Copilot(Product):
    title, framework, run_prefix, safe_hold = "Copilot CLI", "copilot_cli", "copilot", 15
    events = {
        "preToolUse": "before",
        "postToolUse": "after",
        "postToolUseFailure": "after",
        "agentStop": "turn",
        "sessionEnd": "session",
    }
    always_sends: tuple[str, ...] = ("toolArgs",)
    renames: Mapping[str, str] = {
        "session_id": "sessionId",
        "tool_name": "toolName",
        "tool_input": "toolArgs",
        "tool_result": "toolResult",
        "transcript_path": "transcriptPath",
    }
    takes_text = True
    tools = _tools(
        ("bash Bash", SHELL),
        ("view Read", Tool("read", "path")),
        ("create edit Write Edit", Tool("write", "path")),
        ("apply_patch Edit", Tool("write", "input", holds="patch")),
        ("grep rg glob Grep Glob", Tool("search", "paths")),
        ("web_fetch WebFetch", Tool("fetch", "url")),
    )

    def event_name(self, data: dict[str, Any]) -> object:
        """Its events have no name, and are known by their fields."""
        signs = {"toolResult": "postToolUse", "error": "postToolUseFailure", "toolName": "preToolUse"}
        signs |= {"stopReason": "agentStop", "reason": "sessionEnd"}
        return next((name for field, name in signs.items() if field in data), None)

    def grant(self, event: ToolEvent, grant: Grant) -> Answer:
        # "allow" would override the user's own deny rules.
        edit = {"modifiedArgs": grant.call["arguments"], "additionalContext": grant.edit_notice}
        return edit if grant.edit_notice else {}

    def block(self, reason: str) -> Answer:
        return {"permissionDecision": "deny", "permissionDecisionReason": reason}

    def outcome(self, event: ToolEvent) -> ToolOutcome:
        if not (result := event.data.get("tool_result")):
            return self.failure(event, event.data.get("error"))
        text = result.get("textResultForLlm", result.get("text_result_for_llm"))
        worked = result.get("resultType", result.get("result_type")) == "success"
        return ToolOutcome("succeeded", text) if worked else self.failure(event, text)

    def unreported(self, event: ToolEvent) -> dict[str, ToolOutcome]:
        refusals = transcripts.copilot_refusals(event)
        return {hash_of(self.input_of(given)): self.not_run(why) for given, why in refusals}


class CopilotAsClaude(Copilot):
    """Copilot CLI, when it runs the hooks in Claude Code's settings."""

    events = {**AROUND_A_TOOL, "Stop": "turn", "SessionEnd": "session"}
    always_sends = ("tool_input",)
    renames = {}
    event_name = Product.event_name


class OpenCode(Product):
    """It has plugins in place of hooks. Ours, `opencode.js`, sends these events."""

    title, framework, run_prefix, safe_hold = "OpenCode", "opencode", "opencode", 540
    events = {"tool.execute.before": "before", "tool.execute.after": "after", "tool.error": "after"}
    tools = _tools(
        ("bash", Tool("shell", "command", folder=("workdir",))),
        ("read", Tool("read", "filePath")),
        ("write edit", Tool("write", "filePath")),
        ("apply_patch", Tool("write", "patchText", holds="patch")),
        ("grep glob list", Tool("search", "path")),
        ("webfetch", Tool("fetch", "url")),
    )

    def grant(self, event: ToolEvent, grant: Grant) -> Answer:
        return self.no_objection() | ({"args": grant.call["arguments"]} if grant.edit_notice else {})

    def no_objection(self) -> Answer:
        return {"run": True}

    def block(self, reason: str) -> Answer:
        return {"run": False, "reason": reason}

    def late_notice(self, notice: str) -> Answer:
        return {"notice": notice}

    def outcome(self, event: ToolEvent) -> ToolOutcome:
        return self.failure(event, event.data["error"]) if "error" in event.data else super().outcome(event)


PRODUCTS: dict[str, Product] = {
    product.run_prefix: product
    for product in (Claude(), Goose(), Codex(), Gemini(), Cursor(), Copilot(), OpenCode())
}


def sender_of(sent: object, named: str) -> Product:
    """Returns the product that sent an event. Cursor and Copilot CLI run Claude Code's hooks too."""
    if named == "claude" and isinstance(sent, dict):
        if "cursor_version" in sent:
            return PRODUCTS["cursor"]
        if "timestamp" in sent and sent.keys().isdisjoint({"tool_use_id", "tool_calls"}):
            return CopilotAsClaude()
    return PRODUCTS[named]
