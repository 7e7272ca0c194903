"""What agents and people really did, kept outside Sayso and outside every process that gets killed."""

import json
import os
import threading
from collections import defaultdict


class Ledger:
    def __init__(self, path):
        self._path = path
        self._file = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o644)
        self._offset, self._reading = 0, threading.Lock()
        self._entries = defaultdict(list)

    def write(self, kind, **fields):
        """One system call, so that SIGKILL cannot leave half a line."""
        os.write(self._file, json.dumps({"kind": kind, **fields}).encode() + b"\n")

    def read(self, kind):
        """Each entry's `place` gives its order among all."""
        with self._reading, open(self._path, "rb") as file:
            file.seek(self._offset)
            for line in file:
                if not line.endswith(b"\n"):
                    break
                entry = json.loads(line) | {"place": self._offset}
                self._entries[entry["kind"]].append(entry)
                self._offset += len(line)
        return self._entries[kind]

    def unfinished(self):
        return {entry["job"] for entry in self.read("began")} - {entry["job"] for entry in self.read("ended")}
