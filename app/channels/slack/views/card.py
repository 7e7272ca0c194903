"""A call as a Slack message.

The arguments get the room that is left by the other parts, each of which is bounded. So any call fits Slack's
limits.
"""

import json
import re
from collections.abc import Sequence

from app.calls.call import Action, Call, Vote
from app.channels.slack.signed_actions import ActionSigner, Intent, SignedAction
from app.channels.slack.views import arguments, caption, edit_form
from app.channels.slack.views.blocks import (
    Block,
    clip,
    confirmation,
    emoji_header,
    escaped,
    footnote,
    line,
    local_time,
    message,
    plain,
    rich,
    span,
    weight,
)
from app.models.calls import CallStatus as Status
from app.presentation.captions import WHOSE_WORD
from app.presentation.context import brief_context
from app.presentation.facts import ABSENCE, FactState, missing_facts
from app.presentation.offers import Offer
from app.presentation.outline import need_in_words
from app.presentation.presentation import Need, Presentation
from app.presentation.timeline import AT_THE_CLAIM, voter
from app.values.visible import visible

# All of a message's blocks, less some room for the note that it is cut short.
MESSAGE_WEIGHT = 10_650
TOOL_ROOM = 300
CONTEXT_ROOM = 450
MAX_VOTES = 4
MAX_REQUIREMENTS = 2

# An emoji's name, and the heading.
_HEADINGS = {
    Status.PENDING: ("raised_hand", "Approval needed"),
    Status.APPROVED: ("white_check_mark", "Approved, not run yet"),
    Status.RUNNING: ("hourglass_flowing_sand", "Running"),
    Status.UNKNOWN: ("warning", "Outcome unknown"),
    Status.SUCCEEDED: ("white_check_mark", "Ran"),
    Status.FAILED: ("x", "Failed"),
    Status.DENIED: ("no_entry", "Denied, not run"),
    Status.REJECTED: ("no_entry", "Rejected, not run"),
    Status.ANSWERED: ("speech_balloon", "Answered, not run"),
    Status.EXPIRED: ("alarm_clock", "Expired, not run"),
    Status.CANCELLED: ("heavy_minus_sign", "Cancelled, not run"),
    Status.OBSERVED: ("eyes", "Observed"),
}
_VOTED = {
    Action.APPROVE: "Approved by ",
    Action.EDIT: "Edited and approved by ",
    Action.REJECT: "Rejected by ",
    Action.RESPOND: "Answered by ",
}
_BUTTONS = {
    Intent.APPROVE: ("Approve", "primary"),
    Intent.REVIEW: ("Read all to approve", "primary"),
    Intent.REMEMBER: ("Approve for {time}", None),
    Intent.FACTS: ("Look-ups", None),
    Intent.EDIT: ("Edit", None),
    Intent.RESPOND: ("Respond", None),
    Intent.REJECT: ("Reject", "danger"),
    Intent.WITHDRAW: ("Withdraw approval", "danger"),
    Intent.SUCCEEDED: ("It took effect", None),
    Intent.FAILED: ("It did not", None),
}

_is_inert = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,79}").fullmatch


def card(shown: Presentation, url: str, signer: ActionSigner) -> Block:
    call = shown.call
    is_open_question = call.question and call.status is Status.PENDING
    emoji, heading = ("question", "Answer needed") if is_open_question else _HEADINGS[call.status]
    lead, whole = caption.fields(shown.caption)
    above = [
        emoji_header(f":{emoji}: {heading}"),
        *([rich(*lead)] if lead else []),
        rich(request_line(call)),
    ]
    below = []
    if (
        story := []
        if call.erased_at
        else [*_cautions(shown), *_edits(shown), *_missing(call), *_agent_says(call)]
    ):
        below.append(rich(*story))
    if standing := [*_votes(call.votes), *_outcome(shown)]:
        below += [{"type": "divider"}, rich(*standing)]
    below.append(footnote(f"{_deadline(call)}<{escaped(url)}/calls/{call.id}|Open in Sayso>"))
    if call.erased_at:
        whole, middle = False, [footnote("Its details have been erased.")]
    else:
        left = MESSAGE_WEIGHT - weight([*above, *below, *_actions(shown, True, signer)])
        lines, all_arguments = arguments.fields(call.arguments, min(arguments.CARD_WEIGHT, left))
        whole = whole and all_arguments and clip(call.tool, TOOL_ROOM) == visible(call.tool)
        cut = footnote(":scissors: *This is cut short: the card does not show everything.*")
        middle = [rich(*lines)] if whole else [rich(*lines), cut]
    # A notification is parsed, so it names only what cannot be a link or a mention.
    names = [name for name in (call.agent, call.tool) if _is_inert(name)]
    text = " · ".join([heading, *caption.for_notification(shown.caption), *names])
    return message(text, *above, *middle, *below, *_actions(shown, whole, signer))


def request_line(call: Call) -> Block:
    """Who asks for what."""
    verb = " wants to run " if call.status is Status.PENDING else " asked to run "
    verb = " has a question, through " if call.question else verb
    spans = [span(call.agent, "bold"), span(verb), span(clip(call.tool, TOOL_ROOM), "code")]
    if call.on_behalf_of:
        spans += [span(", it says for "), span(clip(call.on_behalf_of, 120), "code")]
    return line(*spans)


def _cautions(shown: Presentation) -> list[Block]:
    return [line(span(clip(caution, 400), "bold")) for caution in shown.cautions]


def _edits(shown: Presentation) -> list[Block]:
    if shown.edits is None:
        return []
    heading = line(span("Edited from what the agent asked:", "italic"))
    return [heading, *arguments.edits(shown.edits)]


