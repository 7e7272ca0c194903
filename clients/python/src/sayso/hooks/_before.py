"""Asks Sayso about a tool that is about to run, and answers the product."""

import json
import os
from argparse import Namespace
from typing import Any

from sayso._protocol import QUESTION_TOOL, fault_in_admission, lease_seconds
from sayso.hooks import _quick as quick
from sayso.hooks._after import send_outcome
from sayso.hooks._claims import Claim, Claims, take
from sayso.hooks._descriptions import context_of
from sayso.hooks._events import Grant, ToolEvent, ToolOutcome
from sayso.hooks._product import Answer, Product
from sayso.hooks._watch import Watch

# The lease is long because no Sayso process is alive to renew it while the tool runs.
LEASE = 3600


def say(answer: Answer) -> None:
    if answer:
        print(json.dumps(answer), flush=True)


def before(product: Product, event: ToolEvent, flags: Namespace) -> None:
    """Each event is a new call, so a session that is resumed twice cannot use one approval twice."""
    hold = flags.hold or product.safe_hold
    watch, claims, token = Watch(hold), Claims(event), os.urandom(24).hex()
    claims.prepare()
    submit = {
        "claim_token": token,
        "lease_seconds": lease_seconds(default=LEASE),
        "run_id": flags.run_id or product.run_id(event),
        "thread_id": flags.thread_id or product.thread_id(event),
        "call_id": os.urandom(16).hex(),
        "tool": event.tool_name,
        "arguments": event.tool_input,
        "framework": product.framework,
        "tool_call_id": event.tool_use_id[:256] or None,
        "actions": product.actions(event),
        "on_behalf_of": flags.on_behalf_of,
        "context": context_of(event, product.tools),
        "expires_in": hold,
    }
    # A question never runs, and only the gate knows how to put one.
    answer = None if event.tool_name.endswith(QUESTION_TOOL) else quick.post("/v1/calls", submit)
    grant: Grant | str | None = _plain_grant(submit, answer or {})
    if grant is None:
        from sayso.hooks._gating import admit

        grant = admit(submit, watch, (answer or {}).get("id"))
    if isinstance(grant, str):
        say(product.block(grant))
        return
    path = ""
    try:
        hashes = (product.input_hash(event, each) for each in (event.tool_input, grant.call["arguments"]))
        path = claims.put(token, grant, *hashes)
        watch.raise_if_unwanted()
        say(product.grant(event, grant))
    except (OSError, ValueError) as error:
        take(path)
        blocked = ToolOutcome("failed", error=f"The hook blocked the tool: {error}")
        send_outcome(Claim(path, token, grant.call, event.tool_use_id), blocked)
        raise


def _plain_grant(submit: dict[str, Any], answer: dict[str, Any]) -> Grant | None:
    asked = submit["run_id"], submit["call_id"], submit["tool"]
    is_granted = answer.get("granted") is True and not fault_in_admission(answer, True, asked)
    return Grant(answer) if is_granted and answer.get("original_arguments") is None else None
