"""How a call ended, and the text in which the model is told so, which is the same in every framework."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeVar

from sayso._errors import BadReply, CallFailed
from sayso._json import as_text, has_media, placeholder, storable, without_data
from sayso._models import Call, CallStatus, Handling

T = TypeVar("T")


class ResultKind(Enum):
    """What the caller must do next depends on which of these a call's result is."""

    RETURNED = auto()
    FAILED = auto()
    ANSWERED = auto()
    REFUSED = auto()
    WAITING = auto()


REFUSALS: dict[str, str] = {
    CallStatus.REJECTED: "A reviewer rejected this call, so it did not run.",
    CallStatus.DENIED: "The policy denied this call, so it did not run.",
    CallStatus.EXPIRED: "The request for approval expired, so this call did not run.",
    CallStatus.CANCELLED: "This call was cancelled, so it did not run.",
}
PAUSED = "An admin has paused this call, so it has not run yet."
DECLINED = "The user whom this call is for declined it, so it did not run."
KINDS: dict[str, ResultKind] = {
    CallStatus.SUCCEEDED: ResultKind.RETURNED,
    CallStatus.FAILED: ResultKind.FAILED,
    CallStatus.ANSWERED: ResultKind.ANSWERED,
    CallStatus.PENDING: ResultKind.WAITING,
    CallStatus.RUNNING: ResultKind.WAITING,
    CallStatus.UNKNOWN: ResultKind.WAITING,
    **dict.fromkeys(REFUSALS, ResultKind.REFUSED),
}


@dataclass(frozen=True)
class CallResult:
    """How a call ended, or that it is still waiting.

    If the tool has just run, `value` and `raised` are the objects that it returned or raised. Otherwise
    `replayed` is true and `value` is the stored JSON. `preview` is set if the result is over its budget.
    `has_media` is true if it was stored by `with_media`. It is then never cut, and goes through `parts`.
    """

    kind: ResultKind
    call: Call
    handling: Handling
    value: Any = None
    raised: Exception | None = None
    replayed: bool = False
    preview: str | None = None
    has_media: bool = False

    @classmethod
    def from_stored_call(cls, call: Call, handling: Handling) -> "CallResult":
        if call.status not in KINDS:
            raise BadReply(f"Call {call.id} is {call.status!r}, which this client cannot act on.")
        if call.erased_at and KINDS[call.status] is ResultKind.RETURNED:
            return cls(ResultKind.RETURNED, call, handling, placeholder("erased", ""), replayed=True)
        value = without_data(call.result)
        return cls(KINDS[call.status], call, handling, value, replayed=True, has_media=has_media(call.result))

    @property
    def _is_paused(self) -> bool:
        """A call that waits though it is approved is paused, or else waits for its sub-agent."""
        return self.call.status == CallStatus.APPROVED and not self.call.started_at

    @property
    def error(self) -> Exception:
        return self.raised or CallFailed(self.failure, self.call)

    @property
    def failure(self) -> str:
        """What went wrong in a call that failed, for the application."""
        return f"{self.edit_notice} The tool failed: {self.call.error or self.call.reason}".lstrip()

    @property
    def must_raise(self) -> bool:
        """Whether this is a failure that the policy keeps from the model, with `on_error: raise`."""
        return self.kind is ResultKind.FAILED and self.handling.on_error != "show"

    @property
    def untouched(self) -> bool:
        """Whether the model may get the tool's value as it is, with nothing cut from it or added to it."""
        return self.kind is ResultKind.RETURNED and self.shown(self.value) is self.value

    @property
    def text(self) -> str:
        """The sentence that tells the model why there is no result. It is not for the kind RETURNED."""
        call = self.call
        if self.kind is ResultKind.FAILED:
            # A framework may store this in a chat's history, even though the run then ends.
            return "The tool failed." if self.must_raise else self.failure
        if self.kind is ResultKind.ANSWERED and call.question:
            return f"The person answered: {as_text(call.result)}"
        if self.kind is ResultKind.ANSWERED:
            return f"The tool did not run. A reviewer answered instead: {as_text(call.result)}"
        if self.kind is ResultKind.WAITING:
            return PAUSED if self._is_paused else "This call is waiting for a person."
        if call.status == CallStatus.REJECTED and call.votes and call.votes[-1].vouched_by:
            return DECLINED + (f" In their words: {call.reason}" if call.reason else "")
        return REFUSALS[call.status] + self._reason

    def shown(self, value: Any) -> Any:
        """Returns `value` as the model should get it: cut to its budget, and with a notice of any edit."""
        value = value if self.preview is None else self.preview
        if value is None and self.replayed:
            # This happens when a person has settled the call. The model would take an empty result for a
            # failure.
            value = "The tool ran. No result was recorded."
        return {"notice": self.edit_notice, "result": value} if self.edit_notice else value

    def parts(self, content: Iterable[T], text_part: Callable[[str], T]) -> list[T]:
        """Returns the parts of a result that has media, as they are, after a part for any edit's notice."""
        return [*([text_part(self.edit_notice)] if self.edit_notice else []), *content]

    @property
    def message(self) -> str:
        """The result, or the reason that there is none, for a model that takes only text."""
        return as_text(storable(self.shown(self.value))) if self.kind is ResultKind.RETURNED else self.text

    @property
    def edit_notice(self) -> str:
        if self.call.original_arguments is None:
            return ""
        return f"A reviewer edited this call's arguments to {as_text(self.call.arguments)}.{self._reason}"

    @property
    def _reason(self) -> str:
        return f" Reason: {self.call.reason}" if self.call.reason else ""
