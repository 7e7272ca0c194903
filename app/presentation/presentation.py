"""A call as a person is shown it."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from app.calls.approvers.counting import counted_votes, votes_needed
from app.calls.call import UNCLAIMED, Call, Vote, stage_of
from app.calls.eligibility import unused_seat
from app.identity.directory import Directory
from app.identity.principal import Actor
from app.models.calls import CallStatus
from app.presentation.captions import ShownCaption, shown_caption
from app.presentation.differences import ArgumentDifference, differences
from app.presentation.facts import FactState, ShownFact
from app.presentation.offers import Offer, offers_to, offers_to_anyone
from app.presentation.timeline import voter
from app.values.times import utcnow


class Need(NamedTuple):
    """How far one of a call's requirements is met."""

    approvers: list[str]
    """`user:NAME` and `group:NAME`, or `requester`. Empty means any approver or admin."""
    quorum: int
    missing: int
    """How many more of them must approve."""
    escalate_at: datetime | None
    escalate_to: list[str]
    stage: int | None = None
    """From 1. None if the call has only one."""
    is_later: bool = False
    """Its stage comes after the open one, so its people cannot approve yet."""


@dataclass(frozen=True)
class Presentation:
    call: Call
    """Masked for whoever is shown it."""
    needs: list[Need]
    counted: list[Vote]
    """The approvals that count. One stops counting when its voter is no longer eligible."""
    offers: list[Offer]
    why_not: str | None
    """Why the viewer is not offered approving or settling."""
    stop: str | None = None
    """What keeps it from running, such as a pause. It is the first of `cautions`."""
    facts: list[ShownFact] = field(default_factory=list)
    """Given only to one person who reads one call: never in a list, nor in a message."""
    fact_of: list[str] = field(default_factory=list)
    """If the viewer may read this call only as a fact: the ids of the calls whose fact it is."""
    settled_by: str | None = None
    """Who said how it ended, after its outcome was unknown. Not given in a list."""
    rejected_before: Call | None = None
    """For a pending call, the latest rejection of the same call in its thread or run. It is masked."""
    deputy_for: str | None = None
    """The person in whose place the viewer would approve."""
    lacks_people: bool = False
    """Its open stage needs more approvals than anyone can still give. Not given in a list."""

    @property
    def approvals(self) -> int:
        return len(self.counted)

    @property
    def people_needed(self) -> int:
        """Those who have approved, and the fewest who still must. In a stage one can meet several needs."""
        by_stage = {need.stage: need.missing for need in sorted(self.needs, key=lambda need: need.missing)}
        return self.approvals + sum(by_stage.values())

    @property
    def caption(self) -> ShownCaption:
        return shown_caption(self.call.caption)

    @property
    def cautions(self) -> list[str]:
        """What someone who is about to approve should know, and cannot read from the call itself."""
        found = [self.stop] if self.stop else []
        left_at = self.call.terms.get("left_at")
        if left_at and self.call.status in UNCLAIMED:
            found.append(
                f"The agent stopped waiting on {datetime.fromisoformat(left_at):%Y-%m-%d at %H:%M} UTC. "
                "An approved call runs only if the agent comes back for it."
            )
        if self.call.status is not CallStatus.PENDING:
            return found
        if rejected := self.rejected_before:
            vote = rejected.votes[-1]
            why = f": {vote['reason']}" if vote["reason"] else ", and gave no reason."
            why = ". That call has since been erased." if rejected.erased_at else why
            found.append(
                f"{voter(vote)} rejected this same call on {rejected.finished_at:%Y-%m-%d at %H:%M} UTC{why}"
            )
        if not any(need.missing for need in self.needs if not need.is_later):
            found.append("A vote has come to count again. The call moves on when a voter approves once more.")
        if self.lacks_people:
            found.append("Too few people are left who can approve this. An admin can reassign it.")
        if self.deputy_for:
            found.append(f"You decide this in the place of {self.deputy_for}, who is away.")
        if limit := self.call.terms.get("over_limit"):
            used = {None: "", "0": " It is too large by itself."}.get(
                limit["used"], f" Earlier calls had already used {limit['used']} of that limit."
            )
            found.append(f"This call does not fit the limit of the rule {limit['rule']}.{used}")
        if any(fact.state is FactState.ERASED for fact in self.facts):
            found.append(
                "A look-up behind this call was erased, so the policy may still deny it once approved."
            )
        return found

    @cached_property
    def edits(self) -> list[ArgumentDifference] | None:
        """What people changed, or None if nobody edited it.

        Large arguments make it slow, so draw on a thread.
        """
        original = self.call.original_arguments
        return None if original is None else differences(original, self.call.arguments)


def present(call: Call, masked: Call, directory: Directory, viewer: Actor | None = None) -> Presentation:
    """Who may decide is worked out from `call`, and only `masked` is shown.

    Without a viewer it is for anyone.
    """
    needs = [
        Need(
            each["approvers"],
            each["quorum"],
            missing,
            datetime.fromisoformat(each["escalate_at"]) if each["escalate_at"] else None,
            each["escalate_to"],
            each.get("stage"),
            stage_of(each) > call.stage,
        )
        for each, missing in zip(call.requirements, votes_needed(call, directory), strict=True)
        if each in masked.requirements
    ]
    valid = counted_votes(call, directory)
    counted = [vote for vote in masked.votes if any(_is_same(vote, one) for one in valid)]
    if viewer is None:
        return Presentation(masked, needs, counted, *offers_to_anyone(call))
    now = utcnow()
    seat = unused_seat(viewer.principal, call, directory, now) if call.status is CallStatus.PENDING else None
    deputy_for = seat.deputy_for.name if seat and seat.deputy_for else None
    return Presentation(
        masked, needs, counted, *offers_to(viewer, call, directory, now), deputy_for=deputy_for
    )


def _is_same(masked: Vote, vote: Vote) -> bool:
    """Masking can change a vote's reason, and the name of a voter who is no principal."""
    return masked.get("vouched_by", masked["by"]) == vote.get("vouched_by", vote["by"])
