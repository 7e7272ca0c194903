"""How a route is declared and served.

A route takes a request (`AuthenticatedRequest` or `PublicRequest`), its path's parameters, and perhaps a
`query` and a `body`, which are commands. It returns plain JSON values, None for a 204, or a Response.

A route decides nothing about permission: the operation that it calls does. The roles that a route names are
for the API's docs, and to refuse a caller before a large body is read.

FastAPI reads the signature for the OpenAPI schema, but `Route` serves the request. FastAPI's own
handler would read a body of any size before it checks the key, accept NaN, and cost more than
the rest of a submit.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

from fastapi.routing import APIRoute
from pydantic import TypeAdapter, ValidationError
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from app.api.large_replies import send_reply
from app.api.problems import documented, problem
from app.api.request import ApiRequest, AuthenticatedRequest
from app.api.views import call_view, run_view
from app.calls.call import Call
from app.config import Settings
from app.db.keyed_lock import KeyedLock
from app.errors import Code, Refusal, causes, invalid
from app.models.principals import Role
from app.runs.run import Run
from app.values.fields import Command
from app.values.jsontext import parse, quick_bytes
from app.values.large_json import LARGE_BYTES, yield_if_large

Endpoint = TypeVar("Endpoint", bound=Callable[..., Awaitable[Any]])

# Room in every body for all fields but its large one.
ENVELOPE_BYTES = 512 * 1024

_large_body_locks = KeyedLock()


class Route(APIRoute):
    def __init__(
        self,
        method: str,
        path: str,
        endpoint: Callable[..., Awaitable[Any]],
        roles: Sequence[Role],
        refusals: Sequence[Code],
        large: Callable[[Settings], int],
        refuse: Callable[[ApiRequest, Refusal], Awaitable[Response]] | None = None,
        **options: Any,
    ) -> None:
        hints = get_type_hints(endpoint, include_extras=True)
        hints.pop("return")
        self._keyed = hints.pop(next(iter(hints))) == AuthenticatedRequest
        self._body, self._query = hints.pop("body", None), hints.pop("query", None)
        if get_origin(self._query) is Annotated:
            self._query = get_args(self._query)[0]
        self._path = {name: TypeAdapter(hint) for name, hint in hints.items()}
        self.roles, self._large, self._refuse = roles, large, refuse or _refuse
        codes = [*refusals, Code.UNAVAILABLE]
        codes += [Code.UNAUTHENTICATED] if self._keyed else []
        codes += [Code.FORBIDDEN] if roles else []
        codes += [Code.NOT_FOUND] if hints else []
        codes += [Code.ARCHIVED] if path.startswith("/v1/calls/{id}") else []
        codes += [Code.INVALID] if self._body or self._query or hints else []
        codes += [Code.TOO_LARGE] if self._body else []
        options["responses"] = documented(codes) | options.get("responses", {})
        super().__init__(path, endpoint, methods=[method], operation_id=endpoint.__name__, **options)
        # The one dependency is the request's own annotation, which only tells the schema about the key.
        if len(self.dependant.dependencies) != 1 or set(self._path) != set(self.param_convertors):
            raise TypeError(
                f"{method} {path}: FastAPI's dependencies and injected parameters are never run here. "
                "Take only the request, the path's parameters, `query` and `body`. Check in the operation."
            )
        if roles:
            self.description = f"{self.description}\n\nRoles: {', '.join(roles)}.".strip()

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] not in (self.methods or ()):
            return await super().handle(scope, receive, send)
        return await send_reply(await self.respond(scope, receive), scope, receive, send)

    async def respond(self, scope: Scope, receive: Receive) -> Response:
        request = ApiRequest(Request(scope, receive), self.status_code or 200)
        try:
            try:
                return await self._answer(request)
            except Refusal as refusal:
                return await self._refuse(request, refusal)
        except ClientDisconnect:
            return Response(status_code=400)
        finally:
            request.close()

    async def _answer(self, request: ApiRequest) -> Response:
        if self._keyed:
            await request.authenticate()
            if self.roles:
                request.actor.require(*self.roles)
        arguments = self._path_arguments(request.http) if self._path else {}
        if self._query:
            arguments["query"] = _command(self._query, _query_fields(request.http))
        if not self._body:
            return await self._call(request, arguments)
        data = await request.read(self._large(request.core.settings) + ENVELOPE_BYTES)
        if len(data) <= LARGE_BYTES:
            return await self._call(request, arguments | {"body": _command(self._body, _body_fields(data))})
        # One principal's large bodies wait behind each other, and not all in front of everyone else's.
        async with _large_body_locks.lock(request.actor.name):
            arguments["body"] = _command(self._body, await asyncio.to_thread(_body_fields, data))
            size = len(data)
            del data
            await yield_if_large(size)
            return await self._call(request, arguments)

    async def _call(self, request: ApiRequest, arguments: dict[str, Any]) -> Response:
        answer = await self.endpoint(request, **arguments)
        if answer is None:
            return Response(status_code=204)
        if isinstance(answer, Response):
            return answer
        return Response(quick_bytes(answer), request.status, media_type="application/json")

    def _path_arguments(self, http: Request) -> dict[str, Any]:
        arguments = {}
        for name, kind in self._path.items():
            try:
                arguments[name] = kind.validate_python(http.path_params[name])
            except ValidationError as error:
                raise Refusal(Code.INVALID, f"{name}: {causes(error)[0][1]}") from None
        return arguments


class Routes(list[Route]):
    """The routes of one section of the API."""

    def __init__(self, tag: str) -> None:
        self._tag = tag

    def __call__(
        self,
        line: str,
        *roles: Role,
        refusals: Sequence[Code] = (),
        large: Callable[[Settings], int] = lambda _: 0,
        **options: Any,
    ) -> Callable[[Endpoint], Endpoint]:
        """Declares a route.

        `line` is like `POST /v1/calls`. `large` gives the limit of the body's one large field. A route of
        another protocol may give `refuse`, which words its refusals.
        """
        method, path = line.split()

        def add(endpoint: Endpoint) -> Endpoint:
            self.append(Route(method, path, endpoint, roles, refusals, large, tags=[self._tag], **options))
            return endpoint

        return add


def _command(kind: type[Command], fields: object) -> Command:
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        raise invalid(error) from None


def _query_fields(http: Request) -> dict[str, object]:
    given = http.query_params
    return {name: listed if len(listed := given.getlist(name)) > 1 else listed[0] for name in given}


def _body_fields(data: bytes) -> object:
    try:
        fields = parse(data.decode("utf-8-sig"), on_a_thread=len(data) > LARGE_BYTES) if data else {}
    except ValueError as error:
        raise Refusal(Code.INVALID, f"The body is not valid JSON: {error}") from None
    if not isinstance(fields, dict):
        raise Refusal(Code.INVALID, "The body must be a JSON object.")
    return fields


async def _refuse(request: ApiRequest, refusal: Refusal) -> Response:
    about = refusal.about
    if isinstance(about, Call):
        shown = await request.core.masking.shown_to(request.actor, about)
        return problem(refusal.code, refusal.detail, call=call_view(shown))
    if isinstance(about, Run):
        return problem(refusal.code, refusal.detail, run=run_view(about.shown_to(request.actor)))
    return problem(refusal.code, refusal.detail)
