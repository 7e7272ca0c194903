"""Several servers as one. Each is gated as if it had a gateway of its own."""

import asyncio
import json
import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from itertools import permutations
from typing import Any

from sayso._gate.result_reader import ResultReader
from sayso._reporting import log
from sayso.mcp._calls.agent import AgentContext
from sayso.mcp._calls.client import Client
from sayso.mcp._messages import (
    CALL,
    CANCELLED,
    DISCOVER,
    INVALID_PARAMS,
    METHOD_NOT_FOUND,
    READ,
    SUBSCRIPTION,
    Emit,
    Exchange,
    Message,
    ProtocolError,
    envelope,
    is_modern,
    object_at,
    rpc,
    success,
)
from sayso.mcp._serving import merging
from sayso.mcp._serving.relay import Relay
from sayso.mcp._setup.options import Server

# How long one server may keep the others' answers from the client.
TIMEOUT_SECONDS = 30
ACKNOWLEDGED = "notifications/subscriptions/acknowledged"


def prefixes(servers: Sequence[Server]) -> list[str]:
    """Returns what goes before each server's tools and prompts. Raises ValueError if two clash."""
    found = [re.sub(r"[^A-Za-z0-9_-]", "_", server.name) + "__" for server in servers]
    for (one, prefix), (other, longer) in permutations(zip(servers, found, strict=True), 2):
        if longer.startswith(prefix):
            raise ValueError(
                f"the tools of {one.name!r} and {other.name!r} could not be told apart. Rename one"
            )
    return found


