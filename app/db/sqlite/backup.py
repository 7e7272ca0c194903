"""A consistent copy of the SQLite database, safe to take while it serves."""

import sqlite3
from contextlib import closing
from pathlib import Path

from app.errors import StartError

# In the file's header, so that it goes wherever the file goes.
_BACKUP = 1


def copy_sqlite(source: Path, target: Path) -> None:
    try:
        with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as database:
            target.touch(0o600, exist_ok=False)
            database.execute("VACUUM INTO ?", [str(target)])
        _set_mark(target, _BACKUP)
    except (sqlite3.Error, OSError) as error:
        raise StartError(f"cannot copy {source} to {target}: {error}") from error


def is_marked_as_backup(path: Path) -> bool:
    with closing(sqlite3.connect(path)) as database:
        return bool(database.execute("PRAGMA user_version").fetchone()[0] == _BACKUP)


def clear_mark(path: Path) -> None:
    _set_mark(path, 0)


def _set_mark(path: Path, mark: int) -> None:
    with closing(sqlite3.connect(path)) as database:
        database.execute(f"PRAGMA user_version = {mark}")
