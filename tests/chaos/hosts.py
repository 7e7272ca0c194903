"""Where the run's processes live: network namespaces of its own, and a supervisor for each process.

No namespace has a name, so the kernel removes each one, with its links, when its last process ends.
"""

import ctypes
import os
import shutil
import signal
import subprocess
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

CLONE_NEWNET = 0x40000000
NOBODY = "02:00:00:00:00:00"
LINKS = ("front", "database")

_is_isolated = False


def leave_the_machines_network():
    """Call it before any thread starts. It returns False if it cannot, and hosts then share the loopback."""
    global _is_isolated
    if shutil.which("ip") and shutil.which("nsenter") and ctypes.CDLL(None).unshare(CLONE_NEWNET) == 0:
        _is_isolated = True
        _ip("link set lo up")
    return _is_isolated


def is_isolated():
    return _is_isolated


def _ip(*commands, inside=()):
    assert _is_isolated, "the machine's own network must not be changed"
    subprocess.run([*inside, "ip", "-batch", "-"], input="\n".join(commands), text=True, check=True)


class Host:
    """A server's namespace. One link leads to the balancer and Slack, and one to the database."""

    def __init__(self, number):
        self._number = number
        self.enter = []
        """What to put before a command, for it to run there."""

    def __enter__(self):
        if _is_isolated:
            # It ends when its input does, so it cannot outlive the run.
            self._holder = subprocess.Popen(
                ["unshare", "--net", "sh", "-c", "echo; exec cat"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
            )
            assert self._holder.stdout.readline()
            self.enter = ["nsenter", f"--net=/proc/{self._holder.pid}/ns/net"]
            for link in LINKS:
                name = self._name(link)
                _ip(f"link add name {name} type veth peer name {name} netns {self._holder.pid}")
                for address, inside in ((self.gateway(link), ()), (self.address(link), self.enter)):
                    _ip(f"address add {address}/30 dev {name}", f"link set dev {name} up", inside=inside)
        return self

    def __exit__(self, *_):
        if _is_isolated:
            _ip(*(f"link delete dev {self._name(link)}" for link in LINKS))
            self._holder.communicate()

    def address(self, link):
        return self._end_of(link, 2)

    def gateway(self, link):
        """The address at which it reaches the rest of the run."""
        return self._end_of(link, 1)

    @contextmanager
    def cut(self, link, directions):
        """Frames go to a hardware address that nobody has, so they vanish and no sender gets an error."""
        ends = {"in": (self.address(link), ()), "out": (self.gateway(link), self.enter)}
        device = f"dev {self._name(link)}"
        for address, inside in map(ends.get, directions):
            _ip(f"neighbour replace {address} lladdr {NOBODY} nud permanent {device}", inside=inside)
        try:
            yield
        finally:
            for address, inside in map(ends.get, directions):
                _ip(f"neighbour delete {address} {device}", inside=inside)

    def _name(self, link):
        return f"{link}{self._number}"

    def _end_of(self, link, end):
        return f"10.77.{2 * self._number + LINKS.index(link)}.{end}" if _is_isolated else "127.0.0.1"


class Supervised:
    """A process that is started again whenever it ends. `launch` starts it, and returns it."""

    def __init__(self, name, launch):
        self.name, self._launch = name, launch
        self._lock, self._ending = threading.Lock(), threading.Event()
        self._is_wanted = True

    def __enter__(self):
        self._process = self._launch()
        self._thread = threading.Thread(target=self._supervise, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._ending.set()
        self._thread.join()
        self.kill()

    def kill(self):
        with self._lock:
            self._process.send_signal(signal.SIGKILL)
            self._process.wait()

    def stop(self, how=signal.SIGTERM):
        """It stays down until `start`."""
        with self._lock:
            self._is_wanted = False
            self._process.send_signal(how)
            self._process.wait(60)

    def start(self):
        self._is_wanted = True

    def frozen(self):
        with self._lock:
            return frozen(self._process.pid)

    def _supervise(self):
        while not self._ending.wait(0.1):
            with self._lock:
                if self._is_wanted and self._process.poll() is not None:
                    self._process = self._launch()


@contextmanager
def frozen(pid):
    """Stops a process and its children."""

    def send(number, pids):
        for each in pids:
            with suppress(ProcessLookupError):
                os.kill(each, number)

    send(signal.SIGSTOP, [pid])
    children = [int(stat.parent.name) for stat in Path("/proc").glob("[0-9]*/stat") if _parent(stat) == pid]
    send(signal.SIGSTOP, children)
    try:
        yield
    finally:
        send(signal.SIGCONT, [*children, pid])


def _parent(stat):
    with suppress(OSError, IndexError):
        return int(stat.read_text().rpartition(")")[2].split()[1])
