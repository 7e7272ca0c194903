"""The index by which calls are found by their values. See `app.call_log.search`."""

import sqlalchemy as sa
from sqlmodel import SQLModel

from app.models.columns import index, metadata, primary, required


class SearchTermRow(SQLModel, table=True):
    """A value in a call's arguments, or a word of its title. A trigger on `events` deletes erased ones."""

    __tablename__ = "search_terms"
    __table_args__ = (index("search_terms_by_call", "call"), {"sqlite_with_rowid": False})

    # A keyed hash of the value or the word.
    term: int = primary(sa.BigInteger)
    call: str = primary()
    # A keyed hash of the value's path, or 0 for the title.
    place: int = primary(sa.BigInteger)


class SearchProgressRow(SQLModel, table=True):
    """The one row, `calls`: how far the index has followed the log."""

    __tablename__ = "search_progress"

    id: str = primary()
    # Names the key and the rules by which terms are made.
    edition: str = required()
    # The place in the log of the first event that is not yet indexed.
    position: int = required(sa.BigInteger)


SEARCH_TERMS = metadata.tables["search_terms"]
SEARCH_PROGRESS = metadata.tables["search_progress"]
