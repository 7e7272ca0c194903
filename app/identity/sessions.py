"""Signing in to the console. A session is a random token, of which the database holds the hash."""

import secrets
from datetime import timedelta
from typing import Annotated

import sqlalchemy as sa
from pydantic import Field

from app.config import Variables
from app.db.cached import Cached
from app.db.database import Database
from app.db.writes import Append
from app.errors import Code, Refusal
from app.events import Event, EventType, Source
from app.identity.directory import Directory
from app.identity.principal import Actor
from app.identity.sso.operations import CREDENTIAL_PREFIX
from app.identity.sso.provider import Tokens
from app.identity.sso.rechecks import Rechecks, checked_now
from app.models.principals import Role
from app.models.sessions import SESSIONS
from app.unit_of_work import ChangeSet, UnitOfWork
from app.values.secrets import fingerprint
from app.values.times import latest_now, utcnow

LINK_LIFE = timedelta(hours=24)
VIA = "console"


class SessionSettings(Variables):
    session_hours: Annotated[float, Field(gt=0, le=24 * 90)] = 12


class Sessions:
    def __init__(
        self,
        settings: SessionSettings,
        database: Database,
        unit_of_work: UnitOfWork,
        directory: Cached[Directory],
        rechecks: Rechecks,
    ) -> None:
        self.life = timedelta(hours=settings.session_hours)
        self._database = database
        self._unit_of_work = unit_of_work
        self._directory = directory
        self._rechecks = rechecks

    async def begin(self, actor: Actor, method: str, provider_tokens: Tokens | None = None) -> str:
        """Begins a session, and returns its token."""
        if actor.principal.has(Role.AGENT, Role.FRONTEND):
            raise Refusal(Code.FORBIDDEN, "That is an agent's key. The console is for people.")
        await _delete(self._database, SESSIONS.c.expires_at < utcnow())
        token, row = _new(actor, self.life, is_link=False)
        if provider_tokens:
            row = Append(SESSIONS, {**row.values, **checked_now(token, provider_tokens)})
        details = {"principal": actor.name, "method": method}
        event = Event(EventType.PRINCIPAL_SIGNED_IN, utcnow(), actor.source, None, details)
        await self._unit_of_work.commit(ChangeSet([row], [event]))
        return token

    async def link(self, actor: Actor) -> str:
        """A token that `redeem` accepts once."""
        token, row = _new(actor, LINK_LIFE, is_link=True)
        await self._database.commit([row])
        return token

    async def redeem(self, link: str) -> Actor:
        actor = await self._holder(link, is_link=True)
        if actor is None or not await self.end(link):
            raise Refusal(
                Code.UNAUTHENTICATED, "That link has been used, or has expired. Sign in with a key."
            )
        return actor

    async def resume(self, token: str) -> Actor | None:
        actor = await self._holder(token, is_link=False)
        if actor is None or not actor.credential.startswith(CREDENTIAL_PREFIX):
            return actor
        try:
            await self._rechecks.confirm(token, actor.principal)
        except Refusal as refusal:
            # A provider that is away has not said no, so the session is kept for when it is back.
            if refusal.code is Code.UNAVAILABLE:
                raise
            if await self.end(token):
                source, details = Source("@oidc", actor.credential), {"principal": actor.name}
                cause = {"reason": refusal.detail}
                event = Event(EventType.PRINCIPAL_SESSION_ENDED, utcnow(), source, None, details, cause)
                await self._unit_of_work.commit(ChangeSet([], [event]))
            return None
        # The recheck may have changed their roles.
        return await self._holder(token, is_link=False)

    async def end(self, token: str) -> bool:
        return await self.drop(fingerprint(token))

    async def drop(self, id: str) -> bool:
        return await _delete(self._database, SESSIONS.c.id == id)

    async def _holder(self, token: str, *, is_link: bool) -> Actor | None:
        """Whose token this is, with the roles that they have now.

        A session lasts no longer than the key that began it.
        """
        columns = ("principal", "credential", "is_link", "expires_at")
        row = await self._database.get(SESSIONS, columns, id=fingerprint(token))
        if row is None or bool(row["is_link"]) != is_link:
            return None
        if row["expires_at"] <= latest_now(row["expires_at"] - (LINK_LIFE if is_link else self.life)):
            return None
        directory = await self._directory.fresh()
        principal, credential = directory[row["principal"]], row["credential"]
        revoked = credential.startswith("key_") and all(
            key.id != credential for key in directory.keys_of(principal)
        )
        if revoked or not principal.has(Role.APPROVER, Role.AUDITOR, Role.ADMIN):
            return None
        return Actor(principal, credential, VIA)


def _new(actor: Actor, life: timedelta, *, is_link: bool) -> tuple[str, Append]:
    token = secrets.token_urlsafe(32)
    row = {
        "id": fingerprint(token),
        "principal": actor.principal.id,
        "credential": actor.credential,
        "is_link": is_link,
        "expires_at": utcnow() + life,
    }
    return token, Append(SESSIONS, row)


async def _delete(database: Database, condition: sa.ColumnElement[bool]) -> bool:
    delete = sa.delete(SESSIONS).where(condition)
    return await database.transact(lambda connection: connection.execute(delete).rowcount > 0)
