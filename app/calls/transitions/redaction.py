"""A call that has not ended takes on each path that the policy comes to redact."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from app.calls.call import Call
from app.calls.sensitive import paths_with, submitted_values
from app.calls.transitions.change import CallChange
from app.events import POLICY, EventType


def take_on_redactions(call: Call, today: Sequence[str], now: datetime) -> CallChange:
    """Its later events are then masked by those paths, whatever a still later policy says."""
    change, paths = CallChange.of(call), paths_with(call, today)
    added = paths[len(call.terms.get("redact", ())) :]
    if call.ended or not added:
        return change
    change = change.update(terms={**call.terms, "redact": paths})
    return change.record(EventType.CALL_REDACTED, now, POLICY, paths=added, **submitted_values(call))


def take_on_lookups_redactions(
    call: Call, by_lookup: Mapping[str, Sequence[str]], now: datetime
) -> CallChange:
    """`by_lookup` has the paths that are redacted in a look-up today, and were not when it ran."""
    change = CallChange.of(call)
    for id in dict.fromkeys((call.facts or {}).values()) if call.caption and not call.ended else ():
        known = change.call.terms.get("redact_in_lookups", {})
        if id and (added := [path for path in by_lookup.get(id, ()) if path not in known.get(id, ())]):
            known = {**known, id: [*known.get(id, ()), *added]}
            change = change.update(terms={**call.terms, "redact_in_lookups": known})
            change = change.record(EventType.CALL_REDACTED, now, POLICY, paths=added, fact=id)
    return change
