"""`sayso audit`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, BinaryIO

import typer

from app.cli import remote
from app.cli.local import DataDir, with_core
from app.cli.moments import instant, window
from app.errors import Code, Refusal
from app.values.visible import visible

if TYPE_CHECKING:
    from app.core import Core

commands = typer.Typer(help="Export or archive the sealed log, and check the database against it.")

# Inside a leaf or a payload, these quotes would be escaped.
_ERASED = b'"salt":null'


@commands.command()
def export(folder: Annotated[Path, typer.Argument(help="Gets log.jsonl, head.txt and key.txt.")]) -> None:
    """Save the whole log with its signed head, for sayso-verify."""
    key = _get("audit", "key")
    with (
        _new_file(folder / "key.txt") as key_file,
        _new_file(folder / "head.txt") as head_file,
        _new_file(folder / "log.jsonl") as log_file,
    ):
        size, incomplete = 0, True
        # What is erased or archived during the download is accounted for past the head. Go on to a later one.
        while incomplete:
            head = _get("audit", "head")
            start, size = size, _size_of(head)
            incomplete = _download(log_file, start, size)
        head_file.write(head)
        key_file.write(key + b"\n")
    print(f"Saved {size:,} events. To verify them:")
    print(f"sayso-verify {folder / 'log.jsonl'} --head {folder / 'head.txt'} --key {folder / 'key.txt'}")


@commands.command()
def report(
    since: Annotated[
        str, typer.Option(help="The period's start: a date, a time, or how far back, as in 90d.")
    ],
    until: Annotated[str | None, typer.Option(help="The first instant after it. By default, now.")] = None,
    output: Annotated[Path, typer.Option("--output", "-o", help="A new file.")] = Path("sayso-report.zip"),
) -> None:
    """Save a ZIP file for an outside auditor: a summary, the period's calls as CSV, the log and its head."""
    route = remote.path("audit", "report")
    with _new_file(output) as file, remote.streamed("GET", route, params=window(since, until)) as response:
        file.writelines(response.iter_bytes())
    print(f"Saved {output}. Unpack it, and open summary.html. It holds the whole log, not only that period.")
    print(f"To verify it: sayso-verify {output} --key KEY")


@commands.command()
def evidence(
    id: Annotated[str, typer.Argument(metavar="ID", help="The call's id.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A new file. Without it, prints.")
    ] = None,
) -> None:
    """Save one call's events, caption and look-ups, with their proofs, for sayso-verify."""
    if output is None:
        print(visible(_get("calls", id, "evidence").decode()))
        return
    with _new_file(output) as file:
        file.write(_get("calls", id, "evidence") + b"\n")


@commands.command()
def archive(
    before: Annotated[
        str, typer.Option(help="Calls that ended before this date, or this far back, as in 400d.")
    ],
    to: Annotated[Path, typer.Option(help="A new file, or that of an archive which was cut short.")],
    abandon: Annotated[
        bool,
        typer.Option("--abandon", help="Only give up an archive that was cut short, if its file is lost."),
    ] = False,
    data_dir: DataDir = None,
) -> None:
    """Move old calls to a file, which no erasure can reach. Needs the server's own variables."""
    from app.maintenance.archiving.operation import Archiving

    moment = instant("--before", before)

    async def work(core: "Core") -> None:
        archiving = Archiving(core, moment, to, lambda text: print(visible(text), flush=True))
        try:
            await (archiving.abandon() if abandon else archiving.run())
        except OSError as error:
            raise Refusal(Code.INVALID, f"cannot write {to}: {error.strerror}") from None

    with_core(data_dir, work)


@commands.command()
def check(data_dir: DataDir = None) -> None:
    """Hold the database's events and calls against the signed log. Needs the server's own variables."""
    if not with_core(data_dir, _check):
        sys.exit(1)


async def _check(core: "Core") -> bool:
    from app.audit.crosscheck import check_calls
    from app.audit.integrity import check_log
    from app.audit.pauses import check_pauses

    found = 0
    if trouble := await core.continuity.trouble():
        found += 1
        print(trouble)
    async for where, what in check_log(core.database, core.sealed_log):
        found += 1
        print(visible(f"{where}: {what}"))
    size = core.sealed_log.sealer.head.size
    for findings in (check_calls(core.database, core.digests, size), check_pauses(core.database)):
        async for where, what in findings:
            found += 1
            print(visible(f"{where}: {what}"))
    print(
        f"FAILED: {found:,} found."
        if found
        else f"OK: {size:,} events match the signed head, and the calls match them."
    )
    if last := core.digests.lost_up_to:
        print(f"A digest key was lost, so redacted values were not compared in calls up to {last}.")
    return not found


def _get(*parts: str) -> bytes:
    with remote.streamed("GET", remote.path(*parts)) as response:
        return response.read()


def _size_of(head: bytes) -> int:
    try:
        return int(head.splitlines()[1])
    except (IndexError, ValueError):
        raise Refusal(Code.UNAVAILABLE, "SAYSO_URL did not answer as Sayso does") from None


def _download(file: BinaryIO, start: int, stop: int) -> bool:
    """Whether any of these events is erased or archived."""
    erased, tail = False, b""
    with remote.streamed(
        "GET", remote.path("audit", "export"), params={"from": start, "to": stop}
    ) as response:
        for chunk in response.iter_bytes():
            file.write(chunk)
            tail = tail[-len(_ERASED) :] + chunk
            erased = erased or _ERASED in tail
    return erased


@contextmanager
def _new_file(path: Path) -> Iterator[BinaryIO]:
    """Never replaces a file, since an earlier head is evidence. Leaves nothing behind on a failure."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("xb")
        try:
            with file:
                yield file
        except BaseException:
            path.unlink()
            raise
    except OSError as error:
        raise Refusal(Code.INVALID, f"cannot write {path}: {error.strerror}") from None
