"""Runs a granted call with the policy's time-out and retries, and reports how it ended."""

import random
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from typing import Any

from sayso._errors import Invalid, OutcomeUnknown, SaysoError
from sayso._gate.budgets import Budgets
from sayso._gate.call_result import CallResult, ResultKind
from sayso._gate.time_limit import TimedOut, limited
from sayso._gate.tool_bodies import PauseSignal, ToolBody
from sayso._io_actions import IoAction, IoActions, Scope, invoke, run, sleep
from sayso._json import has_media, placeholder, without_data
from sayso._models import Admission, Call, CallStatus
from sayso._reporting import describe, log
from sayso._transport import api
from sayso._transport.connection import Connection, Request, parse
from sayso._transport.leases import Heartbeat, send_value

FIRST_BACKOFF = 0.25
LONGEST_BACKOFF = 10
DEVIATED = "The tool ran with other arguments than were approved."


class Attempt:
    """Permission to run a tool once, with `call.arguments`.

    The lease is renewed until a result is reported.
    """

    def __init__(
        self, connection: Connection, admission: Admission, claim_token: str, budgets: Budgets
    ) -> None:
        self.call = admission.call
        self.handling = admission.handling
        self.can_release = admission.can_release
        # What the tool really got, if someone else ran it and that was not `call.arguments`.
        self.ran_with: dict[str, Any] | None = None
        self._connection = connection
        self._token = claim_token
        self._budgets = budgets
        beat = {"claim_token": claim_token, "lease_seconds": connection.lease_seconds}
        self._heartbeat = Heartbeat(connection, Request("POST", api.call_path(self.call, "/heartbeat"), beat))

    def run(
        self,
        tool: Callable[[], Any],
        within: Scope,
        stored: Callable[[Any], Any],
        body: ToolBody | None = None,
    ) -> IoActions[CallResult | None]:
        """Runs the tool and reports how it ended.

        Returns None if nobody knows whether it took effect, or if a call inside it waits: then `release` it.
        """
        body = body or ToolBody(None)
        try:
            value = yield from self._tries(limited(invoke(tool, within), self.handling.timeout), body)
        except OutcomeUnknown as error:
            body.waits_for = None
            yield from self.unknown(error)
            if isinstance(error, TimedOut) and error.late:
                error.late.add_done_callback(lambda late: self._report_late(late, stored))
            return None
        except Exception as error:
            return (yield from self.failed(error))
        except BaseException as error:
            self.interrupted(error)
            raise
        if body.waits_for:
            return None
        try:
            return replace((yield from self.succeeded(stored(value))), value=without_data(value))
        finally:
            self._heartbeat.stop()

    def succeeded(self, value: Any) -> IoActions[CallResult]:
        yield from self._report(CallStatus.SUCCEEDED, value=value)
        return self._budgets.apply(
            CallResult(
                ResultKind.RETURNED, self.call, self.handling, without_data(value), has_media=has_media(value)
            )
        )

    def release(self, waits_for: Call, *, delegates: bool) -> IoActions[bool]:
        """Gives the claim back until a resume enters the tool again. If that fails, the call is unknown."""
        body = {"claim_token": self._token, "waits_for": waits_for.id, "delegates": delegates}
        self._heartbeat.stop()
        try:
            data = yield from self._connection.send(
                Request("POST", api.call_path(self.call, "/release"), body)
            )
        except SaysoError as error:
            yield from self.unknown(
                OutcomeUnknown(f"The tool stopped halfway, and its claim was not released: {error}")
            )
            return False
        self.call = parse(Call, data)
        return True

    def failed(self, error: Exception) -> IoActions[CallResult]:
        yield from self._report(CallStatus.FAILED, error=describe(error))
        call = self.call.model_copy(update={"error": describe(error)})
        return CallResult(ResultKind.FAILED, call, self.handling, raised=error)

    def unknown(self, error: Exception) -> IoActions[None]:
        return self._report(CallStatus.UNKNOWN, error=describe(error))

    def interrupted(self, error: BaseException) -> None:
        self._heartbeat.stop()
        # If this request is lost, the lease lapses, which also marks the call unknown.
        with suppress(SaysoError):
            self._connection.send_once(self._result(CallStatus.UNKNOWN, None, describe(error)))

    def _tries(self, tool: IoAction, body: ToolBody) -> IoActions[Any]:
        retries = self.handling.retries if self.handling.idempotent else 0
        backoff, in_doubt = FIRST_BACKOFF, False
        for retries_left in range(retries, -1, -1):
            try:
                return (yield tool)
            except (Exception, PauseSignal, BaseExceptionGroup) as error:
                # A framework may have turned the pause into any error. A tool that timed out still runs.
                if body.waits_for and not isinstance(error, TimedOut):
                    return None
                if body.waits_for or not isinstance(error, Exception):
                    raise
                if not retries_left and in_doubt:
                    raise OutcomeUnknown(
                        f"An earlier try may have worked. The last: {describe(error)}"
                    ) from error
                if not retries_left:
                    raise
                in_doubt = in_doubt or isinstance(error, OutcomeUnknown)
                log.warning("Call %s (%s) will be retried: %s", self.call.id, self.call.tool, describe(error))
            yield sleep(random.uniform(backoff / 2, backoff))
            backoff = min(backoff * 2, LONGEST_BACKOFF)

    def _report_late(self, late: Future[Any], stored: Callable[[Any], Any]) -> None:
        # This runs when a tool that timed out does end. A person may have settled the call by then.
        if (error := late.exception()) is None:
            run(self._report(CallStatus.SUCCEEDED, value=stored(late.result())))
        elif isinstance(error, Exception) and not isinstance(error, OutcomeUnknown):
            run(self._report(CallStatus.FAILED, error=describe(error)))

    def _report(self, status: CallStatus, *, value: Any = None, error: str | None = None) -> IoActions[None]:
        try:
            self.call = parse(Call, (yield from self._send_outcome(status, value, error)))
        except SaysoError as problem:
            # Raising would tell the caller that a tool which ran did not, and invite a second attempt.
            log.error("Call %s ran (%s), but Sayso did not record that: %s", self.call.id, status, problem)
        finally:
            self._heartbeat.stop()

    def _send_outcome(self, status: CallStatus, value: Any, error: str | None) -> IoActions[Any]:
        def send() -> IoActions[Any]:
            return send_value(self._connection, lambda result: self._result(status, result, error), value)

        if self.ran_with is None:
            return (yield from send())
        # The placeholder has no preview, which redaction could not follow.
        for arguments in (self.ran_with, placeholder("too large", "")):
            self.ran_with = arguments
            with suppress(Invalid):
                return (yield from send())
        # A 0.1.0 server does not know the field, but tells people of an unknown call.
        self.ran_with = None
        return (yield from self._connection.send(self._result(CallStatus.UNKNOWN, None, DEVIATED)))

    def _result(self, status: CallStatus, result: Any, error: str | None) -> Request:
        body = {"claim_token": self._token, "status": status, "result": result, "error": error}
        path = api.call_path(self.call, "/result")
        return Request("POST", path, body | {"ran_with": self.ran_with}, may_share=True)
