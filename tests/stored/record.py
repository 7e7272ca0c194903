"""`python -m tests.stored.record` keeps databases and a log export of this version, before its release."""

import sqlite3
import tempfile
from contextlib import ExitStack, closing
from importlib.metadata import version
from pathlib import Path

from tests.scenarios.catalog import discover
from tests.scenarios.launcher import Launcher
from tests.stored import answers, help_desk, history, runs
from tests.stored.databases import Postgres, Sqlite
from tests.stored.deployment import EXAMPLE, HERE, look_up, refund_example, server_in
from tests.support.commands import sayso
from tests.support.postgres import Cluster, find_binaries
from tests.support.recordings import write_json
from tests.support.steps import act, decide, ok, submit

NEVER = "2999-01-01T00:00:00.000000Z"
LONG_AGO = "2000-01-01T00:00:00.000000Z"
# No policy can set a deadline that never passes. The log holds none of these columns.
STOP_THE_CLOCK = f"""
    UPDATE calls SET due_at = '{NEVER}' WHERE due_at IS NOT NULL;
    UPDATE calls SET expires_at = '{NEVER}' WHERE status IN ('pending', 'approved');
    UPDATE runs SET due_at = '{NEVER}' WHERE due_at IS NOT NULL;
    UPDATE grants SET expires_at = '{NEVER}';
    UPDATE charges SET charged_at = '{NEVER}';
    UPDATE tallies SET charged_at = '{NEVER}';
    UPDATE deliveries SET due_at = '{NEVER}' WHERE status = 'scheduled';
    UPDATE principals SET away_until = '{NEVER}' WHERE away_until IS NOT NULL;
"""
# The dump stands for a database that is upgraded where it is. As a copy, it would halt the server.
FORGET_THE_PLACE = "UPDATE lineage SET identity = NULL, timeline = NULL; DELETE FROM processes;"
# The servers that ran since the clock was stopped have begun to time the charges, too.
END_THE_PAUSES = f"""
    UPDATE charges SET seen_at = NULL;
    UPDATE lanes SET free_at = '{LONG_AGO}';
    UPDATE deliveries SET due_at = '{LONG_AGO}' WHERE status = 'queued';
"""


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


def record_busy(database, launchers, kept: Path) -> None:
    with server_in(database.folder, database.url) as server:
        history.make(server, help_desk.POLICY)
        help_desk.make(server)
        frameworks = [runs.suspend(server, launcher) for launcher in launchers]
        runs.suspend_claude(server)
    channels = history.make_with_channels(database)
    database.execute(STOP_THE_CLOCK)
    with server_in(database.folder, database.url) as server:
        write_json(kept / "answers.json", answers.record(server))
        for name in ("head", "key"):
            (kept / f"{name}.txt").write_bytes(
                server.admin.get(f"/v1/audit/{name}").raise_for_status().content
            )
    database.execute(END_THE_PAUSES + FORGET_THE_PLACE)
    write_json(kept / "outside.json", {"frameworks": frameworks, **channels})
    (kept / "database.sql").write_text(database.dump(), "utf-8")


def record_busy_databases(folder: Path, kept: Path) -> None:
    with Cluster(find_binaries()) as cluster, ExitStack() as stack:
        # Claude's transcript is outside Sayso's database, so its run is recorded with a stand-in.
        launchers = [
            stack.enter_context(closing(Launcher(each, folder)))
            for each in discover()
            if each.name != runs.CLAUDE_AGENT
        ]
        for database in (Sqlite(folder / "sqlite"), Postgres(folder / "postgres", cluster)):
            record_busy(database, launchers, kept / database.folder.name)


if __name__ == "__main__":
    kept = HERE / version("sayso-server")
    kept.mkdir()
    with tempfile.TemporaryDirectory() as folder:
        record(Path(folder), kept)
        record_busy_databases(Path(folder), kept)
