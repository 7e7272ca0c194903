"""One serving process: the core, its channels and their background loops."""

import asyncio
import gc
import signal
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from types import FrameType

from fastapi import FastAPI

from app.api.application import application
from app.config import Settings, load_settings
from app.console.routes import console_routes
from app.core import open_core
from app.loops import running
from app.slack.channel import open_slack


def create_app() -> FastAPI:
    """For a database that `sayso serve` has prepared."""
    app = application(_lifespan)
    # Last, since routes are tried in order.
    app.router.routes += console_routes()
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[dict[str, object]]:
    async with open_core(load_settings(Settings)) as core:
        loops = core.loops()
        state: dict[str, object] = {"core": core}
        if slack := open_slack(core):
            state["slack"] = slack
            loops += slack.loops
            core.audit.announcer.channels.append(slack)
        _calm_the_collector()
        async with running(loops):
            with _before_stopping(core.wakeups.close):
                yield state


def _calm_the_collector() -> None:
    """By default it would walk every module again and again while a large body is parsed."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


@contextmanager
def _before_stopping(callback: Callable[[], None]) -> Iterator[None]:
    """Uvicorn waits for open requests before it tells the app to stop, and long polls stay open."""
    loop = asyncio.get_running_loop()
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

    def stopping(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(callback)
        if callable(handler := handlers[signal.Signals(number)]):
            handler(number, frame)

    for number in handlers:
        signal.signal(number, stopping)
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
