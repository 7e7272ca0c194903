"""A call's `context` for a message that has little room."""

import json
from typing import Any

LONGEST_TEXTS = (400, 200, 100, 50, 24)
DEEPEST = 4


def brief_context(context: dict[str, Any], room: int) -> str:
    """Returns it as JSON, whose longest texts lose their middles until it fits. It may still not fit.

    One long value then hides no other, and a path keeps its last folder.
    """
    text = json.dumps(context, ensure_ascii=False)
    for longest in LONGEST_TEXTS:
        if len(text) > room:
            text = json.dumps(_shortened(context, longest, DEEPEST), ensure_ascii=False)
    return text


def _shortened(value: object, longest: int, depth: int) -> object:
    if isinstance(value, str) and len(value) > longest:
        return f"{value[: longest // 3]}…{value[-longest * 2 // 3 :]}"
    if isinstance(value, list) and depth:
        return [_shortened(one, longest, depth - 1) for one in value]
    if isinstance(value, dict) and depth:
        return {name: _shortened(one, longest, depth - 1) for name, one in value.items()}
    return value
