"""`sayso db`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.local import DataDir, local_settings, run, with_core
from app.errors import StartError
from app.values.visible import visible

if TYPE_CHECKING:
    from app.core import Core
    from app.maintenance.digest_key import Replaced

commands = typer.Typer(help="Work on the database, with the server's own variables.")


class KeyName(StrEnum):
    LOG = "log"
    RECEIPT = "receipt"
    DIGEST = "digest"


COSTS = {
    KeyName.DIGEST: "Webhooks get new secrets, and old links in emails end. `audit check` can no "
    "longer compare the redacted values of today's calls. A limit with `by` starts again where all of its "
    "calls are erased or archived.",
    KeyName.RECEIPT: "Receipts that were issued no longer verify against the published key.",
    KeyName.LOG: "The log goes on under a new origin, whose key vouches for the events as they now stand. "
    "Only a head that was kept elsewhere shows that they are unchanged.",
}


@commands.command()
def backup(
    file: Annotated[Path, typer.Argument(help="Must not exist yet.")], data_dir: DataDir = None
) -> None:
    """Copy the SQLite database, also while it serves. The keys are not in it."""
    from app.db.sqlite.backup import copy_sqlite

    settings = local_settings(data_dir)
    if settings.database_url:
        raise StartError("SAYSO_DATABASE_URL is set: back PostgreSQL up with its own tools, such as pg_dump")
    copy_sqlite(settings.sqlite_file, file)
    print(f"Copied the database to {file}.")


@commands.command("after-restore")
def after_restore(
    cancel_runs: Annotated[bool, typer.Option("--cancel-runs", help="Also end every open run.")] = False,
    nothing_lost: Annotated[
        bool, typer.Option("--nothing-lost", help="Only end a halt: you know that the copy is whole.")
    ] = False,
    data_dir: DataDir = None,
) -> None:
    """Run this after a restore or a halt, with the servers stopped: open calls become unknown."""
    from app.maintenance import key_rotation, restore

    if nothing_lost and cancel_runs:
        raise StartError("--nothing-lost changes no run, so it does not go with --cancel-runs")

    async def trust(core: "Core") -> None:
        await core.continuity.resume(nothing_lost=True)
        print("Calls are granted again. The log records that it is on your word.")

    async def work(core: "Core") -> None:
        # First, so that the old origin signs nothing that it may have signed otherwise since the backup.
        await key_rotation.begin_origin(core, "restored")
        done = await restore.after_restore(core, cancel_runs=cancel_runs)
        print(
            f"Calls now unknown, for a person to settle: {done.calls:,} (sayso calls list --status unknown)"
        )
        print(f"Standing approvals revoked: {done.standing_approvals:,}")
        print(f"Runs {'cancelled' if cancel_runs else 'still open'}: {done.runs:,}")
        if done.runs and not cancel_runs:
            print(
                "  They can repeat calls that the policy allowed after the backup. --cancel-runs ends them."
            )
        pauses = len(await core.pauses.in_force())
        print(f"Pauses in force: {pauses:,}. If you made or lifted any after the backup, do so again.")
        print("A server that is still running grants nothing until you restart it.")
        _print_key(core)

    with_core(data_dir, trust if nothing_lost else work, upgrade=True)


@commands.command("rotate-key")
def rotate_key(name: KeyName, data_dir: DataDir = None) -> None:
    """Replace a server's key, with every server stopped. For one in a variable, set SAYSO_NEW_KEY."""
    from app.maintenance import key_rotation

    async def work(core: "Core") -> None:
        replaced = await key_rotation.rotate_key(core, name)
        print(f"The {name} key is replaced. Back it up, and give it to every replica before it starts.")
        if name is KeyName.LOG:
            _print_key(core)
        _print_replaced(replaced)

    with_core(data_dir, work, upgrade=True)


@commands.command("recover-keys")
def recover_keys(
    yes: Annotated[bool, typer.Option("--yes", help="Without it, only says what it would cost.")] = False,
    data_dir: DataDir = None,
) -> None:
    """Replace the server's keys that are lost for good, with every server stopped."""
    from app.maintenance import key_recovery

    settings = local_settings(data_dir)
    if not (lost := run(key_recovery.lost_keys(settings))):
        print("No key is lost.")
        return
    for name in lost:
        print(f"The {name} key is lost. {COSTS[KeyName(name)]}")
    if not yes:
        raise StartError("nothing was changed: look for the keys' backup, and add --yes if there is none")
    done = run(key_recovery.recover_keys(settings, lost))
    print("They are replaced. Back the new ones up, and give them to every replica before it starts.")
    if KeyName.LOG in lost:
        print(f"Give auditors the log's new key: {done.verifier_key}")
    _print_replaced(done.digest)


def _print_replaced(replaced: "Replaced | None") -> None:
    if replaced:
        for name, secret in replaced.secrets.items():
            print(f"The new secret of {name}, shown only this once: {secret}")
        for rule, count in replaced.restarted_limits.items():
            print(visible(f"Tallies of the rule {rule} that start again from nothing: {count:,}"))


def _print_key(core: "Core") -> None:
    print(f"Give auditors the log's new key: {core.sealed_log.signer.verifier_key}")
