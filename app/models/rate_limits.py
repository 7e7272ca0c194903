"""What each agent has spent under each limit. Totals are decimals, kept as text so that they stay exact."""

from datetime import datetime

import sqlalchemy as sa
from sqlmodel import SQLModel

from app.models.columns import SERIAL, Instant, index, metadata, optional, primary, required


class TallyRow(SQLModel, table=True):
    __tablename__ = "tallies"

    id: str = primary()
    version: int = required(sa.Integer)
    total: str = required()
    charged_at: datetime = required(Instant)


class ChargeRow(SQLModel, table=True):
    __tablename__ = "charges"
    __table_args__ = (index("charges_by_time", "tally", "charged_at", "id"),)

    id: int = primary(SERIAL)
    tally: str = required()
    call: str = required()
    # The tally's total just after this charge.
    total: str = required()
    charged_at: datetime = required(Instant)
    # When a clock for which `charged_at` lay in the future first saw it.
    seen_at: datetime | None = optional(Instant)


TALLIES = metadata.tables["tallies"]
CHARGES = metadata.tables["charges"]
