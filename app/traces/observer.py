"""Adds tool spans to the call log as `observed` calls, which nothing can approve, claim or change."""

import asyncio
from collections.abc import Sequence
from typing import Any

from app.calls.call import Call
from app.calls.evaluator import CallEvaluator
from app.calls.facts.index import Scope
from app.calls.sensitive import SENSITIVE, Content
from app.calls.store import CallStore
from app.calls.transitions.change import CallChange
from app.db.database import Database
from app.errors import Code, Refusal
from app.events import EventType
from app.identity.principal import Actor
from app.models.calls import CallStatus as Status
from app.models.principals import Role
from app.policy.policy import Policy
from app.policy.verdict import Proposal, Verdict
from app.policy.versions import Policies
from app.traces.hiding import without_outcome, without_secrets
from app.traces.matching import bypassing
from app.traces.tool_span import ToolSpan
from app.values.ids import new_id
from app.values.jsontext import to_bytes
from app.values.times import utcnow

MAX_ERROR = 65_536
SPANS_AT_ONCE = 500
_LOGGED = [name for name, field in SENSITIVE.items() if field.content not in (Content.VOTES, Content.LABEL)]


class Observer:
    def __init__(
        self, database: Database, store: CallStore, policies: Policies, evaluator: CallEvaluator
    ) -> None:
        self._database = database
        self._store = store
        self._policies = policies
        self._evaluator = evaluator

    async def observe(self, actor: Actor, spans: Sequence[ToolSpan]) -> None:
        actor.require(Role.AGENT)
        policy = await self._policies.current()
        # In parts, so that a large batch neither holds up other requests nor outgrows a query.
        for start in range(0, len(spans), SPANS_AT_ONCE):
            storing = []
            for span in await bypassing(self._database, actor.name, spans[start : start + SPANS_AT_ONCE]):
                storing.append(await self._call(actor.name, policy, span))
                await asyncio.sleep(0)
            await asyncio.gather(*(self._store_once(actor, call) for call in storing))

    async def _store_once(self, actor: Actor, call: Call) -> None:
        details = {"run_id": call.run_id, "call_id": call.call_id, "observed_effect": call.observed_effect}
        said = {name: getattr(call, name) for name in _LOGGED}
        change = CallChange(None, call).record(
            EventType.CALL_OBSERVED, call.created_at, actor.source, **details, **said
        )
        # The trace and span ids are the call's unique key, so a span that comes again is a miss.
        await self._store.commit(change)

    async def _judged(
        self, agent: str, policy: Policy, span: ToolSpan
    ) -> tuple[dict[str, Any], Verdict | None]:
        """The arguments to store, and their verdict. Refuses those that cannot be stored, and says why."""
        if span.arguments is None:
            raise Refusal(Code.INVALID, "arguments: the span has none")
        arguments, unnamed, _ = span.arguments
        if unnamed is not None:
            if policy.redactions(span.tool):
                raise Refusal(
                    Code.INVALID, "arguments: the span does not name them, so they cannot be redacted"
                )
            arguments = {"input": {"args": unnamed, "kwargs": arguments} if arguments else unnamed}
        scope = Scope.of(agent, None, f"trace:{span.trace_id}", None)
        evaluation = await self._evaluator.evaluate(
            policy, Proposal(agent, span.tool, arguments, None, {}), scope
        )
        is_a_guess = unnamed is not None and policy.reads_arguments(agent, span.tool)
        return arguments, None if is_a_guess else evaluation.verdict

    async def _call(self, agent: str, policy: Policy, span: ToolSpan) -> Call:
        said: dict[str, Any] = {
            name: getattr(span, name) for name in ("result", "error", "context", "tool_call_id")
        }
        arguments: dict[str, Any] = {}
        verdict, paths = None, policy.redactions(span.tool)
        try:
            arguments, judged = await self._judged(agent, policy, span)
            said["arguments"] = arguments
            said, verdict = without_secrets(paths, said) if paths else said, judged
        except Refusal as refusal:
            said |= {"arguments": {}, "context": span.context | {"left_out": refusal.detail}}
            said = without_outcome(said) if paths else said
        digest = self._evaluator.digests.of_call(span.tool, arguments)
        said["error"] = said["error"] and said["error"][:MAX_ERROR]
        now = utcnow()
        return Call(
            id=new_id("call", now),
            version=1,
            agent=agent,
            run_id=f"trace:{span.trace_id}",
            call_id=f"span:{span.span_id}",
            tool=span.tool,
            status=Status.OBSERVED,
            digest=digest,
            submitted_digest=digest,
            policy_version=policy.version,
            size=len(to_bytes(said)),
            created_at=now,
            requirements=[],
            terms={"redact": list(paths)} if paths else {},
            actions=[],
            votes=[],
            rule=verdict.rule if verdict else None,
            observed_effect=verdict.effect.value if verdict else None,
            framework=span.framework,
            traceparent=f"00-{span.trace_id}-{span.span_id}-01",
            # Retention counts from here, so it cannot be the agent's word.
            finished_at=now,
            **said,
        )
