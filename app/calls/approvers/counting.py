"""Which of a call's votes count, by today's directory."""

from app.calls.call import APPROVING, Call, Requirement, Vote, is_requesters, stage_of
from app.identity.directory import Directory
from app.identity.principal import Principal
from app.models.principals import Role

DECIDERS = (Role.APPROVER, Role.ADMIN)


def can_decide_for(person: Principal, agent: str) -> bool:
    return person.has(*DECIDERS) and person.sees(agent)


def is_party(person: Principal, agent: str, on_behalf_of: str | None) -> bool:
    """An agent's principal can be given a person's role later, and must not then approve its old calls."""
    return person.name == agent or person.is_named(on_behalf_of or "")


def is_own(person: Principal, call: Call) -> bool:
    return is_party(person, call.agent, call.on_behalf_of)


def is_asked(person: Principal, deputy_for: Principal | None, call: Call, requirement: Requirement) -> bool:
    """Whether the requirement names this person, or the one for whom they stand in."""
    for one in (person, deputy_for) if deputy_for else (person,):
        if not can_decide_for(one, call.agent) or one.name in requirement.get("barred", ()):
            return False
    if is_requesters(requirement):
        return not deputy_for and person.name != call.agent and person.is_named(call.on_behalf_of or "")
    named = requirement["approvers"]
    return not named or not (deputy_for or person).selectors.isdisjoint(map(str.lower, named))


def meets(person: Principal, deputy_for: Principal | None, call: Call, requirement: Requirement) -> bool:
    """Whether such a vote counts towards the requirement. Only a requester's may be on their own call."""
    if not is_asked(person, deputy_for, call, requirement):
        return False
    return is_requesters(requirement) or not (
        is_own(person, call) or (deputy_for and is_own(deputy_for, call))
    )


def approvals(call: Call) -> list[Vote]:
    return [vote for vote in call.votes if vote["action"] in APPROVING]


def has_approved(person: Principal, call: Call) -> bool:
    """In person, through a deputy or as one. Each of these uses up a person's one vote."""
    return any(person.name in (vote["by"], vote.get("deputy_for")) for vote in approvals(call))


def counts(vote: Vote, call: Call, requirement: Requirement, directory: Directory) -> bool:
    if vote.get("stage", 1) != stage_of(requirement):
        return False
    if voucher := vote.get("vouched_by"):
        front_end = directory.named(voucher)
        # A voucher that is no principal is one of Sayso's own channels.
        is_trusted = front_end is None or (front_end.has(Role.FRONTEND) and front_end.sees(call.agent))
        return is_requesters(requirement) and is_trusted
    voter = directory.named(vote["by"])
    deputy_for = directory.named(vote["deputy_for"]) if "deputy_for" in vote else None
    return voter is not None and meets(voter, deputy_for, call, requirement)


def counted_votes(call: Call, directory: Directory) -> list[Vote]:
    return [
        vote
        for vote in approvals(call)
        if any(counts(vote, call, each, directory) for each in call.requirements)
    ]


def votes_needed(call: Call, directory: Directory) -> list[int]:
    """For each requirement, how many more people must approve."""
    if not (votes := approvals(call)):
        return [each["quorum"] for each in call.requirements]
    return [
        max(0, each["quorum"] - len({vote["by"] for vote in votes if counts(vote, call, each, directory)}))
        for each in call.requirements
    ]


def unmet(call: Call, directory: Directory) -> list[Requirement]:
    needed = votes_needed(call, directory)
    return [each for each, missing in zip(call.requirements, needed, strict=True) if missing]
