"""A limit on the size of a process's files stands in for a full disk: writes past it fail."""

import subprocess
from contextlib import suppress
from pathlib import Path

import psycopg
import pytest

from tests.faults.wire import as_read
from tests.support.commands import sayso
from tests.support.postgres import Cluster
from tests.support.server import Server
from tests.support.steps import decide, ok, read, refusal, submit, together
from tests.support.waiting import eventually

MIB = 1024 * 1024
ARGUMENTS = {"text": "".join(f"{n * 2654435761 % 2**32:08x}" for n in range(4000))}

# As when a table cannot be extended, while PostgreSQL itself stays up.
NO_SPACE = """
    CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
    CREATE TRIGGER no_space BEFORE INSERT ON events FOR EACH ROW EXECUTE FUNCTION no_space()"""


def limit_files(pid, size, user=None):
    subprocess.run(["prlimit", f"--pid={pid}", f"--fsize={size}:"], user=user, check=True)


def fill(agent):
    """Submits until some are refused, and returns the others."""
    acknowledged = []
    for _ in range(200):
        replies = together([lambda: submit(agent, arguments=ARGUMENTS)] * 4)
        acknowledged += [as_read(reply.json()) for reply in replies if reply.is_success]
        if refused := {refusal(reply) for reply in replies if reply.is_error}:
            assert refused == {(503, "unavailable")}
            return acknowledged
    raise AssertionError("the disk never filled")


def recovers(server, agent, acknowledged):
    """Without a restart; and what it then holds survives one."""
    assert acknowledged
    eventually(lambda: submit(agent).is_success)
    acknowledged[0] = ok(decide(server.admin, acknowledged[0]))
    server.kill()
    server.start()
    assert [read(agent, call) for call in acknowledged] == acknowledged
    checked = sayso(
        "audit", "check", data_dir=server.settings["data_dir"], database_url=server.database_url or ""
    )
    assert checked.returncode == 0, checked.stdout + checked.stderr
    assert "Traceback" not in server.log.read_text()


def test_sqlite_refuses_writes_and_loses_none(tmp_path):
    with Server(tmp_path) as server:
        agent = server.principal("agent")
        limit_files(server.process.pid, 2 * MIB)
        acknowledged = fill(agent)
        assert read(agent, acknowledged[-1]) == acknowledged[-1]
        eventually(lambda: server.admin.get("/readyz").status_code == 503)
        limit_files(server.process.pid, "unlimited")
        eventually(lambda: server.admin.get("/readyz").is_success)
        recovers(server, agent, acknowledged)


@pytest.mark.parametrize("lost", ["data", "data/sayso.db", "data/sayso.db-wal"])
def test_sqlite_grants_nothing_and_is_not_ready_once_its_files_are_deleted(tmp_path, lost):
    with Server(tmp_path) as server:
        agent = server.principal("agent")
        server.publish("default: allow")
        assert ok(submit(agent, claim_token="0123456789abcdef"))["granted"]
        subprocess.run(["rm", "-r", tmp_path / lost], check=True)
        assert refusal(submit(agent, claim_token="0123456789abcdef")) == (503, "unavailable")
        assert server.admin.get("/readyz").status_code == 503
        assert "has been deleted or replaced" in server.log.read_text()


def test_postgres_without_room_for_its_tables_or_its_wal_loses_nothing(postgres_binaries, tmp_path):
    with Cluster(postgres_binaries) as cluster, Server(tmp_path, cluster.new_database()) as server:
        agent = server.principal("agent")
        acknowledged = [as_read(ok(submit(agent)))]
        with psycopg.connect(server.database_url, autocommit=True) as outside:
            outside.execute(NO_SPACE)
            assert fill(agent) == []
            assert refusal(decide(server.admin, acknowledged[0])) == (503, "unavailable")
            assert refusal(server.admin.put("/v1/policy", json={"default": "allow"})) == (503, "unavailable")
            assert ok(agent.get("/v1/calls"))["items"] == acknowledged
            outside.execute("DROP TRIGGER no_space ON events")
            [(offset,)] = outside.execute(
                "SELECT file_offset FROM pg_walfile_name_offset(pg_current_wal_lsn())"
            )

        # The next write to the WAL past this point makes PostgreSQL stop.
        postmaster = int((cluster.folder / "data/postmaster.pid").read_text().split()[0])
        children = Path(f"/proc/{postmaster}/task/{postmaster}/children").read_text().split()
        limit_files(postmaster, offset + MIB, cluster.user)
        for pid in children:
            # It may have ended since.
            with suppress(subprocess.CalledProcessError):
                limit_files(pid, offset + MIB, cluster.user)
        acknowledged += fill(agent)
        eventually(lambda: "File too large" in (cluster.folder / "log").read_text())
        # Mostly its recovery fails too and it exits, but it can get back up under the limit.
        with suppress(subprocess.CalledProcessError):
            cluster.crash()
        eventually(lambda: not (cluster.folder / "data/postmaster.pid").exists())
        cluster.start()
        recovers(server, agent, acknowledged)
