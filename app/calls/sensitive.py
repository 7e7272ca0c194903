"""Which of a call's fields can hold a secret or personal data. Every field of `Call` is listed here once.

All that Sayso does with such a field follows from `SENSITIVE`. It is masked for everyone but the call's
agent. Its events keep it in their payload, never in their permanent leaf. Erasure blanks it. And `sayso audit
check` compares it with the log.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from app.calls.call import Call, Vote
from app.models.calls import CallStatus as Status
from app.policy.captions.caption import with_values
from app.policy.redaction import Redactor

ERASED = "[erased]"
"""Stands for a result, an error or an output. A replay would take null for what the tool returned."""


class Content(Enum):
    """What a field holds, which decides how it is masked."""

    ARGUMENTS = auto()
    """Only the redacted paths are masked."""
    FREE = auto()
    """Any text or JSON. The redacted values are masked wherever it repeats them."""
    LABEL = auto()
    """Text that is masked like `FREE`, and never logged."""
    VOTES = auto()
    """A list of votes, of which each `reason` is sensitive, and the name of a voter who is no principal."""
    CAPTION = auto()
    """A title and shown values. The log holds only its hash."""
    INTERNAL = auto()
    """Something worked out from the arguments, which is never shown and never logged."""


class Sensitive(NamedTuple):
    content: Content = Content.FREE
    submitted: bool = False
    """Whether the submit sets it, so that the call's first event holds it."""
    blank: Callable[[], Any] = lambda: None
    """Makes the value that it has when it was not given, or has been erased."""
    marked_erased_in: Collection[Status] = ()
    """The statuses in which erasure leaves `ERASED` instead."""
    by_agent_in: Collection[Status] = frozenset(Status)
    """The statuses in which the agent wrote it. In the others a person or Sayso did."""
    from_tool: bool = False
    """Whether it is what the tool answered, which is likeliest to repeat a redacted object's keys."""


SENSITIVE = {
    "arguments": Sensitive(Content.ARGUMENTS, submitted=True, blank=dict),
    "original_arguments": Sensitive(Content.ARGUMENTS),
    # Not ARGUMENTS: whatever changed them may have moved a secret to another path.
    "ran_with": Sensitive(),
    "summary": Sensitive(submitted=True),
    "on_behalf_of": Sensitive(submitted=True),
    "context": Sensitive(submitted=True, blank=dict),
    "tool_call_id": Sensitive(Content.LABEL),
    "result": Sensitive(marked_erased_in=(Status.SUCCEEDED, Status.ANSWERED), from_tool=True),
    "error": Sensitive(marked_erased_in=(Status.FAILED,), from_tool=True),
    "reason": Sensitive(by_agent_in=(Status.CANCELLED,)),
    "votes": Sensitive(Content.VOTES),
    "caption": Sensitive(Content.CAPTION),
    "charges": Sensitive(Content.INTERNAL),
}

NOT_SENSITIVE = frozenset(
    {
        *("id", "version", "agent", "run_id", "call_id", "tool", "framework", "traceparent"),
        *("status", "digest", "submitted_digest", "size", "awaited", "claim_hash", "lease_seconds"),
        *(
            "policy_version",
            "rule",
            "requirements",
            "audience",
            "terms",
            "actions",
            "grant",
            "observed_effect",
        ),
        *("thread_id", "facts", "fact_index"),
        *("created_at", "due_at", "expires_at", "latest_start"),
        *("decided_at", "started_at", "finished_at", "erased_at", "deviated_at"),
    }
)
"""Fields that every reader of the call sees as they are, and that outlast erasure."""

_SUBMITTED = [name for name, field in SENSITIVE.items() if field.submitted]
# For a payload that a later release wrote, with a field that this one does not know.
_UNKNOWN = Sensitive()


def fields_holding(content: Content) -> list[str]:
    return [name for name, field in SENSITIVE.items() if field.content is content]


def submitted_values(call: Call) -> dict[str, Any]:
    """The payload of a new call's first event. Arguments are logged even if there are none."""
    values = {name: getattr(call, name) for name in _SUBMITTED}
    return {name: value for name, value in values.items() if value != {} or name == "arguments"}


def paths_with(call: Call, today: Sequence[str]) -> list[str]:
    """The paths that the call has taken on, in that order, and then any others that are redacted today."""
    return list(dict.fromkeys([*call.terms.get("redact", ()), *today]))


def redactor_for(call: Call, paths: Sequence[str]) -> Redactor:
    return Redactor(paths, call.arguments, call.original_arguments or {}, call.ran_with)


def masked_values(redactor: Redactor, values: Mapping[str, Any], by_agent: bool = True) -> dict[str, Any]:
    """Masks sensitive values that are keyed by their fields' names, such as an event's payload."""
    return {
        name: _masked(redactor, name, value, by_agent or name == "on_behalf_of")
        for name, value in values.items()
    }


def masked_call(redactor: Redactor, call: Call) -> Call:
    return call._replace(
        **{
            name: _masked(redactor, name, getattr(call, name), call.status in field.by_agent_in)
            for name, field in SENSITIVE.items()
        }
    )


def erased_values(call: Call) -> dict[str, Any]:
    """What each sensitive field holds once the call is erased."""

    def erased(name: str, field: Sensitive) -> Any:
        if field.content is Content.VOTES:
            return [
                {**vote, "reason": None} | ({"by": ERASED} if "vouched_by" in vote else {})
                for vote in getattr(call, name)
            ]
        return ERASED if call.status in field.marked_erased_in else field.blank()

    return {name: erased(name, field) for name, field in SENSITIVE.items()}


def _masked_vote(redactor: Redactor, vote: Vote) -> Vote:
    by = redactor.elsewhere(vote["by"]) if "vouched_by" in vote else vote["by"]
    return {**vote, "by": by, "reason": redactor.elsewhere(vote["reason"], by_agent=False)}


def _masked(redactor: Redactor, name: str, value: Any, by_agent: bool) -> Any:
    field = SENSITIVE.get(name, _UNKNOWN)
    match field.content:
        case Content.ARGUMENTS:
            return value and redactor.arguments(value)
        case Content.VOTES:
            return [_masked_vote(redactor, vote) for vote in value]
        case Content.CAPTION:
            return value and with_values(value, redactor.elsewhere)
        case Content.INTERNAL:
            return None
        case Content.FREE | Content.LABEL:
            return (redactor.outcome if field.from_tool else redactor.elsewhere)(value, by_agent=by_agent)
