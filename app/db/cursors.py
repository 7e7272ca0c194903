"""Cursors are the sort key of a page's last row, so a page costs the same at any depth."""

from app.errors import Code, Refusal
from app.values.ids import is_id


def bad_cursor() -> Refusal:
    return Refusal(Code.INVALID, "cursor: is not one that this list gave")


def id_cursor(cursor: str) -> str:
    if not is_id(cursor):
        raise bad_cursor()
    return cursor
