"""Finds the facts that a call needs."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime, timedelta
from typing import Any, Protocol

from app.policy.conditions.reads import Reads
from app.policy.facts.definition import FactDefinition
from app.policy.facts.earlier_call import EarlierCall
from app.policy.verdict import Proposal
from app.values.times import is_in_future, latest_now, utcnow


class History(Protocol):
    """The earlier calls of one agent, for one person, in one thread."""

    async def candidates(self, fact: FactDefinition, wanted: list[Any]) -> Iterable[EarlierCall]:
        """At least the latest call that holds `wanted`, and every call that is in doubt."""


class ListedHistory:
    """A history that is held in memory, for a policy's tests and for backtests."""

    def __init__(self, calls: Sequence[EarlierCall]) -> None:
        self._calls = calls

    async def candidates(self, fact: FactDefinition, wanted: list[Any]) -> Iterable[EarlierCall]:
        return self._calls


def reads_agents_word(reads: Reads) -> bool:
    """Whether expressions read anything that the model chose, which includes a look-up's arguments."""
    facts = reads.get("facts", {})
    if facts is None or not reads.keys().isdisjoint({"args", "context", "on_behalf_of"}):
        return True
    return any(read is None or "args" in read for read in facts.values())


def facts_read(reads: Reads, definitions: Sequence[FactDefinition]) -> list[FactDefinition]:
    """The facts that expressions read, and those that finding them takes, in the policy's order."""
    needed: list[FactDefinition] = []
    names = reads.get("facts", {})
    wanted = None if names is None else {*names}
    for definition in reversed(definitions):
        if wanted is None or definition.name in wanted:
            needed.append(definition)
            above = definition.wanted.reads.get("facts", {})
            wanted = None if wanted is None or above is None else wanted | {*above}
    return needed[::-1]


async def with_facts(
    proposal: Proposal, needed: Sequence[FactDefinition], history: History, at_any_age: Collection[str] = ()
) -> Proposal:
    """The proposal with each needed fact, or None for it.

    `max_age` is not applied to those in `at_any_age`.
    """
    found: dict[str, EarlierCall | None] = {}
    now, is_live = proposal.now or utcnow(), proposal.now is None
    proposal = proposal._replace(facts=found, now=now)
    for fact in needed:
        wanted = await fact.wanted_by(proposal.variables(), proposal.agent)
        call = None if wanted is None else fact.choose(wanted, await history.candidates(fact, wanted))
        max_age = None if fact.name in at_any_age else fact.max_age
        if call and max_age and call.finished_at and not _is_fresh(call.finished_at, now, max_age, is_live):
            call = None
        found[fact.name] = call
    return proposal


def _is_fresh(at: datetime, now: datetime, max_age: float, is_live: bool) -> bool:
    """Nobody knows the age of a result that is dated in the future."""
    if is_live and is_in_future(at):
        return False
    return (latest_now(at) if is_live else now) - at <= timedelta(seconds=max_age)
