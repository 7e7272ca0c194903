"""One row for each vote ever cast, so that calls can be found by who voted, how and when.

No Python code writes this table. A trigger on `events` does, in the vote's own commit, so it stays whole even
while a replica of an earlier release takes decisions. A vote's reason is not here, since erasure must reach
it.
"""

from datetime import datetime

import sqlalchemy as sa
from sqlmodel import Field, SQLModel

from app.models.columns import SERIAL, Instant, index, metadata, required


class VoteRow(SQLModel, table=True):
    __tablename__ = "votes"
    __table_args__ = (
        index("votes_by_voter", "voter", "call"),
        index("votes_by_time", "voter", "at"),
        index("votes_by_call", "call"),
    )

    # The id of its `call.voted` event.
    id: int = Field(sa_column=sa.Column(SERIAL, primary_key=True, autoincrement=False))
    call: str = required()
    voter: str = required()
    action: str = required()
    at: datetime = required(Instant)
    # Whether the call was edited after this vote.
    voided: bool = required(sa.Boolean)


VOTES = metadata.tables["votes"]
