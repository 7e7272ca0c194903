"""Sends requests to the server, retries them until their deadline, and turns failures into errors."""

import functools
import random
import sys
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

import httpx
from pydantic import BaseModel, ValidationError

from sayso import _errors as errors
from sayso import _protocol as protocol
from sayso._io_actions import IoAction, IoActions, sleep
from sayso._json import to_bytes
from sayso._models import Call, Run
from sayso._transport.messages import Answer, Message
from sayso._transport.wire import NEVER_SENT, NO_ANSWER, TIMED_OUT, Wire

M = TypeVar("M", bound=BaseModel)

ERRORS: dict[int, type[errors.SaysoError]] = {
    401: errors.Unauthenticated,
    403: errors.Forbidden,
    404: errors.NotFound,
    409: errors.Conflict,
    413: errors.Invalid,
    422: errors.Invalid,
}


@dataclass(frozen=True)
class Request:
    """One request to the server.

    A field that is None in `body` or `query` is left out. `wait` is how many seconds the server may hold the
    request, and `repeatable` says whether it is safe to send twice. With `may_share`, it can go in a batch.
    """

    method: str
    path: str
    body: Mapping[str, Any] | None = None
    query: Mapping[str, Any] = field(default_factory=dict)
    wait: float = 0
    repeatable: bool = True
    headers: Mapping[str, str] = field(default_factory=dict)
    may_share: bool = False


class Connection:
    """The way to one server. Threads and any number of event loops may share it."""

    def __init__(
        self,
        url: str | None,
        key: str | None,
        timeout: float,
        lease_seconds: int | None,
        transport: httpx.MockTransport | None = None,
    ) -> None:
        self.url = protocol.server_url(url)
        if not timeout > 0:
            raise ValueError("timeout must be above 0")
        self.lease_seconds = protocol.lease_seconds(lease_seconds)
        self.timeout = timeout
        self._key = protocol.key(key)
        self._wire = Wire(self.url, transport)

    def send(self, request: Request) -> IoActions[Any]:
        """Returns the answer's JSON, or None for a 204."""
        deadline = time.monotonic() + self.timeout + request.wait
        # One hung attempt must leave time for another.
        attempt_timeout = request.wait + (self.timeout / 2 if request.repeatable else self.timeout)
        message, backoff = self._build(request), 0.1
        while True:
            seconds = min(attempt_timeout, deadline - time.monotonic())
            delay = random.uniform(backoff / 2, backoff)
            try:
                answer: Answer = yield IoAction(
                    functools.partial(self._wire.exchange, message, seconds),
                    functools.partial(self._wire.aexchange, message, seconds, may_share=request.may_share),
                )
            except NO_ANSWER as error:
                failure = self._unreachable(error)
                safe = request.repeatable or isinstance(error, NEVER_SENT)
            else:
                try:
                    return self._read(answer)
                except errors.CallPaused:
                    raise
                except errors.Unavailable as error:
                    failure = error
                safe = request.repeatable or answer.status == 429
                delay += int(answer.retry_after) if answer.retry_after.isdecimal() else 0
            if not safe or time.monotonic() + delay + 0.05 >= deadline:
                raise failure
            yield sleep(delay)
            backoff = min(backoff * 2, 2)

    def send_once(self, request: Request, seconds: float = 2) -> Any:
        """Sends the request once and blocks, for background threads and for code that is being cancelled."""
        try:
            return self._read(self._wire.exchange(self._build(request), seconds))
        except NO_ANSWER as error:
            raise self._unreachable(error) from error

    def close(self) -> None:
        self._wire.close()

    async def aclose(self) -> None:
        await self._wire.aclose()

    def _build(self, request: Request) -> Message:
        if fault := protocol.fault_in_key(self._key):
            raise errors.Unauthenticated(fault)
        query = _present(request.query)
        headers = {"Authorization": f"Bearer {self._key}", "Content-Type": "application/json"}
        return Message(
            request.method,
            f"{request.path}?{httpx.QueryParams(query)}" if query else request.path,
            {**headers, **request.headers, **_trace()},
            b"" if request.body is None else to_bytes(_present(request.body)),
        )

    def _unreachable(self, error: Exception) -> errors.Unavailable:
        timed_out = isinstance(error, TIMED_OUT)
        failure = errors.Unavailable(
            f"No answer from Sayso at {self.url}: {'timed out' if timed_out else str(error) or repr(error)}"
        )
        failure.__cause__ = error
        return failure

    def _read(self, answer: Answer) -> Any:
        if answer.status == 204:
            return None
        data = answer.data
        if answer.status not in (200, 201):
            raise self._error_for(answer.status, data if isinstance(data, dict) else {})
        if not isinstance(data, dict):
            raise errors.BadReply(f"{self.url} did not answer as a Sayso server does.", status=answer.status)
        return data

    def _error_for(self, status: int, problem: dict[str, Any]) -> errors.SaysoError:
        code = problem.get("code")
        message = str(problem.get("detail") or f"Sayso at {self.url} answered {status}.")
        if status == 422 and ": unknown field" in message:
            message += f". The server at {self.url} is older than this client. Upgrade the server first."
        error_class = (
            errors.Unavailable if status == 429 or status >= 500 else ERRORS.get(status, errors.BadReply)
        )
        if code == "paused" and problem.get("call"):
            paused = errors.CallPaused(message, status=status)
            paused.call = parse(Call, problem["call"])
            return paused
        error = (errors.LeaseLost if code == "lease_lost" else error_class)(message, code=code, status=status)
        if isinstance(error, errors.Conflict):
            error.call = parse(Call, problem["call"]) if problem.get("call") else None
            error.run = parse(Run, problem["run"]) if problem.get("run") else None
        return error


def parse(model: type[M], data: Any) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise errors.BadReply(f"Sayso's answer is not a {model.__name__}: {where} {first['msg']}") from error


def _trace() -> dict[str, str]:
    """Returns the header that names the current span, if the application uses OpenTelemetry."""
    tracing = sys.modules.get("opentelemetry.trace")
    if tracing is None or not (span := tracing.get_current_span().get_span_context()).is_valid:
        return {}
    return {"traceparent": f"00-{span.trace_id:032x}-{span.span_id:016x}-{span.trace_flags:02x}"}


def _present(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
