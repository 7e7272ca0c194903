"""Knows when the hook must stop waiting: its time is up, it was signalled, or its product has gone."""

import _thread
import os
import select
import signal
import sys
import time

BLOCKS = 2
"""The exit status that blocks a tool in every product. argparse ends with it too."""
CANNOT_CHECK = "Sayso could not check this call, so it did not run"
# Seconds past the hold: for Sayso's answer, and then for tidying up.
ANSWER_MARGIN, LAST_MARGIN = 8, 12


class Watch:
    def __init__(self, hold: int) -> None:
        self.answer_by = time.monotonic() + hold + ANSWER_MARGIN
        self._parent = os.getppid()
        self._signalled = False
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._note_signal)
        # Several products run the tool when a hook times out. A thread acts even if a system call hangs.
        _thread.start_new_thread(_block_after, (hold + LAST_MARGIN,))

    def raise_if_unwanted(self) -> None:
        if self._signalled:
            raise InterruptedError("the hook was stopped")
        if os.getppid() != self._parent or _nobody_reads():
            raise InterruptedError("the product that ran the hook has gone")

    def _note_signal(self, *_: object) -> None:
        self._signalled = True


def _nobody_reads() -> bool:
    """The parent is usually a shell that outlives the product, but the product's end of the pipe closes."""
    if sys.platform == "win32":
        return False
    output = select.poll()
    output.register(1, select.POLLHUP)
    return any(events & (select.POLLHUP | select.POLLERR) for _, events in output.poll(0))


def _block_after(seconds: float) -> None:
    time.sleep(seconds)
    try:
        os.write(2, f"{CANNOT_CHECK}: timed out\n".encode())
    finally:
        os._exit(BLOCKS)
