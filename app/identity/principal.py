"""A principal, and one acting with a credential."""

from datetime import datetime
from fnmatch import fnmatchcase
from typing import NamedTuple

from app.errors import Code, Refusal
from app.events import Source
from app.models.principals import Role


class Principal(NamedTuple):
    id: str
    """The name in lower case."""
    version: int
    name: str
    roles: list[Role]
    groups: list[str]
    email: str | None
    folded_email: str | None
    slack_user_id: str | None
    disabled: bool
    created_at: datetime
    agents: list[str] | None = None
    """Globs of the only agents whose calls it deals with. None means all."""
    away_until: datetime | None = None
    away_to: str | None = None
    """The name of the deputy."""

    def has(self, *roles: Role) -> bool:
        """Whether it is enabled and holds any of the roles."""
        return not self.disabled and not {*roles}.isdisjoint(self.roles)

    @property
    def is_program(self) -> bool:
        """An agent or a front end. No identity provider speaks for one."""
        return Role.AGENT in self.roles or Role.FRONTEND in self.roles

    @property
    def is_confined(self) -> bool:
        """An admin never is, since an admin could lift it."""
        return self.agents is not None and Role.ADMIN not in self.roles

    def sees(self, agent: str) -> bool:
        return not self.is_confined or any(
            fnmatchcase(agent.lower(), one.lower()) for one in self.agents or ()
        )

    def is_away(self, now: datetime) -> bool:
        return self.away_until is not None and now < self.away_until

    def is_named(self, text: str) -> bool:
        return text.strip().casefold() in (self.id, self.folded_email)

    @property
    def selectors(self) -> set[str]:
        """The ways in which a policy can name it, in lower case."""
        return {f"user:{self.id}", *(f"group:{group.lower()}" for group in self.groups)}


def audience_word(selector: str) -> str:
    """A selector as `Call.audience` spells it: in lower case, and without the spaces that part them."""
    return selector.lower().replace("%", "%25").replace(" ", "%20")


class Key(NamedTuple):
    id: str
    version: int
    principal: str
    hash: str
    created_at: datetime
    revoked_at: datetime | None
    label: str | None = None


class Actor(NamedTuple):
    """A principal who has shown a credential.

    One is made only from a checked credential, never from a request's body.
    """

    principal: Principal
    credential: str
    """A key's id, or what else proved who this is."""
    via: str = "api"
    user: str | None = None
    """The requester for whom a front end or a channel vouches."""

    @property
    def name(self) -> str:
        return self.principal.name

    @property
    def source(self) -> Source:
        return Source(self.principal.name, self.credential)

    def require(self, *roles: Role) -> None:
        if self.principal.disabled:
            raise Refusal(Code.FORBIDDEN, f"{self.name} is disabled.")
        if not self.principal.has(*roles):
            has = ", ".join(self.principal.roles) or "none"
            raise Refusal(Code.FORBIDDEN, f"This needs the role {' or '.join(roles)}; {self.name} has {has}.")

    def require_all_agents(self) -> None:
        if self.principal.is_confined or self.principal.has(Role.FRONTEND):
            raise Refusal(
                Code.FORBIDDEN, f"This covers every agent's calls, and {self.name} may read only some."
            )
