"""The log's Merkle tree. Triggers, made by the migration, let these tables and `events` only grow."""

from datetime import datetime

import sqlalchemy as sa
from sqlmodel import Field, SQLModel

from app.models.columns import SERIAL, Instant, metadata, optional, primary, required


class UnsealedRow(SQLModel, table=True):
    """An event that waits for its index. Only PostgreSQL needs this: see `app.db.sealing`."""

    __tablename__ = "unsealed"

    event: int = primary(sa.BigInteger)


class LeafRow(SQLModel, table=True):
    """An event's place in the log."""

    __tablename__ = "leaves"
    __table_args__ = (sa.UniqueConstraint("event"),)

    position: int = Field(sa_column=sa.Column(SERIAL, primary_key=True, autoincrement=False))
    event: int = required(sa.BigInteger)
    hash: bytes = required(sa.LargeBinary)


class NodeRow(SQLModel, table=True):
    """The hash of a large, complete subtree. `app.audit.merkle.Subtree` gives the id."""

    __tablename__ = "nodes"

    id: int = primary(sa.BigInteger)
    hash: bytes = required(sa.LargeBinary)


class HeadRow(SQLModel, table=True):
    """The one row, `log`: the newest signed head, and when a head was last sent out."""

    __tablename__ = "head"

    id: str = primary()
    size: int = required(sa.BigInteger)
    note: str = required(sa.Text)
    # Guards the next two. Sealing is guarded by `size`, so neither makes the other miss.
    version: int = required(sa.Integer)
    sent_size: int | None = optional(sa.BigInteger)
    sent_at: datetime | None = optional(Instant)


LEAVES = metadata.tables["leaves"]
NODES = metadata.tables["nodes"]
HEAD = metadata.tables["head"]
