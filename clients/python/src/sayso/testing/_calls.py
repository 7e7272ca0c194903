"""The scripted server's calls, which it keeps in memory."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from typing import Any

from sayso._gate.call_ids import fingerprint_of
from sayso._json import canonical
from sayso.testing._decisions import Decision

Json = dict[str, Any]

STATUS_AFTER = {"approve": "approved", "edit": "approved", "reject": "rejected", "respond": "answered"}
ECHOED = (
    "run_id",
    "thread_id",
    "call_id",
    "tool",
    "arguments",
    "framework",
    "tool_call_id",
    "summary",
    "on_behalf_of",
    "context",
)


class ErrorResponse(Exception):
    """Becomes the HTTP error that the real server would answer with."""

    def __init__(self, status: int, code: str, detail: str, **about: Any) -> None:
        self.status = status
        self.problem = {"code": code, "detail": detail, **about}


def now() -> str:
    return datetime.now(UTC).isoformat()


class Pauses:
    def __init__(self) -> None:
        self._by_id: dict[str, Json] = {}

    def create(self, body: Json) -> Json:
        id = f"pause_{len(self._by_id) + 1}"
        return self._by_id.setdefault(id, body | {"id": id, "created_by": "admin", "created_at": now()})

    def lift(self, id: str) -> None:
        if id not in self._by_id:
            raise ErrorResponse(404, "not_found", f"There is no pause {id}.")
        self._by_id[id].update(lifted_by="admin", lifted_at=now())

    def listed(self, *, lifted: bool = False) -> list[Json]:
        return [pause for pause in reversed(self._by_id.values()) if lifted or "lifted_at" not in pause]

    def covering(self, tool: str | None) -> Json | None:
        """A pause that covers this tool, or with None one that covers all tools."""
        for pause in self.listed():
            names_it = tool is not None and any(fnmatchcase(tool, glob) for glob in pause.get("tools", ()))
            is_ours = any(fnmatchcase("agent", glob.lower()) for glob in pause.get("agents", ["*"]))
            if is_ours and (names_it or "tools" not in pause):
                return pause
        return None


@dataclass
class CallRecord:
    pauses: Pauses
    call: Json
    decision: Decision
    submitted: str
    claim_token: str | None = None

    def decide_if_scripted(self) -> Json:
        if self.call["status"] == "pending" and self.decision.later:
            self.decide(self.decision.later)
        return self.call

    def admit(self, token: str | None) -> Json:
        if token and self.call["status"] == "approved":
            if pause := self.pauses.covering(self.call["tool"]):
                raise ErrorResponse(
                    503, "paused", f"An admin has paused this call: {pause['reason']}", call=self.call
                )
            self.claim_token = token
            self.call.update(status="running", started_at=now())
        granted = self.call["status"] == "running" and token == self.claim_token
        return self.call | {"granted": granted, "handling": self.decision.handling, "can_release": True}

    def claim(self, body: Json) -> Json:
        if not (admitted := self.admit(body["claim_token"]))["granted"]:
            raise self._conflict()
        return admitted

    def heartbeat(self, body: Json) -> Json:
        if body["claim_token"] != self.claim_token:
            raise ErrorResponse(409, "lease_lost", "This token does not hold the call.", call=self.call)
        return self.call

    def report(self, body: Json) -> Json:
        self.heartbeat(body)
        self.call.update(status=body["status"], result=body.get("result"), error=body.get("error"))
        return self.call

    def release(self, body: Json) -> Json:
        self.heartbeat(body)
        self.call.update(status="approved")
        return self.call

    def decide(self, body: Json) -> Json:
        self._expect(body.get("expected_status", "pending"))
        action, reason = body["action"], body.get("reason")
        if action == "edit":
            self.call.update(original_arguments=self.call["arguments"], arguments=body["arguments"])
        if action in STATUS_AFTER:
            self.call["votes"].append({"by": "reviewer", "action": action, "reason": reason, "at": now()})
        status = STATUS_AFTER.get(action, "expired")
        decided_at = now() if action in STATUS_AFTER else self.call["decided_at"]
        self.call.update(status=status, reason=reason, result=body.get("response"), decided_at=decided_at)
        return self.call

    def cancel(self, body: Json) -> Json:
        self._expect(body.get("expected_status", "pending"))
        self.call.update(status="cancelled", reason=body.get("reason"))
        return self.call

    def reconcile(self, body: Json) -> Json:
        self._expect("unknown")
        self.claim_token = None
        error = body["reason"] if body["status"] == "failed" else None
        self.call.update(status=body["status"], reason=body["reason"], result=body.get("result"), error=error)
        return self.call

    def _expect(self, status: str) -> None:
        if self.call["status"] != status:
            raise self._conflict()

    def _conflict(self) -> ErrorResponse:
        return ErrorResponse(409, "status_conflict", f"The call is {self.call['status']}.", call=self.call)


def _check_answers(decision: Decision) -> None:
    if (
        decision.status == "approved"
        or STATUS_AFTER.get((decision.later or {}).get("action", "")) == "approved"
    ):
        raise AssertionError("The script approves a question. Answer it with respond(...).")


class Calls:
    def __init__(self, script: Mapping[str, Decision | Sequence[Decision]]) -> None:
        self.by_id: dict[str, CallRecord] = {}
        self.pauses = Pauses()
        self._script = script
        self._used: Counter[str] = Counter()

    def submit(self, body: Json) -> Json:
        call_id = f"call_{fingerprint_of([body['run_id'], body['call_id']])}"
        submitted = canonical([body["tool"], body["arguments"]])
        if call_id not in self.by_id:
            decision = self._next(body["tool"])
            call = {name: body.get(name) for name in ECHOED} | {"id": call_id, "agent": "agent", "votes": []}
            call.update(status=decision.status, reason=decision.reason, created_at=now())
            call["decided_at"] = None if decision.status == "pending" else call["created_at"]
            if body.get("question"):
                _check_answers(decision)
                call["question"] = True
            self.by_id[call_id] = CallRecord(self.pauses, call, decision, submitted)
        if (record := self.by_id[call_id]).submitted != submitted:
            raise ErrorResponse(
                409, "call_mismatch", "The call was first submitted otherwise.", call=record.call
            )
        return record.admit(body.get("claim_token"))

    def cancel_matching(self, body: Json) -> Json:
        reason = body.pop("reason")
        if not body:
            raise ErrorResponse(422, "invalid", "give at least one of agent, tool, run_id and thread_id")
        unclaimed = [
            each.call for each in self.by_id.values() if each.call["status"] in ("pending", "approved")
        ]
        matching = [call for call in unclaimed if body.items() <= call.items()]
        for call in matching:
            call.update(status="cancelled", reason=reason)
        return {"cancelled": len(matching)}

    def _next(self, tool: str) -> Decision:
        pattern = next((each for each in self._script if fnmatchcase(tool, each)), None)
        if pattern is None:
            raise AssertionError(f"The script has no decision for {tool}.")
        if isinstance(decisions := self._script[pattern], Decision):
            return decisions
        self._used[pattern] += 1
        if self._used[pattern] > len(decisions):
            raise AssertionError(f"The script has no decision for call {self._used[pattern]} of {tool}.")
        return decisions[self._used[pattern] - 1]
