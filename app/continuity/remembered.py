"""What the data folder remembers of the database, for a process that starts after a restore."""

import logging
import os
from datetime import datetime
from pathlib import Path

from pydantic import BaseModel, ValidationError

log = logging.getLogger(__name__)


class Remembered(BaseModel, frozen=True):
    restored_at: datetime | None = None
    """The lineage's, at the time."""
    size: int = 0
    """Of the newest sealed head. `root` is its hash, in hex."""
    root: str = ""
    loss: str | None = None


class Memory:
    """Processes may share it. Any head that one of them has seen is true, so a lost race does no harm."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "last-seen.json"
        self._has_warned = False

    def read(self) -> Remembered:
        try:
            return Remembered.model_validate_json(self._path.read_bytes())
        except (OSError, ValidationError):
            return Remembered()

    def write(self, remembered: Remembered) -> None:
        draft = self._path.with_suffix(f".{os.getpid()}")
        try:
            draft.write_text(remembered.model_dump_json(), "utf-8")
            draft.replace(self._path)
        except OSError as error:
            if not self._has_warned:
                log.warning("Cannot write %s, so a restore may go unnoticed: %s", self._path, error.strerror)
            self._has_warned = True
