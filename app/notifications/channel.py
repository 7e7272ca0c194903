"""The protocol of a channel, and the set of channels that are on."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import TypeVar

from app.audit.notes import Head
from app.calls.call import Call
from app.db.writes import Append
from app.events import Event
from app.loops import Loop
from app.outbox.outbox import Outbox
from app.outbox.sender import Sender


class Channel:
    """A way of telling the outside world. A subclass overrides only the methods that it needs."""

    tells_people = True
    """False for one that feeds other systems. A call's page says when a notice to people has failed."""

    async def deliveries(self, events: Sequence[Event]) -> Sequence[Append]:
        """The outbox rows (`app.outbox.delivery.enqueue`) to store with the events of one commit.

        It runs before every commit, so it must be quick and must send nothing itself.
        """
        return ()

    async def head_deliveries(self, head: Head, at: datetime) -> Sequence[Append]:
        """The outbox rows that carry a signed head of the log to where it will be kept."""
        return ()

    def renewals(self, waiting: Sequence[Call]) -> Sequence[Append]:
        """The outbox rows that replace these calls' links and buttons, which a new digest key has ended."""
        return ()

    async def secrets(self) -> Mapping[str, str]:
        """Those that follow from the digest key and that others hold, by what they are for."""
        return {}

    def senders(self) -> Mapping[str, Sender]:
        """What sends its deliveries, by the name that it gave to `enqueue`."""
        return {}

    def loops(self) -> Sequence[Loop]:
        """Its background work, which a server runs and a command does not."""
        return ()

    async def close(self) -> None:
        """Releases its connections when the process ends."""


C = TypeVar("C", bound=Channel)


class Channels:
    """The channels that are on in this process."""

    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._channels: list[Channel] = []

    def add(self, channel: Channel) -> None:
        self._channels.append(channel)
        for name, sender in channel.senders().items():
            self._outbox.register(name, sender)

    def senders_to_people(self) -> list[str]:
        return [name for channel in self._channels if channel.tells_people for name in channel.senders()]

    def find(self, kind: type[C]) -> C | None:
        """Lets a channel's own routes reach it. Returns None while it is off."""
        return next((channel for channel in self._channels if isinstance(channel, kind)), None)

    async def deliveries(self, events: Sequence[Event]) -> Sequence[Append]:
        return [row for channel in self._channels for row in await channel.deliveries(events)]

    async def head_deliveries(self, head: Head, at: datetime) -> Sequence[Append]:
        return [row for channel in self._channels for row in await channel.head_deliveries(head, at)]

    def renewals(self, waiting: Sequence[Call]) -> list[Append]:
        return [row for channel in self._channels for row in channel.renewals(waiting)]

    async def secrets(self) -> dict[str, str]:
        return {name: text for channel in self._channels for name, text in (await channel.secrets()).items()}

    def loops(self) -> list[Loop]:
        return [loop for channel in self._channels for loop in channel.loops()]

    async def close(self) -> None:
        for channel in self._channels:
            await channel.close()
