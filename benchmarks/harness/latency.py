"""Percentiles of timed samples."""

import statistics
from collections.abc import Sequence
from typing import NamedTuple

SAMPLES = 100
"""The fewest that percentiles are given for."""


class Latency(NamedTuple):
    p50: float
    """Milliseconds."""
    p95: float
    p99: float
    samples: int

    @classmethod
    def of(cls, seconds: Sequence[float]) -> "Latency":
        cuts = statistics.quantiles(seconds, n=100, method="inclusive")
        return cls(cuts[49] * 1000, cuts[94] * 1000, cuts[98] * 1000, len(seconds))

    def __str__(self) -> str:
        if self.samples < SAMPLES:
            return f"only {self.samples} samples, so no percentiles"
        return f"p50 {self.p50:.1f}, p95 {self.p95:.1f}, p99 {self.p99:.1f} ms of {self.samples:,}"
