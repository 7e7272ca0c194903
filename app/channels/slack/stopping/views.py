"""The messages for a flood and for a pause."""

from urllib.parse import urlencode

from app.channels.slack.signed_actions import ActionSigner, Intent, SignedAction
from app.channels.slack.views.blocks import (
    Block,
    clip,
    confirmation,
    emoji_header,
    escaped,
    footnote,
    line,
    message,
    plain,
    rich,
    span,
)
from app.notifications.floods import Flood
from app.pauses.pause import Pause


def flood_message(id: str, flood: Flood, pending: int, url: str, signer: ActionSigner) -> Block:
    link = f"<{escaped(url)}/?{escaped(urlencode(flood.filters))}|Decide them one by one in Sayso>"
    reject = _button(
        Intent.REJECT_ALL, "Reject all", id, signer, "Every one that you may decide is rejected."
    )
    pause = _button(
        Intent.PAUSE, "Pause the agent", id, signer, "None of its tools runs until an admin lifts this."
    )
    return message(
        f"A flood of {pending:,} calls needs approval",
        emoji_header(":ocean: A flood of calls"),
        rich(line(span(f"{pending:,} calls", "bold"), " wait", *_whose(flood))),
        footnote(f"They get no cards of their own while the flood lasts. {link}"),
        {"type": "actions", "elements": [reject | {"style": "danger"}, pause]},
    )


def flood_is_over(flood: Flood) -> Block:
    return message(
        "A flood of calls is over",
        emoji_header(":heavy_minus_sign: The flood is over"),
        rich(line("There was a flood of calls", *_whose(flood))),
        footnote("Any that still wait get cards of their own."),
    )


def pause_message(pause: Pause, signer: ActionSigner) -> Block:
    lift = _button(Intent.LIFT, "Lift", pause.id, signer, "The calls that it holds back will run.")
    return message(
        "An admin has paused agents",
        emoji_header(":double_vertical_bar: Paused"),
        rich(
            _who(pause.created_by, " paused ", pause),
            line(clip(pause.reason.replace("\n", " "), 500), kind="quote"),
        ),
        footnote("Their calls can be decided, but do not run until this is lifted."),
        *([] if pause.lifted_at else [{"type": "actions", "elements": [lift]}]),
    )


def lift_message(pause: Pause) -> Block:
    return message(
        "A pause is lifted",
        emoji_header(":arrow_forward: Lifted"),
        rich(_who(str(pause.lifted_by), " lifted the pause of ", pause)),
    )


def _who(name: str, did: str, pause: Pause) -> Block:
    return line(span(clip(name, 80), "bold"), did, span(clip(pause.scope, 300), "bold"))


def _whose(flood: Flood) -> list[Block | str]:
    which, name = (" in the run ", flood.run_id) if flood.run_id else (" of ", flood.tool)
    return [" from ", span(flood.agent, "bold"), which, span(clip(name or "", 300), "code")]


def _button(intent: Intent, text: str, about: str, signer: ActionSigner, warning: str) -> Block:
    return {
        "type": "button",
        "action_id": intent.value,
        "text": plain(text),
        "value": signer.write(SignedAction(intent, about, "")),
        "confirm": confirmation(text, warning, text),
    }
