"""How far the log has been handed to OpenTelemetry, and an index for matching spans with calls."""

import sqlalchemy as sa
from sqlmodel import SQLModel

from app.models.calls import CALLS
from app.models.columns import index, metadata, primary, required


class ExportCursorRow(SQLModel, table=True):
    __tablename__ = "export_cursors"

    id: str = primary()
    version: int = required(sa.Integer)
    # The first index that has no delivery yet.
    position: int = required(sa.BigInteger)


EXPORT_CURSORS = metadata.tables["export_cursors"]

# Only calls that a person was asked about: those can run days later, and allowed calls do not pay for it.
CALLS.append_constraint(index("calls_asked", "tool_call_id", "agent", where="audience IS NOT NULL"))
