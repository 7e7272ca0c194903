"""Slack's deliveries. The names and bodies here are stored, so they only ever gain members."""

from datetime import datetime
from enum import StrEnum

from app.calls.call import Call
from app.db.writes import Append
from app.outbox.delivery import enqueue

# The outbox's channels. Updates have their own, so that they never wait behind a backlog of new cards.
POSTS = "slack"
UPDATES = "slack-updates"
ROUTING = "slack-routing"


class Job(StrEnum):
    CARD = "card"
    REMINDER = "reminder"
    ESCALATION = "escalation"
    UNKNOWN = "unknown"
    HEAD = "head"


def post(job: Job, call: Call, destination: str) -> Append:
    """`destination` is a channel, or a member for a direct message."""
    return enqueue(POSTS, destination, call.id, {"job": job}, party=call.agent, coalesce=True)


def route(job: Job, call: Call, not_before: datetime | None = None, **details: object) -> Append:
    """For posts whose destinations are worked out when they fall due."""
    body = {"job": job, **details}
    return enqueue(ROUTING, "people", call.id, body, party=call.agent, not_before=not_before, coalesce=True)


def update(call: str, cause: str) -> Append:
    """One lane, as Slack limits updates by workspace. Turns go by `cause`, so a click never waits long."""
    return enqueue(UPDATES, "cards", call, {}, party=cause, coalesce=True)


def head(checkpoint: str, channel: str) -> Append:
    return enqueue(POSTS, channel, "audit.head", {"job": Job.HEAD, "checkpoint": checkpoint}, party="@log")
