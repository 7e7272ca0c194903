"""`sayso erase`."""

import shlex
from typing import Annotated, Any

import typer

from app.cli import remote
from app.cli.output import AsJson, print_json
from app.errors import Code, Refusal
from app.values.visible import visible

SOMETHING_IS_KEPT = 3
RUN_FOLLOWS = "If its run has not ended, the saved state and the output go once it does."


def erase(
    reason: Annotated[str, typer.Option(help="Stays in the log for good, so do not name the person.")],
    id: Annotated[str | None, typer.Argument(metavar="[ID]", help="One call.")] = None,
    on_behalf_of: Annotated[str | None, typer.Option(help="Every call for this person, and its run.")] = None,
    thread_id: Annotated[str | None, typer.Option(help="Every call and run of this thread.")] = None,
    agent: Annotated[str | None, typer.Option(help="Only this agent's.")] = None,
    cancel: Annotated[bool, typer.Option("--cancel", help="First cancel what has not ended.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would be erased.")] = False,
    as_json: AsJson = False,
) -> None:
    """Erase a call, or everything of a person or a thread, for good. Exits with 3 if something is kept."""
    if [id, on_behalf_of, thread_id].count(None) != 2:
        raise Refusal(Code.INVALID, "give one of a call's id, --on-behalf-of and --thread-id")
    if id is None:
        subject = {"on_behalf_of": on_behalf_of, "thread_id": thread_id, "agent": agent}
        report = _erase_all({**subject, "reason": reason, "cancel": cancel, "dry_run": dry_run})
    elif agent or cancel or dry_run:
        raise Refusal(Code.INVALID, "--agent, --cancel and --dry-run go with --on-behalf-of or --thread-id")
    else:
        report = remote.request("POST", remote.path("calls", id, "erase"), json={"reason": reason})
    kept = report.get("kept", [])
    if as_json:
        print_json(report)
    else:
        print(f"Erased {id}. {RUN_FOLLOWS}" if id else _counts(report, dry_run))
        _print_kept(kept, report.get("kept_count", len(kept)))
        _print_threads(report.get("threads", []))
    remote.note_archives(report.get("archived_before"), "No erasure reaches an archive.")
    if kept:
        raise typer.Exit(SOMETHING_IS_KEPT)


def _erase_all(body: dict[str, object]) -> Any:
    """Asks again until the server has got through it all. The last reply lists all that is kept."""
    report = {"calls": 0, "runs": 0, "threads": [], "more": True}
    while report["more"]:
        before: Any = report
        latest = remote.request("POST", remote.path("calls", "erase"), json=body)
        threads = before["threads"] + [each for each in latest["threads"] if each not in before["threads"]]
        report = (
            latest | {name: before[name] + latest[name] for name in ("calls", "runs")} | {"threads": threads}
        )
    return report


def _counts(report: dict[str, Any], dry_run: bool) -> str:
    if not (report["calls"] or report["runs"] or report["kept"]):
        return "Found nothing to erase. It is erased already, or agents spell it otherwise."
    calls, runs = (
        f"{report[f'{kind}s']:,} {kind}{'s' * (report[f'{kind}s'] != 1)}" for kind in ("call", "run")
    )
    return f"{'Would erase' if dry_run else 'Erased'} {calls} and {runs}."


def _print_kept(kept: list[dict[str, Any]], count: int) -> None:
    if kept:
        print(f"Cannot be erased yet ({count:,}):")
    for each in kept:
        what = each["call"] or f"run {each['run_id']} of {each['agent']}"
        print(visible(f"  {what}: {each['detail']}"))
    if count > len(kept):
        print(f"  and {count - len(kept):,} more")


def _print_threads(threads: list[dict[str, str]]) -> None:
    if threads:
        print("A turn in which no call was for them is reached only by erasing its thread:")
    for each in threads:
        print(visible("  " + shlex.join(["--thread-id", each["thread_id"], "--agent", each["agent"]])))
