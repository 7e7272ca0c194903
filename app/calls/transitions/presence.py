"""Whether an agent still waits for a call. It informs people, and changes nothing that they can do."""

from datetime import datetime

from app.calls.call import Call
from app.calls.transitions.change import CallChange
from app.events import EventType, Source
from app.models.calls import CallStatus as Status
from app.values.times import rfc3339

# A refusal is among them so that the log can say whether the agent ever heard it.
_NOT_RUN = (Status.PENDING, Status.APPROVED, Status.REJECTED, Status.ANSWERED)


def set_waiting(call: Call, waiting: bool, source: Source, now: datetime) -> CallChange:
    """Leaves any other call as it is, so an agent need not know how the call stands."""
    change = CallChange.of(call)
    if call.status not in _NOT_RUN or waiting == ("left_at" not in call.terms):
        return change
    terms = call.terms.copy()
    if waiting:
        del terms["left_at"]
    else:
        terms["left_at"] = rfc3339(now)
    kind = EventType.CALL_AGENT_RETURNED if waiting else EventType.CALL_AGENT_LEFT
    return change.update(terms=terms).record(kind, now, source)
