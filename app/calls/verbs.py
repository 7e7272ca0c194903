"""The verbs of calls. Every channel uses these, and they hold every permission check.

A verb reads the call, has a pure transition work out the step, and commits it guarded by the row's
version. On a miss it reads again and decides again.
"""

from collections.abc import Awaitable, Callable
from datetime import datetime
from typing import Any

from app.audit.events import EventType
from app.audit.history import history
from app.calls import attempt, decisions
from app.calls.admission import Admission
from app.calls.backlog import Backlog
from app.calls.call import Action, Call
from app.calls.commands import Cancel, Decision, Heartbeat, Reconcile, Report
from app.calls.eligibility import check_may_decide, check_may_read
from app.calls.grants import Grants
from app.calls.judge import Judge, check_size, proposal_of
from app.calls.step import Step, masked_fields, redactor
from app.calls.store import CallStore
from app.calls.submission import Judged
from app.calls.tallies import tally_id, tally_with_room
from app.config import Settings
from app.db.database import Database, attempts
from app.errors import Code, Refusal
from app.identity.principal import Actor
from app.identity.verbs import Principals
from app.models.calls import CallStatus as Status
from app.models.principals import Role
from app.policy.redaction import Redactor, restore
from app.policy.versions import Policies
from app.values.fields import PageQuery
from app.values.pages import Page
from app.values.times import utcnow

_MAY_NOT_DECIDE = (Code.FORBIDDEN, Code.NOT_ELIGIBLE, Code.SELF_APPROVAL)
_MASKED = ("arguments", "original_arguments", "result", "error", "summary", "context", "on_behalf_of")


