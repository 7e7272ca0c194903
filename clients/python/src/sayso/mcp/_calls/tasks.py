"""MCP tasks, with which a client waits for a call as long as it takes, without its model.

Version 2025-11-25 and the later extension spell them differently. In both, it is the client's polling that
moves a task on, so an approval never starts a tool for a client that has gone.
"""

import asyncio
import time
from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from sayso._gate.call_ids import new_token
from sayso._models import Call, CallStatus
from sayso.mcp._calls.gated_calls import GatedCalls
from sayso.mcp._calls.patience import Patience, Unanswered
from sayso.mcp._calls.wanted import Wanted
from sayso.mcp._messages import (
    CALL,
    CAPABILITIES,
    INVALID_PARAMS,
    METHOD_NOT_FOUND,
    MISSING_CAPABILITY,
    RESERVED,
    TASKS,
    Exchange,
    Message,
    ProtocolError,
    is_modern,
    meta,
    object_at,
    success,
)

POLL_SECONDS = 1
KEPT_SECONDS = 1800
METHODS = {
    True: ("tasks/get", "tasks/update", "tasks/cancel"),
    False: ("tasks/get", "tasks/result", "tasks/cancel"),
}
SAYS: dict[str, str] = {
    CallStatus.PENDING: "is waiting for a person's approval",
    CallStatus.APPROVED: "is paused by an admin",
    CallStatus.RUNNING: "is running",
    CallStatus.UNKNOWN: "may or may not have taken effect, which a person must settle",
}


def _has_extension(request: Message) -> bool:
    return TASKS in object_at(meta(request), CAPABILITIES, "extensions")


def _demands_task(request: Message) -> bool:
    return not is_modern(request) and object_at(request, "params").get("task") is not None


def wants_task(request: Message) -> bool:
    return request["method"] == CALL and (_demands_task(request) or _has_extension(request))


@dataclass(eq=False)
class Task:
    """`question` is the tool's request for input, and `responses` what the client has given of that."""

    first: Exchange
    wanted: Wanted
    id: str = field(default_factory=new_token)
    created_at: datetime = field(default_factory=lambda: datetime.now(UTC))
    updated_at: datetime = field(default_factory=lambda: datetime.now(UTC))
    used_at: float = field(default_factory=time.monotonic)
    message: str = ""
    question: Message = field(default_factory=dict)
    responses: Message = field(default_factory=dict)
    answer: Message | None = None
    cancelled: bool = False
    polls: set[Exchange] = field(default_factory=set)

    @property
    def status(self) -> str:
        if self.answer:
            # An isError result counts as completed in both forms. The TypeScript SDK does not fetch the
            # result of a failed task, so its model would never read why a call was rejected.
            return "completed" if "result" in self.answer else "failed"
        return "cancelled" if self.cancelled else "input_required" if self.question else "working"

    def take(self, outcome: Message | Call) -> None:
        if self.answer or self.cancelled:
            return
        self.updated_at, self.message = datetime.now(UTC), ""
        if isinstance(outcome, Call):
            self.message = f"Call {outcome.id} {SAYS[outcome.status]}."
        elif object_at(outcome, "result").get("resultType") == "input_required":
            self.question, self.responses = outcome["result"], {}
        else:
            self.answer, self.message = outcome, str(object_at(outcome, "error").get("message", ""))

    @property
    def unanswered(self) -> Message:
        asked = object_at(self.question, "inputRequests")
        return {key: request for key, request in asked.items() if key not in self.responses}

    def view(self, *, modern: bool) -> Message:
        unit = "Ms" if modern else ""
        age = (datetime.now(UTC) - self.created_at).total_seconds()
        return {
            "taskId": self.id,
            "status": self.status,
            **({"statusMessage": self.message} if self.message else {}),
            "createdAt": self.created_at.isoformat(),
            "lastUpdatedAt": self.updated_at.isoformat(),
            f"ttl{unit}": int(age + KEPT_SECONDS) * 1000,
            f"pollInterval{unit}": POLL_SECONDS * 250,
        }


