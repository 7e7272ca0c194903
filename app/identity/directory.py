"""Every principal and live key, held in memory. After a change only the changed principals are read again."""

from collections.abc import Iterable
from copy import copy
from datetime import datetime
from functools import cached_property
from typing import Self

import sqlalchemy as sa

from app.db.cached import Cached
from app.db.database import Database
from app.errors import Code, Refusal
from app.identity.principal import Actor, Key, Principal
from app.models import KEYS, PRINCIPALS
from app.models.principals import PRINCIPAL_REVISIONS, Role

_REVISION = PRINCIPAL_REVISIONS.c.revision
# A change to a key raises its principal's version, and so its revision too.
_NEWEST = sa.select(sa.func.coalesce(sa.func.max(_REVISION), 0).label("revision"))


class Directory:
    """The principals and keys of one moment. It never changes."""

    def __init__(self, principals: Iterable[Principal], keys: Iterable[Key] = ()) -> None:
        self._by_id: dict[str, Principal] = {}
        self._keys: dict[str, list[Key]] = {}
        self._with_deputy: dict[str, Principal] = {}
        self.by_slack_id: dict[str, Principal] = {}
        self.by_email: dict[str, Principal] = {}
        self.by_key_hash: dict[str, Actor] = {}
        self._add(principals, keys)

    @cached_property
    def principals(self) -> dict[str, Principal]:
        """By id, and in that order."""
        return dict(sorted(self._by_id.items()))

    def named(self, name: str) -> Principal | None:
        return self._by_id.get(name.lower())

    def existing(self, name: str) -> Principal:
        """As `named`, but refuses a name that no principal has."""
        if (principal := self.named(name)) is None:
            raise Refusal(Code.NOT_FOUND, "There is no such principal.")
        return principal

    def __getitem__(self, id: str) -> Principal:
        """The principal that a stored row names. None is ever deleted."""
        return self._by_id[id]

    def known_as(self, text: str) -> Principal | None:
        """By name or by email, as `Principal.is_named` compares them."""
        folded = text.strip().casefold()
        return self._by_id.get(folded) or self.by_email.get(folded)

    def away_with_deputy(self, deputy: Principal, now: datetime) -> list[Principal]:
        """The people for whom this one stands in now."""
        return [one for one in self._by_deputy.get(deputy.name, ()) if one.is_away(now)]

    @cached_property
    def _by_deputy(self) -> dict[str | None, list[Principal]]:
        found: dict[str | None, list[Principal]] = {}
        for _, one in sorted(self._with_deputy.items()):
            found.setdefault(one.away_to, []).append(one)
        return found

    def agents_seen_by(self, principal: Principal) -> list[str]:
        """Any principal may once have been an agent."""
        return [one.name for one in self.principals.values() if principal.sees(one.name)]

    def keys_of(self, principal: Principal) -> list[Key]:
        return self._keys.get(principal.id, [])

    def updated(self, principals: list[Principal], keys: Iterable[Key]) -> Self:
        """A copy in which these principals are as given, and have just these keys."""
        new = copy(self)
        for derived in ("principals", "_by_deputy"):
            vars(new).pop(derived, None)
        vars(new).update({name: copy(index) for name, index in vars(new).items()})
        for old in filter(None, (self._by_id.get(principal.id) for principal in principals)):
            new._with_deputy.pop(old.id, None)
            new.by_slack_id.pop(old.slack_user_id or "", None)
            new.by_email.pop(old.folded_email or "", None)
            for key in self.keys_of(old):
                new.by_key_hash.pop(key.hash, None)
        new._add(principals, keys)
        return new

    def _add(self, principals: Iterable[Principal], keys: Iterable[Key]) -> None:
        added = {principal.id: principal for principal in principals}
        self._by_id |= added
        self._keys |= {id: [] for id in added}
        self._with_deputy |= {id: one for id, one in added.items() if one.away_to}
        self.by_slack_id |= {one.slack_user_id: one for one in added.values() if one.slack_user_id}
        self.by_email |= {one.folded_email: one for one in added.values() if one.folded_email}
        for key in keys:
            # Any other belongs to a principal that has changed since these were read, and is read next.
            if principal := added.get(key.principal):
                self._keys[principal.id].append(key)
                if not principal.disabled:
                    self.by_key_hash[key.hash] = Actor(principal, key.id)


def cached_directory(database: Database) -> Cached[Directory]:
    directory, loaded = Directory([]), -1

    async def load() -> Directory:
        nonlocal directory, loaded
        newest = (await database.rows(_NEWEST))[0]["revision"]
        principals = sa.select(PRINCIPALS)
        keys = sa.select(*KEYS.c[Key._fields]).where(KEYS.c.revoked_at.is_(None)).order_by(KEYS.c.created_at)
        known = directory if 0 <= loaded <= newest else Directory([])
        if known is directory:
            changed = sa.select(PRINCIPAL_REVISIONS.c.id).where(loaded < _REVISION)
            principals = principals.where(PRINCIPALS.c.id.in_(changed))
            keys = keys.where(KEYS.c.principal.in_(changed))
        # Principals first: a change is guarded by a principal's version, so its keys must be no older.
        rows = await database.rows(principals)
        directory = known.updated(
            [Principal(**{**row, "roles": [*map(Role, row["roles"])]}) for row in rows],
            [Key(**row) for row in await database.rows(keys)],
        )
        loaded = newest
        return directory

    return Cached(database, _NEWEST, load)
