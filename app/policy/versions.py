"""Publishes policies, and holds the one in force."""

import asyncio
import hashlib
import json
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from app.authority import Authority
from app.db.cached import Cached
from app.db.database import Database, attempts
from app.db.writes import Insert
from app.errors import Code, Refusal, StartError
from app.events import Event, EventType, Source
from app.identity.directory import Directory
from app.models import EVENTS, POLICIES
from app.models.principals import Role
from app.policy.conditions.changes import LANGUAGE_VERSION
from app.policy.draft import Draft, checked
from app.policy.format.source import read_file
from app.policy.policy import Policy
from app.policy.warnings import People, changes_since_0_1_0, warnings_of
from app.unit_of_work import ChangeSet, UnitOfWork
from app.values.fields import PageQuery
from app.values.pages import Page, page_of
from app.values.times import utcnow

READERS = (Role.ADMIN, Role.AUDITOR)
UNPUBLISHED = "default: ask\n"
_HIGHEST = 2**31 - 1
_NEWEST = sa.select(sa.func.coalesce(sa.func.max(POLICIES.c.id), 0).label("id"))


class Version(NamedTuple):
    """One published policy, as it is stored."""

    id: int
    published_by: str | None
    published_at: datetime | None
    source: str


class Reviewed(NamedTuple):
    draft: Draft
    warnings: list[str]


class Policies:
    """The published versions of the policy. Admins publish them, and auditors can read them too."""

    def __init__(self, database: Database, unit_of_work: UnitOfWork, directory: Cached[Directory]) -> None:
        self._directory = directory
        self._database = database
        self._unit_of_work = unit_of_work
        self._current = Cached(database, _NEWEST, self._load)

    async def current(self) -> Policy:
        """The compiled policy in force, from a cache that may be half a second old."""
        return await self._current.get()

    async def in_force(self, by: Authority) -> Version:
        """The newest version. This process judges by it from now on, whichever process published it."""
        by.require(*READERS)
        self._current.expire()
        return await self._read()

    async def review(self, by: Authority, source: str) -> Reviewed:
        """Checks a policy's text as publishing would, and changes nothing."""
        by.require(Role.ADMIN)
        draft = await checked(source)
        return Reviewed(draft, await asyncio.to_thread(warnings_of, draft, await self.people()))

    async def people(self) -> People:
        """Those who can approve today, for a policy's warnings."""
        principals = (await self._directory.fresh()).principals.values()
        return [one.selectors for one in principals if one.has(Role.APPROVER, Role.ADMIN)]

    async def publish(self, by: Authority, draft: Draft) -> Policy:
        by.require(Role.ADMIN)
        for _ in attempts():
            if policy := await self._commit(by.source, draft, await self._newest() + 1):
                return policy
        raise AssertionError("attempts() ends by raising")

    async def publish_file(self, by: Authority, path: Path) -> Policy | None:
        """Publishes the operator's file at a start.

        Returns None if it is the file last published this way, so that a restart undoes no later change.
        """
        by.require(Role.ADMIN)
        try:
            source = await asyncio.to_thread(read_file, path)
            for _ in attempts():
                # In this order: a replica that publishes between the two reads then makes the commit miss.
                newest = await self._newest()
                last = await self._last(POLICIES.c.published_by == by.source.name)
                # Before its tests are run: one that an upgrade has changed must not stop the server.
                if last and last.source.splitlines() == source.splitlines():
                    break
                if policy := await self._commit(by.source, await checked(source), newest + 1):
                    return policy
        except Refusal as refusal:
            raise StartError(f"{path}: {'; '.join(refusal.detail.splitlines())}") from None
        return None

    async def upgrade_notice(self) -> str:
        """What to tell the operator if release 0.1.0 published the policy in force, and read it otherwise."""
        stored = await self._read()
        try:
            changes = changes_since_0_1_0(await asyncio.to_thread(Draft, stored.source))
        except Refusal:
            return ""  # The server must start, so that an admin can publish another.
        if not changes or await self._logged_its_language():
            return ""
        return (
            f"Release 0.1.0 published version {stored.id} of the policy, which may now judge differently:\n"
            + "".join(f"  {change}\n" for change in changes)
            + "Try it with `sayso policy backtest`. Publishing it again ends this notice.\n"
        )

    async def read(self, by: Authority, version: int | None = None) -> Version:
        """The newest, unless another is named. Version 0 stands for the time before any."""
        by.require(*READERS)
        return await self._read(version)

    async def _read(self, version: int | None = None) -> Version:
        found = None
        if version is None or 0 <= version <= _HIGHEST:
            found = await self._last(sa.true() if version is None else POLICIES.c.id == version)
        if found is None and version:
            raise Refusal(Code.NOT_FOUND, "There is no such version of the policy.")
        return found or Version(0, None, None, UNPUBLISHED)

    async def history(self, by: Authority, query: PageQuery) -> Page[Version]:
        """Newest first, and without the sources, which are large."""
        by.require(*READERS)
        cursor = query.cursor or str(_HIGHEST)
        if not cursor.isdecimal() or int(cursor) > _HIGHEST:
            raise Refusal(Code.INVALID, "cursor: not one that this list gave out")
        columns = sa.select(POLICIES.c.id, POLICIES.c.published_by, POLICIES.c.published_at)
        older = columns.where(POLICIES.c.id < int(cursor)).order_by(POLICIES.c.id.desc())
        found = [Version(**row, source="") for row in await self._database.rows(older.limit(query.limit + 1))]
        return page_of(found, query.limit, lambda version: str(version.id))

    async def _logged_its_language(self) -> bool:
        """Of the newest version. No index serves this, so it reads the log backwards as far as that."""
        published = sa.select(EVENTS.c.leaf).where(EVENTS.c.type == EventType.POLICY_PUBLISHED.value)
        try:
            rows = await self._database.rows(published.order_by(EVENTS.c.id.desc()).limit(1))
        except Refusal:
            return False  # The log is too long to search. A needless notice is better than no start.
        return any("language_version" in json.loads(row["leaf"]) for row in rows)

    async def _newest(self) -> int:
        return int((await self._database.rows(_NEWEST))[0]["id"])

    async def _last(self, condition: sa.ColumnElement[bool]) -> Version | None:
        query = sa.select(POLICIES).where(condition).order_by(POLICIES.c.id.desc()).limit(1)
        rows = await self._database.rows(query)
        return Version(**rows[0]) if rows else None

    async def _load(self) -> Policy:
        stored = await self._read()
        try:
            return (await asyncio.to_thread(Draft, stored.source, stored.id)).policy
        except Refusal as refusal:
            detail = (
                f"This release cannot read version {stored.id} of the policy. An admin must publish another."
            )
            raise Refusal(Code.UNAVAILABLE, detail) from refusal

    async def _commit(self, by: Source, draft: Draft, version: int) -> Policy | None:
        """Stores the draft under that number. Returns None if another process took the number first."""
        if draft.document.chooses_approvers:
            await self._unit_of_work.shut_out_old_release(by, "stages")
        stored = Version(version, by.name, now := utcnow(), draft.source)
        details = {
            "policy_version": version,
            "language_version": LANGUAGE_VERSION,
            "source_sha256": hashlib.sha256(draft.source.encode()).hexdigest(),
        }
        event = Event(EventType.POLICY_PUBLISHED, now, by, None, details, {"source": draft.source})
        try:
            if not await self._unit_of_work.commit(ChangeSet([Insert(POLICIES, stored._asdict())], [event])):
                return None
        finally:
            self._current.expire()
        draft.policy.version = version
        return draft.policy
