"""What is wrong with a policy, in words for its author."""

import difflib
from collections.abc import Iterable

Place = tuple[str | int, ...]
"""The keys and list positions that lead to a part of the document."""


class Fault(ValueError):
    """`within` leads on from the value being checked to the part at fault."""

    def __init__(self, cause: str, *within: str | int) -> None:
        super().__init__(cause)
        self.within: Place = within


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    folded = {one.lower(): one for one in known}
    close = difflib.get_close_matches(word[:100].lower(), folded, 1, cutoff)
    return folded[close[0]] if close else None


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    known = sorted(known)
    close = nearest(word, known)
    hint = f"did you mean `{close}`?" if close else f"expected one of {', '.join(known)}"
    return f"unknown {what} `{word[:100]}`; {hint}"
