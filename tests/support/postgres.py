"""A throwaway PostgreSQL cluster on a free loopback port."""

import os
import shutil
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg

from tests.support.waiting import eventually, free_port


def find_binaries() -> Path | None:
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    initdb = debian[-1] if debian else shutil.which("initdb")
    return Path(initdb).resolve().parent if initdb else None


class Cluster:
    def __init__(self, binaries: Path, *, fsync: bool = False, listen: str = "127.0.0.1") -> None:
        self.listen = listen
        self.binaries = binaries
        self.fsync = fsync
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="sayso-postgres-"))
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)

    def __enter__(self) -> "Cluster":
        self._run("initdb", "--username=sayso", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        if self.listen != "127.0.0.1":
            with (self.folder / "data/pg_hba.conf").open("a") as rules:
                rules.write("host all sayso samenet trust\n")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.crash()
        shutil.rmtree(self.folder)

    def start(self) -> None:
        options = (
            f"-p {self.port} -c listen_addresses={self.listen} -c unix_socket_directories='' "
            f"-c max_connections=300 -c fsync={'on' if self.fsync else 'off'}"
        )
        self._run("pg_ctl", "start", "--wait", "--log", str(self.folder / "log"), "--options", options)

    def crash(self) -> None:
        if (self.folder / "data/postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def standby(self) -> "Cluster":
        """A running copy that follows this one. End it with `__exit__`."""
        standby = Cluster(self.binaries, fsync=self.fsync)
        source = f"--dbname=postgresql://sayso@127.0.0.1:{self.port}"
        standby._run("pg_basebackup", source, "--write-recovery-conf", "--checkpoint=fast", "--no-sync")
        standby.start()
        return standby

    def catch_up(self, standby: "Cluster") -> None:
        [(written,)] = self.sql("SELECT pg_current_wal_lsn()")
        eventually(lambda: standby.sql(f"SELECT pg_last_wal_replay_lsn() >= '{written}'")[0][0], timeout=60)

    def cut_off(self, standby: "Cluster") -> None:
        """The standby has every commit from before this call, and none from after it."""
        self.catch_up(standby)
        standby.configure("primary_conninfo", "")
        eventually(lambda: not self.sql("SELECT 1 FROM pg_stat_replication"))

    def configure(self, setting: str, value: str) -> None:
        self.sql(f"ALTER SYSTEM SET {setting} = '{value}'")
        self.sql("SELECT pg_reload_conf()")

    def fail_over_to(self, standby: "Cluster") -> None:
        """Crashes this server, and promotes the standby in its place and on its port, as a provider would."""
        self.crash()
        standby._run("pg_ctl", "promote", "--wait")
        standby._run("pg_ctl", "stop", "--wait", "--mode=fast")
        self.folder, standby.folder = standby.folder, self.folder
        self.start()

    def go_back_to(self, standby: "Cluster") -> None:
        """Starts the standby's files as this server's, on the same timeline, as from a snapshot of a disk."""
        self.crash()
        standby.crash()
        (standby.folder / "data/standby.signal").unlink(missing_ok=True)
        self.folder, standby.folder = standby.folder, self.folder
        self.start()

    def dump_into(self, other: "Cluster", url: str) -> None:
        """Copies one of this server's databases with `pg_dump`."""
        dump = subprocess.check_output([self.binaries / "pg_dump", "--create", url])
        restore = [self.binaries / "psql", "--no-psqlrc", "--set=ON_ERROR_STOP=1", other._url("postgres")]
        subprocess.run(restore, input=dump, check=True, stdout=subprocess.DEVNULL)

    def sql(self, statement: str) -> list[tuple]:
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else []

    def new_database(self) -> str:
        name = f"sayso_{uuid.uuid4().hex}"
        self.sql(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, database: str) -> str:
        return f"postgresql://sayso@127.0.0.1:{self.port}/{database}"

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self.binaries / program), "--pgdata", str(self.folder / "data"), *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)
