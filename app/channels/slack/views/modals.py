"""The modals that a card's buttons open. Each leads with the call's title and shown values."""

from collections.abc import Iterator
from datetime import datetime
from itertools import islice

from app.calls.call import Call
from app.channels.slack.signed_actions import ActionSigner, Intent, SignedAction
from app.channels.slack.views import caption, edit_form
from app.channels.slack.views.blocks import (
    MAX_TEXT,
    Block,
    clip,
    footnote,
    line,
    plain,
    rich,
    span,
    text_input,
)
from app.channels.slack.views.card import request_line
from app.channels.slack.views.pages import ACKNOWLEDGED_BYTES, BOX, Section, pages
from app.presentation.captions import shown_caption
from app.presentation.facts import ShownFact
from app.presentation.presentation import Presentation
from app.values.jsontext import to_bytes
from app.values.times import in_words
from app.values.visible import visible

# The `block_id` of a reason or an answer.
NOTE = "note"

MAX_ABSENT_FACTS = 10
MAX_ERRORS = 10

_HOW_KNOWN = "How do you know?"
# The title, the submit button, the note's label, and whether the note may be left empty.
_WORDS = {
    Intent.REJECT: ("Reject this call", "Reject", "Reason", True),
    Intent.WITHDRAW: ("Withdraw the approval", "Withdraw", "Reason", True),
    Intent.EDIT: ("Edit and approve", "Approve as edited", "Reason for the edit", True),
    Intent.RESPOND: ("Answer the agent", "Send", "Answer", False),
    Intent.SUCCEEDED: ("It took effect", "Settle", _HOW_KNOWN, False),
    Intent.FAILED: ("It did not take effect", "Settle", _HOW_KNOWN, False),
}
_HINTS = {
    Intent.RESPOND: "The tool does not run. The agent gets this in place of its result.",
    Intent.EDIT: "The agent reads this. Masked values cannot be changed, and stay as they are.",
}


def form(call: Call, intent: Intent, signer: ActionSigner) -> Block:
    """The modal that asks for a reason, an answer or an edit.

    `call` must be masked already, as for `review`.
    """
    title, submit, label, optional = _WORDS[intent]
    fields = edit_form.form(call.arguments) if intent is Intent.EDIT else []
    note = text_input(NOTE, label, optional=optional, multiline=True, max_length=MAX_TEXT)
    note["hint"] = plain(_HINTS.get(intent, "The agent can read this, and the log keeps it."))
    if intent is Intent.RESPOND and call.question:
        choices = f"Answer with one of: {', '.join(call.choices)}" if call.choices else "The agent gets this."
        note["hint"] = plain(clip(choices, 1000))
    lead = _lead(call)
    if lead and fields:
        lead.append(footnote("That is before your edit. The card shows the new values afterwards."))
    blocks = [*lead, rich(request_line(call)), *map(edit_form.block, fields), note]
    return _modal(title, blocks) | _submits(
        submit, signer.write(SignedAction(intent, call.id, call.digest, 1))
    )


def review(call: Call, page: int, signer: ActionSigner) -> Block | None:
    """Only the last page approves, and each page's signed action comes from the one before.

    None after the last.
    """
    # The arguments come first, on pages of a fixed size, so that an erasure which shortens the caption
    # between two pages cannot make a reader skip any of them.
    rest = caption.sections(shown_caption(call.caption))
    heading = line(span("Arguments", "bold")) if call.caption else None
    found = pages([Section(heading, call.arguments), *rest])
    if page > len(found):
        return None
    blocks = [
        rich(line(f"{call.agent} wants to run"), line(*_in_spans(visible(call.tool)), kind="preformatted")),
        footnote(f"Its arguments{' and shown values' if rest else ''}, page {page} of {len(found)}"),
        *found[page - 1],
    ]
    signed = signer.write(SignedAction(Intent.REVIEW, call.id, call.digest, page))
    submits = _submits("Approve" if page == len(found) else "Next page", signed)
    return _led_by(_lead(call), _modal("The whole call", blocks) | submits, is_first=page == 1)


def facts(shown: Presentation, page: int, now: datetime, signer: ActionSigner) -> Block:
    """The look-ups behind the call, whole. It decides nothing."""
    call = shown.call
    found = pages(one for fact in shown.facts for one in _sections(fact, now))
    absent = [line(_name(fact), f": {fact.absence}") for fact in shown.facts if fact.absence]
    if len(absent) > MAX_ABSENT_FACTS:
        absent[MAX_ABSENT_FACTS:] = [line(span(f"and {len(absent) - MAX_ABSENT_FACTS} more", "italic"))]
    is_first, blocks = page == 1, [rich(request_line(call))]
    if found:
        page = min(page, len(found))
        blocks += [footnote(f"Its look-ups, page {page} of {len(found)}"), *found[page - 1]]
    signed = signer.write(SignedAction(Intent.FACTS, call.id, call.digest, page))
    view = _modal("Look-ups", blocks) | (_submits("Next page", signed) if page < len(found) else {})
    return _led_by([*_lead(call), *([rich(*absent)] if absent else [])], view, is_first=is_first)


def notice(text: str) -> Block:
    return _modal("Nothing was changed", [rich(line(clip(text, 1000)))])


def errors(by_block: dict[str, str]) -> Block:
    """The reply that keeps a modal open. Its errors are few and short enough for an acknowledgement."""
    kept = {block_id: clip(text, 300) for block_id, text in islice(by_block.items(), MAX_ERRORS)}
    return {"response_action": "errors", "errors": kept}


def _lead(call: Call) -> list[Block]:
    lines = caption.fields(shown_caption(call.caption)).lines
    return [rich(*lines)] if lines else []


def _in_spans(text: str) -> list[str]:
    return [text[start : start + BOX] for start in range(0, len(text), BOX)]


def _led_by(lead: list[Block], view: Block, *, is_first: bool) -> Block:
    """The first page has shown the lead, so a later one repeats it only if an acknowledgement has room."""
    led = view | {"blocks": [*lead, *view["blocks"]]}
    return led if is_first or len(to_bytes(led)) <= ACKNOWLEDGED_BYTES else view


def _sections(fact: ShownFact, now: datetime) -> Iterator[Section]:
    if (lookup := fact.found) is None:
        return
    tool, age = span(clip(lookup.tool, 80), "code"), in_words(fact.age(now) or 0)
    asked = line(_name(fact), " from ", tool, f", {age} ago. Arguments", caption.whose_word("agent"))
    yield Section(asked, lookup.arguments)
    yield Section(line(_name(fact), ". Result", caption.whose_word("lookup")), lookup.result)


def _name(fact: ShownFact) -> Block:
    return span(clip(fact.name, 80), "bold")


def _modal(title: str, blocks: list[Block]) -> Block:
    return {"type": "modal", "title": plain(title), "close": plain("Close"), "blocks": blocks}


def _submits(text: str, signed: str) -> Block:
    return {"submit": plain(text), "callback_id": "sayso", "private_metadata": signed}
