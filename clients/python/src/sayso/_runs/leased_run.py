"""One segment of a run on this worker: keep its lease, advance the agent, then suspend or finish it."""

import functools
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal

from sayso._errors import BadState, Conflict, Invalid, LeaseLost, SaysoError, Ungatable
from sayso._gate.call_ids import CallIds
from sayso._gate.gate import Gate
from sayso._gate.proposal import Terms
from sayso._io_actions import IoAction, IoActions, StreamItem, invoke
from sayso._models import Call, CallStatus, Resumed, Run, RunStatus
from sayso._reporting import describe, log
from sayso._runs.adapter import Adapter, Finished, Paused, RunSegment
from sayso._runs.chats import IfWaiting, make_way
from sayso._runs.saved_run import pack, unpack
from sayso._transport import api
from sayso._transport.connection import Connection, Request
from sayso._transport.leases import Heartbeat, send_value


@dataclass(frozen=True)
class Outcome:
    """How a run stands when a runner returns.

    `calls` holds the calls that a suspended run waits on. `native` is the framework's own result, if the
    agent ran just now. `thread_id` and `metadata` are the run's own, in whichever process it was started.
    """

    run_id: str
    status: Literal["finished", "suspended"]
    output: Any = None
    calls: list[Call] = field(default_factory=list)
    native: Any = field(default=None, repr=False)
    thread_id: str | None = None
    metadata: dict[str, Any] | None = None


LONGEST_ERROR = 2000

OnFinished = Callable[[Outcome], object]
Inputs = Callable[[str], Any]


@dataclass(frozen=True)
class SegmentSettings:
    """How the caller wants a segment to be run."""

    options: Mapping[str, Any]
    on_finished: OnFinished | None
    streaming: bool = False
    if_waiting: IfWaiting = "refuse"
    back_off: bool = False
    """Whether an error keeps the run from its queue for a while, so that no worker takes it again at once."""