class Tasks:
    """The tasks of one session at one server. Each is kept for half an hour after it was last asked about."""

    def __init__(self, calls: GatedCalls) -> None:
        self._calls = calls
        self._tasks: dict[str, Task] = {}

    def __contains__(self, id: object) -> bool:
        return isinstance(id, str) and id in self._tasks

    async def start(self, exchange: Exchange, wanted: Wanted) -> Message:
        """Answers a tool call. Under the extension, one that ends at once needs no task."""
        outcome = await self._calls.advance(wanted, exchange, Patience(exchange.began, 0, 0))
        if isinstance(outcome, Call):
            return self._add(exchange, wanted, outcome)
        return self.ended(exchange, wanted, outcome)

    def ended(self, exchange: Exchange, wanted: Wanted, answer: Message) -> Message:
        """Returns the answer to a tool call, inside a task if the client insists on one."""
        return self._add(exchange, wanted, answer) if _demands_task(exchange.request) else answer

    async def answer(self, exchange: Exchange) -> Message:
        request, modern = exchange.request, is_modern(exchange.request)
        task, method = self._find(request), request["method"]
        if method == "tasks/update":
            task.responses |= object_at(request, "params", "inputResponses")
            self._pass_on_input(task)
            return success(request)
        if method == "tasks/cancel":
            if task.status in ("working", "input_required"):
                task.cancelled = True
                for poll in task.polls:
                    poll.gone = True
                self._calls.abandon(task.wanted)
            elif not modern:
                raise ProtocolError(f"The task is already {task.status}.", INVALID_PARAMS)
            return success(request, **({} if modern else task.view(modern=False)))
        if method == "tasks/result":
            return await self._result(task, exchange)
        await self._poll(task, exchange)
        details = {key: value for key, value in (task.answer or {}).items() if key in ("result", "error")}
        details |= {"inputRequests": task.unanswered} if task.status == "input_required" else {}
        return success(request, **task.view(modern=modern), **(details if modern else {}))

    def _add(self, exchange: Exchange, wanted: Wanted, outcome: Message | Call) -> Message:
        while self._tasks and time.monotonic() - next(iter(self._tasks.values())).used_at > KEPT_SECONDS:
            del self._tasks[next(iter(self._tasks))]
        first = replace(exchange, request=deepcopy(exchange.request))
        meta(first.request).pop("progressToken", None)
        task = Task(first, wanted)
        task.take(outcome)
        self._tasks[task.id] = task
        if is_modern(exchange.request):
            return success(exchange.request, resultType="task", **task.view(modern=True))
        return success(exchange.request, task=task.view(modern=False) | {"status": "working"})

    def _find(self, request: Message) -> Task:
        if request["method"] not in METHODS[is_modern(request)]:
            raise ProtocolError("Method not found", METHOD_NOT_FOUND)
        if is_modern(request) and not _has_extension(request):
            needed: Message = {"requiredCapabilities": {"extensions": {TASKS: {}}}}
            raise ProtocolError("This needs the tasks extension.", MISSING_CAPABILITY, data=needed)
        if (id := object_at(request, "params").get("taskId")) not in self:
            raise ProtocolError("There is no such task. Call the tool again.", INVALID_PARAMS)
        task = self._tasks[str(id)] = self._tasks.pop(str(id))
        task.used_at = time.monotonic()
        return task

    def _pass_on_input(self, task: Task) -> None:
        if task.status == "input_required" and not task.unanswered:
            state, task.question = task.question["requestState"], {}
            self._calls.resume(state, task.responses)

    async def _poll(self, task: Task, asking: Exchange) -> None:
        exchange = replace(task.first, emit=asking.emit, gone=False, will_return=True, began=time.monotonic())
        task.polls.add(exchange)
        try:
            self._pass_on_input(task)
            if task.status == "working":
                patience = Patience(exchange.began, POLL_SECONDS, POLL_SECONDS)
                task.take(await self._calls.advance(task.wanted, exchange, patience))
        except Unanswered as error:
            task.message = str(error)
            await asyncio.sleep(POLL_SECONDS)
        except ProtocolError as error:
            task.take(error.answer(exchange.request))
        finally:
            task.polls.discard(exchange)
            if task.cancelled and exchange.gone:
                self._calls.abandon(task.wanted)

    async def _result(self, task: Task, exchange: Exchange) -> Message:
        while task.status == "working" and not exchange.gone:
            await self._poll(task, exchange)
        if not task.answer:
            raise ProtocolError(f"The task is {task.status}.", INVALID_PARAMS)
        answer = {**deepcopy(task.answer), "id": exchange.request["id"]}
        if result := object_at(answer, "result"):
            result["_meta"] = {**object_at(result, "_meta"), f"{RESERVED}related-task": {"taskId": task.id}}
        return answer
