"""How a route is declared and served.

A route takes an exchange (`Keyed` or `Public`), its path's parameters, and perhaps a `query` and a
`body`, which are commands. It returns plain JSON values, None for a 204, or a Response.

FastAPI reads the signature for the OpenAPI schema, but `Route` serves the request. FastAPI's own
handler would read a body of any size before it checks the key, accept NaN, and cost more than
the rest of a submit.
"""

from collections.abc import Awaitable, Callable, Sequence
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

from fastapi.routing import APIRoute
from pydantic import TypeAdapter, ValidationError
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from app.api.exchange import Exchange, Keyed
from app.api.large_replies import PIECE_BYTES, send_large
from app.api.problems import documented, problem
from app.api.views import call_view, run_view
from app.calls.call import Call
from app.config import Settings
from app.db.turns import Turns
from app.errors import Code, Refusal, causes, invalid
from app.models.principals import Role
from app.runs.run import Run
from app.values.breathing import LARGE_BYTES, breathe
from app.values.fields import Command
from app.values.jsontext import parse, to_bytes

Endpoint = TypeVar("Endpoint", bound=Callable[..., Awaitable[Any]])

# Room in every body for all fields but its large one.
ENVELOPE_BYTES = 512 * 1024

_large_turns = Turns()


class Route(APIRoute):
    def __init__(
        self,
        method: str,
        path: str,
        endpoint: Callable[..., Awaitable[Any]],
        roles: Sequence[Role],
        refusals: Sequence[Code],
        large: Callable[[Settings], int],
        **options: Any,
    ) -> None:
        hints = get_type_hints(endpoint, include_extras=True)
        hints.pop("return")
        self._keyed = hints.pop(next(iter(hints))) == Keyed
        self._body, self._query = hints.pop("body", None), hints.pop("query", None)
        if get_origin(self._query) is Annotated:
            self._query = get_args(self._query)[0]
        self._path = {name: TypeAdapter(hint) for name, hint in hints.items()}
        self.roles, self._large = roles, large
        codes = [*refusals, Code.UNAVAILABLE]
        codes += [Code.UNAUTHENTICATED] if self._keyed else []
        codes += [Code.FORBIDDEN] if roles else []
        codes += [Code.NOT_FOUND] if hints else []
        codes += [Code.INVALID] if self._body or self._query or hints else []
        codes += [Code.TOO_LARGE] if self._body else []
        options["responses"] = documented(codes) | options.get("responses", {})
        super().__init__(path, endpoint, methods=[method], operation_id=endpoint.__name__, **options)
        if roles:
            self.description = f"{self.description}\n\nRoles: {', '.join(roles)}.".strip()

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] not in (self.methods or ()):
            return await super().handle(scope, receive, send)
        exchange = Exchange(Request(scope, receive), self.status_code or 200)
        try:
            try:
                response = await self._answer(exchange)
            except Refusal as refusal:
                response = await _refuse(exchange, refusal)
        except ClientDisconnect:
            response = Response(status_code=400)
        finally:
            exchange.close()
        if len(getattr(response, "body", b"")) > PIECE_BYTES:
            return await send_large(response, exchange.core.settings.max_buffered_bytes, scope, receive, send)
        return await response(scope, receive, send)

    async def _answer(self, exchange: Exchange) -> Response:
        if self._keyed:
            await exchange.authenticate()
            if self.roles:
                exchange.actor.require(*self.roles)
        arguments = self._path_arguments(exchange.request) if self._path else {}
        if self._query:
            arguments["query"] = _command(self._query, _query_fields(exchange.request))
        if not self._body:
            return await self._call(exchange, arguments)
        data = await exchange.read(self._large(exchange.core.settings) + ENVELOPE_BYTES)
        if len(data) <= LARGE_BYTES:
            return await self._call(exchange, arguments | {"body": _command(self._body, _body_fields(data))})
        # One principal's large bodies wait behind each other, and not all in front of everyone else's.
        async with _large_turns.at(exchange.actor.name):
            arguments["body"] = _command(self._body, _body_fields(data))
            await breathe(len(data))
            return await self._call(exchange, arguments)

    async def _call(self, exchange: Exchange, arguments: dict[str, Any]) -> Response:
        answer = await self.endpoint(exchange, **arguments)
        if answer is None:
            return Response(status_code=204)
        if isinstance(answer, Response):
            return answer
        return Response(to_bytes(answer), exchange.status, media_type="application/json")

    def _path_arguments(self, request: Request) -> dict[str, Any]:
        arguments = {}
        for name, kind in self._path.items():
            try:
                arguments[name] = kind.validate_python(request.path_params[name])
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
        """`line` is like `POST /v1/calls`. `large` gives the limit of the body's one large field."""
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


def _query_fields(request: Request) -> dict[str, object]:
    given = request.query_params
    return {name: listed if len(listed := given.getlist(name)) > 1 else listed[0] for name in given}


def _body_fields(data: bytes) -> object:
    try:
        fields = parse(data.decode("utf-8-sig")) if data else {}
    except ValueError as error:
        raise Refusal(Code.INVALID, f"The body is not valid JSON: {error}") from None
    if not isinstance(fields, dict):
        raise Refusal(Code.INVALID, "The body must be a JSON object.")
    return fields


async def _refuse(exchange: Exchange, refusal: Refusal) -> Response:
    about = refusal.about
    if isinstance(about, Call):
        shown = await exchange.core.calls.shown_to(exchange.actor, about)
        return problem(refusal.code, refusal.detail, call=call_view(shown))
    if isinstance(about, Run):
        return problem(refusal.code, refusal.detail, run=run_view(about))
    return problem(refusal.code, refusal.detail)
