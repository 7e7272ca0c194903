"""The routes that an agent uses, answered from memory."""

import json
import operator
import re
import threading
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from itertools import islice

import httpx

from sayso._json import as_text, encode, without_data
from sayso.testing._calls import CallRecord, Calls, ErrorResponse, Json
from sayso.testing._decisions import Decision
from sayso.testing._runs import Runs

CALL_FILTERS = ("framework", "run_id", "thread_id")
TIME_FILTERS = {
    "since": ("created_at", operator.ge),
    "until": ("created_at", operator.lt),
    "decided_since": ("decided_at", operator.ge),
    "decided_until": ("decided_at", operator.lt),
}
CALL_ACTIONS = {
    "claim": CallRecord.claim,
    "heartbeat": CallRecord.heartbeat,
    "release": CallRecord.release,
    "result": CallRecord.report,
    "decision": CallRecord.decide,
    "cancel": CallRecord.cancel,
    "reconcile": CallRecord.reconcile,
}
RUN_ACTIONS = {
    action.__name__: action
    for action in (
        Runs.start,
        Runs.heartbeat,
        Runs.suspend,
        Runs.release,
        Runs.finish,
        Runs.cancel,
        Runs.retry,
        Runs.acknowledge,
    )
}


class MemoryServer:
    def __init__(self, script: Mapping[str, Decision | Sequence[Decision]]) -> None:
        self.calls = Calls(script)
        self._runs = Runs(self.calls)
        self._lock = threading.Lock()

    def answer(self, request: httpx.Request) -> httpx.Response:
        body = json.loads(request.content) if request.content else dict(request.url.params)
        with self._lock:
            try:
                data = self._route([request.method, *request.url.path.split("/")[2:]], body)
            except ErrorResponse as error:
                return httpx.Response(error.status, content=encode(error.problem))
            return httpx.Response(204) if data is None else httpx.Response(200, content=encode(data))

    def _route(self, route: list[str], body: Json) -> Json | None:
        match route:
            case ["POST", "calls"]:
                if "lease_token" in body:
                    self._runs.held(body["run_id"], body)
                self._runs.check_not_cancelled(body["run_id"], body["call_id"])
                return self.calls.submit(body)
            case ["POST", "calls", "cancel"]:
                return self.calls.cancel_matching(body)
            case ["POST", "pauses"]:
                return self.calls.pauses.create(body)
            case ["GET", "pauses"]:
                return {"items": self.calls.pauses.listed(lifted=body.get("lifted") == "true")}
            case ["DELETE", "pauses", id]:
                self.calls.pauses.lift(id)
                return None
            case ["GET", "calls"] if body.keys() <= {*CALL_FILTERS, *TIME_FILTERS, "limit"}:
                calls = [each.call for each in reversed(self.calls.by_id.values())]
                wanted = [
                    call
                    for call in calls
                    if all(body.get(name) in (None, call[name]) for name in CALL_FILTERS)
                    and _is_in_periods(call, body)
                ]
                return {"items": wanted, "next_cursor": None}
            case ["GET", "calls", call_id]:
                return (
                    self._call(call_id).decide_if_scripted() if "wait" in body else self._call(call_id).call
                )
            case ["GET", "calls", call_id, "result"]:
                return _slice(as_text(without_data(self._call(call_id).call.get("result"))), body)
            case ["POST", "calls", _, "reassign"] | [_, "principals", *_]:
                raise ErrorResponse(422, "invalid", "ScriptedSayso has no people: its script decides.")
            case ["POST", "calls", call_id, action]:
                return CALL_ACTIONS[action](self._call(call_id), body)
            case ["POST", "runs", "resume"]:
                return self._runs.resume(body)
            case ["POST", "runs", "ended"]:
                return self._runs.ended(body)
            case ["GET", "runs"]:
                return {"items": self._runs.listed(body), "next_cursor": None}
            case ["GET", "runs", run_id]:
                return self._runs.read(run_id, waiting="wait" in body)
            case ["POST", "runs", run_id, action]:
                return RUN_ACTIONS[action](self._runs, run_id, body)
        raise AssertionError(f"ScriptedSayso does not serve {' '.join(route)}: read its `calls` instead.")

    def _call(self, call_id: str) -> CallRecord:
        if call_id not in self.calls.by_id:
            raise ErrorResponse(404, "not_found", f"There is no call {call_id}.")
        return self.calls.by_id[call_id]


def _slice(text: str, query: Json) -> Json:
    start = int(query.get("offset", 0))
    end, matches = start + int(query.get("limit", 16_000)), None
    if find := query.get("find"):
        found = list(islice(re.compile(re.escape(find), re.IGNORECASE).finditer(text, start), 21))
        end = found[20].start() if found[20:] else len(text)
        matches = [
            {"offset": at.start(), "text": text[max(0, at.start() - 200) : at.end() + 200]}
            for at in found[:20]
        ]
    piece = {"text": "" if find else text[start:end], "matches": matches}
    return piece | {"offset": start, "total": len(text), "next_offset": end if end < len(text) else None}


def _is_in_periods(call: Json, query: Json) -> bool:
    def moment(text: str) -> datetime:
        time = datetime.fromisoformat(text)
        return time if time.tzinfo else time.replace(tzinfo=UTC)

    return all(
        call[field] and holds(moment(call[field]), moment(query[name]))
        for name, (field, holds) in TIME_FILTERS.items()
        if name in query
    )
