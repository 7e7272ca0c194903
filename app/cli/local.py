"""For commands that open the database themselves, with the server's own variables."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Coroutine
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from app.errors import StartError

if TYPE_CHECKING:
    from app.config import Settings
    from app.core import Core

T = TypeVar("T")

DataDir = Annotated[Path | None, typer.Option(help="As for `sayso serve`.")]


def local_settings(data_dir: Path | None) -> "Settings":
    from app.config import Settings, load_settings

    if data_dir:
        os.environ["SAYSO_DATA_DIR"] = str(data_dir)
    settings = load_settings(Settings)
    if not settings.database_url and not settings.sqlite_file.is_file():
        raise StartError(f"{settings.data_dir} has no database: set SAYSO_DATA_DIR or SAYSO_DATABASE_URL")
    return settings


def with_core(data_dir: Path | None, work: Callable[["Core"], Awaitable[T]], *, upgrade: bool = False) -> T:
    from app.core import open_core, prepare_database

    settings = local_settings(data_dir)

    async def opened() -> T:
        if upgrade:
            await prepare_database(settings)
        async with open_core(settings) as core:
            return await work(core)

    return run(opened())


def run(work: Coroutine[object, object, T]) -> T:
    import sqlalchemy as sa

    from app.db.database import first_line

    try:
        return asyncio.run(work)
    except sa.exc.DBAPIError as error:
        raise StartError(f"cannot read the database: {first_line(error)}") from None
