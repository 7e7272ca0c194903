"""Runs a program in a network namespace of its own, where it can reach only some of our loopback ports."""

import fcntl
import os
import select
import signal
import socket
import struct
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager, suppress

SET_FLAGS, UP = 0x8914, 1


@contextmanager
def isolated(command, ports, **options):
    """Yields the process. It and its children are killed when the block ends."""
    ours, theirs = socket.socketpair()
    enter = ["unshare", "--map-root-user", "--net", sys.executable, "-I", __file__, str(theirs.fileno())]
    with ExitStack() as stack, ours:
        with theirs:
            process = subprocess.Popen(
                [*enter, ",".join(map(str, ports)), *command],
                pass_fds=[theirs.fileno()],
                start_new_session=True,
                **options,
            )
        stack.callback(_kill, process)
        listeners = socket.recv_fds(ours, 1, len(ports))[1]
        assert listeners, "This machine does not let a test make a network namespace."
        for descriptor, port in zip(listeners, ports, strict=True):
            listener = stack.enter_context(socket.socket(fileno=descriptor))
            stack.callback(listener.shutdown, socket.SHUT_RDWR)
            threading.Thread(target=_accept, args=(listener, port), daemon=True).start()
        yield process


def _kill(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _accept(listener, port):
    with suppress(OSError):
        while True:
            threading.Thread(target=_relay, args=(listener.accept()[0], port), daemon=True).start()


def _relay(inside, port):
    with suppress(OSError), inside, socket.create_connection(("127.0.0.1", port)) as outside:
        while data := (ready := select.select([inside, outside], [], [])[0][0]).recv(65_536):
            (outside if ready is inside else inside).sendall(data)


if __name__ == "__main__":
    # A socket stays in the namespace where it was made, so the test can accept on these from outside.
    with socket.socket(fileno=int(sys.argv[1])) as test:
        fcntl.ioctl(socket.socket(), SET_FLAGS, struct.pack("16sH22x", b"lo", UP))
        made = [socket.create_server(("127.0.0.1", int(port))) for port in sys.argv[2].split(",")]
        socket.send_fds(test, [b"."], [each.fileno() for each in made])
    os.execvp(sys.argv[3], sys.argv[3:])
