"""PgBouncer in transaction mode, in front of a throwaway cluster."""

import os
import shutil
import socket
import subprocess

from tests.support.postgres import Cluster
from tests.support.waiting import eventually, free_port

# Round robin gives each transaction another server connection, as a busy pool would.
CONFIGURATION = """
[databases]
* = host=127.0.0.1 port={cluster_port} user=sayso
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
server_round_robin = 1
default_pool_size = 5
max_client_conn = 500
server_idle_timeout = 5
server_login_retry = 1
"""


def find_pgbouncer() -> str | None:
    return shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")


class PgBouncer:
    """Stands in for the cluster wherever only `new_database` is needed."""

    def __init__(self, program: str, cluster: Cluster) -> None:
        self._program = program
        self._cluster = cluster
        self.port = free_port()
        self.log = cluster.folder / f"pgbouncer-{self.port}.log"

    def __enter__(self) -> "PgBouncer":
        configuration = self.log.with_suffix(".ini")
        configuration.write_text(CONFIGURATION.format(cluster_port=self._cluster.port, port=self.port))
        with self.log.open("a") as log:
            self._process = subprocess.Popen(
                [self._program, str(configuration)], user=self._cluster.user, stdout=log, stderr=log
            )
        eventually(self._is_listening)
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()

    def new_database(self) -> str:
        return self._cluster.new_database().replace(f":{self._cluster.port}/", f":{self.port}/")

    def _is_listening(self) -> bool:
        assert self._process.poll() is None, self.log.read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
