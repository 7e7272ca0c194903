"""Authenticates keys, and changes principals and keys."""

from collections.abc import Awaitable, Callable, Sequence

import sqlalchemy as sa

from app.authority import Authority, Internal
from app.db.database import Database, attempts
from app.errors import Code, Refusal
from app.identity import changes
from app.identity.changes import Issued, Revision
from app.identity.commands import NewKey, NewPrincipal, PrincipalChange
from app.identity.directory import Directory, cached_directory
from app.identity.key_uses import KeyUses
from app.identity.principal import Actor, Principal
from app.models.principals import Role
from app.models.sessions import SESSIONS
from app.unit_of_work import ChangeSet, UnitOfWork
from app.values.secrets import fingerprint


class Principals:
    """Anyone can be authenticated. Everything else here is for admins."""

    def __init__(self, database: Database, unit_of_work: UnitOfWork) -> None:
        self._database = database
        self._unit_of_work = unit_of_work
        self.directory = cached_directory(database)
        self.key_uses = KeyUses(database)
        self.authenticate_token: Callable[[str], Awaitable[Actor]] | None = None
        """Set where an identity provider's JWTs stand in for keys."""

    async def authenticate(self, secret: str) -> Actor:
        hashed = fingerprint(secret)
        actor = (await self.directory.get()).by_key_hash.get(hashed)
        # Another process may have issued the key a moment ago.
        actor = actor or (await self.directory.fresh()).by_key_hash.get(hashed)
        if actor is None and self.authenticate_token and secret.count(".") == 2:
            return await self.authenticate_token(secret)
        if actor is None:
            raise Refusal(
                Code.UNAUTHENTICATED, "The key is unknown or revoked, or its principal is disabled."
            )
        self.key_uses.note(actor.credential)
        return actor

    async def read_all(self, by: Authority) -> Directory:
        """Every principal and live key, as of this moment."""
        by.require(Role.ADMIN)
        return await self.directory.fresh()

    async def create(
        self, by: Authority, new: NewPrincipal, secret: str | None = None, *, keyless: bool = False
    ) -> Issued:
        """Adds a principal with a key.

        With `keyless`, for someone who uses single sign-on, the key is not stored.
        """
        by.require(Role.ADMIN)
        fields = new.model_dump(exclude={"name", "key_label"})
        logged = new.model_dump(mode="json", exclude={"name"} if new.key_label else {"name", "key_label"})
        for _ in attempts():
            principal = changes.new_principal(await self.directory.fresh(), new.name, fields)
            _check_confinable(principal)
            await self._prepare_for(by, principal)
            issued = changes.new_key(principal, new.key_label, secret)
            if await self.commit(
                [changes.creation(by.source, principal, None if keyless else issued.key, logged)]
            ):
                break
        return issued

    async def change(self, by: Authority, name: str, change: PrincipalChange) -> Principal:
        by.require(Role.ADMIN)
        for _ in attempts():
            directory, before = await self._find(name)
            revision = changes.revise(directory, before, change.model_dump(exclude_unset=True))
            if revision.after == before:
                break
            if not isinstance(by, Internal):
                _check_confinable(revision.after)
            await self._prepare_for(by, revision.after)
            parts = [
                changes.amendment(by.source, revision, change.model_dump(mode="json", exclude_unset=True))
            ]
            if before.has(Role.ADMIN) and not revision.after.has(Role.ADMIN):
                parts.append(changes.another_admin_stays(directory, before))
            if await self.commit(parts, [revision]):
                break
        return revision.after

    async def issue_key(self, by: Authority, name: str, new: NewKey) -> Issued:
        by.require(Role.ADMIN)
        for _ in attempts():
            _, principal = await self._find(name)
            issued = changes.new_key(principal, new.label)
            if await self.commit([changes.touch(principal), changes.issuance(by.source, issued)]):
                break
        return issued

    async def revoke_key(self, by: Authority, name: str, key_id: str) -> None:
        by.require(Role.ADMIN)
        for _ in attempts():
            directory, principal = await self._find(name)
            keys = directory.keys_of(principal)
            key = next((key for key in keys if key.id == key_id), None)
            if key is None:
                raise Refusal(Code.NOT_FOUND, f"{principal.name} has no such key.")
            parts = [changes.touch(principal), changes.revocation(by.source, principal, key)]
            if principal.has(Role.ADMIN) and len(keys) == 1:
                parts.append(changes.another_admin_stays(directory, principal))
            if await self.commit(parts):
                break

    async def commit(self, parts: Sequence[ChangeSet], revisions: Sequence[Revision] = ()) -> bool:
        """Stores changes whose authority the caller has checked. `revisions` are those among them."""
        # Their sessions have been refused since, and must not come back to life.
        barred = [old.id for old, new in revisions if old != new and (old.disabled or not old.roles)]
        if barred:
            delete = sa.delete(SESSIONS).where(SESSIONS.c.principal.in_(barred))
            await self._database.transact(lambda connection: connection.execute(delete))
        try:
            return await self._unit_of_work.commit(*parts)
        finally:
            self.directory.expire()

    async def _prepare_for(self, by: Authority, principal: Principal) -> None:
        if principal.agents is not None or Role.FRONTEND in principal.roles:
            await self._unit_of_work.shut_out_old_release(by.source, "confinement")

    async def _find(self, name: str) -> tuple[Directory, Principal]:
        directory = await self.directory.fresh()
        return directory, directory.existing(name)


def _check_confinable(principal: Principal) -> None:
    if principal.agents is not None and {Role.ADMIN, Role.AGENT} & {*principal.roles}:
        raise Refusal(
            Code.INVALID,
            "agents: confines only an approver, an auditor or a front end; not an admin or an agent",
        )
