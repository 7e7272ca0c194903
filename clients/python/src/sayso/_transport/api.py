"""The requests behind the clients' public methods, each written once."""

import time
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from typing import Any, Literal, TypedDict, TypeVar, Unpack
from urllib.parse import quote

from sayso._errors import CallPaused
from sayso._io_actions import IoActions, sleep
from sayso._json import jsonable
from sayso._models import (
    Call,
    CallStatus,
    Cancelled,
    Event,
    Page,
    Pause,
    ReceiptResponse,
    ResultSlice,
    Run,
    RunStatus,
)
from sayso._transport.connection import Connection, Request, parse

T = TypeVar("T")

# This many seconds is less than the idle time-out of most proxies.
LONGEST_POLL = 25
# Nothing tells a client that a pause is lifted, so it asks again after this many seconds.
PAUSE_POLL = 1


class CallFilters(TypedDict, total=False):
    status: str
    agent: str
    tool: str
    run_id: str
    thread_id: str
    framework: str
    rule: str
    decided_by: str
    approved_by: str
    on_behalf_of: str
    since: datetime
    until: datetime
    decided_since: datetime
    decided_until: datetime
    value: str | float
    argument: str
    title: str
    edited: bool
    deviated: bool
    approved: bool
    started: bool
    eligible: bool


def call_path(call: Call | str, action: str = "") -> str:
    return f"/v1/calls/{quote(call if isinstance(call, str) else call.id, safe='')}{action}"


def run_path(run_id: str, action: str = "") -> str:
    return f"/v1/runs/{quote(run_id, safe='')}{action}"


def poll(ask: Callable[[float], IoActions[T]], settled: Callable[[T], bool], wait: float) -> IoActions[T]:
    """Repeats a long poll until its answer is settled or `wait` is over."""
    deadline = time.monotonic() + wait
    while True:
        began = time.monotonic()
        answer = yield from ask(round(max(0, min(deadline - began, LONGEST_POLL)), 3))
        if settled(answer) or time.monotonic() >= deadline:
            return answer
        # A server that is shutting down answers at once.
        yield sleep(max(0, began + 0.1 - time.monotonic()))


def get_call(
    connection: Connection, call: Call | str, *, wait: float = 0, while_status: str = CallStatus.PENDING
) -> IoActions[Call]:
    """Reads a call, waiting up to `wait` seconds for it to leave `while_status`."""

    def ask(seconds: float) -> IoActions[Call]:
        query = {"wait": seconds, "while": str(while_status)} if seconds else {}
        data = yield from connection.send(Request("GET", call_path(call), query=query, wait=seconds))
        return parse(Call, data)

    return (yield from poll(ask, lambda found: found.status != while_status, wait))


def presence(call: Call | str, *, waiting: bool) -> Request:
    """The request that tells reviewers whether anything still waits for a call."""
    return Request("POST", call_path(call, "/presence"), {"waiting": waiting})


def list_calls(
    connection: Connection,
    *,
    limit: int | None = None,
    cursor: str | None = None,
    **filters: Unpack[CallFilters],
) -> IoActions[Page[Call]]:
    """Reads one page of the call log, newest first."""
    if unknown := filters.keys() - CallFilters.__annotations__:
        raise TypeError(f"Calls have no filter {min(unknown)!r}")
    query = jsonable({**filters, "limit": limit, "cursor": cursor})
    return parse(Page[Call], (yield from connection.send(Request("GET", "/v1/calls", query=query))))


def call_events(connection: Connection, call: Call | str) -> IoActions[list[Event]]:
    """Reads a call's history, oldest first."""
    events: list[Event] = []
    cursor = None
    while True:
        request = Request("GET", call_path(call, "/events"), query={"cursor": cursor})
        page = parse(Page[Event], (yield from connection.send(request)))
        events += page.items
        if not (cursor := page.next_cursor):
            return events


