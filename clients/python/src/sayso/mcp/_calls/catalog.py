"""Remembers what the MCP server says of itself and of its tools, and adds what the gateway offers."""

import asyncio

from sayso._gate.result_reader import ResultReader
from sayso.mcp._calls.notices import make_room
from sayso.mcp._messages import (
    DISCOVER,
    SERVER_INFO,
    TASKS,
    UNSUPPORTED_VERSION,
    Message,
    ProtocolError,
    envelope,
    is_modern,
    object_at,
    rpc,
)
from sayso.mcp._upstream.base import NotSent, Upstream

TIMEOUT_SECONDS = 30
HINTS = ("readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint")
# The one version in which a client asks for a task. In later ones the server chooses.
ASKED_TASKS_VERSION = "2025-11-25"


class ToolCatalog:
    """`server_name` is the name that the server gives itself, once it has."""

    def __init__(self, reader_name: str) -> None:
        self.server_name: str | None = None
        self._reader_name = reader_name
        self._tools: dict[str, Message] = {}
        self._offers_tasks = False

    def forget(self) -> None:
        self._tools.clear()

    def learn(self, request: Message, answer: Message) -> None:
        """Takes note of an answer of the server's, and changes it into the client's."""
        result, method = object_at(answer, "result"), request["method"]
        about = object_at(result, "serverInfo") or object_at(result, "_meta", SERVER_INFO)
        if isinstance(name := about.get("name"), str):
            self.server_name = name[:200]
        if method == "tools/list" and isinstance(result.get("tools"), list):
            self._learn_tools(result, is_modern(request))
        elif method in ("initialize", DISCOVER) and "tools" in (offered := object_at(result, "capabilities")):
            offered.pop("tasks", None)
            self._offers_tasks = result.get("protocolVersion") == ASKED_TASKS_VERSION
            if self._offers_tasks:
                offered["tasks"] = {"cancel": {}, "requests": {"tools": {"call": {}}}}
            elif method == DISCOVER:
                offered["extensions"] = {**object_at(offered, "extensions"), TASKS: {}}

    async def find(self, name: str, call: Message, upstream: Upstream) -> Message:
        """Returns a tool's definition, or an empty one. Lists the tools first if the client has not."""
        request = rpc("tools/list", **envelope(call))
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                while name not in self._tools:
                    answer = await upstream.request(request, lambda _: None)
                    if (error := object_at(answer, "error")).get("code") == UNSUPPORTED_VERSION:
                        raise ProtocolError(str(error.get("message")), error["code"], data=error.get("data"))
                    self.learn(request, answer)
                    if not (cursor := object_at(answer, "result").get("nextCursor")):
                        break
                    request["params"]["cursor"] = cursor
        except TimeoutError:
            raise NotSent(f"The MCP server did not list its tools within {TIMEOUT_SECONDS} s.") from None
        return self._tools.get(name, {})

    def _learn_tools(self, page: Message, modern: bool) -> None:
        for tool in page["tools"]:
            if isinstance(tool, dict):
                make_room(tool)
                self._tools[str(tool.get("name"))] = dict(tool)
                if self._offers_tasks and not modern:
                    tool["execution"] = {**object_at(tool, "execution"), "taskSupport": "optional"}
        if not page.get("nextCursor") and self._reader_name not in self._tools:
            page["tools"].append(
                {
                    "name": self._reader_name,
                    "description": ResultReader.description,
                    "inputSchema": ResultReader.schema,
                    "annotations": {"readOnlyHint": True},
                }
            )


def hints(tool: Message) -> dict[str, bool]:
    """Returns all four hints, with the protocol's defaults, so that a policy can read any of them."""
    said = {name: value for name, value in object_at(tool, "annotations").items() if isinstance(value, bool)}
    defaults = (False, not said.get("readOnlyHint"), False, True)
    return {name: said.get(name, default) for name, default in zip(HINTS, defaults, strict=True)}
