"""Takes a call through the gate, holds it while a person decides, and forwards it."""

import asyncio
import time
from contextlib import ExitStack

from sayso._errors import Conflict, Invalid, SaysoError, Unavailable
from sayso._gate.attempt import Attempt
from sayso._gate.call_ids import CallIdentity, new_token
from sayso._gate.call_result import CallResult, ResultKind
from sayso._gate.gate import Gate
from sayso._gate.proposal import Proposal, Terms
from sayso._gate.redeploys import withdraw
from sayso._io_actions import arun
from sayso._models import Call, CallStatus
from sayso._transport import api
from sayso.mcp._calls import results
from sayso.mcp._calls.agent import AgentContext
from sayso.mcp._calls.catalog import ToolCatalog, hints
from sayso.mcp._calls.client import Client
from sayso.mcp._calls.forwarding import ForwardedCall
from sayso.mcp._calls.open_calls import OpenCall
from sayso.mcp._calls.patience import Patience, Unanswered
from sayso.mcp._calls.presence import Presence
from sayso.mcp._calls.scopes import Scopes
from sayso.mcp._calls.wanted import Wanted
from sayso.mcp._messages import (
    INVALID_PARAMS,
    PROGRESS,
    READ,
    Emit,
    Exchange,
    Message,
    ProtocolError,
    is_modern,
    meta,
    rpc,
)
from sayso.mcp._setup.options import Server
from sayso.mcp._upstream.base import NotSent, Upstream

PROGRESS_EVERY = 5
MODEL_CALL_IDS = ("agent-tool-call-request-id", "claudecode/toolUseId")
WITHOUT_ROOTS = "The gateway is asking again, with the client's roots."


class RootsNeeded(ProtocolError):
    """The policy did not simply allow a call whose client has roots and has not been asked for them."""


