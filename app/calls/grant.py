"""A standing approval: one person's yes to a run's later calls of one tool."""

from datetime import datetime, timedelta
from typing import NamedTuple

from app.calls.call import Call
from app.values.ids import new_id


class Grant(NamedTuple):
    id: str
    version: int
    agent: str
    run_id: str
    tool: str
    rule: str
    policy_version: int
    granted_by: str
    call: str
    """The call whose approval made it."""
    created_at: datetime
    expires_at: datetime
    revoked_at: datetime | None = None


def grant_from(call: Call, by: str, now: datetime) -> Grant:
    return Grant(
        id=new_id("grant", now),
        version=1,
        agent=call.agent,
        run_id=call.run_id,
        tool=call.tool,
        rule=call.rule or "",
        policy_version=call.policy_version,
        granted_by=by,
        call=call.id,
        created_at=now,
        expires_at=now + timedelta(seconds=call.terms["remember"]),
    )
