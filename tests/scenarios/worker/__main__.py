"""The fork server: imports one framework's file, then forks a worker for each address on standard input.

This package runs in the framework's own environment, so it imports only the standard library and sayso.
"""

import gc
import importlib
import os
import signal
import sys
import traceback

from tests.scenarios.worker.job import Job


def refuse_outside_sockets(event, arguments):
    if event == "socket.connect" and isinstance(arguments[1], tuple):
        assert arguments[1][0] in ("127.0.0.1", "::1", "localhost"), (
            f"a worker connected to {arguments[1][0]}"
        )


def main():
    sys.addaudithook(refuse_outside_sockets)
    module = importlib.import_module(f"tests.scenarios.frameworks.{sys.argv[1]}")
    Job.warm_up()
    gc.freeze()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    for line in sys.stdin:
        if os.fork() == 0:
            try:
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                signal.alarm(180)
                Job(line.strip()).carry_out(module)
            except BaseException:
                traceback.print_exc()
            finally:
                os._exit(0)


main()
