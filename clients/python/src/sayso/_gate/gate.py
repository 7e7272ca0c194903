"""The one place that decides whether a tool runs.

`Gate.call` takes a call from its submission to the report of its result. A caller that cannot run the tool
itself, such as a hook, uses `Gate.admit` and then reports through the `Attempt` that it may return.
"""

import copy
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from typing import Any

from sayso._errors import Conflict, Invalid, LeaseLost, Ungatable
from sayso._gate.arguments import approved
from sayso._gate.attempt import Attempt
from sayso._gate.budgets import Budgets
from sayso._gate.call_ids import CallIdentity, CallIds
from sayso._gate.call_result import CallResult, ResultKind
from sayso._gate.open_calls import OpenCalls
from sayso._gate.proposal import Proposal, Terms
from sayso._gate.redeploys import CHANGED, first_arguments, tool_is_gone, unreviewed_arguments, withdraw
from sayso._gate.result_reader import ResultReader
from sayso._gate.submissions import Submissions
from sayso._gate.tool_bodies import ToolBody
from sayso._io_actions import IoActions
from sayso._models import Admission, Call, CallStatus, Handling
from sayso._reporting import log
from sayso._shield import shielded
from sayso._threads import thread_id_for
from sayso._transport import api
from sayso._transport.connection import Connection, Request

NEEDS_PERSON = "This tool requires a person's approval, but the policy allowed it without asking anyone."

current_gate: ContextVar["Gate | None"] = ContextVar("sayso_gate", default=None)
_current_call: ContextVar[Call | None] = ContextVar("sayso_call", default=None)


def current_call() -> Call:
    """The call that this tool is carrying out. Its `id` makes a good idempotency key."""
    if (call := _current_call.get()) is None:
        raise LookupError("current_call() works only inside a gated tool")
    return call


def needs_person_error() -> PermissionError:
    """Returns the error to raise when a framework asks for approval only after its tool call has begun."""
    return PermissionError(NEEDS_PERSON)


