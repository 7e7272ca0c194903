"""Writes the settings that make a product run the hook."""

import json
import shlex
import sys
from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from sayso.hooks._products import PRODUCTS
from sayso.hooks._watch import BLOCKS, CANNOT_CHECK

SPARE_SECONDS = 60


class Format(NamedTuple):
    fails_closed: Mapping[str, object] = {}
    """The fields that make the product block the tool if its hook is killed or times out."""
    command: str = "command"
    timeout: str = "timeout"
    ticks_a_second: int = 1
    is_flat: bool = False
    """Whether an event lists its hooks directly, in a file that has a `version`."""
    last_seconds: int = SPARE_SECONDS
    """The most that it allows a hook at the end of a session."""


FORMATS = {
    "claude": Format({"onFailure": "block"}),
    "goose": Format({"on_failure": "block"}),
    "codex": Format(last_seconds=3),
    "gemini": Format(ticks_a_second=1000),
    "cursor": Format({"failClosed": True}, is_flat=True),
    "copilot": Format(command="bash", timeout="timeoutSec", is_flat=True),
}


def settings(given: Namespace, hold: int) -> str:
    flags = [("--hold", hold), ("--run-id", given.run_id), ("--thread-id", given.thread_id)]
    flags += [("--on-behalf-of", given.on_behalf_of), *(("--skip", glob) for glob in given.skip)]
    program = Path(sys.argv[0]).absolute()
    start = [str(program)] if program.stem == "sayso-hook" else [sys.executable, "-m", "sayso.hooks.command"]
    command = [*start, given.product, *(f"{flag}={value}" for flag, value in flags if value)]
    if given.product not in FORMATS:
        plugin = Path(__file__).with_name(f"{given.product}.js").read_text("utf-8")
        return plugin.replace('["sayso-hook"]', json.dumps(command)).rstrip()
    return json.dumps(_hooks(given.product, shlex.join(command), hold), indent=2)


def _hooks(product: str, command: str, hold: int) -> dict[str, Any]:
    form, hooks = FORMATS[product], {}
    for name, stage in PRODUCTS[product].events.items():
        # After a tool, status 2 would hide its result, and at a turn's end it would start another turn.
        ending, seconds = "exit 1", form.last_seconds if stage == "session" else SPARE_SECONDS
        if stage == "before":
            # A command that is missing or killed has another status, and some products also need a reason.
            ending, seconds = f"{{ echo '{CANNOT_CHECK}.' >&2; exit {BLOCKS}; }}", hold + SPARE_SECONDS
        hook = {
            "type": "command",
            form.command: f"{command} || {ending}",
            form.timeout: seconds * form.ticks_a_second,
        }
        hook |= form.fails_closed if stage == "before" else {}
        hooks[name] = [hook if form.is_flat else {"hooks": [hook]}]
    return {"version": 1, "hooks": hooks} if form.is_flat else {"hooks": hooks}
