"""`sayso serve`."""

import os
from pathlib import Path
from typing import Annotated

import typer


def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on. [default: 127.0.0.1]")] = None,
    port: Annotated[str | None, typer.Option(metavar="PORT", help="[default: 8420]")] = None,
    data_dir: Annotated[
        Path | None, typer.Option(help="Keys, and SQLite's file. [default: sayso-data]")
    ] = None,
    policy: Annotated[Path | None, typer.Option(help="Publishes this file if it has changed.")] = None,
    workers: Annotated[str | None, typer.Option(metavar="N", help="Serving processes. [default: 1]")] = None,
) -> None:
    """Migrate the database and serve. Each flag is also a variable, such as SAYSO_DATA_DIR."""
    from app.config import variable
    from app.startup import start

    flags = {"host": host, "port": port, "data_dir": data_dir, "policy": policy, "workers": workers}
    # Through the environment, where each worker reads its settings.
    os.environ.update({variable(name): str(value) for name, value in flags.items() if value is not None})
    start()
