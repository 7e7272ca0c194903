"""Takes a request for a route under /v1 straight to that route.

FastAPI's router and its six layers of middleware do nothing for these routes, and cost a sixth of a submit.
Any other request, such as one with a wrong method, goes through them as usual.
"""

from collections import defaultdict

from fastapi import FastAPI
from starlette.types import ASGIApp, Receive, Scope, Send

from app.api.large_replies import send_reply
from app.api.problems import crashed, problem
from app.api.routing import Route
from app.errors import Refusal


def with_shortcut(app: FastAPI) -> ASGIApp:
    by_method: dict[str | None, list[Route]] = defaultdict(list)
    for route in app.routes:
        if isinstance(route, Route) and route.path.startswith("/v1/"):
            for method in route.methods or ():
                by_method[method].append(route)

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "").removeprefix(scope.get("root_path", ""))
        for route in by_method.get(scope.get("method"), ()):
            if found := route.path_regex.match(path):
                break
        else:
            return await app(scope, receive, send)
        scope["path_params"] = found.groupdict()
        try:
            response = await route.respond(scope, receive)
        except Refusal as refusal:
            response = problem(refusal.code, refusal.detail)
        except Exception:
            await crashed()(scope, receive, send)
            raise
        return await send_reply(response, scope, receive, send)

    return serve
