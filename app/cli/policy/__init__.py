"""`sayso policy`. The engine is imported only where it is used, so that other commands start quickly."""

import asyncio
import difflib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from pydantic import TypeAdapter, ValidationError

from app.cli import remote
from app.cli.moments import Since, Until, window
from app.cli.output import AsJson, local_time, print_json, print_source, print_table
from app.cli.policy.suggestions import init, suggest
from app.errors import Code, Refusal, invalid
from app.policy.format.source import read_file
from app.policy.verdict import Effect, Proposal
from app.values.fields import Moment
from app.values.jsontext import parse
from app.values.visible import visible

if TYPE_CHECKING:
    from app.policy.draft import ExampleResult
    from app.policy.policy import Policy

commands = typer.Typer(help="Check, try and publish policies. check, test and schema need no server.")

_EARLIER = '[{"tool": "get_order", "arguments": {"id": "1"}, "result": {"total": 129}}]'

File = Annotated[Path, typer.Argument(metavar="FILE", help="The policy, as YAML or JSON.")]
Number = Annotated[int | None, typer.Option(help="An earlier version, not the one in force.")]


commands.command()(init)
commands.command()(suggest)


@commands.command()
def check(file: File) -> None:
    """Check a policy and run its tests."""
    from app.policy.draft import Draft
    from app.policy.warnings import changes_since_0_1_0, needs_later_than_0_1_0, warnings_of

    with _reading(file) as source:
        draft = Draft(source)
        # Before the tests, since a change may be why one fails.
        if not needs_later_than_0_1_0(draft):
            _warn([f"changed since 0.1.0: {change}" for change in changes_since_0_1_0(draft)])
        try:
            asyncio.run(draft.require_passing_tests())
        except Refusal as refusal:
            hint = "\n`sayso policy test` shows each test's facts" if draft.document.facts else ""
            raise Refusal(refusal.code, refusal.detail + hint) from None
    _warn(warnings_of(draft))
    document = draft.document
    print(f"Valid. Rules: {len(document.rules)}. Tests passed: {len(document.tests)}.")


@commands.command()
def test(
    file: File,
    tool: Annotated[str | None, typer.Option(help="Judge one call of this tool instead.")] = None,
    arguments: Annotated[str | None, typer.Option(help="That call's arguments, as a JSON object.")] = None,
    agent: Annotated[str | None, typer.Option(help="That call's agent.")] = None,
    on_behalf_of: Annotated[str | None, typer.Option(help="The person whom that call is for.")] = None,
    context: Annotated[str | None, typer.Option(help="A JSON object.")] = None,
    earlier: Annotated[
        str | None, typer.Option(help=f"The thread's earlier calls, oldest first: {_EARLIER}")
    ] = None,
    now: Annotated[str | None, typer.Option(help="That call's time, such as 2026-03-01T09:00:00Z.")] = None,
) -> None:
    """Show how each of a policy's tests comes out, or how it would judge one call."""
    from app.policy.draft import Draft

    if tool is None and any((arguments, agent, on_behalf_of, context, now, earlier)):
        raise Refusal(Code.INVALID, "give --tool as well, to judge one call")
    with _reading(file) as source:
        draft = Draft(source)
        trials = asyncio.run(draft.run_tests()) if tool is None else []
    if tool is not None:
        given = _object("--arguments", arguments), on_behalf_of, _object("--context", context)
        proposal = Proposal(agent or "test", tool, *given, now=_time("--now", now) if now else None)
        return asyncio.run(_print_judged(draft.policy, proposal, earlier))
    if not trials:
        raise Refusal(Code.INVALID, f"{file}: has no `tests`; add some, or judge one call with --tool")
    asyncio.run(_print_trials(draft.policy, trials))
    failed = sum(not trial.passed for trial in trials)
    print(f"{len(trials) - failed} passed, {failed} failed.")
    raise typer.Exit(1 if failed else 0)


@commands.command()
def publish(file: File, as_json: AsJson = False) -> None:
    """Put a policy in force."""
    published = _send("PUT", "/v1/policy", file)
    if as_json:
        return print_json(published)
    _warn(published["warnings"])
    return print(f"Published version {published['version']}.")


@commands.command()
def show(version: Number = None) -> None:
    """Print the policy in force."""
    print_source(remote.request("GET", "/v1/policy", params={"version": version})["source"])


@commands.command()
def diff(file: File, version: Number = None) -> None:
    """Compare a file with the policy in force. Exits with 1 if they differ."""
    with _reading(file) as source:
        new = source.splitlines()
    old = remote.request("GET", "/v1/policy", params={"version": version})
    name = f"version {old['version']}"
    lines = list(difflib.unified_diff(old["source"].splitlines(), new, name, str(file), lineterm=""))
    print("\n".join(visible(line, keep="\t") for line in lines) or f"The same as {name}.")
    raise typer.Exit(1 if lines else 0)


