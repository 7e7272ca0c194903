"""CSV in which nothing that an agent wrote is a formula."""

import csv
import io
import re
from collections.abc import Iterable

from app.values.visible import visible, visible_json

BYTE_ORDER_MARK = "\N{ZERO WIDTH NO-BREAK SPACE}"
"""Without it, Excel reads a file in the system's own encoding."""

_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
# Where the list separator is a semicolon, a spreadsheet can start a new cell inside ours.
_SPLIT_FORMULA = re.compile(r';(?=[\s"]*[=+\-@])')


def csv_lines(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: object) -> str:
    if value is None:
        return ""
    text = _SPLIT_FORMULA.sub(r"\\u003b", visible(value) if isinstance(value, str) else visible_json(value))
    return f"'{text}" if _FORMULA.match(text) else text