def read_result(
    connection: Connection,
    call: Call | str,
    *,
    offset: int = 0,
    limit: int | None = None,
    find: str | None = None,
) -> IoActions[ResultSlice]:
    """Reads `limit` characters of a call's result from `offset` on, or finds text in it."""
    request = Request(
        "GET", call_path(call, "/result"), query={"offset": offset, "limit": limit, "find": find}
    )
    return parse(ResultSlice, (yield from connection.send(request)))


def get_receipt(connection: Connection, call: Call | str, audience: str) -> IoActions[str]:
    """Fetches a running call's receipt, for the backend that goes by `audience`. It waits out a pause."""
    request = Request("GET", call_path(call, "/receipt"), query={"audience": audience})
    while True:
        try:
            return parse(ReceiptResponse, (yield from connection.send(request))).receipt
        except CallPaused:
            yield sleep(PAUSE_POLL)


def approve(
    connection: Connection,
    call: Call | str,
    *,
    reason: str | None = None,
    remember: bool = False,
    user: str | None = None,
) -> IoActions[Call]:
    """Approves a call. Given a `Call`, the approval holds only for the arguments that it shows.

    A front end names the requester for whom it vouches as `user`. So too with `reject`.
    """
    return _decide(connection, call, action="approve", reason=reason, remember=remember or None, user=user)


def edit(
    connection: Connection, call: Call | str, arguments: Mapping[str, Any], *, reason: str | None = None
) -> IoActions[Call]:
    """Approves a call with other arguments, which replace all of the old ones."""
    return _decide(connection, call, action="edit", arguments=jsonable(arguments), reason=reason)


def reject(
    connection: Connection,
    call: Call | str,
    *,
    reason: str | None = None,
    expected_status: str = CallStatus.PENDING,
    user: str | None = None,
) -> IoActions[Call]:
    """Rejects a call. `expected_status="approved"` withdraws an approval that has not been used."""
    return _decide(
        connection, call, action="reject", reason=reason, expected_status=expected_status, user=user
    )


def respond(
    connection: Connection, call: Call | str, response: Any, *, reason: str | None = None
) -> IoActions[Call]:
    """Answers in the tool's place; the tool does not run."""
    return _decide(connection, call, action="respond", response=jsonable(response), reason=reason)


def reassign(connection: Connection, call: Call | str, to: Sequence[str], *, reason: str) -> IoActions[Call]:
    """Gives a waiting call to other people, named as `user:NAME` or `group:NAME`. It needs an admin's key."""
    return _change(connection, call_path(call, "/reassign"), approvers=jsonable(to), reason=reason)


def set_away(connection: Connection, name: str, *, until: datetime, to: str) -> IoActions[None]:
    """Lets the approver `to` decide what that person may, until then."""
    yield from connection.send(Request("PUT", _away_path(name), jsonable({"until": until, "to": to})))


def clear_away(connection: Connection, name: str) -> IoActions[None]:
    """Ends an absence early."""
    yield from connection.send(Request("DELETE", _away_path(name)))


def cancel_call(
    connection: Connection,
    call: Call | str,
    *,
    reason: str | None = None,
    expected_status: str = CallStatus.PENDING,
) -> IoActions[Call]:
    """Takes back a call that has not run."""
    return _change(connection, call_path(call, "/cancel"), reason=reason, expected_status=expected_status)


def reconcile(
    connection: Connection,
    call: Call | str,
    status: Literal["succeeded", "failed"],
    *,
    reason: str,
    result: Any = None,
) -> IoActions[Call]:
    """Settles an `unknown` call with what really happened."""
    path = call_path(call, "/reconcile")
    return _change(connection, path, status=status, reason=reason, result=jsonable(result))


