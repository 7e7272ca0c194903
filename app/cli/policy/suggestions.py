"""`sayso policy suggest` and `sayso policy init`. Neither publishes anything."""

import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from app.cli import remote
from app.cli.moments import Since, Until, window
from app.cli.output import AsJson, local_time, print_json, print_source, print_table
from app.errors import Code, Refusal
from app.suggestions.report import MIN_COUNT, READING_SECONDS, Suggestion, SuggestionReport, backtest_in_words
from app.values.visible import visible

Output = Annotated[Path | None, typer.Option("--output", "-o", help="Write the policy to this file.")]
Force = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]


def suggest(
    id: Annotated[str | None, typer.Argument(metavar="[ID]", help="Only this suggestion.")] = None,
    since: Since = None,
    until: Until = None,
    tool: Annotated[str | None, typer.Option(help="Only this tool.")] = None,
    min_count: Annotated[
        int, typer.Option(min=2, max=10_000, help="The fewest approvals that a suggestion may rest on.")
    ] = MIN_COUNT,
    reading_seconds: Annotated[
        float, typer.Option(min=0, max=3600, help="An approval that took less is too quick.")
    ] = READING_SECONDS,
    output: Output = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Suggest changes to the policy, from what people decided in the last 30 days."""
    if output and not id:
        raise Refusal(
            Code.INVALID, "--output: give a suggestion's id as well; without --output they are listed"
        )
    query = {"tool": tool, "min_count": min_count, "reading_seconds": reading_seconds}
    report: SuggestionReport = remote.request(
        "GET", "/v1/policy/suggestions", params=window(since, until) | query
    )
    if id is None:
        return print_json(report) if as_json else _print_report(report)
    chosen = next((one for one in report["suggestions"] if one["id"] == id), None)
    if chosen is None:
        cause = "Use the options that listed it. If the log or the policy has changed since, list them again."
        raise Refusal(Code.NOT_FOUND, f"there is no suggestion {id}. {cause}")
    if output:
        _write(output, chosen["source"], force)
    if as_json:
        return print_json(chosen)
    _print_suggestion(chosen)
    if output:
        _say(f"Wrote {output}. To put it in force: sayso policy publish {shlex.quote(str(output))}")
    return None


def init(
    since: Since = None,
    until: Until = None,
    output: Output = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Draft a first policy from the tools in the log."""
    draft = remote.request("GET", "/v1/policy/init", params=window(since, until))
    if output:
        _write(output, draft["source"], force)
    if as_json:
        print_json(draft)
    elif not output:
        print_source(draft["source"])
    elif draft["tools"]:
        _say(f"Wrote {output}. Tools seen: {draft['tools']}. Read it before you publish it.")
    else:
        _say(f"Wrote {output}. The log has no calls yet: the file says how to record some with `observe`.")


def _write(file: Path, source: str, force: bool) -> None:
    try:
        with file.open("wb" if force else "xb") as opened:
            opened.write(source.encode())
    except FileExistsError:
        raise Refusal(Code.ALREADY_EXISTS, f"{file}: exists already; --force replaces it") from None
    except OSError as error:
        raise Refusal(Code.INVALID, f"{file}: cannot be written: {error.strerror}") from None


def _say(text: str) -> None:
    print(visible(text))


def _print_report(report: SuggestionReport) -> None:
    start = local_time(report["stopped_at"] or report["since"])
    print(f"Read {report['calls']:,} calls that came before people since {start}.")
    if report["stopped_at"]:
        print(f"There were too many to read the earlier ones. For those, use --until {report['stopped_at']}")
    print()
    for suggestion in report["suggestions"]:
        _print_suggestion(suggestion)
    if passed_over := report["passed_over"]:
        rows = [
            (one["tool"], one["rule"] or "(default)", f"{one['decisions']['approved']:,}", one["why"])
            for one in passed_over
        ]
        print_table(["PASSED OVER", "RULE", "APPROVED", "WHY"], rows)
        print()
    if not report["suggestions"]:
        print("Nothing to suggest.")
    else:
        print(f"Nothing was published. The diffs are against version {report['policy_version']}.")
        print("To take one, run this again with its id and --output FILE, and publish that file.")


def _print_suggestion(suggestion: Suggestion) -> None:
    _say(f"{suggestion['id']}  {suggestion['summary']}")
    _say(f"  Evidence: {suggestion['evidence']}")
    _say(f"  Backtest: {backtest_in_words(suggestion)}")
    for caution in suggestion["cautions"]:
        _say(f"  Caution:  {caution}")
    for test in suggestion["broken_tests"]:
        _say(f"  Breaks a test, which you must change before you publish: {test}")
    print()
    diff = suggestion["diff"].replace("\r\n", "\n") if sys.stdout.isatty() else suggestion["diff"]
    print("\r\n".join(visible(part, keep="\n\t") for part in diff.split("\r\n")))
