"""Everything that the console serves."""

from starlette.routing import BaseRoute, Mount
from starlette.staticfiles import StaticFiles

from app.console.pages import (
    away,
    call,
    deliveries,
    erasure,
    errors,
    inbox,
    log,
    policy,
    principals,
    report,
    sign_in,
    standing_approvals,
    stopping,
)
from app.console.rendering import STATIC
from app.plugins import channel_modules


def console_routes() -> list[BaseRoute]:
    sections = (
        inbox,
        call,
        away,
        log,
        report,
        sign_in,
        principals,
        policy,
        standing_approvals,
        stopping,
        erasure,
        deliveries,
        errors,
    )
    return [
        *(page for section in (*sections, *channel_modules("pages").values()) for page in section.pages),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]
