"""A consistent copy of the SQLite database, safe to take while it serves."""

import sqlite3
from contextlib import closing
from pathlib import Path

from app.errors import StartError


def copy_sqlite(source: Path, target: Path) -> None:
    try:
        with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as database:
            target.touch(0o600, exist_ok=False)
            database.execute("VACUUM INTO ?", [str(target)])
    except (sqlite3.Error, OSError) as error:
        raise StartError(f"cannot copy {source} to {target}: {error}") from error
