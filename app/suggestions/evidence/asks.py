"""What became of each call that came before people, grouped by the rule that would ask about it today."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import Enum, auto
from typing import Any, NamedTuple

from app.call_log.backtest import as_submitted, is_treated_alike
from app.call_log.past_threads import PastThreads
from app.calls.call import Action, Call, Vote
from app.models.calls import CallStatus as Status
from app.policy.policy import JUDGING_FAILED, TOO_BUSY, TOO_COSTLY, Policy
from app.policy.verdict import Effect, Proposal, Verdict
from app.values.ids import time_of

MAX_CALLS = 20_000
MAX_BYTES = 64 * 1024 * 1024

_APPROVAL_STOOD = {Status.APPROVED, Status.RUNNING, Status.UNKNOWN, Status.SUCCEEDED, Status.FAILED}


class Outcome(Enum):
    APPROVED = auto()
    """People approved it as it was, and the approval stood."""
    REJECTED = auto()
    """Also an approval that was withdrawn."""
    EDITED = auto()
    ANSWERED = auto()
    STANDING = auto()
    """A standing approval took it, so nobody was asked."""
    UNCOUNTED = auto()
    """It is pending, expired or cancelled, or other people than today's approved it."""


OBJECTIONS = (Outcome.REJECTED, Outcome.EDITED, Outcome.ANSWERED)


class Ask(NamedTuple):
    call: Call
    outcome: Outcome

    @property
    def arguments(self) -> dict[str, Any]:
        return self.call.submitted_arguments


@dataclass
class Group:
    """The calls of one tool that one rule, or the default, asks about."""

    tool: str
    verdict: Verdict
    asks: list[Ask] = field(default_factory=list)

    def having(self, *outcomes: Outcome) -> list[Ask]:
        return [ask for ask in self.asks if ask.outcome in outcomes]


@dataclass
class Evidence:
    calls: list[Call] = field(default_factory=list)
    """All that were read, whatever today's policy says of them."""
    groups: dict[str, dict[str | None, Group]] = field(default_factory=lambda: defaultdict(dict))
    """By tool and rule."""
    lost_objections: Counter[str] = field(default_factory=Counter)
    """By tool, the objections that cannot be judged again, mostly because of an erasure."""
    stopped_at: datetime | None = None
    """Set if the calls before this moment were not read."""


def peoples_votes(call: Call) -> list[Vote]:
    return [vote for vote in call.votes if vote["via"] != "grant"]


def outcome_of(call: Call) -> Outcome:
    actions = {vote["action"] for vote in peoples_votes(call)}
    if call.status is Status.REJECTED:
        return Outcome.REJECTED
    # Erasure blanks the original arguments, and leaves the digests.
    if call.digest != call.submitted_digest or call.original_arguments is not None or Action.EDIT in actions:
        return Outcome.EDITED
    if call.status is Status.ANSWERED:
        return Outcome.ANSWERED
    if call.votes and not actions:
        return Outcome.STANDING
    return Outcome.APPROVED if actions and call.status in _APPROVAL_STOOD else Outcome.UNCOUNTED


async def gather(
    calls: AsyncIterator[Call | str], policy: Policy, threads: PastThreads, tool: str | None, end: float
) -> Evidence:
    """Judges `asked_calls` by the policy in force, until they run out or a bound or the time `end` comes."""
    evidence, size = Evidence(), 0
    async for call in calls:
        if len(evidence.calls) >= MAX_CALLS or size > MAX_BYTES or time.monotonic() > end:
            unread = time_of(call if isinstance(call, str) else call.id)
            evidence.stopped_at = unread + timedelta(microseconds=1)
            break
        if isinstance(call, Call):
            evidence.calls.append(call)
            size += call.size
            if tool in (None, call.tool) and not call.question:
                await _add(evidence, call, policy, threads)
            await asyncio.sleep(0)  # Judging seldom yields, and live calls come first.
    return evidence


async def _add(evidence: Evidence, call: Call, policy: Policy, threads: PastThreads) -> None:
    outcome = outcome_of(call)
    proposal = None if call.erased_at else await as_submitted(policy, call, threads)
    verdict = await policy.judge(proposal) if proposal and not _lacks_a_fact(call, proposal) else None
    if verdict is None or verdict in (JUDGING_FAILED, TOO_BUSY, TOO_COSTLY):
        evidence.lost_objections[call.tool] += outcome in OBJECTIONS
    # No limit is spent here, so a call that was asked about only because of one is left to that limit.
    elif verdict.effect is Effect.ASK:
        if outcome is Outcome.APPROVED and not is_treated_alike(call, verdict):
            outcome = Outcome.UNCOUNTED
        group = evidence.groups[call.tool].setdefault(verdict.rule, Group(call.tool, verdict))
        group.asks.append(Ask(call, outcome))


def _lacks_a_fact(call: Call, proposal: Proposal) -> bool:
    """Whether a look-up that it was judged on can no longer be found."""
    return any(found is None and (call.facts or {}).get(name) for name, found in proposal.facts.items())
