"""Says how far a call reaches: which requests are the same call, and which calls share a run or a thread."""

import uuid
from typing import NamedTuple

from sayso._gate.call_ids import fingerprint_of
from sayso.mcp._calls.wanted import Wanted
from sayso.mcp._messages import Exchange, is_modern
from sayso.mcp._setup.options import GatewayOptions, Server


class Scope(NamedTuple):
    fingerprint: str
    run_id: str
    thread_id: str | None
    on_behalf_of: str | None


class Scopes:
    """The scopes of one session's calls to one server."""

    def __init__(self, options: GatewayOptions, server: Server, *, shared: bool) -> None:
        self._options = options
        self._server = server
        self._shared = shared
        # The session's own id is not used, since the log must not hold what a client presents with its key.
        self._own_id = f"mcp-{uuid.uuid4().hex}"

    def of(self, wanted: Wanted, exchange: Exchange) -> Scope:
        options, server = self._options, self._server
        run_id, person = options.run_id or exchange.run_id, options.on_behalf_of or exchange.on_behalf_of
        thread_id = options.thread_id or exchange.thread_id
        # A client that does not say what its roots are shares no approval with another session.
        roots = wanted.roots if wanted.roots is not None or is_modern(exchange.request) else self._own_id
        # An approval must not serve the same call for another server, run, person, thread or project.
        same = [server.name, server.address, run_id, person, wanted.tool, wanted.arguments]
        further = [thread_id, server.cwd, roots, dict(server.settings)]
        # With none of these it is the fingerprint of 0.1.0, whose open calls can then still be joined.
        fingerprint = fingerprint_of(same if further == [None, None, [], {}] else same + further)
        # A run is how far a standing approval reaches, and without a thread how far a look-up does. Requests
        # without a session may be any conversation's, so only those for the very same call share one.
        if self._shared and not thread_id:
            own_run_id = f"{self._own_id}-{fingerprint}"
        elif thread_id or roots:
            own_run_id = f"{self._own_id}-{fingerprint_of([thread_id, roots])}"
        else:
            own_run_id = self._own_id
        own_thread_id = None if self._shared else self._own_id
        return Scope(fingerprint, run_id or own_run_id, thread_id or own_thread_id, person)
