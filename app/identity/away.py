"""A person who is away, and the deputy who decides for them until they are back."""

from app.db.cached import Cached
from app.db.database import attempts
from app.db.writes import put
from app.errors import Code, Refusal
from app.events import Event, EventType
from app.identity.directory import Directory
from app.identity.principal import Actor, Principal
from app.models import PRINCIPALS
from app.models.principals import Role
from app.unit_of_work import ChangeSet, UnitOfWork
from app.values.fields import Command, Label, Moment
from app.values.times import rfc3339, utcnow

MAX_DAYS = 366


class Away(Command):
    until: Moment
    """A date or a time, within a year. A date means its first instant, in UTC."""
    to: Label
    """The deputy's name or email."""


class Absences:
    """A person sets their own absence, and an admin anyone's."""

    def __init__(self, unit_of_work: UnitOfWork, directory: Cached[Directory]) -> None:
        self._unit_of_work = unit_of_work
        self._directory = directory

    async def set(self, actor: Actor, name: str, away: Away) -> Principal:
        for _ in attempts():
            directory, before = await self._find(actor, name)
            deputy = _deputy(actor, before, away, directory)
            await self._unit_of_work.shut_out_old_release(actor.source, "deputies")
            after = before._replace(away_until=away.until, away_to=deputy.name)
            details = {"until": rfc3339(away.until), "to": deputy.name}
            if after == before or await self._commit(actor, EventType.PRINCIPAL_AWAY, before, after, details):
                break
        return after

    async def clear(self, actor: Actor, name: str) -> Principal:
        for _ in attempts():
            _, before = await self._find(actor, name)
            after = before._replace(away_until=None, away_to=None)
            if after == before or await self._commit(actor, EventType.PRINCIPAL_BACK, before, after, {}):
                break
        return after

    async def _find(self, actor: Actor, name: str) -> tuple[Directory, Principal]:
        is_own = name.lower() == actor.principal.id
        actor.require(*((Role.APPROVER, Role.ADMIN) if is_own else (Role.ADMIN,)))
        directory = await self._directory.fresh()
        return directory, directory.existing(name)

    async def _commit(
        self, actor: Actor, kind: EventType, before: Principal, after: Principal, details: dict[str, str]
    ) -> bool:
        event = Event(kind, utcnow(), actor.source, None, {"principal": before.name, **details})
        try:
            return await self._unit_of_work.commit(ChangeSet([put(PRINCIPALS, before, after)], [event]))
        finally:
            self._directory.expire()


def _deputy(actor: Actor, person: Principal, away: Away, directory: Directory) -> Principal:
    if not person.has(Role.APPROVER, Role.ADMIN):
        raise Refusal(Code.INVALID, f"{person.name} is not an enabled approver, so needs no deputy.")
    left = away.until - utcnow()
    if left.total_seconds() <= 0 or left.days > MAX_DAYS:
        raise Refusal(Code.INVALID, "until: must be in the future, and within a year")
    deputy = directory.known_as(away.to)
    if deputy is None or not deputy.has(Role.APPROVER, Role.ADMIN):
        raise Refusal(Code.INVALID, "to: must be the name or the email of an enabled approver")
    if deputy.id == person.id:
        raise Refusal(Code.INVALID, "to: must be someone else than the person who is away")
    if deputy.id == actor.principal.id:
        raise Refusal(Code.INVALID, "to: must not be the admin who sets it")
    return deputy
