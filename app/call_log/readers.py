"""Which calls a principal may read, or is asked about, as SQL. It mirrors `app.calls.eligibility`."""

import sqlalchemy as sa

from app.calls.approvers.counting import DECIDERS
from app.calls.call import ANYONE, EARLIER
from app.errors import Code, Refusal
from app.identity.directory import Directory
from app.identity.principal import Principal, audience_word
from app.models import CALLS
from app.models.calls import CallStatus as Status
from app.models.principals import Role
from app.policy.verdict import REQUESTER
from app.values.jsontext import to_text
from app.values.times import utcnow

Condition = sa.ColumnElement[bool]


def readable_by(principal: Principal, directory: Directory, on_behalf_of: str | None = None) -> Condition:
    """A front end reads for one requester at a time, whom `on_behalf_of` names."""
    if principal.has(Role.AGENT):
        return CALLS.c.agent == principal.name
    if principal.has(Role.FRONTEND):
        return _of_its_agents(principal, directory) & _waits_for_outsider(directory, on_behalf_of)
    if principal.has(Role.AUDITOR, Role.ADMIN):
        return _of_its_agents(principal, directory)
    return _asks(principal, directory, "", EARLIER)


def bounds_of_reading(principal: Principal, directory: Directory) -> list[Condition]:
    """Conditions that follow from `readable_by`, and that an index serves."""
    if principal.has(Role.AGENT):
        return [CALLS.c.agent == principal.name]
    bounds = [_of_its_agents(principal, directory)] if principal.is_confined else []
    return bounds if principal.has(Role.AUDITOR, Role.ADMIN) else [*bounds, CALLS.c.audience.is_not(None)]


def asks_now(principal: Principal, directory: Directory) -> Condition:
    is_past_its_stages = CALLS.c.status != Status.PENDING
    return _asks(principal, directory, "") | (is_past_its_stages & _asks(principal, directory, EARLIER))


def _asks(principal: Principal, directory: Directory, *prefixes: str) -> Condition:
    if not principal.has(*DECIDERS):
        return sa.false()
    away = [one for one in directory.away_with_deputy(principal, utcnow()) if one.has(*DECIDERS)]
    ways: list[Condition] = [
        _of_its_agents(one, directory) & _names([ANYONE, *one.selectors], prefixes)
        for one in [principal, *away]
    ]
    # Keeps each person's terms in brackets: SQLite refuses a chain of over 1,000.
    ways[1:] = [way.is_(sa.true()) for way in ways[1:]]
    spellings = [to_text(name) for name in (principal.id, principal.folded_email) if name]
    is_requester = sa.func.lower(sa.type_coerce(CALLS.c.on_behalf_of, sa.Text)).in_(spellings)
    ways.append(_names([REQUESTER], prefixes) & is_requester)
    return sa.and_(CALLS.c.audience.is_not(None), _of_its_agents(principal, directory), sa.or_(*ways))


def _names(selectors: list[str], prefixes: tuple[str, ...]) -> Condition:
    # The bare column, since the planner has no statistics for an expression.
    audience = CALLS.c.audience
    return sa.or_(
        *(
            audience.contains(f" {prefix}{audience_word(one)} ", autoescape=True)
            for one in selectors
            for prefix in prefixes
        )
    )


def _of_its_agents(principal: Principal, directory: Directory) -> Condition:
    return CALLS.c.agent.in_(directory.agents_seen_by(principal)) if principal.is_confined else sa.true()


def _waits_for_outsider(directory: Directory, user: str | None) -> Condition:
    if user is None:
        raise Refusal(Code.FORBIDDEN, "A front end reads only calls, and must say whose with on_behalf_of.")
    if directory.known_as(user):
        return sa.false()
    return (CALLS.c.status == Status.PENDING) & _names([REQUESTER], ("",))
