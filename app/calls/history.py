"""Reads one call's events."""

import json
from typing import Any

import sqlalchemy as sa

from app.db.cursors import bad_cursor
from app.db.database import Database
from app.models import EVENTS
from app.values.fields import PageQuery
from app.values.pages import Page, page_of


async def history(database: Database, call: str, page: PageQuery) -> Page[dict[str, Any]]:
    """One page of the call's events, oldest first.

    Each is its leaf's fields, with its payload under `payload`.
    """
    after = page.cursor or "0"
    if not after.isdigit() or len(after) > 18:
        raise bad_cursor()
    rows = await database.rows(
        sa.select(EVENTS.c.id, EVENTS.c.leaf, EVENTS.c.payload)
        .where(EVENTS.c.call == call, EVENTS.c.id > int(after))
        .order_by(EVENTS.c.id)
        .limit(page.limit + 1)
    )
    shown, cursor = page_of(rows, page.limit, lambda row: str(row["id"]))
    items = [json.loads(row["leaf"]) | {"payload": json.loads(row["payload"] or "null")} for row in shown]
    return Page(items, cursor)
