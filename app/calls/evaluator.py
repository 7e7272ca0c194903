"""Works out all that the policy says of a call: its facts, its verdict and its caption."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

from app.calls.approvers.resolution import as_question, needs_resolving, resolved
from app.calls.call import Call
from app.calls.digests import Digests
from app.calls.facts.history import StoredHistory
from app.calls.facts.index import FactIndex, Scope
from app.calls.store import CallStore
from app.calls.transitions.submission import Evaluation
from app.config import Settings
from app.db.cached import Cached
from app.db.database import Database
from app.errors import Code, Refusal
from app.identity.directory import Directory
from app.policy.captions.template import CaptionTemplate
from app.policy.captions.title import Title
from app.policy.conditions.expressions import compile_expression
from app.policy.policy import Policy
from app.policy.verdict import VARIABLES, Proposal
from app.values.jsontext import deeper_than, quick_bytes
from app.values.large_json import yield_if_large

MAX_CONTEXT_BYTES = 64 * 1024


def check_size(field: str, value: object, limit: int) -> int:
    size = len(quick_bytes(value))
    if size > limit:
        raise Refusal(Code.TOO_LARGE, f"{field}: is {size:,} bytes of JSON, and the limit is {limit:,}")
    return size


def proposal_of(call: Call) -> Proposal:
    return Proposal(call.agent, call.tool, call.arguments, call.on_behalf_of, call.context)


@cache
def _question_caption() -> CaptionTemplate:
    return CaptionTemplate(Title(("Question: ", compile_expression("args.question", VARIABLES))), {}, [])


class CallEvaluator:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        store: CallStore,
        index: FactIndex,
        digests: Digests,
        directory: Cached[Directory],
    ) -> None:
        self._directory = directory
        self._settings = settings
        self._database = database
        self._store = store
        self._index = index
        self.digests = digests

    async def evaluate(
        self, policy: Policy, proposal: Proposal, scope: Scope, redact: Sequence[str] | None = None
    ) -> Evaluation:
        """Refuses arguments past the limits on size. `redact` defaults to the policy's paths for the tool."""
        size = self._measure("arguments", proposal.arguments, self._settings.max_argument_bytes)
        if proposal.context:
            size += self._measure("context", proposal.context, MAX_CONTEXT_BYTES)
        await yield_if_large(size)
        digest = self.digests.of_call(proposal.tool, proposal.arguments)
        await yield_if_large(size)
        proposal = await self.with_facts(policy, proposal, scope)
        redact = policy.redactions(proposal.tool) if redact is None else tuple(redact)
        verdict = await policy.judge(proposal)
        if needs_resolving(verdict):
            verdict = resolved(verdict, proposal, await self._directory.get())
        return Evaluation(
            proposal,
            digest,
            size,
            verdict,
            policy.version,
            redact,
            policy.observes(proposal.agent),
            await policy.caption(proposal, redact),
        )

    async def as_question(self, policy: Policy, evaluation: Evaluation) -> Evaluation:
        """Unless the policy gives it a caption, a question is its own title."""
        proposal, caption = evaluation.proposal, evaluation.caption
        if caption is None and isinstance(proposal.arguments.get("question"), str):
            caption = await _question_caption().fill(proposal, evaluation.redact, policy.redactions)
        verdict = as_question(evaluation.verdict, proposal, await self._directory.get())
        return evaluation._replace(verdict=verdict, observing=False, caption=caption)

    async def with_facts(
        self, policy: Policy, proposal: Proposal, scope: Scope, at_any_age: Collection[str] = ()
    ) -> Proposal:
        """The proposal with the latest of each fact that the policy reads for it."""
        if not (needed := policy.facts_for(proposal.agent, proposal.tool)):
            return proposal
        history = StoredHistory(self._database, self._store, self._index, policy, scope)
        return await history.find(proposal, needed, at_any_age)

    def check_arguments(self, field: str, arguments: dict[str, Any]) -> None:
        """Refuses arguments that a submit could not have."""
        self._measure(field, arguments, self._settings.max_argument_bytes)

    def _measure(self, field: str, value: dict[str, Any], limit: int) -> int:
        size = check_size(field, value, limit)
        depth = self._settings.max_argument_depth
        if size > 2 * depth and deeper_than(value, depth):
            raise Refusal(Code.INVALID, f"{field}: is nested more than {depth} levels deep")
        return size
