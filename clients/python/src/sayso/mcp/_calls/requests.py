"""Reads a request for a tool or a resource, and answers it in the way that its client can best wait."""

import re

from sayso._gate.arguments import with_defaults
from sayso._gate.result_reader import ResultReader
from sayso._io_actions import arun
from sayso._models import Call
from sayso.mcp._calls import results
from sayso.mcp._calls.agent import AgentContext
from sayso.mcp._calls.catalog import ToolCatalog
from sayso.mcp._calls.client import Client, roots_in
from sayso.mcp._calls.gated_calls import GatedCalls, RootsNeeded
from sayso.mcp._calls.patience import Patience
from sayso.mcp._calls.tasks import Tasks, wants_task
from sayso.mcp._calls.wanted import Wanted
from sayso.mcp._messages import (
    INVALID_PARAMS,
    READ,
    Exchange,
    Message,
    ProtocolError,
    is_modern,
    object_at,
    success,
)
from sayso.mcp._upstream.base import Upstream

ROOTS = "sayso_roots"
# The gateway's own request state is only the number of a round, so a client gains nothing by changing it.
_OWN_STATE = re.compile(r"sayso-round-(\d{1,3})")


class Requests:
    def __init__(
        self, agent: AgentContext, client: Client, upstream: Upstream, catalog: ToolCatalog, calls: GatedCalls
    ) -> None:
        self.tasks = Tasks(calls)
        self._budgets = agent.budgets
        self._client = client
        self._upstream = upstream
        self._catalog = catalog
        self._calls = calls
        # Asking for roots costs each call a second request, which not every caller over HTTP will make. So
        # callers without a session are asked only once some call of theirs was not simply allowed.
        self._asks_for_roots = not client.shared

    async def answer(self, exchange: Exchange) -> Message:
        request, patience = exchange.request, self._client.patience(exchange)
        params = object_at(request, "params")
        state, responses = params.get("requestState"), params.get("inputResponses")
        if state is not None and not _OWN_STATE.fullmatch(str(state)):
            return await self._advance(self._calls.resume(state, responses), exchange, patience, None)
        if not isinstance(responses, dict | None):
            raise ProtocolError("inputResponses must be an object.", INVALID_PARAMS)
        async with patience.bounding():
            wanted = _read(params) if request["method"] == READ else await self._tool_call(exchange)
        if wanted.tool in (self._budgets.reader_name, ResultReader.name) and not wanted.definition:
            answer = await self._read_result(request, wanted.arguments)
            return self.tasks.ended(exchange, wanted, answer)
        round_ = int(str(state).rpartition("-")[2]) if state else 0
        wanted.inputs = {key: value for key, value in (responses or {}).items() if key != ROOTS}
        wanted.roots = roots_in(object_at(responses, ROOTS)) if self._has_roots(request) else []
        if wanted.roots is None and ROOTS in (responses or {}):
            raise ProtocolError("The tool did not run. The client's roots are not a list.", INVALID_PARAMS)
        if wanted.roots is None and self._asks_for_roots and not self._calls.is_open(wanted, exchange):
            return self._another_round(request, round_)
        try:
            return await self._advance(wanted, exchange, patience, round_)
        except RootsNeeded:
            self._asks_for_roots = True
            return self._another_round(request, round_)

    async def _advance(
        self, wanted: Wanted, exchange: Exchange, patience: Patience, round_: int | None
    ) -> Message:
        if wants_task(exchange.request):
            return await self.tasks.start(exchange, wanted)
        outcome = await self._calls.advance(wanted, exchange, patience)
        if not isinstance(outcome, Call):
            return outcome
        if round_ is not None and round_ < patience.rounds:
            return self._another_round(exchange.request, round_ + 1)
        return results.waiting(exchange.request, outcome)

    def _has_roots(self, request: Message) -> bool:
        """Whether it comes from a client that gives its roots only in a repeat of the request."""
        return is_modern(request) and "roots" in self._client.capabilities(request)

    def _another_round(self, request: Message, round_: int) -> Message:
        """Has the client send the request again, with its roots if it has any."""
        asked = {"inputRequests": {ROOTS: {"method": "roots/list", "params": {}}}}
        fields = asked if self._has_roots(request) and self._asks_for_roots else {}
        return success(request, resultType="input_required", requestState=f"sayso-round-{round_}", **fields)

    async def _tool_call(self, exchange: Exchange) -> Wanted:
        params = object_at(exchange.request, "params")
        name, arguments = params.get("name"), params.get("arguments")
        if not isinstance(name, str) or not isinstance(arguments, dict | None):
            raise ProtocolError("A tool call needs a name, and an object as its arguments.", INVALID_PARAMS)
        if name == READ:
            raise ProtocolError(
                f"No tool may be named {READ}, which is a read in the policy.", INVALID_PARAMS
            )
        tool = await self._catalog.find(name, exchange.request, self._upstream)
        exchange.check_schema(tool.get("inputSchema"))
        properties = object_at(tool, "inputSchema", "properties")
        return Wanted(name, with_defaults({"properties": properties}, arguments or {}), tool)

    async def _read_result(self, request: Message, given: Message) -> Message:
        call_id, offset, find = given.get("call_id"), given.get("offset"), given.get("find")
        if not (isinstance(call_id, str) and isinstance(offset, int | None) and isinstance(find, str | None)):
            return results.text_answer(request, "call_id and find must be text, and offset an integer.")
        text = await arun(ResultReader(self._budgets).read(call_id, offset, find))
        return results.text_answer(request, text, is_error=False)


def _read(params: Message) -> Wanted:
    if not isinstance(uri := params.get("uri"), str):
        raise ProtocolError("A read needs a uri.", INVALID_PARAMS)
    return Wanted(READ, {"uri": uri}, {"annotations": {"readOnlyHint": True, "idempotentHint": True}})
