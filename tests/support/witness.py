"""The real litewitness, with its key in an ssh-agent of its own."""

import socket
import subprocess
import tempfile
from base64 import b64decode, b64encode
from contextlib import ExitStack, contextmanager
from hashlib import sha256
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat

from tests.support.waiting import eventually, free_port

PROGRAMS = Path(__file__).parents[2] / ".venv/witness/usr/bin"


def witness_key(name, private):
    typed = b"\4" + private.public_key().public_bytes_raw()
    key_id = sha256(f"{name}\n".encode() + typed).hexdigest()[:8]
    return f"{name}+{key_id}+{b64encode(typed).decode()}"


class Litewitness:
    def __init__(self, name="witness.example/one"):
        if not (PROGRAMS / "litewitness").exists():
            pytest.skip("litewitness was left out (make witness)")
        self._name, self._private, self._port = name, Ed25519PrivateKey.generate(), free_port()
        self.key = witness_key(name, self._private)
        self.setting = f"{self.key} http://127.0.0.1:{self._port}"

    def __enter__(self):
        self._stack = ExitStack()
        # A socket's path must be short.
        folder = Path(self._stack.enter_context(tempfile.TemporaryDirectory()))
        self._database, agent = folder / "witness.db", folder / "agent"
        self._stack.enter_context(_running("ssh-agent", "-D", "-a", agent))
        eventually(agent.exists)
        pem = self._private.private_bytes(Encoding.PEM, PrivateFormat.OpenSSH, NoEncryption())
        subprocess.run(["ssh-add", "-q", "-"], input=pem, env={"SSH_AUTH_SOCK": agent}, check=True)
        public = self._private.public_key().public_bytes(Encoding.OpenSSH, PublicFormat.OpenSSH).split()[1]
        fingerprint = b64encode(sha256(b64decode(public)).digest()).decode().rstrip("=")
        flags = ["-db", self._database, "-name", self._name, "-key", f"SHA256:{fingerprint}"]
        flags += ["-ssh-agent", agent, "-listen", f"127.0.0.1:{self._port}"]
        self.process = self._stack.enter_context(_running(PROGRAMS / "litewitness", *flags))
        eventually(self._listens)
        return self

    def __exit__(self, *_):
        self._stack.close()

    def add_log(self, key):
        where = ["-db", self._database, "-origin", key.partition("+")[0]]
        for command in (["add-log", *where], ["add-key", *where, "-key", key]):
            subprocess.run([PROGRAMS / "witnessctl", *command], check=True, capture_output=True)

    def _listens(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self._port)) == 0


@contextmanager
def _running(*command):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()
