"""Taking the lease on a run: a new one, a named one, or the next that is ready in a queue."""

from dataclasses import dataclass
from typing import Any, Literal

from sayso._errors import Conflict
from sayso._gate.call_ids import new_token
from sayso._gate.proposal import Terms
from sayso._io_actions import IoActions, sleep
from sayso._models import Call, CallStatus, Resumed, Run, RunStatus
from sayso._runs.adapter import Adapter
from sayso._runs.leased_run import Inputs, LeasedRun, Outcome, SegmentSettings
from sayso._transport import api
from sayso._transport.connection import Connection, Request, parse


@dataclass(frozen=True)
class RunExecutor:
    """Carries out a `Runner`'s methods. Each is written once, for use with and without asyncio."""

    connection: Connection
    adapter: Adapter
    queue: str
    inputs: Inputs | None
    ungated: frozenset[str]
    subagent_wait: int

    def start(
        self, run_id: str, prompt: Any, terms: Terms, metadata: Any, settings: SegmentSettings
    ) -> IoActions[Outcome]:
        leased = self._leased(run_id, new_token())
        about = {"framework": self.adapter.framework, "queue": self.queue, "thread_id": terms.thread_id}
        started = yield from leased.send(
            "/start", lease_seconds=self.connection.lease_seconds, metadata=metadata, **about
        )
        return (yield from leased.hold(leased.begin(parse(Run, started), prompt, terms, settings), settings))

    def resume(self, run_id: str, wait: float, settings: SegmentSettings) -> IoActions[Outcome]:
        while True:
            token = new_token()
            try:
                resumed = yield from self._take(token, wait, run_id=run_id)
            except Conflict as conflict:
                if conflict.run is None or conflict.run.status != RunStatus.FINISHED:
                    raise
                return _outcome(
                    conflict.run, "finished", output=self.adapter.restore_output(conflict.run.output)
                )
            if resumed:
                leased = self._leased(run_id, token)
                return (yield from leased.hold(leased.resume(resumed, settings), settings))
            run = yield from api.get_run(self.connection, run_id)
            if run.status == RunStatus.SUSPENDED:
                return _outcome(run, "suspended", calls=(yield from self._undecided(run)))
            if run.status == RunStatus.INTERRUPTED:
                stopped = Conflict(
                    f"Run {run_id} stopped before it saved any state. Run it again under the same id: "
                    "the calls that it made will replay."
                )
                stopped.run = run
                raise stopped
            # The run's status changed between the two requests, so ask again.
            wait = 0
            yield sleep(0.05)

    def take_next(
        self, wait: float, settings: SegmentSettings
    ) -> IoActions[tuple[Resumed, IoActions[Outcome]] | None]:
        """Leases the queue's next ready run. Returns it with the actions that carry it on."""
        token = new_token()
        if resumed := (yield from self._take(token, wait, queue=self.queue)):
            leased = self._leased(resumed.run_id, token)
            return resumed, leased.hold(leased.resume(resumed, settings), settings)
        return None

    def _take(self, token: str, wait: float, **which: str) -> IoActions[Resumed | None]:
        def ask(seconds: float) -> IoActions[Resumed | None]:
            body = {"lease_token": token, "lease_seconds": self.connection.lease_seconds, "wait": seconds}
            # Only the calls' ids are needed, and the calls can be large.
            minimal = {"Prefer": "return=minimal"}
            request = Request("POST", "/v1/runs/resume", body | which, wait=seconds, headers=minimal)
            data = yield from self.connection.send(request)
            return None if data is None else parse(Resumed, data)

        return api.poll(ask, lambda resumed: resumed is not None, wait)

    def _leased(self, run_id: str, token: str) -> LeasedRun:
        return LeasedRun(
            self.connection, self.adapter, run_id, token, self.inputs, self.ungated, self.subagent_wait
        )

    def _undecided(self, run: Run) -> IoActions[list[Call]]:
        """What a suspended run waits on. If no call blocks it, a pause holds its approved ones back."""
        calls = []
        for call_id in run.waiting_on:
            calls.append((yield from api.get_call(self.connection, call_id)))
        blocking = (CallStatus.PENDING, CallStatus.RUNNING, CallStatus.UNKNOWN)
        approved = [call for call in calls if call.status == CallStatus.APPROVED]
        return [call for call in calls if call.status in blocking] or approved


def _outcome(run: Run, status: Literal["finished", "suspended"], **fields: Any) -> Outcome:
    return Outcome(run.run_id, status, thread_id=run.thread_id, metadata=run.metadata, **fields)
