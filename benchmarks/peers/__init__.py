"""Starts the peers. The other modules here run in `.venv/peers`, which `make bench` builds."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from benchmarks.harness.serving import served

PYTHON = Path(__file__).parents[2] / ".venv/peers/bin/python"
CLIENT = Path(__file__).parents[2] / "clients/python/src"
QUIET = {"DO_NOT_TRACK": "1", "PYDANTIC_AI_NO_VERSION_CHECK": "1", "PYDANTIC_AI_NO_BANNER": "1"}
AGNO_KEY = "key-for-benchmarks"
AGNO_TABLE = "ai.agno_approvals"
AGNO_DRIVERS = ("PostgresDb", "AsyncPostgresDb")
AGNO_COPY = {"id": "mark || id", "run_id": "mark || run_id", "session_id": "mark || session_id"}


def _python() -> str:
    return str(PYTHON) if PYTHON.exists() else sys.exit("The peers are not installed: use `make bench`.")


def agno(database_url: str, driver: str, approvals: int = 0) -> AbstractContextManager[str]:
    """Yields the address of an AgentOS, which has first stored so many approvals."""
    return served(
        _python(),
        "agent_os:app",
        PYTHONPATH=str(Path(__file__).parent),
        AGNO_TELEMETRY="false",
        OS_SECURITY_KEY=AGNO_KEY,
        PEER_URL=database_url,
        PEER_DRIVER=driver,
        PEER_APPROVALS=str(approvals),
    )


def dbos(database_url: str) -> AbstractContextManager[Callable[..., Any]]:
    """Yields a function that calls one of `workflows.py`'s by name, in a process of its own."""
    return _answering("workflows.py", database_url)


def agent(form: str, *settings: str) -> AbstractContextManager[Callable[..., Any]]:
    """Yields a function that times one run of `agent.py`'s agent, in a process of its own."""
    return _answering("agent.py", form, *settings, PYTHONPATH=str(CLIENT), **QUIET)


@contextmanager
def _answering(script: str, *arguments: str, **variables: str) -> Iterator[Callable[..., Any]]:
    command = [_python(), str(Path(__file__).with_name(script)), *arguments]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=os.environ | variables
    ) as process:

        def call(*request: object) -> Any:
            assert process.stdin and process.stdout
            print(json.dumps(request), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline() or sys.exit(f"The process of {script} has ended."))

        try:
            yield call
        finally:
            process.kill()
