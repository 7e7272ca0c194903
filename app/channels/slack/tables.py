"""Where the cards and the floods' messages are in Slack, and the interactions that were taken lately."""

from datetime import datetime

import sqlalchemy as sa
from sqlmodel import SQLModel

from app.models.columns import Instant, index, metadata, optional, primary, required


class SlackCardRow(SQLModel, table=True):
    """`app.channels.slack.outgoing.posted_cards.PostedCard` explains the fields."""

    __tablename__ = "slack_cards"
    __table_args__ = (index("slack_cards_by_call", "call"),)

    id: str = primary()
    version: int = required(sa.Integer)
    call: str = required()
    destination: str = required()
    shown: str = required()


class SlackClickRow(SQLModel, table=True):
    """A payload's hash, kept for as long as its signature could be replayed."""

    __tablename__ = "slack_clicks"

    id: str = primary()
    at: datetime = required(Instant)


class SlackFloodRow(SQLModel, table=True):
    """`app.channels.slack.stopping.floods.PostedFlood` explains the fields."""

    __tablename__ = "slack_floods"

    id: str = primary()
    version: int = required(sa.Integer)
    agent: str = required()
    run_id: str | None = optional()
    tool: str | None = optional()
    audience: str | None = optional()
    channel: str = required()
    ts: str = required()
    pending: int = required(sa.Integer)


SLACK_FLOODS = metadata.tables["slack_floods"]
SLACK_CARDS = metadata.tables["slack_cards"]
SLACK_CLICKS = metadata.tables["slack_clicks"]