def _missing(call: Call) -> list[Block]:
    if not (names := missing_facts(call.facts)):
        return []
    return [
        line(span(clip(", ".join(names), 120), "bold"), span(f": {ABSENCE[FactState.MISSING]}", "italic"))
    ]


def _agent_says(call: Call) -> list[Block]:
    lines = []
    if call.summary:
        lines += [line(span("In the agent's own words, unchecked:", "italic")), _quote(call.summary, 500)]
    if call.context:
        text = span(clip(brief_context(call.context, CONTEXT_ROOM), CONTEXT_ROOM), "code")
        lines.append(line(span(f"Context ({WHOSE_WORD['agent']}): ", "italic"), text))
    return lines


def _quote(text: str, room: int) -> Block:
    return line(clip(text.replace("\n", " "), room), kind="quote")


def _votes(votes: Sequence[Vote]) -> list[Block]:
    lines = [line(f"{len(votes) - MAX_VOTES} earlier votes, then:")] if len(votes) > MAX_VOTES else []
    for vote in votes[-MAX_VOTES:]:
        standing = " (standing approval)" if vote["via"] == "grant" else ""
        reason = f": {clip(vote['reason'], 150)}" if vote["reason"] else ""
        lines.append(line(_VOTED[vote["action"]], span(clip(voter(vote), 160), "bold"), standing + reason))
    return lines


def _outcome(shown: Presentation) -> list[Block]:
    call, needs = shown.call, shown.needs
    rule = line("Rule: ", span(clip(call.rule, 80), "code") if call.rule else "the policy's default")
    match call.status:
        case Status.PENDING:
            unmet = [_need(need) for need in needs if need.missing]
            more = [line("and further approvals")] if len(unmet) > MAX_REQUIREMENTS else []
            return [*unmet[:MAX_REQUIREMENTS], *more, rule]
        case Status.UNKNOWN:
            said = "It may or may not have taken effect, and will not be tried again. Check, then say which."
            return [line(said), *_noted("Error:", call.error), rule]
        case Status.SUCCEEDED | Status.FAILED if call.claim_hash is None:
            settler = line("Settled by ", span(clip(shown.settled_by or "a person", 80), "bold"))
            return [settler, *([_quote(call.reason, 300)] if call.reason else []), rule]
        case Status.FAILED:
            return [*_noted("The agent reports:", call.error), rule]
        case Status.ANSWERED:
            is_text = call.result is None or isinstance(call.result, str)
            return [*_noted("Answer:", call.result if is_text else json.dumps(call.result)), rule]
        case Status.CANCELLED:
            return [*_noted("Reason given:", call.reason), rule]
        case Status.DENIED if call.requirements:
            return [*_noted(f"Approved, but then denied {AT_THE_CLAIM}:", call.reason), rule]
        case Status.DENIED | Status.EXPIRED:
            return [*_noted("Why:", call.reason), rule]
        case _:
            return [rule]


def _noted(heading: str, text: str | None) -> list[Block]:
    return [line(span(heading, "italic")), _quote(text, 300)] if text else []


def _need(need: Need) -> Block:
    return line(need_in_words(need, lambda who: clip(who, 150)))


def _deadline(call: Call) -> str:
    words = {Status.PENDING: "Expires", Status.APPROVED: "Lapses unless run by", Status.EXPIRED: "Expired"}
    if call.expires_at and call.status in words:
        return f"{words[call.status]} {local_time(call.expires_at)} · "
    return f"Ended {local_time(call.finished_at)} · " if call.finished_at else ""


def _actions(shown: Presentation, whole: bool, signer: ActionSigner) -> list[Block]:
    buttons = [_button(shown.call, intent, signer) for intent in _intents(shown, whole)]
    return [{"type": "actions", "elements": buttons}] if buttons else []


def _intents(shown: Presentation, whole: bool) -> list[Intent]:
    """The buttons for what is on offer. None approves from a card that does not show the `whole` call."""
    buttons = {
        Offer.APPROVE: [Intent.APPROVE if whole else Intent.REVIEW],
        Offer.REMEMBER: [Intent.REMEMBER] if whole else [],
        Offer.EDIT: [Intent.EDIT]
        if Offer.EDIT in shown.offers and edit_form.form(shown.call.arguments)
        else [],
        Offer.RESPOND: [Intent.RESPOND],
        Offer.REJECT: [Intent.REJECT],
        Offer.WITHDRAW: [Intent.WITHDRAW],
        Offer.SETTLE: [Intent.SUCCEEDED, Intent.FAILED],
    }
    offered = [intent for offer, intents in buttons.items() if offer in shown.offers for intent in intents]
    has_lookups = any((shown.call.facts or {}).values())
    return [*offered, Intent.FACTS] if offered and has_lookups else offered


def _button(call: Call, intent: Intent, signer: ActionSigner) -> Block:
    text, style = _BUTTONS[intent]
    time = _duration(call.terms.get("remember", 0))
    button: Block = {
        "type": "button",
        "action_id": intent.value,
        "text": plain(text.format(time=time)),
        "value": signer.write(SignedAction(intent, call.id, call.digest)),
    }
    if intent is Intent.REMEMBER:
        warning = (
            f"For {time}, this run's later calls of this tool under this rule run without asking anyone, "
            "whatever the arguments."
        )
        button["confirm"] = confirmation("Standing approval", warning, "Approve")
    return button | ({"style": style} if style else {})


def _duration(seconds: float) -> str:
    for unit, size in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds and seconds % size == 0:
            return f"{seconds // size:.0f} {unit}{'s' if seconds > size else ''}"
    return f"{seconds:g} s"
