"""The faults that the verifier can find in a log."""

from enum import StrEnum


class FaultKind(StrEnum):
    ALTERED = "altered"
    MISSING = "missing"
    REORDERED = "reordered"
    CUT_SHORT = "cut short"
    HIDDEN = "hidden without an erasure"
    FORKED = "forked"
    OTHER_KEY = "signed by another key"
    NOT_WITNESSED = "not witnessed"
    UNSIGNED = "not covered by the head"
    DAMAGED = "damaged"


class Fault(Exception):
    """A fault in the log. `detail` never quotes the files, whose text could rewrite the terminal."""

    def __init__(self, kind: FaultKind, detail: str, index: int | None = None) -> None:
        where = "" if index is None else f"index {index}: "
        super().__init__(f"{where}{kind}: {detail}")
        self.kind = kind
        self.index = index
