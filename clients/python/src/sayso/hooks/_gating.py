"""Uses the gate itself, for all that is not an allowed call and its plain result."""

import asyncio
import time
from contextlib import suppress
from typing import Any

from sayso._errors import SaysoError, Unavailable
from sayso._gate.attempt import Attempt
from sayso._gate.budgets import Budgets
from sayso._gate.call_ids import CallIdentity
from sayso._gate.call_result import CallResult, ResultKind
from sayso._gate.gate import Gate
from sayso._gate.proposal import Proposal, Terms
from sayso._io_actions import IoActions, arun, run
from sayso._models import Admission, Call
from sayso._reporting import ToolError
from sayso._transport import api
from sayso._transport.connection import Connection, Request
from sayso.hooks._claims import Claim
from sayso.hooks._events import Grant, ToolOutcome
from sayso.hooks._watch import Watch

TIMEOUT = 20
WATCH_SECONDS = 0.1
STOPPED = "The agent stopped waiting."


def admit(submit: dict[str, Any], watch: Watch, known_id: object) -> Grant | str:
    """Returns a grant, or what the model is told. `known_id` is the call's, if it was submitted already."""
    connection = Connection(None, None, TIMEOUT, submit["lease_seconds"])
    terms = Terms(**{name: submit[name] for name in ("on_behalf_of", "context", "thread_id")})
    gate = Gate(
        connection, submit["run_id"], terms, framework=submit["framework"], longest_wait=submit["expires_in"]
    )
    identity = CallIdentity(submit["call_id"], submit["arguments"], submit["claim_token"])
    proposal = Proposal(
        submit["tool"],
        submit["arguments"],
        wait=True,
        key=identity.call_id,
        tool_call_id=submit["tool_call_id"],
        actions=submit["actions"],
        identity=identity,
    )

    async def watched() -> Attempt | CallResult:
        admitting = asyncio.create_task(arun(gate.admit(proposal)))
        while not admitting.done():
            watch.raise_if_unwanted()
            if time.monotonic() > watch.answer_by:
                raise Unavailable(f"No answer from Sayso at {connection.url}: timed out")
            await asyncio.wait([admitting], timeout=WATCH_SECONDS)
        return admitting.result()

    try:
        admitted = asyncio.run(watched())
    except InterruptedError:
        if isinstance(id := gate.ids.recall(identity.call_id) or known_id, str):
            _withdraw(connection, id, identity.claim_token)
        raise
    return grant_of(admitted) if isinstance(admitted, Attempt) else admitted.message


def _withdraw(connection: Connection, id: str, token: str) -> None:
    """Ends the call wherever it has got to: it may be approved under a pause, or have just been claimed."""
    for action, body in (
        ("/cancel", {"reason": STOPPED, "expected_status": "pending"}),
        ("/cancel", {"reason": STOPPED, "expected_status": "approved"}),
        ("/result", {"error": f"{STOPPED} The tool did not run.", "status": "failed", "claim_token": token}),
    ):
        with suppress(SaysoError):
            connection.send_once(Request("POST", api.call_path(id, action), body), 1)
            return


def grant_of(attempt: Attempt) -> Grant:
    call = attempt.call
    # Pydantic would refuse a lone surrogate in the arguments.
    dumped = call.model_dump(
        mode="json", include={"id", "agent", "run_id", "call_id", "status", "created_at"}
    )
    more = {"tool": call.tool, "arguments": call.arguments, "requirements": call.requirements}
    return Grant(dumped | more, _edit_notice(attempt))


def report(attempt: Attempt, outcome: ToolOutcome) -> IoActions[None]:
    attempt.ran_with = outcome.ran_with
    if outcome.status == "succeeded":
        yield from attempt.succeeded(outcome.result)
    elif outcome.status == "failed":
        yield from attempt.failed(ToolError(outcome.error))
    else:
        yield from attempt.unknown(ToolError(outcome.error))


def report_claim(claim: Claim, outcome: ToolOutcome) -> str:
    """Returns the notice for the model, if the call was edited."""
    connection = Connection(None, None, TIMEOUT, None)
    admission = Admission(call=Call.model_validate(claim.call | {"arguments": {}}), granted=True)
    attempt = Attempt(connection, admission, claim.token, Budgets(connection))
    run(report(attempt, outcome))
    return _edit_notice(attempt)


def _edit_notice(attempt: Attempt) -> str:
    return CallResult(ResultKind.RETURNED, attempt.call, attempt.handling).edit_notice
