"""`sayso audit archive`: takes an archive through its steps, from wherever it had got to."""

import asyncio
import os
import secrets
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import TypeVar

import sqlalchemy as sa

from app.archives.catalog import Archive
from app.core import Core
from app.db.cached import FRESH_SECONDS
from app.db.database import attempts
from app.db.writes import Row
from app.errors import Code, Refusal
from app.events import OPERATOR, Event, EventType, append
from app.maintenance.archiving import dropping
from app.maintenance.archiving.choosing import Chooser, Group, Hold
from app.maintenance.archiving.file import ArchiveFile, events_of, origin_of, sha256_of
from app.models import CALLS, EVENTS
from app.models.events import ARCHIVED_CALLS, ARCHIVES
from app.values.times import rfc3339, utcnow

T = TypeVar("T")
S = TypeVar("S", sa.Update, sa.Delete)

_IS_CHOSEN = sa.exists().where(ARCHIVED_CALLS.c.id == CALLS.c.id)
_ERASING = (EventType.CALL_ERASED, EventType.CALL_FACT_ERASED)


class Archiving:
    def __init__(self, core: Core, before: datetime, path: Path, say: Callable[[str], None]) -> None:
        self._core = core
        self._database = core.database
        self._before = before
        self._path = path
        self._draft = path.with_name(f"{path.name}.partial")
        self._say = say
        self._archive: Archive
        self._dropped = 0
        self._held: Counter[Hold] = Counter()
        """How many calls from before that time stay, and why."""

    async def run(self) -> None:
        await self._take_up(await self._checked_start())
        if not self._archive.sha256:
            await self._release_all()
            self._archive = self._archive._replace(file=self._path.name, ended_before=self._before)
            await self._save()
            if not (calls := await self._choose()):
                await self._transact(
                    lambda connection: connection.execute(self._this(ARCHIVES.delete())).close()
                )
                return self._sum_up("There is nothing to archive, so no file was written.")
            await self._write(calls)
        await self._put_in_place()
        await self._core.unit_of_work.shut_out_old_release(OPERATOR, "archives")
        # So that every server says that there is an archive, before any call is missing from its answers.
        await asyncio.sleep(FRESH_SECONDS)
        await self._drop_all()
        await self._finish()
        self._sum_up(f"Calls moved: {self._dropped:,}, to {self._archive}.")
        return self._say_how_to_verify()

    async def abandon(self) -> None:
        """Ends the unfinished archive where it stands. What it has not dropped stays in the database."""
        last = await self._last()
        if not last or last.finished_at or not last.sha256:
            raise Refusal(
                Code.STATUS_CONFLICT, "--abandon: no archive has been cut short while it dropped calls"
            )
        await self._take_up(last)
        await self._release_all()
        await self._finish()
        self._say(f"Gave up {self._archive}. The calls that it had not dropped stay in the database.")

    async def _checked_start(self) -> Archive | None:
        """Returns the latest archive."""
        days = self._core.erasure.settings.min_retention_days
        if self._before > utcnow() - timedelta(days=days):
            limit = f"{days:g} days ago, by SAYSO_MIN_RETENTION_DAYS" if days else "now"
            raise Refusal(Code.INVALID, f"--before: must not be later than {limit}")
        if trouble := await self._core.continuity.trouble():
            raise Refusal(Code.UNAVAILABLE, trouble)
        last = await self._last()
        if last and last.sha256 and not last.finished_at:
            found = self._path if self._path.exists() else self._draft
            if not found.is_file() or sha256_of(found) != last.sha256:
                raise Refusal(
                    Code.STATUS_CONFLICT,
                    f"--to: {last} was cut short, and this is not its file. Give that file to finish it. "
                    "If it is lost, add --abandon, which keeps the calls that are not dropped yet.",
                )
            self._say(f"Going on with {last}.")
        elif self._path.exists() or self._path.is_symlink():
            raise Refusal(Code.INVALID, f"--to: {self._path} exists, and an archive never replaces a file")
        else:
            # So that a folder which cannot be written to is found before the calls are gone through.
            tempfile.TemporaryFile(dir=self._path.parent).close()
        return last

    async def _last(self) -> Archive | None:
        rows = await self._database.rows(sa.select(ARCHIVES).order_by(ARCHIVES.c.id.desc()).limit(1))
        return Archive(**rows[0]) if rows else None

    async def _take_up(self, last: Archive | None) -> None:
        if last and not last.finished_at:
            self._archive = last
            return await self._save()
        self._archive = Archive(last.id + 1 if last else 1, _new_version(), self._path.name, self._before)
        try:
            insert = ARCHIVES.insert().values(self._archive._asdict())
            await self._database.transact(lambda connection: connection.execute(insert).close())
        except sa.exc.IntegrityError:
            raise _taken_over() from None

    async def _choose(self) -> int:
        chooser, count = Chooser(self._core, self._before), 0
        async for page in chooser.pages(~_IS_CHOSEN):
            async for groups in chooser.batches(page):
                self._count_held(groups, page)
                rows = [
                    {name: call[name] for name in ("id", "run_id", "agent", "call_id")}
                    for group in groups
                    if not group.hold
                    for call in group.calls
                ]
                count += await self._transact(partial(self._mark, rows))
        return count

    def _mark(self, rows: Sequence[Row], connection: sa.Connection) -> int:
        ids = sa.select(ARCHIVED_CALLS.c.id).where(ARCHIVED_CALLS.c.id.in_([row["id"] for row in rows]))
        marked = {*connection.scalars(ids)}
        if rows := [row for row in rows if row["id"] not in marked]:
            connection.execute(ARCHIVED_CALLS.insert().values(archive=self._archive.id), rows)
        return len(rows)

    async def _write(self, calls: int) -> None:
        self._say(f"Writing {calls:,} calls to {self._path}.")
        file = ArchiveFile(self._core, self._archive)
        self._draft.unlink(missing_ok=True)
        try:
            written = await file.write(self._draft)
            # If another command has taken over, that is why the check would fail.
            await self._save()
            await file.check(self._draft, written)
        except BaseException:
            self._draft.unlink(missing_ok=True)
            raise
        _sync_folder(self._draft)
        self._archive = archive = self._archive._replace(
            log_size=written.log_size, sha256=sha256_of(self._draft)
        )
        details = {"archive": archive.id, "file": archive.file, "sha256": archive.sha256, "calls": calls}
        details["ended_before"] = rfc3339(archive.ended_before)
        await self._save(Event(EventType.AUDIT_ARCHIVE_WRITTEN, utcnow(), OPERATOR, None, details))

    async def _put_in_place(self) -> None:
        if not self._path.exists():
            self._draft.rename(self._path)
        _sync_folder(self._path)
        if sha256_of(self._path) != self._archive.sha256:
            raise Refusal(Code.STATUS_CONFLICT, f"{self._path} has changed since it was checked.")
        self._say("The file is checked. Dropping its calls.")

    async def _drop_all(self) -> None:
        chooser = Chooser(self._core, self._archive.ended_before)
        async for page in chooser.pages(_IS_CHOSEN):
            for _ in attempts():
                with suppress(dropping.Changed):
                    async for groups in chooser.batches(page):
                        await self._drop(groups)
                        done = {id for group in groups for id in group.ids}
                        page = [call for call in page if call["id"] not in done]
                    break

    async def _drop(self, groups: list[Group]) -> None:
        ids = [id for group in groups for id in group.ids]
        marks = await self._database.get_all(ARCHIVED_CALLS, ("id", "archive"), ids)
        chosen = {id for id, archive in marks if archive == self._archive.id}
        events = await self._database.rows(events_of(ids))
        later = [event for event in events if not dropping.is_in_file(self._archive, event["position"])]
        changed = {event["call"] for event in later} | ({*ids} - chosen)
        erased = {event["call"] for event in later if event["type"] in _ERASING} & chosen

        def judged(group: Group) -> Group:
            if not erased.isdisjoint(group.ids):
                return group._replace(hold=Hold.ERASED)
            return group if changed.isdisjoint(group.ids) else group._replace(hold=Hold.CHANGED)

        groups = [*map(judged, groups)]
        going = [call for group in groups if not group.hold for call in group.calls]

        def drop(connection: sa.Connection) -> None:
            if going:
                dropping.drop(connection, self._archive, going)
            _release([id for group in groups if group.hold for id in group.ids], connection)

        await self._transact(drop)
        self._dropped += len(going)
        for group in groups:
            if group.hold:
                self._held[group.hold] += len(chosen.intersection(group.ids))

    async def _release_all(self) -> None:
        async for page in Chooser(self._core, self._archive.ended_before).pages(_IS_CHOSEN):
            await self._transact(partial(_release, [call["id"] for call in page]))

    async def _finish(self) -> None:
        after: int | None = 0
        while after is not None:
            after = await self._transact(partial(dropping.drop_fact_keys, after=after))
        self._archive = self._archive._replace(finished_at=utcnow())
        await self._save()
        await self._core.sealed_log.sealer.seal()

    def _sum_up(self, done: str) -> None:
        self._say(done)
        for hold, count in (+self._held).items():
            self._say(f"Older calls kept: {count:,}, since {hold}.")

    def _say_how_to_verify(self) -> None:
        """A restore or a new key can have come between the writing of the file and now."""
        signer, origin = self._core.sealed_log.signer, origin_of(self._path)
        key = signer.verifier_key if origin == signer.origin else "KEY"
        self._say(f"Keep the file: it is the only copy. To verify it: sayso-verify {self._path} --key {key}")
        if origin != signer.origin:
            self._say(f"KEY is the key that the log had when the file was written. It begins with {origin}+")

    def _count_held(self, groups: Sequence[Group], page: Sequence[Row]) -> None:
        """A group that stays comes again with each page that has one of its calls."""
        ids = {call["id"] for call in page}
        for group in groups:
            if group.hold:
                self._held[group.hold] += len(ids.intersection(group.ids))

    async def _save(self, *events: Event) -> None:
        saved = self._archive._replace(version=_new_version())

        def save(connection: sa.Connection) -> None:
            connection.execute(self._this(ARCHIVES.update()).values(saved._asdict()))
            for event in events:
                connection.execute(EVENTS.insert().values(append(event).values))

        await self._transact(save)
        self._archive = saved

    async def _transact(self, work: Callable[[sa.Connection], T]) -> T:
        """Holds the archive's row meanwhile, and refuses if another command has taken the archive up."""
        hold = self._this(ARCHIVES.update()).values(version=self._archive.version)

        def guarded(connection: sa.Connection) -> T:
            if not connection.execute(hold).rowcount:
                raise _taken_over()
            return work(connection)

        return await self._database.transact(guarded)

    def _this(self, statement: S) -> S:
        return statement.filter_by(id=self._archive.id, version=self._archive.version)


def _release(ids: Sequence[str], connection: sa.Connection) -> None:
    connection.execute(ARCHIVED_CALLS.delete().where(ARCHIVED_CALLS.c.id.in_(ids)))


def _new_version() -> int:
    """Random, since an archive that found nothing is deleted, and its number is used again."""
    return secrets.randbits(31)


def _taken_over() -> Refusal:
    return Refusal(Code.STATUS_CONFLICT, "Another `sayso audit archive` has taken this one's place.")


def _sync_folder(file: Path) -> None:
    folder = os.open(file.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)
