"""JSON-RPC messages: reading a client's strictly, and writing answers."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from sayso._json import encode

Message: TypeAlias = dict[str, Any]
Emit: TypeAlias = Callable[[Message], None]

PARSE_ERROR, INVALID_REQUEST, METHOD_NOT_FOUND = -32700, -32600, -32601
INVALID_PARAMS, INTERNAL_ERROR = -32602, -32603
MISSING_CAPABILITY, UNSUPPORTED_VERSION = -32021, -32022
LARGEST_MESSAGE = 64 * 2**20
TOO_LARGE = f"A message may have {LARGEST_MESSAGE // 2**20} MiB at most."

CALL = "tools/call"
READ = "resources/read"
DISCOVER = "server/discover"
CANCELLED = "notifications/cancelled"
PROGRESS = "notifications/progress"
RESERVED = "io.modelcontextprotocol/"
VERSION = f"{RESERVED}protocolVersion"
CAPABILITIES = f"{RESERVED}clientCapabilities"
SERVER_INFO = f"{RESERVED}serverInfo"
SUBSCRIPTION = f"{RESERVED}subscriptionId"
TASKS = f"{RESERVED}tasks"


class ProtocolError(Exception):
    """Becomes a JSON-RPC error."""

    def __init__(
        self, message: str, code: int = INTERNAL_ERROR, request_id: object = None, data: object = None
    ) -> None:
        super().__init__(message)
        self.code = code
        self.request_id = request_id
        self.data = data

    def answer(self, request: Message | None = None) -> Message:
        request_id = request.get("id") if request else self.request_id
        error = {"code": self.code, "message": str(self), **({"data": self.data} if self.data else {})}
        return {"jsonrpc": "2.0", "id": request_id, "error": error}


@dataclass(eq=False)
class Exchange:
    """A client's request in progress.

    `emit` sends a message ahead of the answer. `gone` is true once the client can no longer receive an
    answer. If `will_return`, the client is expected to ask again, so the end of this request stops no tool.
    `check_schema` raises if the request's headers disagree with what the tool's schema makes of its body.
    """

    request: Message
    emit: Emit
    run_id: str | None = None
    thread_id: str | None = None
    on_behalf_of: str | None = None
    gone: bool = False
    will_return: bool = False
    check_schema: Callable[[object], None] = lambda _: None
    began: float = field(default_factory=time.monotonic)


def read(data: bytes) -> Message:
    """Parses a message.

    Refuses anything that another parser might read as a tool call when this one does not.
    """
    try:
        message = json.loads(data.decode("utf-8-sig"))
        encode(message)
    except (ValueError, RecursionError) as error:
        raise ProtocolError(f"The message is not JSON: {error}", PARSE_ERROR) from error
    if not isinstance(message, dict):
        raise ProtocolError("A message must be one JSON object. Batches are not supported.", INVALID_REQUEST)
    if fault := _why_invalid(message):
        request_id = message["id"] if "method" in message and is_id(message.get("id")) else None
        raise ProtocolError(fault, INVALID_REQUEST, request_id)
    return message


def _why_invalid(message: Message) -> str | None:
    if message.get("jsonrpc") != "2.0":
        return 'jsonrpc must be "2.0".'
    members = {"method", "params"} if "method" in message else {"result" if "result" in message else "error"}
    # Go's decoder, for one, reads "Method" as "method".
    if unknown := message.keys() - members - {"jsonrpc", "id"}:
        return f"The message has an unknown member, {min(unknown)[:100]!r}."
    if "method" not in message:
        return None if members <= message.keys() else "The message has no method, result or error."
    method = message["method"]
    if not isinstance(method, str) or not method.isprintable():
        return "method must be printable text."
    if "id" in message and not is_id(message["id"]):
        return "id must be a string or an integer."
    if not isinstance(message.get("params") or {}, dict):
        return "params must be an object."
    if (exact := method.strip().casefold()) in (CALL, READ) and (method != exact or "id" not in message):
        return f"This request needs an id, and {exact} as its exact method."
    return None


def is_id(value: object) -> bool:
    return type(value) in (str, int)


def is_request(message: Message) -> bool:
    return "method" in message and "id" in message


def write(message: Message) -> bytes:
    return json.dumps(message, separators=(",", ":")).encode()


def object_at(data: object, *path: str) -> Message:
    """Returns the JSON object at `path`, or an empty one."""
    for name in path:
        data = data.get(name) if isinstance(data, dict) else None
    return data if isinstance(data, dict) else {}


def meta(message: Message) -> Message:
    return object_at(message, "params", "_meta")


def is_modern(message: Message) -> bool:
    """Whether a request uses protocol 2026-07-28 or later, which names its version and has no handshake."""
    return VERSION in meta(message) and message.get("method") != "initialize"


def envelope(request: Message) -> Message:
    """Returns the params that a request of the gateway's own needs, to be made in this one's name."""
    fields = {key: value for key, value in meta(request).items() if key.startswith(RESERVED)}
    return {"_meta": fields} if is_modern(request) else {}


def success(request: Message, /, **result: Any) -> Message:
    kind = {"resultType": "complete"} if is_modern(request) else {}
    return {"jsonrpc": "2.0", "id": request["id"], "result": kind | result}


def rpc(method: str, **params: Any) -> Message:
    return {"jsonrpc": "2.0", "method": method, "params": params}
