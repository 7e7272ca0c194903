"""The FastAPI application: routes, offline docs, and the errors that no route raised."""

from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi_offline import FastAPIOffline
from pydantic import TypeAdapter
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Lifespan

from app.api.problems import Problem, crashed, problem
from app.api.routes import all_routes
from app.errors import Code, Refusal

DESCRIPTION = """Approval and audit for AI agents' tool calls.

Send `Authorization: Bearer KEY`. Bodies are JSON, and an unknown field is refused. Times are RFC 3339
in UTC. Errors are RFC 9457 problems with a stable `code`."""


def application(lifespan: Lifespan[FastAPI]) -> FastAPI:
    app = FastAPIOffline(
        title="Sayso",
        version=version("sayso-server"),
        description=DESCRIPTION,
        routes=list(all_routes()),
        lifespan=lifespan,
        redoc_url=None,
        # Swagger would otherwise send the schema's address to a public validator.
        swagger_ui_parameters={"validatorUrl": None},
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        exception_handlers={HTTPException: _unrouted, Refusal: _refused, Exception: _crashed},
    )
    generate = app.openapi

    def openapi() -> dict[str, Any]:
        schema = generate()
        declared = TypeAdapter(Problem).json_schema(ref_template="#/components/schemas/{model}")
        schemas = schema["components"]["schemas"]
        schema["components"]["schemas"] = declared.pop("$defs") | schemas | {"Problem": declared}
        return schema

    app.openapi = openapi  # type: ignore[method-assign]
    return app


async def _unrouted(request: Request, error: HTTPException) -> Response:
    if error.status_code == 404:
        return problem(Code.NOT_FOUND, "There is no such route. /docs lists them.")
    return problem(Code.INVALID, error.detail, error.status_code, error.headers)


async def _refused(request: Request, refusal: Refusal) -> Response:
    return problem(refusal.code, refusal.detail)


async def _crashed(request: Request, error: Exception) -> Response:
    return crashed()
