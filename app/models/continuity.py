"""The serving processes, and which database they have vouched for. See `app.continuity`."""

from datetime import datetime

import sqlalchemy as sa
from sqlmodel import SQLModel

from app.models.columns import Instant, metadata, optional, primary, required


class ProcessRow(SQLModel, table=True):
    """Its `version` is its heartbeat."""

    __tablename__ = "processes"

    id: str = primary()
    version: int = required(sa.Integer)
    instance: str = required()
    token: str = required()


class LineageRow(SQLModel, table=True):
    """The one row, `database`. `app.continuity.lineage.Lineage` explains the fields."""

    __tablename__ = "lineage"

    id: str = primary()
    version: int = required(sa.Integer)
    identity: str | None = optional()
    timeline: str | None = optional()
    halt: str | None = optional(sa.Text)
    is_loss_proven: bool = required(sa.Boolean)
    restored_at: datetime | None = optional(Instant)


PROCESSES = metadata.tables["processes"]
LINEAGE = metadata.tables["lineage"]
