"""`sayso calls`."""

import sys
from enum import StrEnum
from typing import Annotated, Any

import typer

from app.cli import remote
from app.cli.call_output import print_call, print_calls, print_events
from app.cli.output import AsJson, print_json
from app.errors import Code, Refusal
from app.policy.redaction import MASK
from app.values.jsontext import parse, to_text

commands = typer.Typer(help="Read the call log, and decide calls.")

Id = Annotated[str, typer.Argument(metavar="ID", help="The call's id.")]
Filter = Annotated[str | None, typer.Option()]
Reason = Annotated[str | None, typer.Option(help="Goes to the model, and into the log.")]
Digest = Annotated[str | None, typer.Option(help="Decide only if the call has this digest, from `show`.")]


class Outcome(StrEnum):
    SUCCEEDED = "succeeded"
    FAILED = "failed"


@commands.command("list")
def list_calls(
    status: Annotated[str | None, typer.Option(help="Such as pending, or failed,unknown.")] = None,
    agent: Filter = None,
    tool: Filter = None,
    run_id: Filter = None,
    thread_id: Filter = None,
    framework: Filter = None,
    rule: Filter = None,
    decided_by: Annotated[
        str | None, typer.Option(help="A name or an email. They voted, either way.")
    ] = None,
    approved_by: Filter = None,
    on_behalf_of: Filter = None,
    since: Annotated[
        str | None, typer.Option(help="Submitted from this date or time, in UTC unless it says.")
    ] = None,
    until: Annotated[str | None, typer.Option(help="Submitted before this.")] = None,
    decided_since: Annotated[
        str | None, typer.Option(help="Decided from this. With a person: their vote.")
    ] = None,
    decided_until: Annotated[str | None, typer.Option(help="Decided before this.")] = None,
    value: Annotated[str | None, typer.Option(help="An argument has this value, such as 4471.")] = None,
    argument: Annotated[str | None, typer.Option(help="Where --value must be, such as items.sku.")] = None,
    title: Annotated[str | None, typer.Option(help="The title has all of these words.")] = None,
    limit: Annotated[int, typer.Option(min=1)] = 50,
    only_ids: Annotated[bool, typer.Option("--ids", help="Print only the ids.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print all matches as CSV.")] = False,
    spreadsheet: Annotated[
        bool, typer.Option("--spreadsheet", help="As --csv, marked as UTF-8 for Excel.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """List calls, newest first."""
    filters = {"status": status, "agent": agent, "tool": tool, "run_id": run_id, "framework": framework}
    filters |= {"rule": rule, "decided_by": decided_by, "on_behalf_of": on_behalf_of}
    filters |= {"since": since, "until": until, "thread_id": thread_id}
    filters |= {"approved_by": approved_by, "decided_since": decided_since, "decided_until": decided_until}
    filters |= {"value": value, "argument": argument, "title": title}
    if as_csv or spreadsheet:
        filters["format"] = "spreadsheet" if spreadsheet else "csv"
        with remote.streamed("GET", remote.path("calls"), params=filters) as response:
            sys.stdout.buffer.writelines(response.iter_bytes())
        remote.note_archives(response.headers.get("Sayso-Archived-Before"))
        return
    calls = remote.items(remote.path("calls"), limit, **filters)
    if as_json:
        print_json(calls)
    elif only_ids:
        sys.stdout.writelines(f"{call['id']}\n" for call in calls)
    elif not calls:
        print("No calls match.")
    else:
        print_calls(calls)


@commands.command()
def show(id: Id, as_json: AsJson = False) -> None:
    """Show a call in full, with its facts and its history."""
    call, events = (
        remote.request("GET", remote.path("calls", id)),
        remote.items(remote.path("calls", id, "events")),
    )
    if as_json:
        return print_json(call | {"events": events})
    print_call(call, with_facts=True)
    print()
    return print_events(events)


@commands.command()
def approve(
    id: Id,
    reason: Reason = None,
    digest: Digest = None,
    remember: Annotated[
        bool,
        typer.Option("--remember", help="Also this run's later calls of the tool, whatever the arguments."),
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Approve a pending call. An edited one needs --digest."""
    _send(id, "decision", as_json, action="approve", reason=reason, expected_digest=digest, remember=remember)


@commands.command()
def reject(
    id: Id,
    reason: Reason = None,
    digest: Digest = None,
    withdraw: Annotated[bool, typer.Option("--withdraw", help="It is approved, and has not run.")] = False,
    as_json: AsJson = False,
) -> None:
    """Reject a call."""
    expected = {"expected_status": "approved" if withdraw else "pending", "expected_digest": digest}
    _send(id, "decision", as_json, action="reject", reason=reason, **expected)


@commands.command()
def edit(
    id: Id,
    changes: Annotated[list[str] | None, typer.Argument(metavar="[NAME=VALUE]...")] = None,
    arguments: Annotated[str | None, typer.Option(help="All the arguments, as a JSON object.")] = None,
    reason: Reason = None,
    digest: Digest = None,
    as_json: AsJson = False,
) -> None:
    """Approve a call with other arguments, such as amount=50. Text stays text; other values are JSON."""
    if bool(changes) == (arguments is not None):
        raise Refusal(Code.INVALID, "give either NAME=VALUE changes or --arguments")
    if arguments is not None:
        edited = _json("--arguments", arguments)
    else:
        call = remote.request("GET", remote.path("calls", id))
        edited = call["arguments"] | dict(_change(call["arguments"], change) for change in changes or ())
        # The arguments that are kept must be ones that this person has seen.
        if digest is None and call["original_arguments"] is not None:
            raise Refusal(
                Code.STALE_DIGEST, "the call has been edited: review it with `show`, and give --digest"
            )
        digest = digest or call["digest"]
    _send(id, "decision", as_json, action="edit", arguments=edited, reason=reason, expected_digest=digest)


@commands.command()
def respond(
    id: Id,
    response: Annotated[str, typer.Argument(help="What the model gets in place of the tool's result.")],
    reason: Reason = None,
    digest: Digest = None,
    as_json: AsJson = False,
) -> None:
    """Answer a question, or a call in its tool's place. The tool does not run."""
    _send(id, "decision", as_json, action="respond", response=response, reason=reason, expected_digest=digest)


@commands.command()
def reassign(
    id: Id,
    to: Annotated[list[str], typer.Option(help="A name, or group:NAME. Repeat it for several.")],
    reason: Annotated[str, typer.Option(help="Goes into the log.")],
    as_json: AsJson = False,
) -> None:
    """Give a waiting call to other people. As many must approve as before."""
    _send(id, "reassign", as_json, approvers=to, reason=reason)


@commands.command()
def reconcile(
    id: Id,
    outcome: Outcome,
    reason: Annotated[str, typer.Option(help="How you know.")],
    result: Annotated[str | None, typer.Option(help="The tool's result, as JSON.")] = None,
    as_json: AsJson = False,
) -> None:
    """Settle a call whose outcome is unknown."""
    _send(
        id, "reconcile", as_json, status=outcome, reason=reason, result=result and _json("--result", result)
    )


@commands.command()
def cancel(
    reason: Annotated[str, typer.Option(help="Goes to the models, and into the log.")],
    id: Annotated[str | None, typer.Argument(metavar="[ID]", help="One call, in place of filters.")] = None,
    agent: Filter = None,
    tool: Filter = None,
    run_id: Filter = None,
    thread_id: Filter = None,
    as_json: AsJson = False,
) -> None:
    """Cancel one call, or all pending and approved calls that match the filters."""
    filters = {"agent": agent, "tool": tool, "run_id": run_id, "thread_id": thread_id}
    if (id is None) == all(value is None for value in filters.values()):
        raise Refusal(
            Code.INVALID, "give either a call's id, or any of --agent, --tool, --run-id and --thread-id"
        )
    if id is not None:
        status = remote.request("GET", remote.path("calls", id))["status"]
        return _send(id, "cancel", as_json, reason=reason, expected_status=status)
    done = remote.request("POST", remote.path("calls", "cancel"), json=filters | {"reason": reason})
    return print_json(done) if as_json else print(f"Calls cancelled: {done['cancelled']:,}")


def _send(id: str, verb: str, as_json: bool, **body: object) -> None:
    call = remote.request("POST", remote.path("calls", id, verb), json=body)
    (print_json if as_json else print_call)(call)


def _json(what: str, text: str) -> Any:
    try:
        return parse(text)
    except ValueError as error:
        raise Refusal(Code.INVALID, f"{what}: must be a number or other JSON: {error}") from None


def _change(arguments: dict[str, Any], change: str) -> tuple[str, Any]:
    name, equals, value = change.partition("=")
    if not equals or name not in arguments:
        names = ", ".join(arguments)
        raise Refusal(
            Code.INVALID, f"{change}: must be NAME=VALUE, for one of: {names}. --arguments can add one"
        )
    if MASK in to_text(arguments[name]):
        raise Refusal(Code.INVALID, f"{name}: holds a redacted value, which an edit would keep as it is")
    return name, value if isinstance(arguments[name], str) else _json(name, value)
