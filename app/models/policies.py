"""One row a published policy. The highest id is in force; rows never change."""

from datetime import datetime

import sqlalchemy as sa
from sqlmodel import SQLModel

from app.models.columns import Instant, Json, metadata, primary, required


class PolicyRow(SQLModel, table=True):
    __tablename__ = "policies"

    id: int = primary(sa.Integer)
    published_by: str = required()
    published_at: datetime = required(Instant)
    source: str = required(Json)


POLICIES = metadata.tables["policies"]
