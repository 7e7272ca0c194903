"""What can be wrong."""

from enum import StrEnum


class Kind(StrEnum):
    ALTERED = "altered"
    MISSING = "missing"
    REORDERED = "reordered"
    CUT_SHORT = "cut short"
    HIDDEN = "hidden without an erasure"
    FORKED = "forked"
    OTHER_KEY = "signed by another key"
    UNSIGNED = "not covered by the head"
    DAMAGED = "damaged"


class Fault(Exception):
    """`detail` never quotes the files under test, whose text could rewrite the terminal."""

    def __init__(self, kind: Kind, detail: str, index: int | None = None) -> None:
        where = "" if index is None else f"index {index}: "
        super().__init__(f"{where}{kind}: {detail}")
        self.kind = kind
        self.index = index
