"""Hashes of what agents send. They are keyed, or a redacted or erased value could be found by guessing."""

import hmac
import re
from typing import Any

from app.calls.call import Call
from app.identity.retired_keys import Retired
from app.values.jsontext import canonical

NONE_RETIRED = Retired()
_DERIVED = re.compile("[0-9a-f]{32}-")


class Digests:
    def __init__(self, key: bytes, retired: Retired = NONE_RETIRED) -> None:
        # Copying it is quicker than keying another.
        self._mac = hmac.new(key, digestmod="sha256")
        self.all: list[Digests] = [self, *map(Digests, retired.keys)]
        """Under this key, and under each earlier one that is not lost."""
        self.lost_up_to = retired.lost_up_to
        """Calls up to this id may have digests that cannot be made again."""

    def of(self, value: object) -> str:
        return self._keyed(canonical(value))

    def of_call(self, tool: str, arguments: dict[str, Any]) -> str:
        return "sha256:" + self.of([tool, arguments])

    def is_repeat(self, call: Call, tool: str, arguments: dict[str, Any], digest: str) -> bool:
        """Whether the call was submitted with this tool and these arguments, whose `digest` is today's."""
        if call.submitted_digest == digest:
            return True
        if call.id > self.lost_up_to:
            return any(call.submitted_digest == one.of_call(tool, arguments) for one in self.all[1:])
        # Only the tool is left to compare. An erased call has ended, so it cannot run again.
        if call.erased_at:
            return call.tool == tool
        return self.of_call(call.tool, call.submitted_arguments) == digest

    def safe_call_id(self, call_id: str) -> str:
        """Replaces the plain hash of the arguments, with which our clients begin an id, by a keyed one."""
        if not _DERIVED.match(call_id):
            return call_id
        return self._keyed(call_id[:32].encode())[:32] + call_id[32:]

    def _keyed(self, data: bytes) -> str:
        mac = self._mac.copy()
        mac.update(data)
        return mac.hexdigest()
