"""Runs the `sayso` command by forking a process that has imported it: imports are most of its start."""

import multiprocessing
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload([__name__, "tests.support.preloaded"])


def _run(arguments: list[str], environment: dict[str, str], *outputs: Path) -> None:
    os.setsid()
    for stream, output in enumerate(outputs, 1):
        with output.open("a") as file:
            os.dup2(file.fileno(), stream)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["sayso", *arguments]
    import_module("app.cli.main").main()


class Forked:
    """The part of `subprocess.Popen` that the tests use."""

    def __init__(self, arguments: list[str], environment: dict[str, str], stdout: Path, stderr: Path) -> None:
        stdout.touch()
        self._process = _context.Process(
            target=_run, args=(arguments, environment, stdout, stderr), daemon=True
        )
        self._process.start()
        self.pid = self._process.pid or 0
        self.terminate = self._process.terminate

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self, timeout: float | None = None) -> int:
        self._process.join(timeout)
        if self._process.exitcode is None:
            raise subprocess.TimeoutExpired("sayso", timeout or 0)
        return self._process.exitcode
