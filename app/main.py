"""One serving process: the core, its channels and their background loops."""

import asyncio
import gc
import logging
import os
import signal
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from types import FrameType

from fastapi import FastAPI
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.config import STARTUP_FAILURE

from app.api.application import application
from app.api.shortcut import with_shortcut
from app.config import Settings, load_settings
from app.console.pages.errors import answer_browsers_with_pages
from app.console.routes import console_routes
from app.core import open_core
from app.errors import Refusal, StartError
from app.loops import running
from app.scim.routes import scim_routes

DRAIN_SECONDS = 20
"""How long open requests get, once the process is told to stop."""
STOP_SECONDS = DRAIN_SECONDS + 5

log = logging.getLogger(__name__)


def create_app() -> FastAPI:
    """The web application, for a database that `sayso serve` has prepared."""
    app = application(_lifespan)
    # Last, since routes are tried in order.
    app.router.routes += [*scim_routes(), *console_routes()]
    answer_browsers_with_pages(app)
    return app


def create_served_app() -> ASGIApp:
    app, base = with_shortcut(create_app()), load_settings(Settings).base_path
    return _under(app, base) if base else app


def _under(app: ASGIApp, base: str) -> ASGIApp:
    """Serves the app under the public address's path, whether or not the proxy strips that."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            scope["root_path"] = base
            if not f"{scope['path']}/".startswith(f"{base}/"):
                scope["path"] = base + scope["path"]
        await app(scope, receive, send)

    return serve


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[dict[str, object]]:
    async with AsyncExitStack() as stack:
        try:
            core = await stack.enter_async_context(open_core(load_settings(Settings)))
        except (Refusal, StartError) as error:
            # Whatever is raised here is logged as a traceback.
            log.error("Could not start. %s", error)
            os._exit(STARTUP_FAILURE)
        _tune_garbage_collector()
        # Before the sealer can sign anything.
        await core.continuity.join()
        async with running(core.loops()):
            with _before_stopping(core.wakeups.close):
                yield {"core": core}
        await core.continuity.leave()


def _tune_garbage_collector() -> None:
    """Makes collections rarer.

    By default they would walk every module many times while a large body is parsed.
    """
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


@contextmanager
def _before_stopping(callback: Callable[[], None]) -> Iterator[None]:
    """Calls `callback` at a stop signal, and sees that the process then ends.

    Uvicorn tells the app only once open requests end, and long polls do not.
    """
    loop = asyncio.get_running_loop()
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

    def stopping(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(callback)
        deadline = threading.Timer(STOP_SECONDS, _give_up)
        deadline.daemon = True
        deadline.start()
        if callable(handler := handlers[signal.Signals(number)]):
            handler(number, frame)

    for number in handlers:
        signal.signal(number, stopping)
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def _give_up() -> None:
    """A thread that waits for a frozen database cannot be interrupted. What was acknowledged is stored."""
    log.error("Still not stopped after %d seconds, so ending at once.", STOP_SECONDS)
    os._exit(1)
