"""Hides a call's redacted values from everyone but its own agent.

A look-up can repeat the secrets of a call that has it as a fact. Those are hidden too, wherever the look-up
is shown because of that call.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from app.calls.approvers.requesters import for_outsider
from app.calls.call import Call
from app.calls.digests import Digests
from app.calls.sensitive import masked_call, masked_values, paths_with, redactor_for
from app.calls.store import CallStore
from app.events import EventType
from app.identity.principal import Actor
from app.models.principals import Role
from app.policy.captions.caption import with_values
from app.policy.facts.earlier_call import MAX_FACT_BYTES, result_as_json
from app.policy.redaction import Redactor
from app.policy.versions import Policies


class _OtherCallsRedactor(Redactor):
    """Masks other calls' secrets, which can stand anywhere in a look-up's arguments."""

    def arguments(self, arguments: dict[str, Any]) -> dict[str, Any]:
        masked: dict[str, Any] = self.elsewhere(arguments)
        return masked

    def outcome(self, value: Any, *, by_agent: bool = True) -> Any:
        return self.elsewhere(value, by_agent=by_agent)


class Masking:
    def __init__(self, policies: Policies, digests: Digests, store: CallStore) -> None:
        self._policies = policies
        self.digests = digests
        self._store = store

    async def paths(self, call: Call) -> list[str]:
        """The paths that were redacted when the call was judged, and any that the policy has added since."""
        return paths_with(call, (await self._policies.current()).redactions(call.tool))

    async def redactor(self, call: Call) -> Redactor | None:
        paths = await self.paths(call)
        return redactor_for(call, paths) if paths else None

    async def redactors(self, actor: Actor, call: Call, *beside: Call) -> list[Redactor]:
        """For the secrets of the call, of those `beside` it, and of any that let this person read it."""
        is_fact = call.can_be_a_fact and await self._store.is_only_a_fact_to(actor, call)
        through = await self._store.asking_about(actor, call) if is_fact else []
        own = await self.redactor(call)
        return [*([own] if own else []), *await self._for_others([*beside, *through])]

    async def masked(self, call: Call) -> Call:
        """The call as anyone but its agent may see it."""
        own = await self.redactor(call)
        return self._masked_by([own] if own else [], await self._with_lookups_hidden(call))

    async def shown_to(self, actor: Actor, call: Call) -> Call:
        if _is_its_agent(actor, call):
            return call
        masked = self._masked_by(await self.redactors(actor, call), await self._with_lookups_hidden(call))
        return for_outsider(masked) if Role.FRONTEND in actor.principal.roles else masked

    async def tools_shown_whole(self, actor: Actor, tools: Iterable[str]) -> set[str]:
        """Those in whose calls `shown_to` hides nothing, unless a call is erased or has its own `redact`.

        It holds for calls that a list gives this reader.
        """
        if actor.principal.has(Role.AGENT):
            return set(tools)
        if not actor.principal.has(Role.AUDITOR, Role.ADMIN):
            return set()
        policy = await self._policies.current()
        return {tool for tool in tools if not policy.redactions(tool)}

    async def shown_as_fact(self, actor: Actor, lookup: Call, of: Call) -> Call:
        """A look-up beside the call that has it as a fact, with its result as the rules read it."""
        redactors = [] if _is_its_agent(actor, lookup) else await self.redactors(actor, lookup, of)
        masked = self._masked_by(redactors, lookup) if redactors else lookup
        result = result_as_json(masked.result) if lookup.size <= MAX_FACT_BYTES else masked.result
        if result is not masked.result:
            # A redacted path can be followed only now that the text is parsed.
            for redactor in redactors:
                result = redactor.elsewhere(result)
        return masked._replace(result=result)

    async def payload_now(self, event: Mapping[str, Any]) -> dict[str, Any] | None:
        """An event's payload, masked by what has been redacted since it was written too.

        `event` is its leaf's fields, with the parsed `payload`.
        """
        payload: dict[str, Any] | None = event["payload"]
        if not (payload and event["call"]) or event["type"] == EventType.CALL_ERASED:
            return payload
        policy = await self._policies.current()
        if event["policy_version"] == policy.version or not (
            call := await self._store.find(id=event["call"])
        ):
            return payload
        if call.erased_at:
            return None
        redactor = await self.redactor(call)
        return masked_values(redactor, payload, event["actor"] == call.agent) if redactor else payload

    async def _with_lookups_hidden(self, call: Call) -> Call:
        """Masks what the caption took from a look-up before that was redacted."""
        if not ((caption := call.caption) and (paths := call.terms.get("redact_in_lookups"))):
            return call
        for lookup in await self._store.read_together([*paths]):
            redactor = Redactor(paths[lookup.id], lookup.arguments, result_as_json(lookup.result))
            caption = with_values(caption, redactor.elsewhere)
        return call._replace(caption=caption)

    def _masked_by(self, redactors: list[Redactor], call: Call) -> Call:
        if redactors or call.erased_at:
            call = call._replace(call_id=self.digests.safe_call_id(call.call_id))
        if call.erased_at:
            # Release 0.1.0 left it in the row.
            call = call._replace(tool_call_id=None)
        for redactor in redactors:
            call = masked_call(redactor, call)
        return call

    async def _for_others(self, calls: Iterable[Call]) -> list[Redactor]:
        """One for all the calls that redact the same paths, since thousands can share a look-up."""
        by_paths: dict[tuple[str, ...], list[dict[str, Any] | None]] = {}
        for call in calls:
            if paths := tuple(await self.paths(call)):
                by_paths.setdefault(paths, []).extend(
                    [call.arguments, call.original_arguments, call.ran_with]
                )
        return [_OtherCallsRedactor(paths, *arguments) for paths, arguments in by_paths.items()]


def _is_its_agent(actor: Actor, call: Call) -> bool:
    return actor.name == call.agent and Role.AGENT in actor.principal.roles
