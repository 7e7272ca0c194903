"""The fake Slack in a terminal, for trying Sayso without a workspace."""

import argparse
import asyncio
import contextlib
import sys
import threading
import time

import httpx
from aiohttp import web

from tests.fake_slack.person import Person
from tests.fake_slack.reading import as_text, buttons, inputs
from tests.fake_slack.server import FakeSlack
from tests.fake_slack.workspace import PATIENCE_SECONDS

PORT = 8421


def show(message):
    where = f"only for {message['user']}" if "user" in message else f"{message['channel']} {message['ts']}"
    print(f"\n--- {where} ---\n{as_text(message)}", flush=True)


def wait_for(check):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not check() and time.monotonic() < deadline:
        time.sleep(0.02)


def click(slack, action, user, text, fields):
    """Presses a button of the newest card that has it, and submits the modal that it opens."""
    wait_for(lambda: any(action in buttons(message) for message in slack.messages))
    card = next((message for message in reversed(slack.messages) if action in buttons(message)), None)
    assert card, f"no card has the button {action}"
    person = Person(slack, user if user in slack.users else slack.add_user(id=user))
    before, told = as_text(card), len(person.told)

    def answered():
        return person.view or person.told[told:] or as_text(card) != before

    person.click(card, action)
    wait_for(answered)
    while person.view and "submit" in person.view:
        last = dict.fromkeys(list(inputs(person.view))[-1:], text) if text else {}
        errors = person.submit(last | dict(field.partition("=")[::2] for field in fields))
        assert not errors, "; ".join(f"{label}: {error}" for label, error in errors.items())
    wait_for(answered)
    assert not person.view, as_text(person.view)
    assert not person.told[told:], person.told[-1]
    return as_text(card)


def serve(options):
    slack = FakeSlack(options.port)
    slack.request_url = f"{options.sayso.rstrip('/')}/slack/interactions"
    slack.on_message = show

    async def clicked(request):
        try:
            return web.Response(text=await asyncio.to_thread(click, slack, **await request.json()))
        except AssertionError as error:
            return web.Response(status=409, text=str(error))
        except httpx.TransportError:
            return web.Response(status=502, text=f"Sayso does not answer at {slack.request_url}")

    slack.app.router.add_post("/click", clicked)
    try:
        with slack, contextlib.suppress(KeyboardInterrupt):
            print("A fake Slack is running. Start Sayso with these variables; its cards appear here.\n")
            for name, value in slack.settings().items():
                print(f"export SAYSO_{name.upper()}={value}", flush=True)
            threading.Event().wait()
    except OSError as error:
        sys.exit(f"Cannot serve on port {options.port}: {error.strerror}. Choose another with --port.")


def send_click(options):
    body = {name: getattr(options, name) for name in ("action", "user", "text", "fields")}
    try:
        reply = httpx.post(f"http://127.0.0.1:{options.port}/click", json=body, timeout=60, trust_env=False)
    except httpx.TransportError:
        sys.exit(f"No fake Slack is on port {options.port}. Start one: python -m tests.fake_slack")
    if reply.is_error:
        sys.exit(reply.text)
    print(reply.text)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fake_slack", description=__doc__)
    parser.add_argument("--port", type=int, default=PORT)
    parser.add_argument("--sayso", default="http://127.0.0.1:8420", metavar="URL", help="where clicks go")
    parser.set_defaults(run=serve)
    clicking = parser.add_subparsers().add_parser(
        "click", help="press a button of the newest card that has it"
    )
    clicking.add_argument("action", help="approve, reject, edit, respond, or another button's action_id")
    clicking.add_argument("--user", required=True, help="the member id of whoever clicks, such as U0ANA")
    clicking.add_argument("--text", "--reason", help="the reason or the answer, where a modal asks for one")
    clicking.add_argument("--set", dest="fields", action="append", default=[], metavar="ARGUMENT=VALUE")
    clicking.add_argument("--port", type=int, default=argparse.SUPPRESS)
    clicking.set_defaults(run=send_click)
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()
