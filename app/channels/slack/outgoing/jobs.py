"""Slack's deliveries. The names and bodies here are stored, so they only ever gain members."""

from datetime import datetime, timedelta
from enum import StrEnum

from app.calls.call import Call
from app.db.writes import Append
from app.outbox.delivery import Delivery, enqueue
from app.values.times import utcnow

# The outbox's channels. Updates have their own, so that they never wait behind a backlog of new cards.
POSTS = "slack"
UPDATES = "slack-updates"
TIDYING = "slack-tidying"
ROUTING = "slack-routing"
FINDING = "slack-finding"
ALARMS = "slack-alarms"

# Slack can still take a post after we have stopped waiting for its answer.
FIND_AFTER = timedelta(seconds=20)


class Job(StrEnum):
    CARD = "card"
    REMINDER = "reminder"
    ESCALATION = "escalation"
    HANDOVER = "handover"
    UNKNOWN = "unknown"
    HEAD = "head"


def post(job: Job, call: Call, destination: str) -> Append:
    """A delivery that posts a message to `destination`, which is a Slack channel or a member."""
    return enqueue(POSTS, destination, call.id, {"job": job}, party=call.agent, coalesce=True)


def route(job: Job, call: Call, not_before: datetime | None = None, **details: object) -> Append:
    """A delivery that works out whom to post to when it falls due."""
    body = {"job": job, **details}
    return enqueue(ROUTING, "people", call.id, body, party=call.agent, not_before=not_before, coalesce=True)


def update(call: str, cause: str) -> Append:
    """A delivery that redraws a call's cards.

    All share one queue, since Slack limits updates by workspace. The queue serves each `cause` in turn, so
    one person's click never waits behind another's backlog.
    """
    return enqueue(UPDATES, "cards", call, {}, party=cause, coalesce=True)


def find(post: Delivery) -> Append:
    """A delivery that looks for any card that an attempt at `post` has left unknown to us."""
    body, due = {"destination": post.destination, "post": post.id}, utcnow() + FIND_AFTER
    return enqueue(FINDING, "cards", post.subject, body, party=post.party, not_before=due, coalesce=True)


def tidy(subject: str, cause: str) -> Append:
    """As `update`, but for a change that nobody is watching. It may also be about a flood's message."""
    return enqueue(TIDYING, "cards", subject, {}, party=cause, coalesce=True)


def head(checkpoint: str, channel: str) -> Append:
    return enqueue(POSTS, channel, "audit.head", {"job": Job.HEAD, "checkpoint": checkpoint}, party="@log")