@commands.command()
def backtest(
    file: File,
    since: Since = "30d",
    until: Until = None,
    agent: Annotated[str | None, typer.Option(help="Only this agent's calls.")] = None,
    tool: Annotated[str | None, typer.Option(help="Only this tool's. Facts still come from all.")] = None,
    limit: Annotated[int, typer.Option(min=0, max=1000, help="The most changes to list.")] = 50,
    as_json: AsJson = False,
) -> None:
    """Show which recorded calls a policy would have treated differently."""
    filters = window(since, until) | {"agent": agent, "tool": tool, "limit": limit}
    found = _send("POST", "/v1/policy/backtest", file, params=filters)
    if as_json:
        print_json(found)
    else:
        _print_backtest(found)


@commands.command()
def schema() -> None:
    """Print the JSON Schema of the policy format, for editors."""
    from app.policy.format.editor_schema import format_schema

    print_json(format_schema())


@contextmanager
def _reading(file: Path) -> Iterator[str]:
    try:
        yield read_file(file)
    except Refusal as refusal:
        if refusal.code in (Code.INVALID, Code.TOO_LARGE):
            lines = (f"{file}: {line}" for line in refusal.detail.splitlines())
            raise Refusal(refusal.code, "\n".join(lines)) from None
        raise


def _send(method: str, route: str, file: Path, **options: Any) -> Any:
    with _reading(file) as source:
        headers = {"Content-Type": "application/yaml"}
        return remote.request(method, route, content=source.encode(), headers=headers, **options)


def _warn(warnings: list[str]) -> None:
    for warning in warnings:
        print(f"warning: {visible(warning)}", file=sys.stderr)


def _json(option: str, text: str) -> Any:
    try:
        return parse(text)
    except ValueError as error:
        raise Refusal(Code.INVALID, f"{option}: is not JSON: {error}") from None


def _object(option: str, text: str | None) -> dict[str, Any]:
    value = _json(option, text or "{}")
    if not isinstance(value, dict):
        raise Refusal(Code.INVALID, f"{option}: must be a JSON object")
    return value


def _time(option: str, text: str) -> datetime:
    try:
        return TypeAdapter(Moment).validate_python(text)
    except ValueError:
        raise Refusal(Code.INVALID, f"{option}: must be a time, such as 2026-03-01T09:00:00Z") from None


async def _print_trials(policy: "Policy", trials: list["ExampleResult"]) -> None:
    from app.policy.explanation import explain

    for trial in trials:
        print("ok  " if trial.passed else "FAIL", trial)
        if lines := await explain(policy, trial.proposal, trial.charged):
            print_table(["", "", ""], [("   ", *line) for line in lines])


async def _print_judged(policy: "Policy", proposal: Proposal, earlier: str | None) -> None:
    from app.policy.explanation import explain, in_brief
    from app.policy.facts.examples import with_example_facts
    from app.policy.format.document import EarlierExample

    given = _json("--earlier", earlier or "[]")
    if not isinstance(given, list):
        raise Refusal(Code.INVALID, f"--earlier: must be a JSON list, such as {_EARLIER}")
    try:
        examples = TypeAdapter(list[EarlierExample]).validate_python(given)
    except ValidationError as error:
        raise Refusal(Code.INVALID, f"--earlier: {invalid(error).detail}") from None
    proposal = await with_example_facts(policy, proposal, examples)
    verdict = charged = await policy.judge(proposal)
    if charged.charge and not charged.charge.fits(Decimal(0)):
        verdict = charged.charge.otherwise
    lines = [("Verdict", in_brief(verdict)), ("Reason", verdict.reason)]
    lines += [("Observed", "so it would run all the same")] if policy.observes(proposal.agent) else []
    lines += await explain(policy, proposal, charged)
    print_table(["", ""], [line for line in lines if line[1]])


def _print_backtest(found: dict[str, Any]) -> None:
    from app.policy.explanation import treatment

    print(f"{found['changed']:,} of {found['calls']:,} calls would be treated differently.\n")
    counts = [(effect, f"{found['before'][effect]:,}", f"{found['after'][effect]:,}") for effect in Effect]
    print_table(["", "RECORDED", "WITH THIS POLICY"], counts)
    if changes := found["changes"]:
        print()
        rows = [
            [one["id"], local_time(one["created_at"]), one["agent"], one["tool"]]
            + [treatment(**one[side]) for side in ("before", "after")]
            + [one["reason"]]
            for one in changes
        ]
        print_table(["ID", "SUBMITTED", "AGENT", "TOOL", "WAS", "WOULD BE", "REASON"], rows, whole=["ID"])
        if more := found["changed"] - len(changes):
            print(f"and {more:,} more; --limit lists up to 1,000.")
    if found["skipped"]:
        print(f"\nLeft out: {found['skipped']:,} calls that are erased, lost a look-up, or come from traces.")
    if found["stopped_at"]:
        print(f"\nTime ran out. For the later calls, use --since {found['stopped_at']}")