class Calls:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        store: CallStore,
        principals: Principals,
        policies: Policies,
        judge: Judge,
        grants: Grants,
    ) -> None:
        self._max_result_bytes = settings.max_result_bytes
        self._database = database
        self._store = store
        self._directory = principals.directory
        self._policies = policies
        self._judge = judge
        backlog = Backlog(database, settings.max_pending_calls)
        admission = Admission(database, store, principals, policies, judge, grants, backlog)
        self.submit = admission.submit
        self.claim = admission.claim

    async def read(self, id: str) -> Call:
        """For the service's own use: unmasked, and with no check of who asks."""
        return await self._store.read(id)

    async def get(self, actor: Actor, id: str, wait: float = 0, status: Status = Status.PENDING) -> Call:
        return await self._store.wait(id, status, wait, lambda call: check_may_read(actor, call))

    async def redactor(self, call: Call) -> Redactor | None:
        """A later policy can mask more of an old call, but never less."""
        paths = await self._redacted(call)
        return redactor(call, paths) if paths else None

    async def masked(self, call: Call) -> Call:
        """The call as anyone but its agent may see it."""
        hide = await self.redactor(call)
        if hide or call.erased_at:
            call = call._replace(call_id=self._judge.safe_call_id(call.call_id))
        if hide:
            return call._replace(
                **masked_fields(hide, {name: getattr(call, name) for name in _MASKED}),
                # An agent writes the reason only when it cancels.
                reason=hide.elsewhere(call.reason, by_agent=call.status is Status.CANCELLED),
                votes=[
                    {**vote, "reason": hide.elsewhere(vote["reason"], by_agent=False)} for vote in call.votes
                ],
            )
        return call

    async def shown_to(self, actor: Actor, call: Call) -> Call:
        is_its_agent = actor.name == call.agent and Role.AGENT in actor.principal.roles
        return call if is_its_agent else await self.masked(call)

    async def history(self, actor: Actor, id: str, query: PageQuery) -> Page[dict[str, Any]]:
        """Payloads were masked when written. Paths that the policy has added since are masked now."""
        call = await self.get(actor, id)
        hide = await self.redactor(call)
        page = await history(self._database, id, query)
        for event in page.items:
            if hide and event["payload"]:
                event["payload"] = masked_fields(hide, event["payload"], event["actor"] == call.agent)
        return page

    async def decide(self, actor: Actor, id: str, decision: Decision) -> Call:
        check_size("response", decision.response, self._max_result_bytes)

        async def transition(call: Call) -> Step:
            edited = None
            if decision.arguments is not None:
                decisions.check_guards(call, actor, decision)
                edited = await self._judge_edit(call, decision.arguments)
            return decisions.decide(call, actor, decision, edited, await self._directory.get(), utcnow())

        return await self._as_person(actor, id, decision.action, transition)

    async def reconcile(self, actor: Actor, id: str, command: Reconcile) -> Call:
        check_size("result", command.result, self._max_result_bytes)

        async def transition(call: Call) -> Step:
            return attempt.reconcile(call, actor, command, utcnow())

        return await self._as_person(actor, id, "reconcile", transition)

    async def open_for(self, actor: Actor, id: str, action: Action | None) -> Call:
        """The call, unmasked, if this person may take the action on it, or with None may settle it."""

        async def transition(call: Call) -> Step:
            check_may_decide(actor, call, rejecting=action is Action.REJECT, settling=action is None)
            return Step.of(call)

        return await self._as_person(actor, id, action or "reconcile", transition)

    async def heartbeat(self, actor: Actor, id: str, command: Heartbeat) -> Call:
        actor.require(Role.AGENT)
        return await self._as_owner(actor, id, lambda call, now: attempt.heartbeat(call, command, now))

    async def report(self, actor: Actor, id: str, command: Report) -> Call:
        actor.require(Role.AGENT)
        check_size("result", command.result, self._max_result_bytes)
        claimed = self._store.recent_claims.take(id, now := utcnow())
        if claimed and claimed.agent == actor.name and attempt.is_granted(claimed, command.claim_token):
            step = attempt.report(claimed, actor, command, now)
            if await self._store.commit(step):
                return step.call
        return await self._as_owner(actor, id, lambda call, now: attempt.report(call, actor, command, now))

    async def cancel(self, actor: Actor, id: str, command: Cancel) -> Call:
        actor.require(Role.AGENT, Role.ADMIN)
        source = actor.source
        return await self._as_owner(actor, id, lambda call, now: decisions.cancel(call, source, command, now))

    async def _as_owner(self, actor: Actor, id: str, transition: Callable[[Call, datetime], Step]) -> Call:
        for _ in attempts():
            call = await self._store.read(id)
            check_may_read(actor, call)
            step = transition(call, utcnow())
            if not step.changed or await self._store.commit(step):
                break
        return step.call

    async def _as_person(
        self, actor: Actor, id: str, tried: str, transition: Callable[[Call], Awaitable[Step]]
    ) -> Call:
        """A person who may not decide the call is refused, and the log says so."""
        if Role.AGENT in actor.principal.roles:
            actor.require(Role.APPROVER, Role.ADMIN)
        for _ in attempts():
            try:
                call = await self._store.read(id)
            except Refusal:
                actor.require(Role.APPROVER, Role.ADMIN)
                raise
            try:
                step = await transition(call)
            except Refusal as refusal:
                if refusal.code in _MAY_NOT_DECIDE:
                    facts = {"action": tried, "via": actor.via, "code": refusal.code}
                    refused = Step.of(call).note(EventType.CALL_REFUSED, utcnow(), actor.source, facts)
                    await self._store.commit(refused)
                raise
            # Judging an edit takes time, in which the deadline can pass.
            if (not call.due_at or utcnow() < call.due_at) and await self._store.commit(step):
                break
        return step.call

    async def _redacted(self, call: Call) -> list[str]:
        today = (await self._policies.current()).redactions(call.tool)
        return list(dict.fromkeys([*call.terms.get("redact", ()), *today]))

    async def _judge_edit(self, call: Call, arguments: dict[str, Any]) -> Judged:
        """A person approves the edit, so a limit is not charged; but a spent one still has its say."""
        paths = await self._redacted(call)
        proposal = proposal_of(call)._replace(arguments=restore(paths, arguments, call.arguments))
        judged = await self._judge.judge(await self._policies.current(), proposal)
        verdict = judged.verdict
        if charge := verdict.charge:
            id = tally_id(call.agent, verdict.rule, charge)
            if not await tally_with_room(self._database, id, charge, utcnow()):
                verdict = charge.otherwise
        return judged._replace(verdict=verdict, redact=tuple(paths))
