"""Exports the sealed log, so that a call's own commit pays nothing for it.

Any process may move the cursor over newly sealed events. The move commits with one delivery a signal,
which names only the range of indexes. The outbox then gives retries and a list for the operator, and
the events are read when they are sent, so an erasure or a redaction until then is honoured.
"""

import asyncio
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from app.audit.sealer import Sealer
from app.calls.masking import Masking
from app.channels.otel.settings import Signal, TelemetrySettings, transports
from app.channels.otel.signals import read_records, read_spans
from app.channels.otel.tables import EXPORT_CURSORS
from app.config import load_settings
from app.core import Core
from app.db.database import Database
from app.db.wakeups import Wakeups
from app.db.writes import Insert, Update
from app.loops import Loop
from app.notifications.channel import Channel
from app.outbox.delivery import DELIVERIES_ADDED, Delivery, enqueue
from app.outbox.sender import Outcome, Sender, Skipped

if TYPE_CHECKING:
    from app.channels.otel.otlp_out import Exporters

CHANNEL = "otel"
EVERY_SECONDS = 1.0
EVENTS_A_DELIVERY = 500
DELIVERIES_A_MOVE = 100


def open_channel(core: Core) -> Channel:
    return OtelExport(core.database, core.wakeups, core.sealed_log.sealer, core.masking)


class OtelExport(Channel):
    """The channel, and its own sender.

    It stays on while nothing is exported, to skip what is still queued.
    """

    tells_people = False

    pace = 0.0
    parallel = 1
    schedule = (5, 30, 120, 600, 1800, 3600, 4 * 3600, 8 * 3600, 12 * 3600)

    def __init__(self, database: Database, wakeups: Wakeups, sealer: Sealer, masking: Masking) -> None:
        self._masking = masking
        self._database = database
        self._wakeups = wakeups
        self._sealer = sealer
        self._transports = transports()
        self._payloads = load_settings(TelemetrySettings).otel_payloads

    def senders(self) -> Mapping[str, Sender]:
        return {CHANNEL: self}

    def loops(self) -> list[Loop]:
        return [Loop("exporting telemetry", self._advance, EVERY_SECONDS)] if self._transports else []

    async def _advance(self) -> None:
        cursor = await self._database.get(EXPORT_CURSORS, ("version", "position"), id=CHANNEL)
        if cursor is None:
            # The first export begins at the log's present end.
            values = {"id": CHANNEL, "version": 1, "position": (await self._sealer.seal()).size}
            await self._database.commit([Insert(EXPORT_CURSORS, values)])
            return
        end = min(self._sealer.head.size, cursor["position"] + EVENTS_A_DELIVERY * DELIVERIES_A_MOVE)
        ranges = [
            {"from": start, "to": min(start + EVENTS_A_DELIVERY, end)}
            for start in range(cursor["position"], end, EVENTS_A_DELIVERY)
        ]
        rows = [
            enqueue(CHANNEL, signal.value, f"events {each['from']}-{each['to'] - 1}", each, party=CHANNEL)
            for each in ranges
            for signal in self._transports
        ]
        moved = Update(EXPORT_CURSORS, CHANNEL, cursor["version"], {"position": end})
        if rows and await self._database.commit([moved, *rows]):
            self._wakeups.wake(DELIVERIES_ADDED)

    async def send(self, delivery: Delivery) -> Outcome:
        signal, indexes = Signal(delivery.destination), range(delivery.body["from"], delivery.body["to"])
        if signal not in self._transports:
            return Skipped(f"The export of {signal} is off.")
        if signal is Signal.LOGS:
            records = await read_records(self._database, indexes, self._masking if self._payloads else None)
            return await asyncio.to_thread(lambda: self._exporters.export_records(records))
        if spans := await read_spans(self._database, indexes):
            return await asyncio.to_thread(lambda: self._exporters.export_spans(spans))
        return Skipped("These events end no span.")

    @cached_property
    def _exporters(self) -> "Exporters":
        from app.channels.otel.otlp_out import Exporters

        return Exporters(self._transports, payloads=self._payloads)
