"""The two clients, `Sayso` and `AsyncSayso`, which make the same requests with and without asyncio."""

import functools
import inspect
import uuid
from collections.abc import AsyncIterator, Callable, Collection, Coroutine, Iterator, Mapping
from typing import Any, Concatenate, ParamSpec, Self, TypeVar, Unpack, overload

from sayso import _questions as questions
from sayso._gate.functions import RunScope, gate_function
from sayso._gate.gate import Gate
from sayso._gate.proposal import Terms
from sayso._io_actions import IoActions, arun, run
from sayso._json import jsonable
from sayso._models import Call, Page
from sayso._reporting import log
from sayso._transport import api
from sayso._transport.connection import Connection

P = ParamSpec("P")
T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])


class Client:
    """What `Sayso` and `AsyncSayso` share: the connection, `tool` and `run`."""

    def __init__(
        self,
        url: str | None = None,
        key: str | None = None,
        *,
        timeout: float = 20,
        lease_seconds: int | None = None,
    ) -> None:
        """`timeout` bounds each request with all its retries. The rest default to SAYSO_* variables."""
        self._connection = Connection(url, key, timeout, lease_seconds)

    @overload
    def tool(self, function: F, /, *, name: str | None = None, omit: Collection[str] = ()) -> F: ...

    @overload
    def tool(self, /, *, name: str | None = None, omit: Collection[str] = ()) -> Callable[[F], F]: ...

    def tool(self, function: Any = None, /, *, name: str | None = None, omit: Collection[str] = ()) -> Any:
        """Gates a function, sync or async. Parameters in `omit` reach it without being reviewed."""
        decorate = functools.partial(gate_function, name=name, omit=omit)
        return decorate if function is None else decorate(function)

    def run(
        self,
        run_id: str | None = None,
        *,
        on_behalf_of: str | None = None,
        context: Mapping[str, Any] | None = None,
        expires_in: int | None = None,
        thread_id: str | None = None,
        metadata: Mapping[str, Any] | None = None,
    ) -> RunScope:
        """Opens a run for `with` or `async with`.

        If the id was used before, finished calls return their stored results and do not run again.
        Runs with the same `thread_id` are turns of one conversation, and share their facts.
        """
        name = f"run-{uuid.uuid4().hex}" if run_id is None else run_id
        terms = Terms(
            on_behalf_of=on_behalf_of, context=jsonable(context), expires_in=expires_in, thread_id=thread_id
        )
        return RunScope(name, lambda: Gate(self._connection, name, terms), thread_id, jsonable(metadata))


def _blocking(
    request: Callable[Concatenate[Connection, P], IoActions[T]],
) -> Callable[Concatenate[Client, P], T]:
    def method(self: Client, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return run(request(self._connection, *args, **kwargs))

    return _documented(method, request)


def _awaitable(
    request: Callable[Concatenate[Connection, P], IoActions[T]],
) -> Callable[Concatenate[Client, P], Coroutine[Any, Any, T]]:
    async def method(self: Client, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await arun(request(self._connection, *args, **kwargs))

    return _documented(method, request)


def _documented(method: F, request: Callable[..., Any]) -> F:
    """Makes help() show the request's parameters and the type that the method really returns."""
    signature = inspect.signature(request)
    functools.update_wrapper(method, request)
    vars(method)["__signature__"] = signature.replace(
        return_annotation=signature.return_annotation.__args__[-1]
    )
    return method


class Sayso(Client):
    """A client for a Sayso server. Threads may share one."""

    ask = _blocking(questions.ask)
    get_call = _blocking(api.get_call)
    list_calls = _blocking(api.list_calls)
    call_events = _blocking(api.call_events)
    read_result = _blocking(api.read_result)
    get_receipt = _blocking(api.get_receipt)
    approve = _blocking(api.approve)
    edit = _blocking(api.edit)
    reject = _blocking(api.reject)
    respond = _blocking(api.respond)
    reassign = _blocking(api.reassign)
    set_away = _blocking(api.set_away)
    clear_away = _blocking(api.clear_away)
    cancel_call = _blocking(api.cancel_call)
    reconcile = _blocking(api.reconcile)
    get_run = _blocking(api.get_run)
    list_runs = _blocking(api.list_runs)
    cancel_run = _blocking(api.cancel_run)
    retry_run = _blocking(api.retry_run)
    pause = _blocking(api.pause)
    list_pauses = _blocking(api.list_pauses)
    lift_pause = _blocking(api.lift_pause)
    cancel_calls = _blocking(api.cancel_calls)

    def iter_calls(self, **filters: Unpack[api.CallFilters]) -> Iterator[Call]:
        """Reads every matching call, newest first, a page at a time."""
        cursor = None
        while True:
            page = self.list_calls(cursor=cursor, **filters)
            yield from page.items
            if not (cursor := _next_cursor(page)):
                return

    def close(self) -> None:
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncSayso(Client):
    """A client for a Sayso server, with the same methods as `Sayso` as coroutines."""

    ask = _awaitable(questions.ask)
    get_call = _awaitable(api.get_call)
    list_calls = _awaitable(api.list_calls)
    call_events = _awaitable(api.call_events)
    read_result = _awaitable(api.read_result)
    get_receipt = _awaitable(api.get_receipt)
    approve = _awaitable(api.approve)
    edit = _awaitable(api.edit)
    reject = _awaitable(api.reject)
    respond = _awaitable(api.respond)
    reassign = _awaitable(api.reassign)
    set_away = _awaitable(api.set_away)
    clear_away = _awaitable(api.clear_away)
    cancel_call = _awaitable(api.cancel_call)
    reconcile = _awaitable(api.reconcile)
    get_run = _awaitable(api.get_run)
    list_runs = _awaitable(api.list_runs)
    cancel_run = _awaitable(api.cancel_run)
    retry_run = _awaitable(api.retry_run)
    pause = _awaitable(api.pause)
    list_pauses = _awaitable(api.list_pauses)
    lift_pause = _awaitable(api.lift_pause)
    cancel_calls = _awaitable(api.cancel_calls)

    async def iter_calls(self, **filters: Unpack[api.CallFilters]) -> AsyncIterator[Call]:
        """Reads every matching call, newest first, a page at a time."""
        cursor = None
        while True:
            page = await self.list_calls(cursor=cursor, **filters)
            for call in page.items:
                yield call
            if not (cursor := _next_cursor(page)):
                return

    async def close(self) -> None:
        await self._connection.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


def _next_cursor(page: Page[Call]) -> str | None:
    """At the last page it warns of archived calls, of which an iterator has no other way to tell."""
    if page.archived_before and not page.next_cursor:
        log.warning("This list leaves out the archived calls, which ended before %s.", page.archived_before)
    return page.next_cursor
