"""What each benchmark is given."""

import tempfile
from pathlib import Path
from typing import NamedTuple

from tests.support.postgres import Cluster
from tests.support.server import Server


class Bench(NamedTuple):
    cluster: Cluster
    """PostgreSQL, with fsync on."""
    folder: Path
    seconds: int
    rounds: int

    def server(self, *, sqlite: bool = False, **settings: object) -> Server:
        """One worker on an empty database."""
        url = None if sqlite else self.cluster.new_database()
        return Server(Path(tempfile.mkdtemp(dir=self.folder)), url, max_pending_calls=10**9, **settings)


def report(what: str, figure: str, against: str = "") -> None:
    print(f"  {what:<46}{figure:>14}  {against}".rstrip(), flush=True)