class LeasedRun:
    """A run whose lease this worker holds under `token`."""

    def __init__(
        self,
        connection: Connection,
        adapter: Adapter,
        run_id: str,
        token: str,
        inputs: Inputs | None,
        ungated: frozenset[str],
        subagent_wait: int,
    ) -> None:
        self._connection = connection
        self._adapter = adapter
        self._run_id = run_id
        self._token = token
        self._inputs = inputs
        self._ungated = ungated
        self._subagent_wait = subagent_wait
        self._metadata: dict[str, Any] | None = None

    def send(self, action: str, **body: Any) -> IoActions[Any]:
        return self._connection.send(self._request(action, **body))

    def hold(self, work: IoActions[Outcome], settings: SegmentSettings) -> IoActions[Outcome]:
        """Renews the lease while `work`, which is `begin` or `resume`, goes on."""
        self._heartbeat = Heartbeat(self._connection, self._request("/heartbeat"))
        try:
            return (yield from work)
        except BaseException as error:
            self._heartbeat.stop()
            # If the release is lost, the lease lapses instead.
            with suppress(SaysoError):
                if isinstance(error, Exception):
                    yield from self._release_after(error, settings.back_off)
                else:
                    self._connection.send_once(self._request("/release"))
            raise

    def begin(self, run: Run, prompt: Any, terms: Terms, settings: SegmentSettings) -> IoActions[Outcome]:
        gate = self._gate(run, terms)
        gate.if_waiting = settings.if_waiting
        yield from make_way(gate)
        options = yield from self._options(settings)
        segment = RunSegment(gate, options, settings.streaming, prompt=prompt)
        return (yield from self._run_segment(segment, settings))

    def resume(self, resumed: Resumed, settings: SegmentSettings) -> IoActions[Outcome]:
        options = yield from self._options(settings)
        try:
            saved, restored = yield from unpack(self._adapter, self._run_id, resumed.state, options)
            gate = self._gate(resumed, saved.terms)
            gate.ids, gate.budgets.cut = CallIds(saved.ids), saved.budgets
            gate.carried_over = {*resumed.waiting_on, *(call.id for call in resumed.calls)}
            return (
                yield from self._run_segment(
                    RunSegment(gate, options, settings.streaming, restored=restored), settings
                )
            )
        except BadState as error:
            self._heartbeat.stop()
            yield from self.send("/finish", status=RunStatus.FAILED, error=str(error), error_type="BadState")
            raise

    def _release_after(self, error: Exception, back_off: bool) -> IoActions[None]:
        if isinstance(error, LeaseLost | BadState):
            return
        cause = {
            "error": describe(error)[:LONGEST_ERROR],
            "error_type": ascii(type(error).__name__)[1:-1][:100],
        }
        if back_off:
            # A worker has the time to wait for Sayso, which may be what failed.
            yield from self.send("/release", back_off=True, **cause)
            return
        try:
            self._connection.send_once(
                self._request("/release", discard=isinstance(error, Conflict), **cause)
            )
        except Invalid:  # A 0.1.0 server.
            self._connection.send_once(self._request("/release"))

    def _options(self, settings: SegmentSettings) -> IoActions[dict[str, Any]]:
        inputs = (yield invoke(functools.partial(self._inputs, self._run_id))) if self._inputs else {}
        return {**inputs, **settings.options}

    def _gate(self, run: Run | Resumed, terms: Terms) -> Gate:
        # The server's word counts, since a run that is started again keeps what it was first given.
        self._metadata = run.metadata
        return Gate(
            self._connection,
            self._run_id,
            terms.model_copy(update={"thread_id": run.thread_id}),
            framework=self._adapter.framework,
            lease_token=self._token,
            ungated=self._ungated,
            longest_wait=self._subagent_wait,
        )

    def _run_segment(self, segment: RunSegment, settings: SegmentSettings) -> IoActions[Outcome]:
        gate = segment.gate
        try:
            end = yield from self._advance(segment)
        except Exception:
            # Frameworks wrap what a hook raises, and the caller should get the gate's own error.
            if not gate.failure:
                raise
        gate.raise_if_failed()
        if isinstance(end, Paused):
            return (yield from self._suspend(gate, end))
        return (yield from self._finish(gate, end, settings))

    def _suspend(self, gate: Gate, end: Paused) -> IoActions[Outcome]:
        state, waiting_on = pack(self._adapter, gate, end.state), [*gate.waiting, *gate.carried_over]
        # A heartbeat would be refused once the run is suspended.
        self._heartbeat.stop()
        yield from self.send(
            "/suspend", framework=self._adapter.framework, state=state, waiting_on=waiting_on
        )
        return self._outcome(gate, "suspended", calls=list(gate.waiting.values()), native=end.native)

    def _finish(self, gate: Gate, end: Finished, settings: SegmentSettings) -> IoActions[Outcome]:
        if waiting := ", ".join(f"{call.tool} ({call.id})" for call in gate.waiting.values()):
            raise Ungatable(
                f"The agent ended its turn while {waiting} still waits, so its output was not kept. "
                "Something in it swallowed the pause. Once the call is decided, run or resume it again."
            )
        outcome = self._outcome(gate, "finished", output=end.output, native=end.native)
        if settings.on_finished:
            # A worker that has lost the run must not also deliver its output.
            yield from self.send("/heartbeat")
            yield invoke(functools.partial(settings.on_finished, outcome))
        yield from self._withdraw(gate)
        self._heartbeat.stop()
        yield from send_value(
            self._connection,
            lambda output: self._request("/finish", status=RunStatus.FINISHED, output=output),
            end.output,
        )
        return outcome

    def _outcome(self, gate: Gate, status: Literal["finished", "suspended"], **fields: Any) -> Outcome:
        return Outcome(
            self._run_id, status, thread_id=gate.terms.thread_id, metadata=self._metadata, **fields
        )

    def _advance(self, segment: RunSegment) -> IoActions[Finished | Paused]:
        # Neither generator starts until it is advanced, and only one of the two ever is.
        events, aevents = self._adapter.advance(segment), self._adapter.aadvance(segment)
        next_event = IoAction(
            invoke(events.__next__, within=segment.gate.active).blocking,
            invoke(aevents.__anext__, within=segment.gate.active).awaitable,
        )
        try:
            while not isinstance(event := (yield next_event), Finished | Paused):
                yield StreamItem(event)
        finally:
            try:
                yield IoAction(events.close, aevents.aclose)
            finally:
                yield from segment.gate.close()
        return event

    def _withdraw(self, gate: Gate) -> IoActions[None]:
        """Cancels calls that the framework dropped, so that nobody approves what will never run."""
        for waited in gate.carried_over:
            call = yield from api.get_call(self._connection, waited)
            if call.status in (CallStatus.PENDING, CallStatus.APPROVED):
                log.warning("Run %s finished without running %s (%s)", gate.run_id, call.id, call.tool)
                with suppress(Conflict):
                    yield from api.cancel_call(
                        self._connection,
                        call,
                        expected_status=call.status,
                        reason="The run ended without it.",
                    )

    def _request(self, action: str, **body: Any) -> Request:
        return Request("POST", api.run_path(self._run_id, action), {"lease_token": self._token, **body})
