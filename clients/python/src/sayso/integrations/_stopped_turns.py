"""Words what became of a stopped run's calls, for a chat history that the run left unfinished."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass

from sayso._errors import NotFound
from sayso._gate.call_result import REFUSALS, CallResult
from sayso._gate.gate import Gate
from sayso._io_actions import IoActions
from sayso._json import as_text, has_media
from sayso._models import Call, CallStatus, Handling, RunStatus
from sayso._transport import api

CANCELLED = REFUSALS[CallStatus.CANCELLED]
NO_RESULT = "This turn was broken off, and no result of this call was recorded."
# The policy's budget for a result is not known here.
LONGEST_TEXT = 2000
# Nor is it known whether the policy lets the model read an error.
UNKNOWN_HANDLING = Handling(on_error="raise")


@dataclass(frozen=True)
class StoppedTurn:
    """The calls of a run that was cancelled or has failed, newest first."""

    calls: list[Call]

    @classmethod
    def read(cls, gate: Gate, run_id: str) -> IoActions["StoppedTurn"]:
        calls: list[Call] = []
        cursor = None
        with suppress(NotFound):
            # A graph's own interrupt leaves a turn unfinished too, and then nothing was cancelled.
            if (yield from api.get_run(gate.connection, run_id)).status == RunStatus.FINISHED:
                return cls(calls)
        while True:
            page = yield from api.list_calls(gate.connection, run_id=run_id, limit=250, cursor=cursor)
            calls += page.items
            if not (cursor := page.next_cursor):
                return cls(calls)

    def results(self, unanswered: Sequence[tuple[str | None, str]], known: Collection[object]) -> list[str]:
        """Returns a text for each unanswered pair of a model's call id and a tool's name.

        `known` holds the ids of all the history's calls. The last text also tells of the run's other calls.
        """
        left, texts = list(self.calls), []
        for asked in reversed(unanswered):
            call = next((each for each in left if (each.tool_call_id, each.tool) == asked), None)
            left = [each for each in left if each is not call]
            texts.append(recalled(call) if call else CANCELLED)
        if texts and (others := self.calls_outside(known)):
            texts[0] += f"\n{others}"
        return texts[::-1]

    def calls_outside(self, known: Collection[object]) -> str:
        """Tells of the calls that a history does not show, such as a sub-agent's. It is empty if none."""
        lines = [
            f"- {call.tool} {as_text(call.arguments)[:LONGEST_TEXT]}: {recalled(call)}"
            for call in reversed(self.calls)
            if call.tool_call_id not in known
        ]
        return "\n".join(["This turn was cancelled. It had made these calls:", *lines]) if lines else ""


def recalled(call: Call) -> str:
    """What a later turn's model is told of a call of a stopped run."""
    if call.status in (CallStatus.PENDING, CallStatus.APPROVED):
        return CANCELLED
    if call.status in (CallStatus.RUNNING, CallStatus.UNKNOWN):
        return "This call had begun when its run was cancelled. It may have taken effect."
    if has_media(call.result):
        return "The tool ran, and gave an image or a file."
    text = CallResult.from_stored_call(call, UNKNOWN_HANDLING).message
    return text if len(text) <= LONGEST_TEXT else f"{text[:LONGEST_TEXT]}\n[Cut short.]"
