"""One row an event. Rows are only ever added."""

import sqlalchemy as sa
from sqlmodel import SQLModel

from app.models.columns import SERIAL, index, metadata, optional, primary, required


class EventRow(SQLModel, table=True):
    __tablename__ = "events"
    __table_args__ = (
        index("events_by_call", "call", "id", where="call IS NOT NULL"),
        index("events_approving", "call", where="type = 'call.approved'"),
    )

    id: int = primary(SERIAL)
    # These three repeat the leaf's fields, for queries.
    type: str = required()
    actor: str = required()
    call: str | None = optional()
    leaf: str = required(sa.Text)
    salt: str | None = optional(sa.Text)
    payload: str | None = optional(sa.Text)
    # Null if release 0.1.0 wrote it, which a trigger refuses once that release is shut out.
    writer: int | None = optional(sa.SmallInteger)


EVENTS = metadata.tables["events"]