class Gate:
    """Decides and runs the tool calls of one run. Threads and tasks may share it."""

    def __init__(
        self,
        connection: Connection,
        run_id: str,
        terms: Terms,
        *,
        framework: str | None = None,
        lease_token: str | None = None,
        ungated: Collection[str] = (),
        longest_wait: int | None = None,
    ) -> None:
        self.connection = connection
        self.run_id = run_id
        self.terms = terms
        self.ids = CallIds()
        self.budgets = Budgets(connection)
        self.waiting: dict[str, Call] = {}
        # The calls that the run waited on before it was resumed, and has not submitted again yet.
        self.carried_over: set[str] = set()
        self.key_of: Callable[[Proposal], str | None] = lambda proposal: proposal.key
        # Some frameworks swallow a hook's exception and carry on, so a leased run keeps it for its runner.
        self.failure: Exception | None = None
        # What a new turn does about an unfinished turn of its chat: see `_runs/chats.py`.
        self.if_waiting = "refuse"
        self._lease_token = lease_token
        self._ungated = ungated
        self._submissions = Submissions(connection, run_id, framework, lease_token, longest_wait)
        self._open = OpenCalls(connection)
        self._closed = False

    @contextmanager
    def active(self, call: Call | None = None) -> Iterator[None]:
        """Makes this the current gate, and `call` the current call, for the code inside the block."""
        outer_gate, outer_call = current_gate.set(self), _current_call.set(call)
        try:
            yield
        finally:
            _current_call.reset(outer_call)
            current_gate.reset(outer_gate)

    @property
    def enclosing(self) -> Call | None:
        """The call inside whose tool this code is running, as when a tool has started a sub-agent."""
        call = _current_call.get()
        return call if call and call.run_id == self.run_id else None

    @property
    def body(self) -> ToolBody | None:
        """The inside of the enclosing call's tool, while that tool runs or is released."""
        return self._open.body_of(call) if (call := self.enclosing) else None

    @property
    def can_suspend(self) -> bool:
        """Whether a call made here may suspend the run: no tool is around it that cannot be entered again."""
        return self.enclosing is None or bool((body := self.body) and body.resumable)

    @property
    def reader(self) -> ResultReader:
        """The `read_result` tool for this run."""
        return ResultReader(self.budgets)

    @property
    def halted(self) -> bool:
        """Whether the agent must stop, because a call is waiting or the run has failed."""
        return bool(self.waiting or self.failure)

    def fail(self, error: Exception) -> None:
        """Stops the run from calling any more tools. Its runner raises the first such error."""
        self.failure = self.failure or error

    def raise_if_failed(self) -> None:
        if self.failure:
            raise self.failure

    def refuse(self, tools: Iterable[str], why: str) -> None:
        """Fails the run because the gate would not see these tools' calls, unless they are in `ungated`."""
        if names := sorted(set(tools).difference(self._ungated)):
            self.failure = Ungatable(
                f"Sayso cannot gate {', '.join(names)}: {why}. Remove such tools, or let them run "
                f"unreviewed with gated(..., ungated={names})."
            )
            raise self.failure

    def join_thread(self, session: object) -> IoActions[None]:
        """Puts a leased run in the thread of the framework's own `session` id, which may be None.

        A run that has a thread, or has made calls without one, stays as it is and so keeps its facts.
        """
        if self.terms.thread_id or self.ids.any_taken or not (thread_id := thread_id_for(session)):
            return
        body = {"lease_token": self._lease_token, "thread_id": thread_id}
        with self._guard():
            try:
                yield from self.connection.send(
                    Request("POST", api.run_path(self.run_id, "/heartbeat"), body)
                )
            except Invalid as error:
                # Nobody asked for this thread, and a server without threads has no facts to lose.
                log.warning("Run %s goes on without a thread: %s", self.run_id, error)
            else:
                self.terms = self.terms.model_copy(update={"thread_id": thread_id})

    def call(
        self,
        proposal: Proposal,
        execute: Callable[[dict[str, Any], Call], Any],
        stored: Callable[[Any], Any] = lambda value: value,
    ) -> IoActions[CallResult]:
        """Runs `execute` with the approved arguments if the server grants the call.

        `stored` picks the part of a framework's own result that the log keeps. If the tool fails and the
        policy says `on_error: raise`, this raises the tool's error. If its task is cancelled, a tool that
        was claimed first ends and is reported.
        """
        body = ToolBody(self.body)
        result: CallResult = yield shielded(
            self._call(proposal, execute, stored, body), lambda: self._open.stop_waits(body)
        )
        if result.must_raise:
            if proposal.handles_failure and proposal.handles_failure(result):
                return replace(result, handling=result.handling.model_copy(update={"on_error": "show"}))
            if not proposal.defer_error:
                raise result.error
            self.fail(result.error)
        return result

    def admit(self, proposal: Proposal) -> IoActions[Attempt | CallResult]:
        """Submits the call. Returns an `Attempt` if the tool may run now, and otherwise the call's result."""
        return self._admit(proposal, ToolBody(self.body))

    def missing_tool(
        self, tool: str, *, key: str | None = None, asked: dict[str, Any] | None = None
    ) -> IoActions[CallResult | None]:
        """Answers the model's call of a tool that the agent lacks. `key` and `asked` are as a Proposal's.

        If the run made that call before a redeploy took the tool away, a call that has not run is cancelled
        with that reason, and any other keeps its result. None means that the model made the tool up.
        """
        with self._guard():
            proposal = self._placed(Proposal(tool, asked or {}, key=key, asked=asked))
            known = self.ids.recall(proposal.key) if proposal.key else None
            for candidate in [known] if known else sorted(self.carried_over):
                call = yield from api.get_call(self.connection, candidate)
                if (call.run_id, call.tool) == (self.run_id, tool):
                    yield from withdraw(self.connection, call, tool_is_gone(tool))
                    admission = yield from self._submit(proposal, _identity_of(call, proposal), claim=False)
                    return (yield from self._follow(admission.call, admission.handling, ToolBody(self.body)))
        return None

    def close(self) -> IoActions[None]:
        """Ends the segment: no call starts any more, and the tools that were claimed end and are reported."""
        self._closed = True
        return self._open.finish()

    def _call(
        self,
        proposal: Proposal,
        execute: Callable[[dict[str, Any], Call], Any],
        stored: Callable[[Any], Any],
        body: ToolBody,
    ) -> IoActions[CallResult]:
        with self._open.holding(body):
            admitted = yield from self._admit(proposal, body)
            if isinstance(admitted, Attempt):
                admitted = yield from self._run(admitted, proposal, execute, stored, body)
        if admitted.kind is not ResultKind.WAITING:
            self.ids.replies.pop(admitted.call.id, None)
        return replace(admitted, call=self._with_edit(admitted.call, proposal))

    def _admit(self, proposal: Proposal, body: ToolBody) -> IoActions[Attempt | CallResult]:
        with self._guard():
            proposal = self._placed(proposal)
            identity = yield from self._identify(proposal)
            try:
                return (yield from self._claim(proposal, identity, body))
            except BaseException:
                if proposal.key is None or not self.ids.recall(proposal.key):
                    self.ids.put_back(identity)
                raise

    def _run(
        self,
        attempt: Attempt,
        proposal: Proposal,
        execute: Callable[[dict[str, Any], Call], Any],
        stored: Callable[[Any], Any],
        body: ToolBody,
    ) -> IoActions[CallResult]:
        call = body.call = self._with_edit(attempt.call, proposal)
        wait = self._waits_in_place(proposal)
        can_repeat = attempt.handling.idempotent or proposal.delegates
        body.resumable = bool(can_repeat and attempt.can_release and self._lease_token and not wait)
        body.replies = self.ids.replies.get(call.id, {})

        def tool() -> Any:
            body.enter()
            if proposal.needs_person and not call.votes:
                raise needs_person_error()
            if proposal.validate is None:
                return execute(call.arguments, call)
            return execute(approved(proposal.arguments, call.arguments, proposal.validate), call)

        if result := (yield from attempt.run(tool, lambda: self.active(call), stored, body)):
            return result
        if body.waits_for and (yield from attempt.release(body.waits_for, delegates=proposal.delegates)):
            self.ids.replies[call.id] = body.replies
            return CallResult(ResultKind.WAITING, attempt.call, attempt.handling)
        with self._guard():
            return (yield from self._follow(attempt.call, attempt.handling, body, wait=wait))

    @contextmanager
    def _guard(self) -> Iterator[None]:
        """Lets nothing start in a failed run, and keeps an error from the block for the runner to raise."""
        self.raise_if_failed()
        try:
            yield
        except Exception as error:
            if self._lease_token:
                self.fail(error)
            raise

    def _waits_in_place(self, proposal: Proposal) -> bool:
        return proposal.wait or not self.can_suspend

    def _placed(self, proposal: Proposal) -> Proposal:
        """Returns a copy with the key and the way of waiting that fit where the call is made."""
        # A tool that is still running may go on making calls, or it would fail halfway.
        if self._closed and not self._open.is_open(self.body):
            raise LeaseLost(f"This worker has stopped running {self.run_id}.")
        placed, body = copy.copy(proposal), self.body
        placed.wait = self._waits_in_place(proposal)
        if not self.enclosing:
            placed.key = self.key_of(proposal)
        else:
            placed.key = body.key_of(proposal) if body and body.resumable else None
        return placed

    def _identify(self, proposal: Proposal) -> IoActions[CallIdentity]:
        """Returns the id that the call had before the run was resumed, or else a new one."""
        if proposal.identity:
            return proposal.identity
        if proposal.key and (known := self.ids.recall(proposal.key)):
            call = yield from api.get_call(self.connection, known)
            if (call.run_id, call.tool) == (self.run_id, proposal.tool):
                return (yield from self._replace(proposal, call)) or _identity_of(call, proposal)
        return self._new_identity(proposal.tool, proposal.reviewed)

    def _new_identity(self, tool: str, arguments: dict[str, Any]) -> CallIdentity:
        return self.ids.take(tool, arguments, self.enclosing.call_id if self.enclosing else None)

    def _replace(self, proposal: Proposal, call: Call) -> IoActions[CallIdentity | None]:
        """Withdraws a call that would not run as it was reviewed, and returns the id of its successor."""
        if proposal.identity or (arguments := unreviewed_arguments(proposal, call)) is None:
            return None
        call = yield from withdraw(self.connection, call, CHANGED)
        if call.reason != CHANGED:
            return None
        self.waiting.pop(call.id, None)
        self.carried_over.discard(call.id)
        identity = self._new_identity(proposal.tool, unreviewed_arguments(proposal, call) or arguments)
        if call.original_arguments is not None or call.call_id in self.ids.edited:
            self.ids.edited.append(identity.call_id)
        return identity

    def _with_edit(self, call: Call, proposal: Proposal) -> Call:
        """Marks the successor of an edited call as edited too, since the model asked for something else."""
        if call.original_arguments is None and call.call_id in self.ids.edited:
            return call.model_copy(update={"original_arguments": proposal.reviewed})
        return call

    def _claim(
        self, proposal: Proposal, identity: CallIdentity, body: ToolBody
    ) -> IoActions[Attempt | CallResult]:
        """Submits the call, waits for a decision if it may, and claims the call once it is approved."""
        admission = yield from self._submit(proposal, identity, claim=True)
        call = admission.call
        if call.status == CallStatus.PENDING and proposal.wait:
            call = yield from self._wait(call, body)
            if call.original_arguments is not None and (
                successor := (yield from self._replace(proposal, call))
            ):
                return (yield from self._claim(proposal, successor, body))
        if call.status == CallStatus.APPROVED and not (admission.granted or admission.paused):
            try:
                admission = yield from self._submissions.claim(call, identity)
                call = admission.call
            except Conflict as conflict:
                if conflict.code != "status_conflict" or conflict.call is None:
                    raise
                call = conflict.call
        # One that is running was granted to this worker, whose reply was lost. A resume lacks its token.
        while admission.paused and (proposal.wait or call.status == CallStatus.RUNNING):
            yield from self._open.wait_while_paused(call, body)
            call = (admission := (yield from self._submit(proposal, identity, claim=True))).call
        if admission.paused:
            return self._waits(CallResult(ResultKind.WAITING, call, admission.handling), body)
        if not admission.granted:
            return (yield from self._follow(call, admission.handling, body, wait=proposal.wait))
        return Attempt(self.connection, admission, identity.claim_token, self.budgets)

    def _submit(self, proposal: Proposal, identity: CallIdentity, *, claim: bool) -> IoActions[Admission]:
        admission = yield from self._submissions.submit(proposal, identity, self.terms, claim=claim)
        if proposal.key:
            self.ids.remember(proposal.key, admission.call.id)
        self.waiting.pop(admission.call.id, None)
        self.carried_over.discard(admission.call.id)
        return admission

    def _follow(
        self, call: Call, handling: Handling, body: ToolBody, *, wait: bool = False
    ) -> IoActions[CallResult]:
        """Returns the result of a call that this worker may not run. With `wait`, it waits for its end."""
        while wait and call.status in (CallStatus.RUNNING, CallStatus.UNKNOWN):
            call = yield from self._wait(call, body)
        call_result = CallResult.from_stored_call(call, handling)
        if call_result.kind is ResultKind.WAITING:
            return self._waits(call_result, body)
        return self.budgets.apply(call_result)

    def _waits(self, call_result: CallResult, body: ToolBody) -> CallResult:
        self.waiting[call_result.call.id] = call_result.call
        for outer in body.around[1:]:
            outer.waits_for = call_result.call
        return call_result

    def _wait(self, call: Call, body: ToolBody) -> IoActions[Call]:
        log.info("Waiting on %s (%s), which is %s", call.id, call.tool, call.status)
        return self._open.wait_in_place(call, body)


def _identity_of(call: Call, proposal: Proposal) -> CallIdentity:
    # The first arguments stand, even if a default such as "now" has moved on since.
    return CallIdentity(call.call_id, proposal.reviewed if call.erased_at else first_arguments(call))
