"""The process in which `isolation` judges. The operating system ends it if one call costs too much."""

import faulthandler
import os
import pickle
import signal
import sys
from contextlib import suppress

# Processor time, not the clock's: a busy machine must not turn an approval into a denial.
CPU_SECONDS = 2
MEMORY_BYTES = 1024**3


def serve() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # A lower limit is in force already.
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    with suppress(EOFError, BrokenPipeError):
        while True:
            plan, proposal = pickle.load(sys.stdin.buffer)
            _end_after(CPU_SECONDS)
            try:
                verdict = plan.judge(proposal)
            except Exception:
                os._exit(1)  # A traceback could quote a redacted value.
            _end_after(0)
            sys.stdout.buffer.write(pickle.dumps(verdict))
            sys.stdout.buffer.flush()


def _end_after(seconds: float) -> None:
    """0 calls it off."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)
    elif seconds:
        faulthandler.dump_traceback_later(seconds, exit=True)
    else:
        faulthandler.cancel_dump_traceback_later()
