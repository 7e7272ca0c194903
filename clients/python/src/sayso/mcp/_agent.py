"""The gateway's options, and what it keeps for each agent's key."""

from collections.abc import Callable
from dataclasses import dataclass

from sayso._budgets import Budgets
from sayso._http import Connection
from sayso.mcp._messages import Emit
from sayso.mcp._open_calls import OpenCalls
from sayso.mcp._upstream import Upstream


@dataclass(frozen=True)
class Options:
    """`address` is the server's command or URL. It may hold secrets, so only a hash of it leaves here."""

    connect: Callable[[Emit], Upstream]
    address: list[str]
    name: str
    hold: float
    timeout: float
    framework: str
    run_id: str | None
    on_behalf_of: str | None


class Agent:
    def __init__(self, options: Options, key: str | None) -> None:
        self.options = options
        self.connection = Connection(None, key, options.timeout, None)
        self.open_calls = OpenCalls(self.connection, options.framework)
        self.budgets = Budgets(self.connection)
