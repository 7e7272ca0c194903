"""`sayso db`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.local import DataDir, local_settings, with_core
from app.errors import StartError

if TYPE_CHECKING:
    from app.core import Core

commands = typer.Typer(help="Work on the database, with the server's own variables.")


class KeyName(StrEnum):
    LOG = "log"
    RECEIPT = "receipt"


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
        print(f"Pauses in force: {len(await core.pauses.in_force()):,}. One made after the backup is gone.")
        _print_key(core)

    with_core(data_dir, trust if nothing_lost else work, upgrade=True)


@commands.command("rotate-key")
def rotate_key(name: KeyName, data_dir: DataDir = None) -> None:
    """Replace a signing key, with every server stopped. For one kept in a variable, set SAYSO_NEW_KEY."""
    from app.maintenance import key_rotation

    async def work(core: "Core") -> None:
        await key_rotation.rotate_key(core, name)
        print(f"The {name} key is replaced. Give the new one to every replica before it starts.")
        if name is KeyName.LOG:
            _print_key(core)

    with_core(data_dir, work)


def _print_key(core: "Core") -> None:
    print(f"Give auditors the log's new key: {core.sealed_log.signer.verifier_key}")
