"""`sayso serve` as a separate process, and the HTTP clients that talk to it."""

import os
import signal
import subprocess
import sys
import uuid
from pathlib import Path
from typing import Any

import httpx

from tests.support.forked import Forked
from tests.support.waiting import eventually, free_port

ADMIN_KEY = "admin-key-for-tests-0123456789abcdef"


def unique(prefix: str) -> str:
    return f"{prefix}-{uuid.uuid4().hex[:12]}"


def clean_environment(**variables: str) -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if not name.startswith("SAYSO_")} | variables


class Caller(httpx.Client):
    """An HTTP client that holds one principal's key."""

    def __init__(self, url: str, name: str, key: str) -> None:
        # Plain HTTP on loopback: loading the certificate store would only slow every test.
        super().__init__(base_url=url, headers={"Authorization": f"Bearer {key}"}, timeout=70, verify=False)
        self.name = name
        self.key = key


class Server:
    """Servers that share `folder` and `database_url` are replicas. Other keywords are SAYSO_* settings."""

    forks = False
    """Set for the tests. Benchmarks start a server as a user would."""
    command: tuple[str, ...] = ("app", "serve")
    """The module to run, and its arguments, when it does not fork."""

    def __init__(self, folder: Path, database_url: str | None = None, **settings: object) -> None:
        self.folder = folder
        self.database_url = database_url
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / f"server-{self.port}.log"
        self.settings = {
            "admin_key": ADMIN_KEY,
            "data_dir": folder / "data",
            "database_url": database_url,
            "port": self.port,
        } | settings
        self._callers: list[Caller] = []
        self.admin = self.caller("admin", ADMIN_KEY)

    def __enter__(self) -> "Server":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        for caller in self._callers:
            caller.close()

    def environment(self) -> dict[str, str]:
        given = {name: value for name, value in self.settings.items() if value is not None}
        return clean_environment(**{f"SAYSO_{name.upper()}": str(value) for name, value in given.items()})

    def start(self, probe: str = "/readyz") -> None:
        self.process: Forked | subprocess.Popen[bytes]
        if self.forks and "workers" not in self.settings:
            self.process = Forked(["serve"], self.environment(), self.log, self.log)
        else:
            with self.log.open("a") as log:
                command = [sys.executable, "-m", *self.command]
                self.process = subprocess.Popen(
                    command, env=self.environment(), stdout=log, stderr=log, start_new_session=True
                )
        eventually(lambda: self._answers(probe), timeout=90)

    def kill(self) -> None:
        """SIGKILL, for the process and its workers."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def replica(self, **settings: object) -> "Server":
        shared = {
            name: value for name, value in self.settings.items() if name not in ("port", "database_url")
        }
        return Server(self.folder, self.database_url, **shared | settings)

    def caller(self, name: str, key: str) -> Caller:
        self._callers.append(Caller(self.url, name, key))
        return self._callers[-1]

    def principal(self, *roles: str, name: str | None = None, **fields: Any) -> Caller:
        body = {"name": name or unique(roles[0]), "roles": roles, **fields}
        created = self.admin.post("/v1/principals", json=body)
        assert created.status_code == 201, created.text
        return self.caller(body["name"], created.json()["key"])

    def publish(self, policy: str) -> int:
        published = self.admin.put("/v1/policy", content=policy, headers={"Content-Type": "application/yaml"})
        assert published.status_code == 200, published.text
        return int(published.json()["version"])

    def _answers(self, probe: str) -> bool:
        assert self.process.poll() is None, self.log.read_text()
        try:
            return self.admin.get(probe).status_code == 200
        except httpx.TransportError:
            return False
