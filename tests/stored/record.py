"""`python -m tests.stored.record` keeps a database and a log export of this version, before its release."""

import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.stored.deployment import EXAMPLE, HERE, look_up, refund_example, server_in
from tests.support.commands import sayso
from tests.support.steps import act, decide, ok, submit

NEVER = "2999-01-01T00:00:00.000000Z"


def record(folder: Path, kept: Path) -> None:
    with server_in(folder) as server:
        server.publish((EXAMPLE / "policy.yaml").read_text())
        agent, ana = server.principal("agent", name="refunds"), server.principal("approver", name="ana")
        rejected = ok(decide(ana, ok(submit(agent)), "reject", reason="Twice is enough"))
        ok(act(server.admin, rejected, "erase", reason="The customer asked"))
        look_up(server, agent.key, "recorded")
        refund_example(server, agent.key, "start")
        sayso("audit", "export", kept, url=server.url, key=server.admin.key).check_returncode()
    with closing(sqlite3.connect(folder / "data/sayso.db")) as database:
        database.execute("UPDATE calls SET due_at = ?1, expires_at = ?1 WHERE status = 'pending'", [NEVER])
        (kept / "sqlite.sql").write_text("".join(f"{line}\n" for line in database.iterdump()), "utf-8")


if __name__ == "__main__":
    kept = HERE / version("sayso-server")
    kept.mkdir()
    with tempfile.TemporaryDirectory() as folder:
        record(Path(folder), kept)
