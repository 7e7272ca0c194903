"""The gateway's options, as the command line and a servers file give them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from sayso.mcp._messages import Emit
from sayso.mcp._upstream.base import Upstream


@dataclass(frozen=True)
class Server:
    """One MCP server.

    `address` is its command or URL, and `settings` are the variables or headers that say what it acts on.
    Both may hold secrets, so only their hash is sent to Sayso. `cwd` is the folder that its calls come from.
    """

    name: str
    connect: Callable[[Emit], Upstream]
    address: list[str] = field(repr=False)
    settings: Mapping[str, str | None] = field(repr=False)
    cwd: str | None


@dataclass(frozen=True)
class GatewayOptions:
    """`hold` is None where it is to fit the client. If `combined`, tools get their server's name in front."""

    servers: Sequence[Server]
    combined: bool
    hold: float | None
    timeout: float
    framework: str
    run_id: str | None
    thread_id: str | None
    on_behalf_of: str | None
    resources: bool
