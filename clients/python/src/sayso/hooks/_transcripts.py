"""Finds in a product's transcript how a tool ended, where the product sends no event for that.

These files are no published contract. What cannot be read here is left for a person to settle.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from sayso.hooks._events import ToolEvent, ToolOutcome


def is_refusal(text: str) -> bool:
    """Whether a product's words to its model say that it, or its user, kept a tool from running."""
    words = r"(?i)permission|denied|rejected|approval|blocked|hook error|doesn't want to proceed"
    return bool(re.search(words, text[:1000]))


def codex_outcomes(event: ToolEvent) -> dict[str, ToolOutcome]:
    """Codex sends no event for a tool that fails or is refused, nor for a command that is only a patch."""
    outcomes = {}
    for entry in _entries(event, "_call_output"):
        match entry:
            case {"payload": {"call_id": str(use), "output": str(text)}}:
                if re.match(r"(Wall time: .*\nOutput:\n)?Exit code: 0\n", text):
                    outcomes[use] = ToolOutcome("succeeded", text)
                elif re.match(
                    r"(?i).{0,80}?\b(failed|rejected|denied|unable|blocked|exit code: [1-9])", text
                ):
                    outcomes[use] = ToolOutcome("failed", error=text)
    return outcomes


def gemini_refusals(event: ToolEvent) -> Iterator[tuple[object, str]]:
    """Yields each refused call's input, and the reason."""
    for entry in _entries(event, '"toolCalls"'):
        for call in entry.get("toolCalls") or ():
            match call:
                case {"args": given, "result": [{"functionResponse": {"response": {"error": str(why)}}}]}:
                    if is_refusal(why):
                        yield given, why


def copilot_refusals(event: ToolEvent) -> Iterator[tuple[object, str]]:
    """Yields each refused call's input, and the reason."""
    inputs = {}
    for entry in _entries(event, '"tool.execution_'):
        match entry.get("data"):
            case {"toolCallId": str(use), "arguments": given}:
                inputs[use] = given
            case {"toolCallId": str(use), "error": {"code": "denied" | "rejected", "message": str(why)}}:
                yield inputs.get(use), why


def _entries(event: ToolEvent, containing: str) -> Iterator[dict[str, Any]]:
    path = str(event.data.get("transcript_path") or "")
    with suppress(OSError), open(path, encoding="utf-8", errors="replace") as lines:
        for line in lines:
            with suppress(ValueError):
                if containing in line and isinstance(entry := json.loads(line), dict):
                    yield entry