def get_run(
    connection: Connection,
    run_id: str,
    *,
    wait: float = 0,
    while_status: str = RunStatus.SUSPENDED,
    agent: str | None = None,
) -> IoActions[Run]:
    """Reads a run, waiting up to `wait` seconds for it to leave `while_status`."""

    def ask(seconds: float) -> IoActions[Run]:
        query = {"wait": seconds, "while": str(while_status)} if seconds else {}
        data = yield from connection.send(
            Request("GET", run_path(run_id), query={**query, "agent": agent}, wait=seconds)
        )
        return parse(Run, data)

    return (yield from poll(ask, lambda found: found.status != while_status, wait))


def list_runs(
    connection: Connection,
    *,
    status: str | None = None,
    thread_id: str | None = None,
    limit: int | None = None,
    cursor: str | None = None,
) -> IoActions[Page[Run]]:
    """Reads one page of runs."""
    query = jsonable({"status": status, "thread_id": thread_id, "limit": limit, "cursor": cursor})
    return parse(Page[Run], (yield from connection.send(Request("GET", "/v1/runs", query=query))))


def cancel_run(
    connection: Connection, run_id: str, *, reason: str | None = None, agent: str | None = None
) -> IoActions[Run]:
    """Ends a run, and cancels its pending and approved calls. An admin may say which `agent`'s it is."""
    request = Request("POST", run_path(run_id, "/cancel"), {"reason": reason, "agent": agent})
    return parse(Run, (yield from connection.send(request)))


def retry_run(connection: Connection, run_id: str, *, agent: str | None = None) -> IoActions[Run]:
    """Makes a failed run ready again, from its last saved state. An admin may say which `agent`'s it is."""
    request = Request("POST", run_path(run_id, "/retry"), {"agent": agent}, repeatable=False)
    return parse(Run, (yield from connection.send(request)))


def pause(
    connection: Connection,
    reason: str,
    *,
    agents: Sequence[str] | None = None,
    tools: Sequence[str] | None = None,
) -> IoActions[Pause]:
    """Keeps calls from running until it is lifted: all, or those of some agents and tools, given as globs."""
    body = jsonable({"reason": reason, "agents": agents, "tools": tools})
    return parse(Pause, (yield from connection.send(Request("POST", "/v1/pauses", body, repeatable=False))))


def list_pauses(
    connection: Connection, *, lifted: bool = False, limit: int | None = None, cursor: str | None = None
) -> IoActions[Page[Pause]]:
    """Reads one page of the pauses in force, newest first. `lifted` adds the earlier ones."""
    query = {"lifted": lifted, "limit": limit, "cursor": cursor}
    return parse(Page[Pause], (yield from connection.send(Request("GET", "/v1/pauses", query=query))))


def lift_pause(connection: Connection, pause: Pause | str) -> IoActions[None]:
    """Lets what a pause held back go on."""
    id = quote(pause if isinstance(pause, str) else pause.id, safe="")
    yield from connection.send(Request("DELETE", f"/v1/pauses/{id}"))


def cancel_calls(
    connection: Connection,
    reason: str,
    *,
    agent: str | None = None,
    tool: str | None = None,
    run_id: str | None = None,
    thread_id: str | None = None,
) -> IoActions[int]:
    """Cancels the pending and approved calls that match, and returns how many. Give at least one filter."""
    body = {"reason": reason, "agent": agent, "tool": tool, "run_id": run_id, "thread_id": thread_id}
    request = Request("POST", "/v1/calls/cancel", body, wait=LONGEST_POLL, repeatable=False)
    return parse(Cancelled, (yield from connection.send(request))).cancelled


def _away_path(name: str) -> str:
    return f"/v1/principals/{quote(name, safe='')}/away"


def _decide(connection: Connection, call: Call | str, **body: Any) -> IoActions[Call]:
    digest = call.digest if isinstance(call, Call) else None
    return _change(connection, call_path(call, "/decision"), expected_digest=digest, **body)


def _change(connection: Connection, path: str, **body: Any) -> IoActions[Call]:
    # These requests are not retried: they carry no token, so the server could not tell a retry from a second
    # decision.
    return parse(Call, (yield from connection.send(Request("POST", path, body, repeatable=False))))
