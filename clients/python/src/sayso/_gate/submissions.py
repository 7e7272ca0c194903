"""Sends a run's submits and claims, and checks that each answer is about the call that was meant."""

from typing import Any

from sayso._errors import BadReply, CallPaused, Invalid
from sayso._gate.call_ids import CallIdentity
from sayso._gate.proposal import QUESTION_TOOL, Proposal, Terms
from sayso._io_actions import IoActions
from sayso._models import Admission, Call
from sayso._protocol import fault_in_admission
from sayso._reporting import log
from sayso._transport import api
from sayso._transport.connection import Connection, Request, parse


class Submissions:
    def __init__(
        self,
        connection: Connection,
        run_id: str,
        framework: str | None,
        lease_token: str | None,
        longest_wait: int | None,
    ) -> None:
        self._connection = connection
        self._run_id = run_id
        self._framework = framework
        self._lease_token = lease_token
        self._longest_wait = longest_wait
        self._ties_to_lease = lease_token is not None
        self._paused: set[str] = set()

    def submit(
        self, proposal: Proposal, identity: CallIdentity, terms: Terms, *, claim: bool
    ) -> IoActions[Admission]:
        limits = (terms.expires_in, self._longest_wait if proposal.wait else None)
        body = (self._claim(identity) if claim else {}) | {
            "run_id": self._run_id,
            "thread_id": terms.thread_id,
            "call_id": identity.call_id,
            "tool": proposal.tool,
            "arguments": identity.arguments,
            "framework": self._framework,
            "tool_call_id": (proposal.tool_call_id or "")[:256] or None,
            "summary": (proposal.summary or "")[:4000] or None,
            "actions": proposal.actions,
            "question": proposal.tool.endswith(QUESTION_TOOL) or None,
            "on_behalf_of": terms.on_behalf_of,
            "context": proposal.context | (terms.context or {}) or terms.context,
            "expires_in": min((seconds for seconds in limits if seconds is not None), default=None),
        }
        if not (proposal.wait and self._ties_to_lease):
            return (yield from self._send("/v1/calls", body, proposal.tool, identity))
        try:
            return (
                yield from self._send("/v1/calls", body | {"tied_to_lease": True}, proposal.tool, identity)
            )
        except Invalid:
            # A 0.1.0 server does not know the field. There the call is left to expire.
            admission = yield from self._send("/v1/calls", body, proposal.tool, identity)
            self._ties_to_lease = False
            return admission

    def claim(self, call: Call, identity: CallIdentity) -> IoActions[Admission]:
        return self._send(api.call_path(call, "/claim"), self._claim(identity), call.tool, identity)

    def _claim(self, identity: CallIdentity) -> dict[str, Any]:
        return {"claim_token": identity.claim_token, "lease_seconds": self._connection.lease_seconds}

    def _send(
        self, path: str, body: dict[str, Any], tool: str, identity: CallIdentity
    ) -> IoActions[Admission]:
        try:
            data = yield from self._connection.send(
                Request("POST", path, body | {"lease_token": self._lease_token}, may_share=True)
            )
            admission = parse(Admission, {**(data or {}), "call": data})
        except CallPaused as paused:
            if identity.call_id not in self._paused:
                self._paused.add(identity.call_id)
                log.warning("%s waits. %s", tool, paused)
            admission = parse(Admission, {"call": paused.call, "granted": False, "paused": True})
        asked = self._run_id, identity.call_id, tool
        if fault := fault_in_admission(vars(admission.call), admission.granted, asked):
            raise BadReply(fault)
        return admission
