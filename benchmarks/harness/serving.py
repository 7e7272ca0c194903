"""A reference's ASGI app, on one uvicorn worker with the options that Sayso's has."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

import httpx

from tests.support.waiting import eventually, free_port

OPTIONS = ["--log-level", "error", "--no-access-log", "--no-proxy-headers", "--timeout-keep-alive", "75"]


@contextmanager
def served(python: str, app: str, **variables: str) -> Iterator[str]:
    """Yields its address."""
    port = free_port()
    url, command = f"http://127.0.0.1:{port}", [python, "-m", "uvicorn", app, "--port", str(port), *OPTIONS]

    def answers() -> bool:
        assert process.poll() is None, f"{app} did not start"
        try:
            return bool(httpx.get(url, trust_env=False, verify=False))
        except httpx.TransportError:
            return False

    with subprocess.Popen(command, env=os.environ | variables) as process:
        try:
            eventually(answers, timeout=90)
            yield url
        finally:
            process.kill()
