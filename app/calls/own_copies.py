"""Copies of the open calls that only this process has written, so that their next step needs no read.

A copy may be stale. It is good only for a change that is then committed, since the commit checks its version.
A conflict, a lack of rights, or an answer that changes nothing must come from the stored row.

A database that has lost writes can give a version to another row. So a decision or a grant from a copy also
commits under `Cleared`, which holds only while the events of this process, and so the copy's, are all there.
"""

from collections import OrderedDict

from app.calls.call import Call
from app.calls.transitions.change import CallChange

MOST_CALLS = 256
MOST_BYTES_EACH = 4096


class OwnCopies:
    def __init__(self) -> None:
        self._calls: OrderedDict[str, Call] = OrderedDict()

    def get(self, id: str) -> Call | None:
        return self._calls.get(id)

    def follow(self, change: CallChange, *, committed: bool) -> None:
        """Keeps a new call, or what a logged change has made of a copy. Any other commit drops the copy."""
        before, call = change.before, change.call
        is_own = self._calls.pop(call.id, None) is before and change.changed and change.events
        if committed and is_own and not call.ended and call.size <= MOST_BYTES_EACH:
            self._calls[call.id] = change.update(version=before.version + 1).call if before else call
            if len(self._calls) > MOST_CALLS:
                self._calls.popitem(last=False)