class GatedCalls:
    """The calls of one session to one server."""

    def __init__(
        self,
        agent: AgentContext,
        server: Server,
        client: Client,
        upstream: Upstream,
        catalog: ToolCatalog,
        unrelated: Emit,
    ) -> None:
        self.presence = Presence(agent.connection)
        self._agent = agent
        self._server = server
        self._client = client
        self._upstream = upstream
        self._catalog = catalog
        self._unrelated = unrelated
        self._scopes = Scopes(agent.options, server, shared=client.shared)
        self._awaiting_input: dict[str, tuple[Wanted, ForwardedCall]] = {}
        self.running: set[asyncio.Task[CallResult | None]] = set()

    async def advance(self, wanted: Wanted, exchange: Exchange, patience: Patience) -> Message | Call:
        """Returns the answer for the client, or the call if it has not ended in time."""
        if forwarding := wanted.resumes:
            wanted.resumes = None
            return await self._forward(wanted, forwarding, exchange, patience.left_for_tool(has_waited=False))
        with ExitStack() as waiting:
            try:
                async with patience.bounding():
                    outcome, has_waited = await self._gate(wanted, exchange, patience, waiting)
            except Invalid as error:
                raise ProtocolError(
                    f"The tool did not run. Sayso refused: {error}", INVALID_PARAMS
                ) from error
            except SaysoError as error:
                kind = Unanswered if isinstance(error, Unavailable) else ProtocolError
                raise kind(f"The tool did not run. {error}") from error
        if isinstance(outcome, ForwardedCall):
            return await self._forward(
                wanted, outcome, exchange, patience.left_for_tool(has_waited=has_waited)
            )
        return outcome

    def resume(self, state: object, responses: object) -> Wanted:
        """Gives the client's input to the tool that asked for it. `advance` then goes on with that tool."""
        if str(state) not in self._awaiting_input:
            raise ProtocolError("No call is waiting for this input.", INVALID_PARAMS)
        wanted, forwarding = self._awaiting_input.pop(str(state))
        forwarding.give(responses)
        wanted.resumes = forwarding
        return wanted

    def is_open(self, wanted: Wanted, exchange: Exchange) -> bool:
        return self._agent.open_calls.has(self._scopes.of(wanted, exchange).fingerprint)

    def abandon(self, wanted: Wanted) -> None:
        """Does what the cancelling of a request does, for a call that no request is waiting for."""
        if call := wanted.call:
            if call.forwarding and call.forwarding.upstream is self._upstream:
                call.forwarding.stop()
            call.sole_client = None
            self.presence.expect_within(call, 0)

    async def close(self) -> None:
        for task in self.running:
            task.cancel()
        await asyncio.gather(*self.running, return_exceptions=True)

    async def _gate(
        self, wanted: Wanted, exchange: Exchange, patience: Patience, waiting: ExitStack
    ) -> tuple[ForwardedCall | Message | Call, bool]:
        """Also returns whether the call has had to wait, in this request or an earlier one."""
        has_held = False
        while True:
            call, terms = await self._join(wanted, exchange)
            if exchange not in call.waiters:
                waiting.close()
                waiting.enter_context(self.presence.waiting(call, exchange))
            is_joined = call.sole_client is not exchange
            # A result that lay waiting is dated on its way through Sayso, unless a task is fetching it.
            tool = call.forwarding if call.unattended else None
            if tool and tool.upstream is self._upstream and (exchange.will_return or not tool.task.done()):
                return tool, True
            outcome = await self._admit(call, wanted, terms, exchange)
            if isinstance(outcome, Attempt):
                call.id = None
                forwarding = call.forwarding = ForwardedCall(
                    outcome, wanted.definition, wanted.inputs, self._upstream, self._unrelated
                )
                self.running.add(forwarding.task)
                forwarding.task.add_done_callback(self.running.discard)
                return forwarding, is_joined
            if wanted.roots is None and is_modern(exchange.request):
                await self._give_up_for_roots(call, outcome.call)
            if outcome.kind is not ResultKind.WAITING:
                is_old = is_joined and not has_held and not exchange.will_return
                return self._final_answer(call, outcome, wanted, exchange, is_old=is_old), False
            call.sole_client, call.id = None, outcome.call.id
            harmless = outcome.handling.idempotent or hints(wanted.definition)["readOnlyHint"]
            if outcome.call.status == CallStatus.UNKNOWN and harmless:
                self._agent.open_calls.close(call)
                wanted.call = None
            elif not (has_held := await self._hold(outcome.call, patience, exchange)):
                return outcome.call, True

    async def _join(self, wanted: Wanted, exchange: Exchange) -> tuple[OpenCall, Terms]:
        """Returns the open call for the request. It is another if the client's roots changed as it waited."""
        if not is_modern(exchange.request):
            wanted.roots = await self._client.roots(exchange)
        scope, call, server = self._scopes.of(wanted, exchange), wanted.call, self._server
        if not call or not (call.fingerprint == scope.fingerprint or call.forwarding):
            call = wanted.call = await self._agent.open_calls.join(
                wanted.tool, scope.fingerprint, scope.run_id, scope.thread_id, exchange
            )
        about = {"server": server.name, "server_name": self._catalog.server_name or server.name}
        context = {
            **({"cwd": server.cwd} if server.cwd else {}),
            "mcp": {**about, "roots": wanted.roots, **hints(wanted.definition)},
        }
        return call, Terms(on_behalf_of=scope.on_behalf_of, context=context, thread_id=call.thread_id)

    async def _give_up_for_roots(self, open_call: OpenCall, call: Call) -> None:
        if call.status in (CallStatus.PENDING, CallStatus.DENIED):
            self._agent.open_calls.close(open_call)
            await arun(withdraw(self._agent.connection, call, WITHOUT_ROOTS))
            raise RootsNeeded(WITHOUT_ROOTS)

    async def _admit(
        self, call: OpenCall, wanted: Wanted, terms: Terms, exchange: Exchange
    ) -> Attempt | CallResult:
        if self._upstream.dead:
            raise NotSent(self._upstream.dead)
        gate = Gate(self._agent.connection, call.run_id, terms, framework=self._agent.options.framework)
        gate.budgets = self._agent.budgets
        # The token is removed while it is in use, because the server grants every request that has it.
        token, call.spare_token = call.spare_token or new_token(), None
        fields = meta(exchange.request)
        proposal = Proposal(
            wanted.tool,
            wanted.arguments,
            tool_call_id=next((str(fields[key]) for key in MODEL_CALL_IDS if key in fields), None),
            # A read's result has no place to say that it is of another resource, or a person's own words.
            actions=["approve", "reject"] if wanted.tool == READ else None,
            identity=CallIdentity(call.call_id, wanted.arguments, token),
        )
        try:
            return await arun(gate.admit(proposal))
        except (Invalid, Conflict):
            self._agent.open_calls.close(call)
            raise
        except BaseException:
            call.spare_token, call.sole_client = token, None
            raise

    async def _hold(self, call: Call, patience: Patience, exchange: Exchange) -> bool:
        """Waits for the call's status to change, or until it is time to claim a paused call again.

        Returns whether it did in time, with the client still there.
        """
        token, paused = meta(exchange.request).get("progressToken"), call.status == CallStatus.APPROVED
        while (left := patience.left_for_people()) > 0 and not exchange.gone:
            if token is not None:
                # Progress must always rise, so this stays far below any that the tool itself will report.
                progress = (time.monotonic() - exchange.began) / 1e9
                message = f"Call {call.id} is {'paused' if paused else call.status}"
                exchange.emit(rpc(PROGRESS, progressToken=token, progress=progress, message=message))
            wait = min(left, api.PAUSE_POLL if paused else PROGRESS_EVERY)
            now = await arun(api.get_call(self._agent.connection, call, wait=wait, while_status=call.status))
            if paused or now.status != call.status:
                return not exchange.gone
        return False

    async def _forward(
        self, wanted: Wanted, forwarding: ForwardedCall, exchange: Exchange, seconds: float | None
    ) -> Message | Call:
        call = wanted.call
        assert call
        call.unattended = False
        try:
            outcome = await forwarding.advance(exchange, seconds)
        except BaseException:
            call.sole_client = None
            call.unattended = exchange.will_return and not forwarding.task.done()
            raise
        if isinstance(outcome, CallResult):
            return self._final_answer(call, outcome, wanted, exchange)
        if isinstance(outcome, Call):
            call.sole_client, call.unattended = None, True
            return outcome
        state = new_token()
        self._awaiting_input[state] = wanted, forwarding
        forwarding.task.add_done_callback(lambda _: self._awaiting_input.pop(state, None))
        return {"jsonrpc": "2.0", "id": exchange.request["id"], "result": {**outcome, "requestState": state}}

    def _final_answer(
        self, call: OpenCall, result: CallResult, wanted: Wanted, exchange: Exchange, *, is_old: bool = False
    ) -> Message:
        if not exchange.gone:
            self._agent.open_calls.close(call)
        reply = call.forwarding.reply if call.forwarding else None
        return results.answer(exchange.request, result, wanted.definition, reply, is_old=is_old)
