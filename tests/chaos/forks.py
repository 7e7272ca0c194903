"""Servers and workers are forked from a process that has done their imports, which are most of a start."""

import gc
import os
import select
import signal
import subprocess
import sys
import time
import traceback
from contextlib import suppress
from importlib import import_module
from pathlib import Path


class Parent:
    """Has one child at a time. Both end when its input does, so neither outlives a run."""

    def __init__(self, kind, arguments, environment, log, inside=()):
        command = [*inside, sys.executable, "-m", __name__, kind, *map(str, arguments)]
        with log.open("a") as output:
            self._process = subprocess.Popen(
                command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=output
            )
        self._log = log

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.communicate()
        # libfaketime leaves these behind.
        for name in ("faketime_shm", "sem.faketime_sem"):
            Path(f"/dev/shm/{name}_{self._process.pid}").unlink(missing_ok=True)

    def fork(self, *arguments):
        os.write(self._process.stdin.fileno(), f"{' '.join(arguments)}\n".encode())
        pid = self._process.stdout.readline()
        assert pid, self._log.read_text()
        return Child(int(pid))


class Child:
    """The part of `subprocess.Popen` that `Supervised` uses. Its pid stays its own until the next fork."""

    def __init__(self, pid):
        self.pid = pid
        self._handle = open(os.pidfd_open(pid), "rb")  # noqa: SIM115

    def poll(self):
        return 0 if select.select([self._handle], [], [], 0)[0] else None

    def wait(self, timeout=None):
        assert select.select([self._handle], [], [], timeout)[0], f"{self.pid} has not ended in {timeout} s"

    def send_signal(self, number):
        with suppress(ProcessLookupError):
            signal.pidfd_send_signal(self._handle.fileno(), number)


def server():
    from app.cli.main import main as sayso
    from app.values.clock import clock
    from tests.chaos.guards import GUARDS

    import_module("tests.support.preloaded")

    def serve(*without):
        for name in without:
            GUARDS[name]()
        # A new process knows nothing of what the clock said before.
        clock.__init__(time.time, clock.elapsed)
        sys.argv = ["sayso", "serve"]
        sayso()

    return serve


def worker(kind, name, folder):
    from tests.chaos.worker import work

    if kind == "pydantic":
        import_module("sayso.integrations.pydantic_ai")
    return lambda: work(kind, name, Path(folder))


def _be_the_child(run, arguments):
    os.dup2(2, 1)
    try:
        run(*arguments)
    except SystemExit as end:
        print(end, flush=True)
    except BaseException:
        traceback.print_exc()
    os._exit(0)


def main(kind, *arguments):
    run, child = {"server": server, "worker": worker}[kind](*arguments), None
    # The run ends its processes itself, in order.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Or each child's first collection would copy all of this memory.
    gc.freeze()
    while True:
        line = sys.stdin.readline()
        if child:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
        if not line:
            return
        child = os.fork() or _be_the_child(run, line.split())
        os.write(1, b"%d\n" % child)


if __name__ == "__main__":
    main(*sys.argv[1:])
