"""Block Kit's pieces.

Text from agents and people goes only into spans of rich text, which Slack does not parse.
`mrkdwn` has no escape for formatting marks, so it holds only our own words.
"""

import json
from datetime import datetime
from typing import Any

from app.values.visible import visible

Block = dict[str, Any]

MAX_TEXT = 3000


def units(text: str) -> int:
    """A text's length in UTF-16 units.

    Slack does not say how it counts, and this is the strictest likely way.
    """
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def weight(value: object) -> int:
    """The length of a value as JSON, by which Slack limits a message's blocks as a whole."""
    return units(json.dumps(value, ensure_ascii=False, separators=(",", ":")))


def clip(text: str, room: int) -> str:
    """One line that weighs about `room` at most, with hidden characters spelt out."""
    kept = text[:room]
    while weight(visible(kept)) > room + 2:
        kept = kept[: len(kept) * 3 // 4]
    return visible(kept) + ("" if kept == text else "…")


def span(text: str, style: str | None = None) -> Block:
    return {"type": "text", "text": text} | ({"style": {style: True}} if style else {})


def line(*spans: Block | str, kind: str = "section") -> Block:
    """One paragraph of rich text. `kind` is `section`, `quote` or `preformatted`."""
    elements = [span(each) if isinstance(each, str) else each for each in spans if each]
    return {"type": f"rich_text_{kind}", "elements": elements}


def rich(*lines: Block) -> Block:
    return {"type": "rich_text", "elements": list(lines)}


def plain(text: str) -> Block:
    return {"type": "plain_text", "text": text, "emoji": False}


def emoji_header(text: str) -> Block:
    return {"type": "header", "text": {"type": "plain_text", "text": text, "emoji": True}}


def confirmation(title: str, warning: str, yes: str) -> Block:
    """What a button asks before it acts."""
    return {"title": plain(title), "text": plain(warning), "confirm": plain(yes), "deny": plain("Cancel")}


def footnote(mrkdwn: str) -> Block:
    return {"type": "context", "elements": [{"type": "mrkdwn", "text": mrkdwn, "verbatim": True}]}


def escaped(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def local_time(at: datetime) -> str:
    """A time in `mrkdwn`, which each reader sees in their own time zone."""
    return f"<!date^{int(at.timestamp())}^{{date_short_pretty}} at {{time}}|{at:%Y-%m-%d %H:%M} UTC>"


def message(text: str, *blocks: Block) -> Block:
    """A message's fields.

    `text` is `mrkdwn`; beside blocks it is only for notifications and screen readers.
    """
    return {"text": text, "parse": "none"} | ({"blocks": list(blocks)} if blocks else {})


def text_input(block_id: str, label: str, *, optional: bool = False, **element: object) -> Block:
    return {
        "type": "input",
        "block_id": block_id,
        "label": plain(label),
        "optional": optional,
        "element": {"type": "plain_text_input", "action_id": "value", **element},
    }
