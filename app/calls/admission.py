"""The way from a submit to a grant: the two verbs after which a tool may run."""

from typing import NamedTuple

from app.calls import attempt, decisions, submission
from app.calls.backlog import Backlog
from app.calls.call import Call
from app.calls.commands import Claim, Submit
from app.calls.eligibility import check_may_read, votes_needed
from app.calls.fence import check_fences, fences
from app.calls.grants import Grants
from app.calls.judge import Judge, proposal_of
from app.calls.step import Step, conflict
from app.calls.store import CallStore
from app.calls.submission import DENIED, Judged
from app.calls.tallies import Tally, tally_id, tally_with_room
from app.db.database import Database, attempts
from app.db.turns import Turns
from app.db.writes import Fence
from app.errors import Code, Refusal
from app.identity.principal import Actor
from app.identity.verbs import Principals
from app.models.calls import CallStatus as Status
from app.models.principals import Role
from app.policy.verdict import Effect, Handling, Proposal
from app.policy.versions import Policies
from app.values.times import utcnow


class Admitted(NamedTuple):
    call: Call
    granted: bool
    handling: Handling
    new: bool = False


class Admission:
    def __init__(
        self,
        database: Database,
        store: CallStore,
        principals: Principals,
        policies: Policies,
        judge: Judge,
        grants: Grants,
        backlog: Backlog,
    ) -> None:
        self._database = database
        self._store = store
        self._directory = principals.directory
        self._policies = policies
        self._judge = judge
        self._grants = grants
        self._backlog = backlog
        self._tally_turns = Turns()

    async def submit(self, actor: Actor, command: Submit, traceparent: str | None = None) -> Admitted:
        """Tries the insert before it looks for an earlier submit, since most calls are new."""
        actor.require(Role.AGENT)
        policy = await self._policies.current()
        proposal = Proposal(
            actor.name, command.tool, command.arguments, command.on_behalf_of, command.context or {}
        )
        judged = await self._judge.judge(policy, proposal)
        held = fences(actor.name, command.run_id, command.lease_token)
        token, handling = command.claim_token, policy.handling(command.tool)
        for _ in attempts():
            full = None
            try:
                if call := await self._insert(actor, command, judged, traceparent, held):
                    return Admitted(call, attempt.is_granted(call, token), handling, new=True)
            except Refusal as refusal:
                if refusal.code is not Code.RATE_LIMITED:
                    raise
                full = refusal
            await check_fences(self._database, held)
            if call := await self._store.find(
                run_id=command.run_id, agent=actor.name, call_id=command.call_id
            ):
                break
            if full:
                raise full
        assert call
        if call.submitted_digest != judged.digest:
            detail = "This call_id was first submitted with another tool or other arguments."
            raise Refusal(Code.CALL_MISMATCH, detail, call)
        if token:
            call = await self._claim(actor, call, token, command.lease_seconds, held)
        return Admitted(call, attempt.is_granted(call, token), handling)

    async def claim(self, actor: Actor, id: str, command: Claim) -> Admitted:
        actor.require(Role.AGENT)
        call = await self._store.read(id)
        check_may_read(actor, call)
        held = fences(call.agent, call.run_id, command.lease_token)
        if call.status is not Status.APPROVED:
            await check_fences(self._database, held)
        # Read before the claim: a failure after it would withhold a grant that is stored.
        handling = (await self._policies.current()).handling(call.tool)
        call = await self._claim(actor, call, command.claim_token, command.lease_seconds, held)
        if not attempt.is_granted(call, command.claim_token):
            raise conflict(call)
        return Admitted(call, True, handling)

    async def _insert(
        self, actor: Actor, command: Submit, judged: Judged, traceparent: str | None, held: tuple[Fence, ...]
    ) -> Call | None:
        """None if the commit missed."""

        async def commit(judged: Judged, tally: Tally | None = None) -> Call | None:
            now = utcnow()
            step = submission.submit(actor, command, logged_id, judged, traceparent, now)
            if tally and charge:
                step = step.adding(*tally.charge(charge.amount, step.call.id, now))
            if "remember" in step.call.terms:
                step = await self._by_grant(step)
            if step.call.status is Status.PENDING:
                async with self._backlog.place(actor.name):
                    return step.call if await self._store.commit(step, *held) else None
            if step.call.status is Status.APPROVED and command.claim_token:
                step = attempt.claim(step, actor, command.claim_token, command.lease_seconds, now)
            return step.call if await self._store.commit(step, *held) else None

        charge, logged_id = judged.verdict.charge, self._judge.safe_call_id(command.call_id)
        if charge is None:
            return await commit(judged)
        id = tally_id(actor.name, judged.verdict.rule, charge)
        async with self._tally_turns.at(id):
            if tally := await tally_with_room(self._database, id, charge, utcnow()):
                return await commit(judged, tally)
        return await commit(judged._replace(verdict=charge.otherwise))

    async def _by_grant(self, step: Step) -> Step:
        for grant in await self._grants.covering(step.call):
            if approved := decisions.use_grant(
                step, grant, await self._directory.get(), step.call.created_at
            ):
                return approved
        return step

    async def _claim(
        self, actor: Actor, call: Call, token: str, seconds: float | None, held: tuple[Fence, ...]
    ) -> Call:
        """The call as it stands once it is no longer `approved`."""
        for _ in attempts():
            if call.status is not Status.APPROVED:
                break
            step = await self._unless_overruled(Step.of(call))
            now = utcnow()
            if step.call.status is Status.APPROVED:
                step = attempt.claim(step, actor, token, seconds, now)
            if call.due_at and now < call.due_at and await self._store.commit(step, *held):
                return step.call
            await check_fences(self._database, held)
            call = await self._store.read(call.id)
        return call

    async def _unless_overruled(self, step: Step) -> Step:
        """Denies an approval that a later policy, or a change to its approvers, has undone."""
        call = step.call
        policy = await self._policies.current()
        # An edit may have been judged by another version than the one that the call names.
        rejudge = policy.version != call.policy_version or call.original_arguments is not None
        if rejudge and not (call.observed_effect and policy.observes(call.agent)):
            verdict = await policy.judge(proposal_of(call))
            if verdict.effect is Effect.DENY:
                step = step.change(rule=verdict.rule, policy_version=policy.version)
                return attempt.stop(step, verdict.reason or DENIED, utcnow())
        if call.requirements and any(votes_needed(call, await self._directory.get())):
            return attempt.stop(step, "Someone who approved it is no longer among its approvers.", utcnow())
        if call.grant and (await self._grants.read(call.grant)).revoked_at:
            return attempt.stop(step, "The standing approval was revoked.", utcnow())
        return step
