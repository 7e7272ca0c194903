"""Which processes may use the database. See `app.continuity` and `UnitOfWork.shut_out_old_release`."""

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


class OldReleaseRow(SQLModel, table=True):
    """Setting `shut_out_at` fires the triggers that shut it out. A database that began later has no row."""

    __tablename__ = "old_releases"

    id: str = primary()
    version: int = required(sa.Integer)
    shut_out_at: datetime | None = optional(Instant)


class SchemaVersionRow(SQLModel, table=True):
    """Where Alembic's row moves when 0.1.0 is shut out, so that 0.1.0 finds the database not migrated."""

    __tablename__ = "schema_version"

    version_num: str = primary()


OLD_RELEASES = metadata.tables["old_releases"]
SCHEMA_VERSION = metadata.tables["schema_version"]
PROCESSES = metadata.tables["processes"]
LINEAGE = metadata.tables["lineage"]
