"""Keeps the index of facts in step with each change to a call."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from app.calls.call import Call
from app.calls.facts.recent import RecentLookups
from app.calls.transitions.change import CallChange
from app.db.writes import Append
from app.errors import Refusal
from app.models.calls import FACT_KEYS
from app.models.calls import CallStatus as Status
from app.policy.facts.definition import FactDefinition
from app.policy.facts.earlier_call import MAX_FACT_BYTES, EarlierCall, Standing, result_as_json
from app.policy.policy import Policy
from app.policy.versions import Policies

NOT_INDEXED = ""


class Scope(NamedTuple):
    """The calls that can be facts for a call: those of its thread, or without one of its run."""

    agent: str
    on_behalf_of: str | None
    column: str
    name: str

    @classmethod
    def of(cls, agent: str, on_behalf_of: str | None, run_id: str, thread_id: str | None) -> "Scope":
        return cls(agent, on_behalf_of, *(("thread_id", thread_id) if thread_id else ("run_id", run_id)))

    @classmethod
    def of_call(cls, call: Call) -> "Scope":
        return cls.of(call.agent, call.on_behalf_of, call.run_id, call.thread_id)


def standing_of(call: Call) -> Standing | None:
    """What a call means to facts. None if it never ran or it failed, and so gives none and hides none."""
    if call.status in (Status.RUNNING, Status.UNKNOWN):
        return Standing.IN_DOUBT
    if not call.can_be_a_fact:
        return None
    if call.erased_at:
        return Standing.ERASED
    if call.claim_hash is None or call.deviated_at:
        return Standing.IN_DOUBT
    return Standing.TOO_LARGE if call.size > MAX_FACT_BYTES else Standing.REPORTED


def as_earlier_call(call: Call, standing: Standing) -> EarlierCall:
    return EarlierCall(
        call.id,
        call.tool,
        standing,
        # One that ran with other arguments may concern anything.
        {} if call.deviated_at else call.arguments,
        result_as_json(call.result),
        call.started_at or call.finished_at or call.created_at,
        call.finished_at,
        tuple(call.terms.get("redact", ())),
        call.version,
    )


class FactIndex:
    def __init__(self, policies: Policies, digest: Callable[[object], str]) -> None:
        """`digest` is keyed, since the values that facts match on may be secret, and outlast erasure here."""
        self._policies = policies
        self._digest = digest
        self.recent = RecentLookups()
        self.name_of = lru_cache(8)(self._name_of)

    def key(self, scope: Scope, fact: FactDefinition, values: Sequence[Any]) -> str:
        return self._digest(["fact", scope, fact.shape, values])

    async def updated(self, change: CallChange) -> CallChange:
        """The change, with the writes that keep the index true of the call under the policy in force."""
        try:
            policy = await self._policies.current()
        except Refusal:
            # A result must be stored even while the policy cannot be read. It is indexed when it is needed.
            return _marked(change, NOT_INDEXED)
        return self.updated_under(policy, change)

    def committed(self, change: CallChange) -> None:
        """Keeps a copy of a look-up that has just been indexed."""
        keys = [
            write.values["key"]
            for write in change.writes
            if isinstance(write, Append) and write.table is FACT_KEYS
        ]
        if keys and change.before and (standing := standing_of(change.call)):
            earlier = as_earlier_call(change.call, standing)._replace(version=change.before.version + 1)
            for key in keys:
                self.recent.put(key, earlier, change.call.size)

    def updated_under(self, policy: Policy, change: CallChange) -> CallChange:
        call, name = change.call, self.name_of(policy)
        standing = standing_of(call) if policy.facts else None
        facts = [fact for fact in policy.facts if fact.is_source(call.tool)] if standing else []
        if standing is None or not facts:
            return _marked(change, name)
        if standing is Standing.IN_DOUBT:
            return _marked(change, NOT_INDEXED)
        # An erased call keeps the keys that it had. If it had none, it stays unindexed for good.
        if standing is Standing.ERASED or call.fact_index == name:
            return change
        earlier = as_earlier_call(call, standing)
        scopes = {Scope.of_call(call), Scope.of(call.agent, call.on_behalf_of, call.run_id, None)}
        keys = {
            self.key(scope, fact, values)
            for fact in facts
            if (values := fact.values_in(earlier)) is not None
            for scope in scopes
        }
        rows = [Append(FACT_KEYS, {"key": key, "call": call.id}) for key in keys]
        return _marked(change, name).with_writes(*rows)

    def _name_of(self, policy: Policy) -> str:
        """A name for the policy's definitions of facts, which only a change to them changes."""
        shapes = sorted(fact.shape for fact in policy.facts)
        return self._digest(["facts", shapes])[:16] if shapes else NOT_INDEXED


def _marked(change: CallChange, name: str) -> CallChange:
    return change if change.call.fact_index == name else change.update(fact_index=name)
