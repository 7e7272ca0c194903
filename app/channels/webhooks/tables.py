"""One row a webhook. Its secret is derived from its id and a key that is not in the database."""

from datetime import datetime

import sqlalchemy as sa
from sqlmodel import SQLModel

from app.models.columns import Instant, Json, metadata, optional, primary, required


class WebhookRow(SQLModel, table=True):
    __tablename__ = "webhooks"

    id: str = primary()
    version: int = required(sa.Integer)
    url: str = required(sa.Text)
    events: list[str] = required(Json)
    created_at: datetime = required(Instant)
    deleted_at: datetime | None = optional(Instant)
    disabled_at: datetime | None = optional(Instant)


WEBHOOKS = metadata.tables["webhooks"]
