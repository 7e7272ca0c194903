"""Writes the report as a ZIP file, in pieces, while it reads the log."""

import asyncio
import io
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import closing
from datetime import datetime
from importlib.resources import files
from itertools import chain
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from app.audit.notes import Head
from app.audit.report.period import Period
from app.audit.report.rows import ReportRow, row_of
from app.audit.report.summary import Summary
from app.audit.sealed_events import Exported, SealedEvent, export_lines
from app.audit.witnessing.witnesses import Witness
from app.values.csv_text import BYTE_ORDER_MARK, csv_lines
from app.values.fields import Command, Moment
from app.values.jsontext import to_text
from app.values.times import rfc3339

FORMAT = "sayso-report/1"
PIECE_BYTES = 256 * 1024


class ReportQuery(Command):
    since: Moment
    """The period's start. A date means its first instant, in UTC."""
    until: Moment | None = None
    """The first instant after the period. By default, and at the latest, it is now."""


class Heading(NamedTuple):
    since: datetime
    until: datetime
    made_at: datetime
    made_for: str
    url: str


class LogSource(NamedTuple):
    newest_head: Callable[[], Awaitable[Head]]
    exported: Callable[[range], AsyncIterator[list[Exported]]]
    key_of: Callable[[Head], str]
    witnesses: Sequence[Witness]


class _Pipe(io.RawIOBase):
    """Holds what the ZIP file has written, until it is sent."""

    def __init__(self) -> None:
        self.unsent = bytearray()

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self.unsent += data
        return len(data)

    def take(self) -> bytes:
        data, self.unsent = bytes(self.unsent), bytearray()
        return data


class Report:
    def __init__(self, log: LogSource, heading: Heading) -> None:
        self._log = log
        self._heading = heading
        self._pipe = _Pipe()
        self.name = f"sayso-report-{heading.since.date()}-to-{heading.until.date()}.zip"

    async def pieces(self) -> AsyncIterator[bytes]:
        """A failure cuts the file off before its directory, so that no reader takes a part for the whole."""
        archive = ZipFile(self._pipe, "w")
        with closing(Period(rfc3339(self._heading.since), rfc3339(self._heading.until))) as period:
            with self._open(archive, "log.jsonl") as file:
                size, has_erased = 0, True
                # What is erased, withheld or archived meanwhile is accounted for only under a later head.
                while has_erased:
                    head, has_erased = await self._log.newest_head(), False
                    async for batch in self._log.exported(range(size, head.size)):
                        has_erased = has_erased or any(event.payload is None for event in batch)
                        await asyncio.to_thread(_copy, batch, file, period)
                        yield self._pipe.take()
                    size = head.size
            rest = self._write_the_rest(archive, period, head.note, self._log.key_of(head))
            while piece := await asyncio.to_thread(next, rest, b""):
                yield piece

    def _write_the_rest(self, archive: ZipFile, period: Period, note: str, key: str) -> Iterator[bytes]:
        summary, made = Summary(period), self._heading

        def table() -> Iterator[str]:
            for row in map(row_of, period.calls()):
                summary.count(row)
                yield csv_lines([row])

        about = to_text({"format": FORMAT, "since": period.since, "until": period.until})
        readme = files(__package__).joinpath("README.txt").read_text("utf-8")
        for name, text in {
            "head.txt": note,
            "key.txt": key,
            "report.json": about,
            "README.txt": readme,
        }.items():
            yield from self._write(archive, name, [text.rstrip(), "\n"])
        header = [BYTE_ORDER_MARK, csv_lines([ReportRow._fields])]
        yield from self._write(archive, "calls.csv", chain(header, table()))
        page = summary.page(
            made_for=made.made_for, made_at=rfc3339(made.made_at), url=made.url, witnesses=self._log.witnesses
        )
        yield from self._write(archive, "summary.html", page)
        archive.close()
        yield self._pipe.take()

    def _write(self, archive: ZipFile, name: str, texts: Iterable[str]) -> Iterator[bytes]:
        with self._open(archive, name) as file:
            for text in texts:
                file.write(text.encode())
                if len(self._pipe.unsent) > PIECE_BYTES:
                    yield self._pipe.take()

    def _open(self, archive: ZipFile, name: str) -> IO[bytes]:
        entry = ZipInfo(name, self._heading.made_at.timetuple()[:6])
        entry.compress_type = ZIP_DEFLATED
        return archive.open(entry, "w", force_zip64=True)


def _copy(batch: list[Exported], file: IO[bytes], period: Period) -> None:
    file.write(export_lines(batch))
    period.add(event for event in batch if isinstance(event, SealedEvent))
