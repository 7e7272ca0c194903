"""What each benchmark is given."""

import tempfile
from pathlib import Path
from typing import NamedTuple

from tests.support.postgres import Cluster
from tests.support.server import Server

DATABASES = {"PostgreSQL": False, "SQLite": True}
"""Each one's name, and its `sqlite` for `Bench.server`."""

POLICY = "{default: ask, rules: [{name: reads, tools: [get_*], effect: allow}]}"
ASKS = {
    "run_id": "refund-{n}",
    "call_id": "{n}",
    "tool": "issue_refund",
    "arguments": {"order_id": "4471", "amount": 129},
}


class Bench(NamedTuple):
    cluster: Cluster
    """PostgreSQL, with fsync on."""
    folder: Path
    seconds: int
    rounds: int
    scale: float
    keep: Path | None = None
    """Where `scale` keeps its large database for the next run."""

    def scaled(self, count: int) -> int:
        return max(1, round(count * self.scale))

    def server(self, *, sqlite: bool = False, **settings: object) -> Server:
        """One worker on an empty database."""
        url = None if sqlite else self.cluster.new_database()
        return Server(Path(tempfile.mkdtemp(dir=self.folder)), url, max_pending_calls=10**9, **settings)


def report(what: str, figure: str, against: str = "") -> None:
    print(f"  {what:<46}{figure:>14}  {against}".rstrip(), flush=True)
