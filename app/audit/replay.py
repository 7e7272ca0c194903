"""Works out a call's row from its events alone."""

from typing import Any

from app.calls.call import NEXT, Action
from app.calls.sensitive import (
    ERASED,
    SENSITIVE,
    Content,
    fields_holding,
)
from app.calls.transitions.change import ENTERED
from app.events import EventType
from app.models.calls import CallStatus as Status

Logged = dict[str, Any]
"""An event: its leaf's fields, and its payload under `payload`."""

STATUS_ENTERED = {kind: status for status, kind in ENTERED.items()}
TEXTS = fields_holding(Content.FREE)
_SETS_CAPTION = (
    EventType.CALL_SUBMITTED,
    EventType.CALL_EDITED,
    EventType.CALL_FACT_ERASED,
    EventType.CALL_ERASED,
)


def replay(events: list[Logged]) -> dict[str, Any]:
    """The fields of the row that follow from the events."""
    first, said = events[0], events[0]["payload"]
    row: dict[str, Any] = dict.fromkeys(
        ("status", "grant", "erased_at", "facts", "caption", "deviated_at", *TEXTS)
    )
    row.update(
        agent=first["actor"],
        run_id=first["run_id"],
        call_id=first["call_id"],
        submitted_digest=first["digest"],
        thread_id=first.get("thread_id"),
        question=first.get("question", False),
        **{name: said.get(name, SENSITIVE[name].blank()) for name in TEXTS if SENSITIVE[name].submitted},
        votes=[],
        observed_effect=None,
    )
    if first["type"] == EventType.CALL_SUBMITTED:
        row.update(created_at=first["at"], decided_at=None, started_at=None, finished_at=None)
    for event in events:
        kind, reason = event["type"], event["payload"].get("reason")
        if kind == EventType.CALL_REFUSED:
            # Stored without the row's guard, so it may describe the call as it was a moment before.
            continue
        row.update({name: event[name] for name in ("tool", "digest", "rule", "policy_version")})
        if kind in (EventType.CALL_SUBMITTED, EventType.CALL_EDITED):
            row["facts"] = event.get("facts")
        if kind in _SETS_CAPTION:
            row["caption"] = event.get("caption_sha256")
        if kind == EventType.CALL_EDITED:
            row.update(votes=[], reason=None)
        elif kind == EventType.CALL_VOTED:
            vote = {"by": event["actor"], **{name: event[name] for name in ("action", "via", "at")}}
            vote |= {name: event[name] for name in ("stage", "deputy_for", "vouched_by") if name in event}
            if "vouched_by" in event:
                vote["by"] = event["payload"].get("on_behalf_of", ERASED)
            row["votes"].append(vote | {"reason": reason})
            if event["action"] not in (Action.APPROVE, Action.EDIT) or (reason and "vouched_by" not in event):
                row["reason"] = reason
            if event["via"] == "grant":
                row["grant"] = event["credential"]
        elif kind == EventType.CALL_ERASED:
            row["erased_at"] = row["erased_at"] or event["at"]
        elif kind == EventType.CALL_DEVIATED:
            row.update(deviated_at=event["at"], ran_with=event["payload"].get("ran_with"))
        elif kind == EventType.CALL_RELEASED:
            row["status"] = Status.APPROVED
        elif kind in STATUS_ENTERED:
            _enter(row, STATUS_ENTERED[kind], event)
    return row


def _enter(row: dict[str, Any], status: Status, event: Logged) -> None:
    at, payload = event["at"], event["payload"]
    if status in (Status.APPROVED, Status.REJECTED, Status.ANSWERED) or (
        status is Status.DENIED and not row["status"]
    ):
        row["decided_at"] = at
    if status is Status.RUNNING:
        row["started_at"] = at
    if status not in NEXT and status is not Status.OBSERVED:
        row["finished_at"] = at
    if status in (Status.DENIED, Status.REJECTED, Status.EXPIRED, Status.CANCELLED) or (
        status not in NEXT and "reason" in payload
    ):
        row["reason"] = payload.get("reason")
    row.update(status=status, result=payload.get("result"), error=payload.get("error"))
    row["observed_effect"] = event.get("observed_effect", row["observed_effect"])
