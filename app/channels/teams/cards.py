"""A call, or a digest of calls, as an Adaptive Card.

All text goes into `TextRun`s, in which Markdown means nothing. A `TextBlock` or a `FactSet` would parse it.
"""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from app.notifications.alarms import AlarmText
from app.notifications.floods import Flood
from app.notifications.gathering import Reason
from app.notifications.wording import EXPLANATIONS, digest_heading, heading
from app.presentation.outline import Line, Outline, label, outline, request_of, title_of
from app.presentation.presentation import Presentation

Element = dict[str, Any]

# Teams takes about 28 kB, with what the workflow wraps round the card.
MAX_BYTES = 24_000
# Characters for each value, and lines for each list. The first pair that fits is used.
_ROOMS = ((20_000, 100), (2_000, 40), (300, 20), (100, 10), (40, 4), (10, 1))

# These two are worked out even in a `TextRun`.
_FUNCTION = re.compile(r"\{(?=\{(DATE|TIME)\()")


def card(shown: Presentation, reason: Reason, url: str) -> Element:
    link = f"{url}/calls/{shown.call.id}"
    for room in _ROOMS:
        body = [_heading(heading(shown.call, reason)), *_call(outline(shown, *room), reason)]
        if _size(made := _message(body, "Open in Sayso", link)) <= MAX_BYTES:
            break
    return made


def alarm(says: AlarmText, url: str) -> Element:
    return _message([_heading(says.heading), _text(_run(says.text))], says.link_text, url + says.path)


def digest(listed: Sequence[Presentation], more: int, url: str, floods: Mapping[Flood, int]) -> Element:
    """`floods` has the number of calls in each. Those are not listed, but may be among the `more`."""
    rows = [*(_flood(*each) for each in floods.items()), *(_row(shown, url) for shown in listed)]
    title = "A flood of calls is waiting" if floods else digest_heading(len(rows) + more)
    for count in range(len(rows), -1, -1):
        left = more + len(rows) - count
        rest = "The inbox has them all." if floods else f"and {left:,} more" if left else None
        body = [
            _heading(title),
            *rows[:count],
            *([_text(_run(rest, italic=True))] if rest else []),
            _footnote(),
        ]
        if _size(made := _message(body, "Open the inbox", f"{url}/")) <= MAX_BYTES:
            break
    return made


def _flood(flood: Flood, count: int) -> Element:
    which = (
        f" in the run {flood.run_id}" if flood.run_id else f" of {label(flood.tool)}" if flood.tool else ""
    )
    said = _run(f"{flood.agent} has {count:,} calls{which} waiting.", weight="Bolder")
    return _text(said, _run(" They can be rejected together, and an admin can pause the agent."))


def _call(call: Outline, reason: Reason) -> list[Element]:
    body = [_text(_run(EXPLANATIONS[reason]))] if reason in EXPLANATIONS else []
    body += [_title(call.title), _text(_run(call.request)) | {"spacing": "None"}, *map(_line, call.values)]
    body += [_text(_run(caution, color="Attention")) for caution in call.cautions]
    for section in call.sections:
        body += [
            _text(_run(section.heading, weight="Bolder")) | {"separator": True},
            *map(_line, section.lines),
        ]
    if not call.is_whole:
        body.append(_text(_run("This is cut short: Sayso shows all of it.", color="Attention")))
    if call.standing:
        body.append(_text(_run(" · ".join(call.standing))) | {"separator": True})
    return [*body, _footnote()]


def _row(shown: Presentation, url: str) -> Element:
    opening = {"type": "Action.OpenUrl", "url": f"{url}/calls/{shown.call.id}"}
    about = f"{heading(shown.call, Reason.REQUEST)} · {request_of(shown.call)} · "
    below = _text(_run(about, isSubtle=True), _run("Open", color="Accent", selectAction=opening))
    items = [_title(title_of(shown)), below | {"spacing": "None"}]
    return {"type": "Container", "separator": True, "items": items}


def _heading(text: str) -> Element:
    return _text(_run(text, size="Large", weight="Bolder"))


def _title(title: Line) -> Element:
    return _text(_run(title.text, weight="Bolder"), *_whose_word(title))


def _line(line: Line) -> Element:
    runs = [_run(f"{line.label}: "), _run(line.text, fontType="Monospace"), *_whose_word(line)]
    return _text(*runs) | {"spacing": "Small"}


def _whose_word(line: Line) -> list[Element]:
    """Only our own words are in italics, so no value can claim that it was looked up."""
    return [_run(f" ({line.whose_word})", italic=True)] if line.whose_word else []


def _footnote() -> Element:
    said = "Decide in Sayso. This card is not updated, so someone may have done so already."
    return _text(_run(said, isSubtle=True, size="Small"))


def _run(text: str, **style: object) -> Element:
    return {"type": "TextRun", "text": _FUNCTION.sub("\N{FULLWIDTH LEFT CURLY BRACKET}", text), **style}


def _text(*runs: Element) -> Element:
    return {"type": "RichTextBlock", "inlines": list(runs)}


def _message(body: list[Element], button: str, link: str) -> Element:
    content = {
        "$schema": "http://adaptivecards.io/schemas/adaptive-card.json",
        "type": "AdaptiveCard",
        "version": "1.4",
        "body": body,
        "actions": [{"type": "Action.OpenUrl", "title": button, "url": link}],
        "msteams": {"width": "Full"},
    }
    attachment = {
        "contentType": "application/vnd.microsoft.card.adaptive",
        "contentUrl": None,
        "content": content,
    }
    return {"type": "message", "attachments": [attachment]}


def _size(message: Element) -> int:
    """With every other alphabet escaped, since the workflow writes the JSON again in its own way."""
    return len(json.dumps(message, separators=(",", ":")))