class Hub:
    def __init__(self, agent: AgentContext, client: Client, unrelated: Emit) -> None:
        self._agent = agent
        self._client = client
        self._unrelated = unrelated
        self._servers = dict(zip(prefixes(agent.options.servers), agent.options.servers, strict=True))
        self._relays = {prefix: self._start(prefix) for prefix in self._servers}
        self._answered: set[str] = set()
        self._not_greeted: set[str] = set()
        self._resources = merging.ResourceOwners()

    @property
    def dead(self) -> str | None:
        """Why a server that used to work no longer does. One that never started is only left out."""
        return next(filter(None, (self._relays[prefix].dead for prefix in self._answered)), None)

    @property
    def running(self) -> Collection[asyncio.Task[Any]]:
        return [task for relay in self._relays.values() for task in relay.running]

    async def answer(self, exchange: Exchange) -> Message:
        request = exchange.request
        method, params = request["method"], object_at(request, "params")
        if method in ("initialize", DISCOVER):
            return await self._greet(request)
        if method in merging.LISTS:
            return success(request, **await self._list(request, method))
        if method == "subscriptions/listen":
            return await self._listen(exchange)
        if method in ("ping", "logging/setLevel") and not is_modern(request):
            await self._ask_all(request)
            return success(request)
        about = object_at(params, "ref") if method == "completion/complete" else params
        if method.startswith("tasks/"):
            owners = [prefix for prefix, relay in self._relays.items() if params.get("taskId") in relay.tasks]
            prefix = (owners or [*self._relays])[0]
        elif method in (CALL, "prompts/get") or about.get("type") == "ref/prompt":
            prefix = self._owner_of_name(about)
        elif method in (READ, "resources/subscribe", "resources/unsubscribe", "completion/complete"):
            prefix = await self._owner_of_resource(request, str(about.get("uri")))
        else:
            raise ProtocolError("Method not found", METHOD_NOT_FOUND)
        exchange.emit = partial(_from_server, prefix, exchange.emit)
        return await self._relays[prefix].answer(exchange)

    async def send(self, message: Message) -> None:
        if "method" in message:
            await asyncio.gather(*(relay.send(message) for relay in self._relays.values()))
            return
        with suppress(ValueError, TypeError, KeyError):
            prefix, id = json.loads(message["id"])
            await self._relays[prefix].send({**message, "id": id})

    async def leave(self) -> None:
        await asyncio.gather(*(relay.leave() for relay in self._relays.values()))

    async def close(self) -> None:
        await asyncio.gather(*(relay.close() for relay in self._relays.values()))

    def _start(self, prefix: str) -> Relay:
        unrelated = partial(_from_server, prefix, self._unrelated)
        return Relay(self._agent, self._servers[prefix], self._client, unrelated)

    async def _greet(self, request: Message) -> Message:
        self._not_greeted = set()
        if request["method"] == "initialize" and not self._client.shared:
            # A server that has answered in the newer protocol may refuse the handshake from then on.
            used, self._answered = self._answered, set()
            old = [self._relays[prefix] for prefix in used]
            self._relays |= {prefix: self._start(prefix) for prefix in used}
            await asyncio.gather(*(relay.close() for relay in old))
        answers = await self._ask_all(request)
        results = {prefix: answer["result"] for prefix, answer in answers.items() if "result" in answer}
        refusals = [answer for answer in answers.values() if "result" not in answer]
        alive = {prefix for prefix, relay in self._relays.items() if not relay.dead}
        if refusals and not results:
            return refusals[0]
        if request["method"] == DISCOVER and alive - results.keys():
            # The client then shakes hands, with all of them.
            raise ProtocolError("One of the MCP servers needs the handshake.", METHOD_NOT_FOUND)
        if not results:
            raise ProtocolError("None of the MCP servers answered. The gateway's standard error says why.")
        for prefix in answers.keys() - results.keys():
            self._left_out(prefix, object_at(answers[prefix], "error").get("message"))
        self._not_greeted = self._relays.keys() - results.keys()
        return success(request, **merging.greeting(results, modern=is_modern(request)))

    async def _ask_all(self, request: Message) -> dict[str, Message]:
        """Returns the answers of the servers that gave one."""
        answers = await asyncio.gather(*(self._ask(prefix, request) for prefix in self._relays))
        return {prefix: answer for prefix, answer in zip(self._relays, answers, strict=True) if answer}

    async def _ask(self, prefix: str, request: Message) -> Message:
        if prefix in self._not_greeted:
            return {}
        exchange = Exchange(request, partial(_from_server, prefix, self._unrelated))
        try:
            answer = await asyncio.wait_for(self._relays[prefix].answer(exchange), TIMEOUT_SECONDS)
        except (ProtocolError, TimeoutError) as error:
            if request["method"] != DISCOVER or self._relays[prefix].dead:
                self._left_out(prefix, str(error) or f"No answer within {TIMEOUT_SECONDS} s.")
            return {}
        if "result" in answer:
            self._answered.add(prefix)
        return answer

    def _left_out(self, prefix: str, why: object) -> None:
        log.warning("The server %r is left out. %s", self._servers[prefix].name, why)

    async def _list(self, request: Message, method: str) -> Message:
        async def all_of(prefix: str) -> list[Message]:
            params, items, cursors = envelope(request), [], []
            while True:
                page = object_at(await self._ask(prefix, {**rpc(method, **params), "id": 0}), "result")
                if isinstance(found := page.get(merging.LISTS[method]), list):
                    items += [item for item in found if isinstance(item, dict)]
                if not (cursor := page.get("nextCursor")) or cursor in cursors:
                    return items
                cursors.append(cursor)
                params = {**params, "cursor": cursor}

        lists = dict(zip(self._relays, await asyncio.gather(*map(all_of, self._relays)), strict=True))
        self._resources.learn(method, lists)
        return merging.listing(method, lists, self._agent.budgets.reader_name, modern=is_modern(request))

    async def _listen(self, exchange: Exchange) -> Message:
        request = exchange.request

        def emit(message: Message) -> None:
            if message["method"] != ACKNOWLEDGED:
                exchange.emit(message)

        wanted, named = object_at(request, "params", "notifications"), {SUBSCRIPTION: request["id"]}
        exchange.emit(rpc(ACKNOWLEDGED, notifications=wanted, _meta=named))
        listening = (relay.answer(Exchange(request, emit)) for relay in self._relays.values())
        await asyncio.gather(*listening, return_exceptions=True)
        return success(request, _meta=named)

    def _owner_of_name(self, about: Message) -> str:
        """Returns the prefix of a tool or a prompt, and takes it off the name."""
        name = about.get("name")
        for prefix in self._relays:
            if isinstance(name, str) and name.startswith(prefix):
                about["name"] = name.removeprefix(prefix)
                return prefix
        if name in (self._agent.budgets.reader_name, ResultReader.name):
            about["name"] = self._agent.budgets.reader_name
            return min(self._relays, key=lambda prefix: prefix not in self._answered)
        raise ProtocolError(f"The name must begin with one of {', '.join(self._relays)}", INVALID_PARAMS)

    async def _owner_of_resource(self, request: Message, uri: str) -> str:
        if not self._resources.listing(uri):
            await asyncio.gather(*(self._list(request, method) for method in merging.RESOURCE_LISTS))
        match self._resources.of(uri):
            case [prefix]:
                return prefix
            case []:
                raise ProtocolError("No server has this resource.", INVALID_PARAMS, data={"uri": uri})
            case several:
                names = " and ".join(self._servers[prefix].name for prefix in several)
                raise ProtocolError(f"This resource could be that of {names}.", INVALID_PARAMS)


def _from_server(prefix: str, emit: Emit, message: Message) -> None:
    """Marks the id of a server's own request, since two servers may use the same one."""
    if "id" in message:
        message = {**message, "id": json.dumps([prefix, message["id"]])}
    elif message["method"] == CANCELLED:
        params = object_at(message, "params")
        message = {
            **message,
            "params": {**params, "requestId": json.dumps([prefix, params.get("requestId")])},
        }
    emit(message)
