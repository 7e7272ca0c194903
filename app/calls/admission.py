"""Submit and claim: the only two operations after which a tool may run."""

from datetime import datetime
from typing import NamedTuple, Protocol

from app.calls.approvers.counting import votes_needed
from app.calls.approvers.rejections import Rejections
from app.calls.call import NOW_ASKS, REVOKED, Call
from app.calls.charging import Charging
from app.calls.commands import Claim, Heartbeat, Submit
from app.calls.evaluator import CallEvaluator, proposal_of
from app.calls.facts.index import Scope
from app.calls.pending_limiter import PendingLimiter
from app.calls.run_lease import RUN_CANCELLED, RunGuard, check_run_lease, is_run_cancelled, run_guard
from app.calls.store import CallStore
from app.calls.transitions import attempt, submission
from app.calls.transitions.change import CallChange, conflict
from app.calls.transitions.deadlines import check_in_time
from app.calls.transitions.submission import DENIED, Evaluation
from app.db.cached import Cached
from app.db.database import Database, attempts
from app.errors import Code, Refusal
from app.events import POLICY, EventType, Source
from app.identity.directory import Directory
from app.identity.principal import Actor
from app.models.calls import CallStatus as Status
from app.models.principals import Role
from app.policy.policy import Policy
from app.policy.verdict import Effect, Handling, Proposal
from app.policy.versions import Policies
from app.rate_limits.tallies import Tally
from app.unit_of_work import LossGuard
from app.values.times import latest_now, utcnow


class Admitted(NamedTuple):
    """The answer to a submit or a claim."""

    call: Call
    granted: bool
    """Whether the tool may run now."""
    handling: Handling
    new: bool = False


class StandingApprovalHooks(Protocol):
    """Where standing approvals touch a call's life. `app.standing_approvals` implements it."""

    def give(self, change: CallChange, actor: Actor, now: datetime) -> CallChange:
        """Adds a standing approval to the change in which this person approves a call."""

    async def apply(self, change: CallChange) -> CallChange:
        """Approves a new call if a standing approval covers it."""

    async def is_revoked(self, id: str) -> bool: ...

    async def withdraw_with(self, change: CallChange, source: Source) -> None:
        """If the change takes an approval back, revokes the standing approval behind it or made by it."""

    async def revoke_in_run(self, agent: str, run_id: str, source: Source) -> None: ...


class GrantGuard(LossGuard, Protocol):
    """Lets nothing be granted from a database that may have lost writes. `app.continuity` implements it."""

    async def before_granting_again(self) -> None: ...


