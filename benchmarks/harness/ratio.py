"""A measured figure beside its target."""

from typing import NamedTuple


class Target(NamedTuple):
    work: str
    against: str
    limit: float
    at_most: bool = False
    unit: str = "x"

    def __str__(self) -> str:
        return f"{'at most' if self.at_most else 'at least'} {self.limit:g}{self.unit}"


class Ratio(NamedTuple):
    target: Target
    database: str
    value: float

    @property
    def margin(self) -> float:
        """1 at the target, and more when better."""
        if self.target.at_most:
            return self.target.limit / self.value if self.value else float("inf")
        return self.value / self.target.limit

    @property
    def met(self) -> bool:
        return self.margin >= 1

    @property
    def figure(self) -> str:
        return f"{self.value:,.{2 if self.value < 100 else 0}f}{self.target.unit}"

    def __str__(self) -> str:
        target, verdict = self.target, "met" if self.met else "MISSED"
        return (
            f"{target.work}, {self.database}: {self.figure} ({target.against}); must be {target}: {verdict}"
        )
