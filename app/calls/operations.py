"""What agents and people can do with an existing call. Each operation checks who is asking.

An operation reads the call, has a pure transition work out the change, and commits it only if the row still
has the version that was read. If not, it reads again and decides again. The call that it returns is masked
for whoever asked.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime
from itertools import product
from typing import Any

from app.calls.admission import Admission, GrantGuard, StandingApprovalHooks
from app.calls.approvers.counting import DECIDERS
from app.calls.call import Action, Call
from app.calls.charging import Charging
from app.calls.commands import (
    Cancel,
    Decision,
    Heartbeat,
    Presence,
    Reassign,
    Reconcile,
    ReleaseClaim,
    Report,
)
from app.calls.eligibility import check_may_decide
from app.calls.evaluator import CallEvaluator, check_size, proposal_of
from app.calls.facts.index import Scope
from app.calls.history import history
from app.calls.masking import Masking
from app.calls.pending_limiter import PendingLimiter
from app.calls.sensitive import masked_values
from app.calls.store import CallStore
from app.calls.transitions import attempt, decisions
from app.calls.transitions.change import CallChange
from app.calls.transitions.deadlines import check_in_time
from app.calls.transitions.presence import set_waiting
from app.calls.transitions.reassignment import reassign
from app.calls.transitions.stopping import check_agent_is_enabled
from app.calls.transitions.submission import Evaluation
from app.config import Settings
from app.db.cached import Cached
from app.db.database import Database, attempts
from app.db.writes import Precondition
from app.errors import Code, Refusal
from app.events import EventType, Source
from app.identity.directory import Directory
from app.identity.principal import Actor
from app.models import CALLS
from app.models.calls import CallStatus as Status
from app.models.principals import Role
from app.policy.captions.caption import Caption
from app.policy.policy import Policy
from app.policy.redaction import restore
from app.policy.versions import Policies
from app.rate_limits.tallies import RateLimits
from app.unit_of_work import UnitOfWork
from app.values.fields import PageQuery
from app.values.pages import Page
from app.values.times import latest_now, utcnow

_MAY_NOT_DECIDE = (Code.FORBIDDEN, Code.NOT_ELIGIBLE, Code.SELF_APPROVAL)

_PersonsTransition = Callable[[Call], Awaitable[CallChange]]


class Calls:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        unit_of_work: UnitOfWork,
        store: CallStore,
        directory: Cached[Directory],
        policies: Policies,
        evaluator: CallEvaluator,
        masking: Masking,
        standing_approvals: StandingApprovalHooks,
        guard: GrantGuard,
    ) -> None:
        self._max_result_bytes = settings.max_result_bytes
        self._database = database
        self._unit_of_work = unit_of_work
        self._store = store
        self._directory = directory
        self._policies = policies
        self._evaluator = evaluator
        self._masking = masking
        self._guard = guard
        self._standing_approvals = standing_approvals
        self._charging = charging = Charging(RateLimits(database, [one.of for one in evaluator.digests.all]))
        limiter = PendingLimiter(database, settings.max_pending_calls)
        admission = Admission(
            database, store, directory, policies, evaluator, charging, standing_approvals, limiter, guard
        )
        self.submit = admission.submit
        self.claim = admission.claim

    async def get(self, actor: Actor, id: str, wait: float = 0, status: Status = Status.PENDING) -> Call:
        """The call once it has left `status`, or as it stands after `wait` seconds."""
        call = await self._store.wait_as(actor, id, status, wait)
        return await self._masking.shown_to(actor, call)

    async def history(self, actor: Actor, id: str, query: PageQuery) -> Page[dict[str, Any]]:
        """The call's events. They were masked when written, and paths redacted since are masked now."""
        if actor.principal.has(Role.FRONTEND):
            raise Refusal(Code.FORBIDDEN, "A front end may not read a call's history.")
        call = await self._store.read_as(actor, id)
        redactors = await self._masking.redactors(actor, call)
        page = await history(self._database, id, query)
        for event, redactor in product(page.items, redactors):
            if event["payload"]:
                event["payload"] = masked_values(redactor, event["payload"], event["actor"] == call.agent)
        return page

    async def decide(self, actor: Actor, id: str, decision: Decision) -> Call:
        check_size("response", decision.response, self._max_result_bytes)
        actor = _as_requester(actor, decision.user)

        async def transition(call: Call) -> CallChange:
            edited = None
            if decision.arguments is not None:
                decisions.check_guards(call, actor, decision, await self._directory.get(), utcnow())
                edited = await self._evaluate_edit(call, decision.arguments)
            directory, now = await self._directory.get(), utcnow()
            change = decisions.decide(call, actor, decision, edited, directory, now)
            if decision.action is not Action.REJECT:
                check_agent_is_enabled(call, directory)
            await self._standing_approvals.withdraw_with(change, actor.source)
            change = await self._charging.at_approval(change, now)
            return self._standing_approvals.give(change, actor, now) if decision.remember else change

        return await self._masking.shown_to(
            actor, await self._as_person(actor, id, decision.action, transition)
        )

    async def preview_edit(
        self, actor: Actor, id: str, arguments: dict[str, Any]
    ) -> tuple[Caption | None, dict[str, str | None] | None]:
        """The caption and facts that an edit would give, for someone who may make it. It changes nothing.

        It gives no verdict, with which a redacted value could be guessed and leave no trace.
        """
        call = await self._store.read_as(actor, id)
        check_may_decide(actor, call, await self._directory.get(), utcnow())
        if call.status is not Status.PENDING or Action.EDIT not in call.actions:
            raise Refusal(Code.ACTION_UNAVAILABLE, "This call cannot be edited.")
        evaluation = await self._judge_edit(await self._policies.current(), call, arguments)
        return evaluation.caption, evaluation.proposal.fact_ids

    async def reconcile(self, actor: Actor, id: str, command: Reconcile) -> Call:
        check_size("result", command.result, self._max_result_bytes)

        async def transition(call: Call) -> CallChange:
            return attempt.reconcile(call, actor, command, await self._directory.get(), utcnow())

        return await self._masking.shown_to(actor, await self._as_person(actor, id, "reconcile", transition))

    async def reassign(self, actor: Actor, id: str, command: Reassign) -> Call:
        actor.require(Role.ADMIN)

        async def transition(call: Call) -> CallChange:
            change = reassign(call, actor, command, await self._directory.fresh(), utcnow())
            await self._unit_of_work.shut_out_old_release(actor.source, "reassignment")
            return change

        return await self._masking.shown_to(actor, await self._as_person(actor, id, "reassign", transition))

    async def open_for(self, actor: Actor, id: str, action: Action | None) -> Call:
        """For a channel that opens a form: refuses and logs as the action would, but changes nothing.

        An `action` of None stands for reconciling. Unlike the other operations, it returns the call unmasked.
        """

        async def transition(call: Call) -> CallChange:
            directory, now = await self._directory.get(), utcnow()
            check_may_decide(
                actor, call, directory, now, rejecting=action is Action.REJECT, settling=action is None
            )
            return CallChange.of(call)

        return await self._as_person(actor, id, action or "reconcile", transition)

    async def record_refusal(self, call: Call, source: Source, tried: str, via: str, code: Code) -> None:
        """Logs an attempt by someone who may not decide the call. Channels call it for those they stop."""
        details = {"action": tried, "via": via, "code": code}
        change = CallChange.of(call).record(EventType.CALL_REFUSED, utcnow(), source, **details)
        # Whatever the row's version, but not once it is archived: the event would be left without its call.
        await self._store.commit(change, Precondition(CALLS, call.id, "call_id", call.call_id))

    async def heartbeat(self, actor: Actor, id: str, command: Heartbeat) -> Call:
        actor.require(Role.AGENT)
        return await self._as_owner(actor, id, lambda call, now: attempt.heartbeat(call, command, now))

    async def set_presence(self, actor: Actor, id: str, command: Presence) -> Call:
        actor.require(Role.AGENT)
        return await self._as_owner(
            actor, id, lambda call, now: set_waiting(call, command.waiting, actor.source, now)
        )

    async def report(self, actor: Actor, id: str, command: Report) -> Call:
        actor.require(Role.AGENT)
        check_size("result", command.result, self._max_result_bytes)
        if command.ran_with is not None:
            self._evaluator.check_arguments("ran_with", command.ran_with)
        claimed = await self._store.own_copy(id)
        if claimed and claimed.agent == actor.name and attempt.is_granted(claimed, command.claim_token):
            change = attempt.report(claimed, actor, command, utcnow())
            if await self._store.commit(change):
                return change.call
        return await self._as_owner(actor, id, lambda call, now: attempt.report(call, actor, command, now))

    async def release(self, actor: Actor, id: str, command: ReleaseClaim) -> Call:
        actor.require(Role.AGENT)
        policy, inner = await self._policies.current(), await self._store.read_as(actor, command.waits_for)

        def transition(call: Call, now: datetime) -> CallChange:
            return attempt.release(call, inner, actor, command, policy.handling(call.tool)["idempotent"], now)

        return await self._as_owner(actor, id, transition)

    async def cancel(self, actor: Actor, id: str, command: Cancel) -> Call:
        actor.require(Role.AGENT, Role.ADMIN)
        for _ in attempts():
            change = decisions.cancel(await self._store.read_as(actor, id), actor.source, command, utcnow())
            if actor.principal.has(Role.ADMIN):
                await self._standing_approvals.withdraw_with(change, actor.source)
            if await self._store.commit(change):
                break
        return await self._masking.shown_to(actor, change.call)

    async def _as_owner(
        self, actor: Actor, id: str, transition: Callable[[Call, datetime], CallChange]
    ) -> Call:
        for _ in attempts():
            change = transition(await self._store.read_as(actor, id), utcnow())
            if not change.changed or await self._store.commit(change):
                break
        return await self._masking.shown_to(actor, change.call)

    async def _as_person(self, actor: Actor, id: str, tried: str, transition: _PersonsTransition) -> Call:
        """Runs a person's transition until it commits.

        If they may not decide the call, the log records the attempt.
        """
        if Role.AGENT in actor.principal.roles:
            actor.require(*DECIDERS)
        if (quick := await self._from_own_copy(id, transition)) and await self._commit_in_time(quick):
            return quick.call
        for _ in attempts():
            try:
                call = await self._store.read(id, actor)
            except Refusal:
                if not actor.principal.is_confined and not actor.user:
                    actor.require(*DECIDERS)
                raise
            try:
                change = await transition(call)
            except Refusal as refusal:
                if refusal.code in _MAY_NOT_DECIDE:
                    await self.record_refusal(call, actor.source, tried, actor.via, refusal.code)
                raise
            if await self._commit_in_time(change):
                break
        return change.call

    async def _from_own_copy(self, id: str, transition: _PersonsTransition) -> CallChange | None:
        with suppress(Refusal):
            if (call := await self._store.own_copy(id)) and (change := await transition(call)).changed:
                return change.with_writes(await self._guard.clearance())
        return None

    async def _commit_in_time(self, change: CallChange) -> bool:
        """Judging an edit takes time, in which the deadline can pass."""
        call, now = change.before, utcnow()
        assert call
        if change.call.status is Status.APPROVED:
            check_in_time(call, now, latest_now(call.created_at))
        return (not call.due_at or now < call.due_at) and await self._store.commit(change)

    async def _evaluate_edit(self, call: Call, arguments: dict[str, Any]) -> Evaluation:
        policy = await self._policies.current()
        return await self._charging.for_edit(policy, call, await self._judge_edit(policy, call, arguments))

    async def _judge_edit(self, policy: Policy, call: Call, arguments: dict[str, Any]) -> Evaluation:
        paths = await self._masking.paths(call)
        proposal = proposal_of(call)._replace(arguments=restore(paths, arguments, call.arguments))
        evaluation = await self._evaluator.evaluate(policy, proposal, Scope.of_call(call), paths)
        # The call's own digest may be under an earlier key.
        is_unchanged = evaluation.digest == self._evaluator.digests.of_call(call.tool, call.arguments)
        return evaluation._replace(digest=call.digest) if is_unchanged else evaluation


def _as_requester(actor: Actor, user: str | None) -> Actor:
    """The one case in which a request's body says who acts."""
    if user is not None:
        if not actor.principal.has(Role.FRONTEND):
            raise Refusal(Code.FORBIDDEN, "user: only a front end may say who decides")
        return actor._replace(user=user)
    if actor.principal.has(Role.FRONTEND) and actor.user is None:
        raise Refusal(Code.FORBIDDEN, "user: a front end must say which requester decides")
    return actor