class Admission:
    def __init__(
        self,
        database: Database,
        store: CallStore,
        directory: Cached[Directory],
        policies: Policies,
        evaluator: CallEvaluator,
        charging: Charging,
        standing_approvals: StandingApprovalHooks,
        pending_limiter: PendingLimiter,
        guard: GrantGuard,
    ) -> None:
        self._guard = guard
        self._database = database
        self._store = store
        self._rejections = Rejections(database, store, evaluator.digests)
        self._directory = directory
        self._policies = policies
        self._evaluator = evaluator
        self._charging = charging
        self._standing_approvals = standing_approvals
        self._pending_limiter = pending_limiter

    async def submit(self, actor: Actor, command: Submit, traceparent: str | None = None) -> Admitted:
        """Judges and stores a call, and claims it too if the command has a token and the call is approved.

        A repeat returns the call as it stands. The insert is tried first, since most calls are new.
        """
        actor.require(Role.AGENT)
        policy = await self._policies.current()
        evaluation = await self._evaluate(actor, command, policy)
        run_lease = run_guard(actor.name, command.run_id, command.lease_token)
        token, handling = command.claim_token, policy.handling(command.tool)
        for _ in attempts():
            full = None
            try:
                if call := await self._insert(actor, command, evaluation, traceparent, run_lease):
                    if token and call.status is Status.APPROVED:
                        await self._check_not_paused(call, token, run_lease)
                    return Admitted(call, attempt.is_granted(call, token), handling, new=True)
            except Refusal as refusal:
                if refusal.code is not Code.RATE_LIMITED:
                    raise
                full = refusal
            await check_run_lease(self._database, run_lease)
            key = {"run_id": command.run_id, "agent": actor.name, "call_id": command.call_id}
            if call := await self._store.find(**key):
                break
            await self._store.archives.refuse_if_archived(actor, **key)
            if await is_run_cancelled(self._database, run_lease):
                raise Refusal(Code.STATUS_CONFLICT, f"{RUN_CANCELLED} A new run needs a new run_id.")
            if full:
                raise full
            await self._guard.check()
            if evaluation.proposal.facts:
                evaluation = await self._evaluate(actor, command, policy)
        assert call
        is_repeat = self._evaluator.digests.is_repeat(
            call, command.tool, command.arguments, evaluation.digest
        )
        if not is_repeat or call.question != command.question:
            detail = "This call_id was first submitted with another tool or other arguments."
            raise Refusal(Code.CALL_MISMATCH, detail, call)
        if token:
            call = await self._claim(actor, call, token, command.lease_seconds, run_lease)
        return Admitted(call, attempt.is_granted(call, token), handling)

    async def claim(self, actor: Actor, id: str, command: Claim) -> Admitted:
        actor.require(Role.AGENT)
        call = await self._claimable_copy(actor, id) or await self._store.read_as(actor, id)
        run_lease = run_guard(call.agent, call.run_id, command.lease_token)
        if call.status is not Status.APPROVED:
            await check_run_lease(self._database, run_lease)
        # Read before the claim: a failure after it would withhold a grant that is stored.
        handling = (await self._policies.current()).handling(call.tool)
        call = await self._claim(actor, call, command.claim_token, command.lease_seconds, run_lease)
        if not attempt.is_granted(call, command.claim_token):
            raise conflict(call)
        return Admitted(call, True, handling)

    async def _claimable_copy(self, actor: Actor, id: str) -> Call | None:
        call = await self._store.own_copy(id)
        if call and call.agent == actor.name and call.status is Status.APPROVED:
            return None if await self._is_paused(call) else call
        return None

    async def _evaluate(self, actor: Actor, command: Submit, policy: Policy) -> Evaluation:
        proposal = Proposal(
            actor.name, command.tool, command.arguments, command.on_behalf_of, command.context or {}
        )
        scope = Scope.of(actor.name, command.on_behalf_of, command.run_id, command.thread_id)
        evaluation = await self._evaluator.evaluate(policy, proposal, scope)
        if command.question:
            evaluation = await self._evaluator.as_question(policy, evaluation)
        if policy.remembers_rejections(actor.name, command.tool):
            evaluation = await self._rejections.applied(evaluation, command.run_id, command.thread_id)
        return evaluation

    async def _insert(
        self,
        actor: Actor,
        command: Submit,
        evaluation: Evaluation,
        traceparent: str | None,
        run_lease: RunGuard,
    ) -> Call | None:
        """Stores a new call.

        Returns None if it exists already, or if a row that it depends on has changed.
        """

        async def commit(evaluation: Evaluation, tally: Tally | None = None) -> Call | None:
            now = utcnow()
            change = submission.submit(actor, command, logged_id, evaluation, traceparent, now)
            if tally and (charge := evaluation.verdict.charge):
                change = change.with_writes(*tally.charge(charge.amount, change.call.id, now))
            if "remember" in change.call.terms:
                change = await self._charging.at_approval(await self._standing_approvals.apply(change), now)
            if change.call.status is Status.PENDING:
                async with self._pending_limiter.reserve(actor.name):
                    return change.call if await self._store.commit(change, run_lease) else None
            if (
                change.call.status is Status.APPROVED
                and command.claim_token
                and not await self._is_paused(change.call)
            ):
                change = await self._granted(change, actor, command.claim_token, command.lease_seconds, now)
            return change.call if await self._store.commit(change, run_lease) else None

        logged_id = self._evaluator.digests.safe_call_id(command.call_id)
        if evaluation.verdict.charge is None:
            return await commit(evaluation)
        async with self._charging.at_submit(evaluation) as (within_limit, tally):
            return await commit(within_limit, tally)

    async def _claim(
        self, actor: Actor, call: Call, token: str, seconds: float | None, run_lease: RunGuard
    ) -> Call:
        """Claims the call if it is approved, and returns it as it then stands, whoever won."""
        for _ in attempts():
            await self._check_not_paused(call, token, run_lease)
            if call.status is not Status.APPROVED:
                if attempt.is_granted(call, token):
                    await self._guard.before_granting_again()
                break
            check_in_time(call, utcnow(), latest_now(call.decided_at or call.created_at))
            change = await self._recheck_approval(CallChange.of(call))
            now = utcnow()
            if change.call.status is Status.APPROVED:
                change = await self._granted(change, actor, token, seconds, now)
            # Judging it again takes time, in which its deadline can pass or a pause begin.
            in_time = call.due_at and now < call.due_at and not await self._is_paused(call)
            if in_time and await self._store.commit(change, run_lease):
                return change.call
            await check_run_lease(self._database, run_lease)
            if await is_run_cancelled(self._database, run_lease):
                await self._store.commit(
                    CallChange.of(call).enter(Status.CANCELLED, now, POLICY, reason=RUN_CANCELLED)
                )
            tried, call = call, await self._store.read(call.id)
            if call.version == tried.version:
                await self._guard.check()
        return call

    async def _granted(
        self, change: CallChange, actor: Actor, token: str, seconds: float | None, now: datetime
    ) -> CallChange:
        return attempt.claim(change, actor, token, seconds, now).with_writes(await self._guard.clearance())

    async def _is_paused(self, call: Call) -> bool:
        return await self._store.pauses.covering(call.agent, call.tool) is not None

    async def _check_not_paused(self, call: Call, token: str, run_lease: RunGuard) -> None:
        """Refuses a claim that would be granted, for the first time or again, if a pause covers the call."""
        repeated = attempt.is_granted(call, token)
        if not (repeated or call.status is Status.APPROVED):
            return
        if pause := await self._store.pauses.covering(call.agent, call.tool):
            await check_run_lease(self._database, run_lease)
            if repeated:
                # The worker never got its grant, so it sends no heartbeats to keep the call.
                await self._store.commit(attempt.heartbeat(call, Heartbeat(claim_token=token), utcnow()))
            raise pause.refusal(call)

    async def _recheck_approval(self, change: CallChange) -> CallChange:
        """Denies an approval that a later policy, later facts or a change to its approvers has undone."""
        call = change.call
        change = await self._judge_again(change)
        if change.call.status is not Status.APPROVED:
            return change
        if call.requirements and any(votes_needed(call, await self._directory.get())):
            return attempt.stop(change, "Someone who approved it is no longer among its approvers.", utcnow())
        if call.grant and await self._standing_approvals.is_revoked(call.grant):
            return attempt.stop(change, REVOKED, utcnow())
        return change

    async def _judge_again(self, change: CallChange) -> CallChange:
        call, policy = change.call, await self._policies.current()
        reads_facts = policy.rules_read_facts(call.agent, call.tool)
        # An edit may have been judged by another version than the one that the call names.
        may_differ = (
            reads_facts or policy.version != call.policy_version or call.original_arguments is not None
        )
        if not may_differ or (call.observed_effect and policy.observes(call.agent)):
            return change
        # What people approved on does not go stale while it waits to be claimed.
        approved_on = [name for name, id in (call.facts or {}).items() if id and call.requirements]
        proposal = await self._evaluator.with_facts(
            policy, proposal_of(call), Scope.of_call(call), approved_on
        )
        verdict, now = await policy.judge(proposal), utcnow()
        if proposal.facts and proposal.fact_ids != call.facts:
            change = change.record(EventType.CALL_FACTS_CHANGED, now, POLICY, facts=proposal.fact_ids)
        rests_on_facts = reads_facts and call.facts and not call.requirements
        if rests_on_facts:
            change, verdict = await self._charging.at_claim(change, verdict, now)
        # Whom a rule asks is fixed at the submit, so it does not matter that it would now find nobody.
        if verdict.effect is Effect.DENY and verdict.stages:
            reason = verdict.reason or DENIED
        elif verdict.effect is not Effect.ALLOW and rests_on_facts:
            reason = NOW_ASKS
        else:
            return change
        return attempt.stop(change.update(rule=verdict.rule, policy_version=policy.version), reason, now)
