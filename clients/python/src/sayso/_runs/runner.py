"""`Runner`, which `gated(...)` returns for every framework."""

import threading
import uuid
from collections.abc import AsyncGenerator, Callable, Collection, Generator, Mapping
from dataclasses import replace
from typing import Any, TypedDict, get_args

from sayso import _io_actions as io_actions
from sayso._client import AsyncSayso, Sayso
from sayso._gate.proposal import Terms
from sayso._json import is_placeholder, jsonable, storable, to_bytes
from sayso._models import Run
from sayso._reporting import log
from sayso._runs.adapter import Adapter
from sayso._runs.chats import IfWaiting
from sayso._runs.executor import RunExecutor
from sayso._runs.leased_run import Inputs, OnFinished, Outcome, SegmentSettings
from sayso._runs.worker import Callbacks, RunEvent, Worker
from sayso._threads import thread_id_for
from sayso._transport import api

MAX_METADATA_BYTES = 16 * 1024


class Options(TypedDict, total=False):
    """What every integration's `gated` takes. `Runner` says what each means."""

    client: Sayso | AsyncSayso | None
    queue: str | None
    inputs: Inputs | None
    expires_in: int | None
    ungated: Collection[str]
    subagent_wait: int


class Runner:
    """Runs an agent with its tools behind Sayso. Threads and tasks may share one.

    `inputs(run_id)` returns the framework's keywords that cannot be saved, such as `deps`. `expires_in`
    caps, in seconds, how long each call may wait. `ungated` names tools that cannot be gated and may run
    unreviewed. A call that cannot suspend the run, as inside most tools, waits in place and expires after
    `subagent_wait` seconds.

    Keywords that a method does not name go to the framework. `on_finished` gets the outcome before the
    run is marked finished, so a crash can repeat it but cannot skip it.
    """

    def __init__(
        self,
        adapter: Adapter,
        *,
        client: Sayso | AsyncSayso | None = None,
        queue: str | None = None,
        inputs: Inputs | None = None,
        expires_in: int | None = None,
        ungated: Collection[str] = (),
        subagent_wait: int = 300,
    ) -> None:
        self._connection = (client or Sayso())._connection
        self._expires_in = expires_in
        queue = queue or f"{adapter.framework}:{adapter.agent_name}"[:200]
        names = frozenset([ungated] if isinstance(ungated, str) else ungated)
        self._executor = RunExecutor(self._connection, adapter, queue, inputs, names, subagent_wait)

    def run(
        self,
        prompt: Any = None,
        *,
        run_id: str | None = None,
        on_behalf_of: str | None = None,
        policy_context: Mapping[str, Any] | None = None,
        thread_id: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        if_waiting: IfWaiting = "refuse",
        on_finished: OnFinished | None = None,
        **options: Any,
    ) -> Outcome:
        """Starts a run and takes it to its end or its first wait. Raises Conflict if the id is in use.

        `thread_id` names the conversation, and defaults to the framework's own. `metadata` comes back on
        each of the run's outcomes. A framework that has a keyword of either name is given it too.

        `if_waiting` says what to do about an earlier turn of the chat that still waits: `refuse` this one
        with Conflict, `cancel` that one, or `keep` it and go on beside it.
        """
        settings = SegmentSettings(options, on_finished, if_waiting=if_waiting)
        return io_actions.run(
            self._start(prompt, run_id, on_behalf_of, policy_context, thread_id, metadata, settings)
        )

    async def arun(
        self,
        prompt: Any = None,
        *,
        run_id: str | None = None,
        on_behalf_of: str | None = None,
        policy_context: Mapping[str, Any] | None = None,
        thread_id: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        if_waiting: IfWaiting = "refuse",
        on_finished: OnFinished | None = None,
        **options: Any,
    ) -> Outcome:
        settings = SegmentSettings(options, on_finished, if_waiting=if_waiting)
        return await io_actions.arun(
            self._start(prompt, run_id, on_behalf_of, policy_context, thread_id, metadata, settings)
        )

    def stream(
        self,
        prompt: Any = None,
        *,
        run_id: str | None = None,
        on_behalf_of: str | None = None,
        policy_context: Mapping[str, Any] | None = None,
        thread_id: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        if_waiting: IfWaiting = "refuse",
        on_finished: OnFinished | None = None,
        **options: Any,
    ) -> Generator[Any, None, None]:
        """As `run`, but yields the framework's events and then the `Outcome`."""
        settings = SegmentSettings(options, on_finished, if_waiting=if_waiting, streaming=True)
        return io_actions.stream(
            self._start(prompt, run_id, on_behalf_of, policy_context, thread_id, metadata, settings)
        )

    def astream(
        self,
        prompt: Any = None,
        *,
        run_id: str | None = None,
        on_behalf_of: str | None = None,
        policy_context: Mapping[str, Any] | None = None,
        thread_id: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        if_waiting: IfWaiting = "refuse",
        on_finished: OnFinished | None = None,
        **options: Any,
    ) -> AsyncGenerator[Any, None]:
        settings = SegmentSettings(options, on_finished, if_waiting=if_waiting, streaming=True)
        return io_actions.astream(
            self._start(prompt, run_id, on_behalf_of, policy_context, thread_id, metadata, settings)
        )

    def resume(
        self, run_id: str, *, wait: float = 0, on_finished: OnFinished | None = None, **options: Any
    ) -> Outcome:
        """Carries a run on if its calls are decided within `wait` seconds; else it stays suspended.

        A finished run gives its stored output. One that another worker holds, or that failed or was
        cancelled, raises Conflict.
        """
        return io_actions.run(self._executor.resume(run_id, wait, SegmentSettings(options, on_finished)))

    async def aresume(
        self, run_id: str, *, wait: float = 0, on_finished: OnFinished | None = None, **options: Any
    ) -> Outcome:
        return await io_actions.arun(
            self._executor.resume(run_id, wait, SegmentSettings(options, on_finished))
        )

    def stream_resume(
        self, run_id: str, *, wait: float = 0, on_finished: OnFinished | None = None, **options: Any
    ) -> Generator[Any, None, None]:
        """As `resume`, but yields the framework's events and then the `Outcome`."""
        return io_actions.stream(
            self._executor.resume(run_id, wait, SegmentSettings(options, on_finished, streaming=True))
        )

    def astream_resume(
        self, run_id: str, *, wait: float = 0, on_finished: OnFinished | None = None, **options: Any
    ) -> AsyncGenerator[Any, None]:
        return io_actions.astream(
            self._executor.resume(run_id, wait, SegmentSettings(options, on_finished, streaming=True))
        )

    def work(
        self,
        *,
        on_finished: OnFinished | None = None,
        on_suspended: Callable[[Outcome], object] | None = None,
        on_failed: Callable[[Run], object] | None = None,
        on_cancelled: Callable[[Run], object] | None = None,
        on_event: Callable[[RunEvent], object] | None = None,
        concurrency: int = 1,
        stop: threading.Event | None = None,
        idle: float | None = None,
        **options: Any,
    ) -> None:
        """Resumes the queue's runs, `concurrency` at a time, in threads.

        It returns once `stop` is set, SIGTERM comes, or no run has been ready for `idle` seconds, and the
        runs in hand have reached their end or their next wait. A run that raises is tried again later.
        """
        callbacks = Callbacks(on_finished, on_suspended, on_failed, on_cancelled, on_event)
        Worker(self._executor, options, callbacks, concurrency, stop, idle).work()

    async def awork(
        self,
        *,
        on_finished: OnFinished | None = None,
        on_suspended: Callable[[Outcome], object] | None = None,
        on_failed: Callable[[Run], object] | None = None,
        on_cancelled: Callable[[Run], object] | None = None,
        on_event: Callable[[RunEvent], object] | None = None,
        concurrency: int = 1,
        stop: threading.Event | None = None,
        idle: float | None = None,
        **options: Any,
    ) -> None:
        callbacks = Callbacks(on_finished, on_suspended, on_failed, on_cancelled, on_event)
        await Worker(self._executor, options, callbacks, concurrency, stop, idle).awork()

    def cancel(self, run_id: str) -> Run:
        """Ends a run, and cancels its pending and approved calls."""
        return io_actions.run(api.cancel_run(self._connection, run_id))

    async def acancel(self, run_id: str) -> Run:
        return await io_actions.arun(api.cancel_run(self._connection, run_id))

    def retry(self, run_id: str) -> Run:
        """Makes a failed run ready again, from its last saved state."""
        return io_actions.run(api.retry_run(self._connection, run_id))

    async def aretry(self, run_id: str) -> Run:
        return await io_actions.arun(api.retry_run(self._connection, run_id))

    def _start(
        self,
        prompt: Any,
        run_id: str | None,
        on_behalf_of: str | None,
        context: Mapping[str, Any] | None,
        thread_id: str | None,
        metadata: Mapping[str, Any] | None,
        settings: SegmentSettings,
    ) -> io_actions.IoActions[Outcome]:
        if settings.if_waiting not in get_args(IfWaiting):
            raise ValueError(f"if_waiting must be one of {get_args(IfWaiting)}, not {settings.if_waiting!r}")
        given = {"thread_id": thread_id, "metadata": metadata}
        shared = {
            name: given[name] for name in self._executor.adapter.shared_keywords if given[name] is not None
        }
        # What is the framework's too must not be refused for being of no use to Sayso.
        terms = Terms(
            on_behalf_of=on_behalf_of,
            context=jsonable(context),
            expires_in=self._expires_in,
            thread_id=thread_id_for(thread_id) if "thread_id" in shared else thread_id,
        )
        return self._executor.start(
            f"run-{uuid.uuid4().hex}" if run_id is None else run_id,
            prompt,
            terms,
            _if_it_fits(metadata) if "metadata" in shared else jsonable(metadata),
            replace(settings, options={**settings.options, **shared}),
        )


def _if_it_fits(metadata: Any) -> dict[str, Any] | None:
    data = storable(metadata)
    if isinstance(data, dict) and not is_placeholder(data) and len(to_bytes(data)) <= MAX_METADATA_BYTES:
        return data
    if isinstance(metadata, Mapping):
        log.warning("Only the framework gets this run's metadata, which is not JSON or is over 16 KiB.")
    return None
