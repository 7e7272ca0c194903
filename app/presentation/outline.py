"""A call as lines of plain text, for a message that leads to a page and has a limit on its size.

Every text here is one line with its hidden characters spelt out, so none can pose as another line.
"""

import re
from collections.abc import Callable, Iterable
from datetime import datetime
from itertools import islice
from typing import NamedTuple

from app.calls.call import Call
from app.models.calls import CallStatus as Status
from app.presentation.captions import WHOSE_WORD
from app.presentation.context import brief_context
from app.presentation.facts import ABSENCE, FactState, missing_facts
from app.presentation.presentation import Need, Presentation
from app.values.visible import visible, visible_json

TITLE_ROOM = 300
NAME_ROOM = 100

_is_bare = re.compile(r"[A-Za-z0-9_.-]+").fullmatch


class Line(NamedTuple):
    label: str
    text: str
    whose_word: str = ""
    """Our own words, to be drawn where or how no value can be."""


class Section(NamedTuple):
    heading: str
    lines: list[Line]


class Outline(NamedTuple):
    title: Line
    """The policy's title, or else the tool's name."""
    request: str
    """Who asks for what."""
    values: list[Line]
    cautions: list[str]
    sections: list[Section]
    standing: list[str]
    """What it waits for, and until when."""
    is_whole: bool
    """Whether every shown value and every argument is here in full."""


def outline(shown: Presentation, room: int, most_lines: int) -> Outline:
    """Cuts each value to `room` characters, and each list to `most_lines`. Draw a large call on a thread."""
    call, cut = shown.call, []

    def fitted(lines: Iterable[Line]) -> list[Line]:
        found = list(islice(lines, most_lines + 1))
        kept = [Line(_cut(a, min(room, 300)), _cut(b, room), note) for a, b, note in found[:most_lines]]
        cut.append(kept != found)
        return kept

    values = fitted(
        Line(visible(one.label), visible_json(one.value), one.whose_word) for one in shown.caption.values
    )
    arguments = fitted(Line(label(name), visible_json(value)) for name, value in call.arguments.items())
    edits = fitted(
        Line(visible(one.path), f"{_side(one.before)} → {_side(one.after)}") for one in shown.edits or ()
    )
    is_whole = not any(cut)
    sections = [
        Section("Question" if call.question else "Arguments", arguments),
        Section("Edited from what the agent asked", edits),
        Section("The agent says, unchecked", fitted(_agent_says(call, room))),
    ]
    missing = [f"{name}: {ABSENCE[FactState.MISSING]}" for name in missing_facts(call.facts)]
    return Outline(
        title_of(shown),
        request_of(call),
        values,
        [_cut(visible(caution), 500) for caution in [*shown.cautions, *missing][:most_lines]],
        [section for section in sections if section.lines],
        _standing(shown),
        is_whole,
    )


def title_of(shown: Presentation) -> Line:
    if (title := shown.caption.title) is None:
        return Line("", _cut(visible(shown.call.tool), TITLE_ROOM))
    # Runs of spaces could push its end onto a line of its own.
    text = re.sub(" +", " ", visible(title.value[: 4 * TITLE_ROOM])).strip()
    return Line("", _cut(text, TITLE_ROOM), WHOSE_WORD[title.origin])


def request_of(call: Call) -> str:
    if call.question:
        return f"{call.agent} has a question"
    verb = "wants to run" if call.status is Status.PENDING else "asked to run"
    return f"{call.agent} {verb} {_cut(label(call.tool), TITLE_ROOM)}"


def label(name: str) -> str:
    """A name, quoted unless it is plain, so that it cannot pose as a name and a value."""
    return name if _is_bare(name) else visible_json(name)


def in_utc(time: datetime) -> str:
    return f"{time.day} {time:%b %Y, %H:%M} UTC"


def _cut(text: str, room: int) -> str:
    return text if len(text) <= room else f"{text[:room]}…"


def _side(value: list[object]) -> str:
    return visible_json(value[0]) if value else "absent"


def _agent_says(call: Call, room: int) -> list[Line]:
    said = {
        "Why": call.summary,
        "On behalf of": call.on_behalf_of,
        "Context": brief_context(call.context, room) if call.context else None,
        "Error": call.error if call.status is Status.UNKNOWN else None,
    }
    return [Line(name, visible(text)) for name, text in said.items() if text]


def _standing(shown: Presentation) -> list[str]:
    call = shown.call
    if call.status is not Status.PENDING:
        return []
    lines = [_need(need) for need in shown.needs if need.missing and not call.question][:3]
    return [*lines, f"Expires {in_utc(call.expires_at)}"] if call.expires_at else lines


def _need(need: Need) -> str:
    return need_in_words(need, lambda who: _cut(visible(who), NAME_ROOM))


def need_in_words(need: Need, fit: Callable[[str], str]) -> str:
    """`fit` makes the approvers' names one line that the message has room for."""
    who = " or ".join(name.removeprefix("user:") for name in need.approvers) or "any approver"
    count = f"{need.missing}{' more' if need.missing < need.quorum else ''}"
    needs = "Then needs" if need.is_later else "Needs"
    return f"{needs} {count} approval{'s' if need.missing > 1 else ''} from {fit(who)}"
