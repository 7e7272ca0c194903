"""`sayso webhooks`."""

import sys
from typing import Annotated

import typer

from app.cli import remote
from app.cli.output import AsJson, local_time, print_json, print_table

commands = typer.Typer(help="Manage webhooks. `sayso deliveries` shows what they were sent.")

_EVENT = typer.Option("--event", help="Such as call.pending or 'run.*'. Repeat it for several. Default: all.")


@commands.command()
def create(url: str, events: Annotated[list[str] | None, _EVENT] = None, as_json: AsJson = False) -> None:
    """Add a webhook, and print its secret."""
    webhook = remote.request("POST", remote.path("webhooks"), json={"url": url, "events": events or ["*"]})
    if as_json:
        print_json(webhook)
    else:
        print(f"The secret of {webhook['id']}, shown only this once:", file=sys.stderr)
        print(webhook["secret"])


@commands.command("list")
def list_webhooks(as_json: AsJson = False) -> None:
    """List webhooks."""
    webhooks = remote.items(remote.path("webhooks"))
    if as_json:
        print_json(webhooks)
    else:
        rows = [
            (one["id"], one["url"], ", ".join(one["events"]), local_time(one.get("disabled_at")))
            for one in webhooks
        ]
        headers = ["ID", "URL", "EVENTS", *["DISABLED"] * any(one.get("disabled_at") for one in webhooks)]
        print_table(headers, (row[: len(headers)] for row in rows), whole=["ID"])


@commands.command()
def enable(id: Annotated[str, typer.Argument(metavar="ID")]) -> None:
    """Send to a webhook again, after its receiver's 410 disabled it."""
    remote.request("POST", remote.path("webhooks", id, "enable"))
    print("Enabled.")


@commands.command()
def delete(id: Annotated[str, typer.Argument(metavar="ID")]) -> None:
    """Delete a webhook. What is still waiting for it is skipped."""
    remote.request("DELETE", remote.path("webhooks", id))
    print("Deleted.")
