"""What a client wants done, which may take several of its requests."""

from dataclasses import dataclass, field

from sayso.mcp._calls.forwarding import ForwardedCall
from sayso.mcp._calls.open_calls import OpenCall
from sayso.mcp._messages import Message


@dataclass(eq=False)
class Wanted:
    """A tool call, or a read of a resource under the tool name `resources/read`.

    `roots` is None while the client's are not known. `inputs` are answers that the client gave unasked.
    `call` is the call that it has joined, and `resumes` a tool that waits for this client's input.
    """

    tool: str
    arguments: Message
    definition: Message
    roots: list[str] | None = None
    inputs: Message = field(default_factory=dict)
    call: OpenCall | None = None
    resumes: ForwardedCall | None = None
