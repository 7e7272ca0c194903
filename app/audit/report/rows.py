"""A call's row in the report's CSV, from its events."""

from typing import Any, NamedTuple

from app.audit.crosscheck import STATUS_ENTERED, replay
from app.audit.report.period import Logged
from app.calls.call import APPROVING, Vote
from app.events import EventType


class ReportRow(NamedTuple):
    id: str
    submitted_at: str
    agent: str
    tool: str
    arguments: dict[str, Any] | None
    status: str
    approved_by: str
    decided_at: str | None
    reason: str | None
    rule: str | None
    policy_version: int
    on_behalf_of: str | None
    original_arguments: dict[str, Any] | None
    votes: list[Vote]
    started_at: str | None
    finished_at: str | None
    erased_at: str | None
    run_id: str
    thread_id: str | None
    deviated_at: str | None


def row_of(events: list[Logged]) -> ReportRow:
    call, first = replay(events), events[0]
    edits = [event for event in events if event["type"] == EventType.CALL_EDITED]
    entered = [event for event in events if event["type"] in STATUS_ENTERED]
    # A late redaction repeats what was submitted, since the first event may be withheld.
    restated = [event for event in events if event["type"] == EventType.CALL_REDACTED and event["payload"]]
    said = max([first, *edits, *restated], key=lambda event: event["index"])["payload"]
    call.update(
        id=first["call"],
        submitted_at=first["at"],
        arguments=said.get("arguments"),
        on_behalf_of=[first, *restated][-1]["payload"].get("on_behalf_of"),
        original_arguments=first["payload"].get("arguments") if edits else None,
        status=call["status"].value,
        approved_by=", ".join(vote["by"] for vote in call["votes"] if vote["action"] in APPROVING),
        reason=entered[-1]["payload"].get("reason"),
    )
    return ReportRow(*map(call.get, ReportRow._fields))  # type: ignore[arg-type]
