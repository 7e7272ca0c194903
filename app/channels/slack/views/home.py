"""The app's Home tab: what waits for one person, and their away setting."""

import json
from collections.abc import Sequence
from datetime import datetime, timedelta

from app.channels.slack.signed_actions import ActionSigner
from app.channels.slack.views.blocks import (
    Block,
    clip,
    confirmation,
    escaped,
    footnote,
    line,
    local_time,
    plain,
    rich,
    span,
)
from app.channels.slack.views.card import card
from app.identity.principal import Principal
from app.models.principals import Role
from app.pauses.pause import Pause
from app.presentation.presentation import Presentation

# A view takes 100 blocks and 250 kB, and a card has up to ten blocks.
MAX_CALLS = 8
MAX_BYTES = 200_000

# The `action_id`s of the buttons that concern no call. `AWAY` is also its modal's `callback_id`.
AWAY, BACK, REFRESH, PAUSE_ALL = "away", "back", "refresh", "pause_all"
# The `block_id`s in that modal.
UNTIL, DEPUTY = "until", "to"


def home(
    me: Principal,
    calls: Sequence[Presentation],
    count: int,
    pauses: Sequence[Pause],
    url: str,
    now: datetime,
    signer: ActionSigner,
) -> Block:
    """`calls` are the first of `count` that wait."""
    heading = f"Waiting for you: {count:,}" if count else "Nothing waits for you"
    blocks: list[Block] = [{"type": "header", "text": plain(heading)}]
    if pauses:
        scopes = "; ".join(pause.scope for pause in pauses)
        blocks.append(rich(line(span("Paused: ", "bold"), clip(scopes, 500))))
    left_out = count
    for shown in calls:
        with_card = [*blocks, *card(shown, url, signer)["blocks"], {"type": "divider"}]
        if len(json.dumps(with_card)) <= MAX_BYTES:
            blocks, left_out = with_card, left_out - 1
    more = f"{left_out:,} more in " if left_out > 0 else ""
    blocks.append(footnote(f"As of {local_time(now)} · {more}<{escaped(url)}/|Sayso's inbox>"))
    if me.away_until and me.away_to and me.is_away(now):
        blocks += [
            rich(
                line("You are away, and ", span(clip(me.away_to, 200), "bold"), " may decide what you may.")
            ),
            footnote(f"Until {local_time(me.away_until)}"),
        ]
        buttons = {REFRESH: "Refresh", AWAY: "Change", BACK: "I am back"}
    else:
        buttons = {REFRESH: "Refresh", AWAY: "I will be away"}
    elements: list[Block] = [
        {"type": "button", "action_id": id, "text": plain(text), "value": id} for id, text in buttons.items()
    ]
    if me.has(Role.ADMIN) and not any(pause.covers_everything for pause in pauses):
        elements.append(_pause_all())
    return {"type": "home", "blocks": [*blocks, {"type": "actions", "elements": elements}]}


def _pause_all() -> Block:
    warning = "No agent's tool runs until an admin lifts this. Nothing is denied or lost."
    return {
        "type": "button",
        "action_id": PAUSE_ALL,
        "text": plain("Pause all agents"),
        "value": PAUSE_ALL,
        "style": "danger",
        "confirm": confirmation("Pause all agents", warning, "Pause"),
    }


def closed(why: str) -> Block:
    """For someone who cannot decide calls."""
    return {"type": "home", "blocks": [rich(line(clip(why, 1000)))]}


def away_form(now: datetime) -> Block:
    until = {"type": "datetimepicker", "initial_date_time": int((now + timedelta(days=7)).timestamp())}
    inputs: list[tuple[str, str, Block]] = [
        (UNTIL, "Until", until),
        (DEPUTY, "Your deputy", {"type": "users_select"}),
    ]
    blocks = [
        {"type": "input", "block_id": id, "label": plain(label), "element": element | {"action_id": "value"}}
        for id, label, element in inputs
    ]
    said = "From now until then, your deputy may decide what you may. Each such vote names you both."
    return {
        "type": "modal",
        "callback_id": AWAY,
        "title": plain("Away"),
        "submit": plain("Save"),
        "close": plain("Close"),
        "blocks": [footnote(said), *blocks],
    }
