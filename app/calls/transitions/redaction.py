"""A call that has not ended takes on each path that the policy comes to redact."""

from collections.abc import Sequence
from datetime import datetime

from app.calls.call import Call
from app.calls.sensitive import paths_with
from app.calls.transitions.change import CallChange
from app.events import POLICY, EventType


def take_on_redactions(call: Call, today: Sequence[str], now: datetime) -> CallChange:
    """Its later events are then masked by those paths, whatever a still later policy says."""
    change, paths = CallChange.of(call), paths_with(call, today)
    added = paths[len(call.terms.get("redact", ())) :]
    if call.ended or not added:
        return change
    change = change.update(terms={**call.terms, "redact": paths})
    return change.record(EventType.CALL_REDACTED, now, POLICY, paths=added)
