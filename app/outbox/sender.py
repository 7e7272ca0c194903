"""What a channel gives the outbox. Operators read each `detail`, so it must hold no secret."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from app.outbox.delivery import Delivery


@dataclass(frozen=True)
class Sent:
    detail: str | None = None


@dataclass(frozen=True)
class Skipped:
    """There was nothing to send. The only outcome that does not spend the destination's pace."""

    detail: str


@dataclass(frozen=True)
class Retry:
    """Try again by the sender's schedule. Once that is spent, the delivery is `failed`."""

    detail: str
    pause: float = 0
    """Seconds for which nothing else goes to the destination either, since it is overloaded."""


@dataclass(frozen=True)
class Hold:
    """A Retry-After: nothing goes to this destination for `seconds`. The delivery keeps its place."""

    seconds: float
    detail: str


@dataclass(frozen=True)
class NeedsOperator:
    """The delivery is `failed` until an operator mends the cause and retries it."""

    detail: str


@dataclass(frozen=True)
class Permanent:
    """The destination will never take this delivery, which is `undeliverable`."""

    detail: str


Outcome = Sent | Skipped | Retry | Hold | NeedsOperator | Permanent


class Sender(Protocol):
    @property
    def pace(self) -> float:
        """Seconds from the end of one batch at a destination to the start of the next."""

    @property
    def parallel(self) -> int:
        """The most deliveries in one batch, which are sent at once."""

    @property
    def schedule(self) -> Sequence[float]:
        """Seconds before each retry. The outbox adds jitter."""

    async def send(self, delivery: Delivery) -> Outcome:
        """Makes one attempt. An exception counts as `Retry`, and so does taking more than a minute."""
