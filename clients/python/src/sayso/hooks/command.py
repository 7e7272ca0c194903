"""The `sayso-hook` command."""

import argparse
import json
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from fnmatch import fnmatchcase

from sayso.hooks._after import after_tool, after_turn
from sayso.hooks._before import before, say
from sayso.hooks._events import ToolEvent
from sayso.hooks._product import Product
from sayso.hooks._products import PRODUCTS, sender_of
from sayso.hooks._watch import BLOCKS, CANNOT_CHECK

USUAL_HOLD = 3600


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sayso-hook",
        description="A hook that puts the tools of a coding agent, such as Claude Code, behind Sayso.",
        epilog="SAYSO_URL names the Sayso server, and SAYSO_KEY is the agent's key.",
        allow_abbrev=False,
        # Without a width it would import shutil, and the compressors with it.
        formatter_class=lambda prog: argparse.HelpFormatter(prog, width=80),
    )
    add = parser.add_argument
    add("product", choices=PRODUCTS)
    add("--settings", action="store_true", help="prints the product's settings for this command, and ends")
    add("--hold", type=int, metavar="SECONDS", help=f"until a call expires ({USUAL_HOLD} in --settings)")
    add("--skip", action="append", default=[], metavar="GLOB", help="tools that sayso-mcp gates already")
    add("--run-id", help="the run that the calls belong to (one for each session)")
    add("--thread-id", help="the conversation whose look-ups are facts for the calls (the session)")
    add("--on-behalf-of", metavar="PERSON", help="whom the agent acts for; that person cannot approve")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    parser = _parser()
    given = parser.parse_args(arguments)
    if given.hold is not None and not 1 <= given.hold <= 7 * 86_400:
        parser.error("--hold must be 1 second to 7 days")
    if given.settings:
        from sayso.hooks._settings import settings

        print(settings(given, given.hold or USUAL_HOLD))
        return 0
    if sys.stdin.isatty():
        parser.error("the product runs this command: add --settings to see how to set that up")
    event = None
    try:
        sent = json.loads(sys.stdin.buffer.read())
        product = sender_of(sent, given.product)
        event = product.read(sent)
        _handle(product, event, given)
    except BaseException as error:
        is_late = event and event.stage != "before"
        what = "Sayso did not record this tool's outcome" if is_late else CANNOT_CHECK
        with suppress(OSError):
            print(f"{what}: {_cause(error)}", file=sys.stderr)
        return 1 if is_late else BLOCKS
    return 0


def _handle(product: Product, event: ToolEvent, given: argparse.Namespace) -> None:
    if event.stage in ("turn", "session"):
        after_turn(product, event)
    elif event.stage == "after":
        say(after_tool(product, event))
    elif any(fnmatchcase(event.tool_name, glob) for glob in given.skip):
        say(product.no_objection())
    else:
        before(product, event, given)


def _cause(error: BaseException) -> str:
    if isinstance(error, json.JSONDecodeError | UnicodeError | RecursionError):
        return f"the event is not JSON: {error}"
    return "the hook was stopped" if isinstance(error, KeyboardInterrupt) else str(error) or repr(error)


if __name__ == "__main__":
    sys.exit(main())
