"""Makes a `Server` of a command or a URL, and keeps Sayso's key from it."""

import os
import re
import shutil
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

import httpx

from sayso import _protocol as protocol
from sayso._extras import needs_extra
from sayso.mcp._setup.options import Server
from sayso.mcp._upstream.oauth import OAuthSettings, SignIn
from sayso.mcp._upstream.stdio import StdioUpstream


def holds_key(text: str) -> bool:
    key = protocol.key()
    return bool(key) and key in text


def from_command(
    name: str | None, command: Sequence[str], variables: Mapping[str, str | None], cwd: str = ""
) -> Server:
    """`variables` are set for the server, and are part of what a person approves. None stands for unset."""
    folder = Path(cwd).expanduser().resolve()
    if not folder.is_dir():
        raise ValueError(f"the MCP server's folder was not found: {cwd}")
    environment = {
        variable: value
        for variable, value in {**os.environ, **variables}.items()
        if value is not None and not variable.upper().startswith("SAYSO_") and not holds_key(value)
    }
    wanted = str(folder / command[0]) if os.sep in command[0] else command[0]
    if not (program := shutil.which(wanted, path=environment.get("PATH"))):
        raise ValueError(f"the MCP server's program was not found: {command[0]}")
    connect = partial(StdioUpstream, [program, *command[1:]], environment, str(folder))
    return Server(name or Path(program).name, connect, list(command), variables, str(folder))


def from_url(
    name: str | None, url: str, headers: Mapping[str, str], oauth: OAuthSettings, cwd: str | None
) -> Server:
    host = check_url(url).host
    for header, value in headers.items():
        if not re.fullmatch(r"[\w-]+", header, re.ASCII):
            raise ValueError(f"{header!r} is not a header's name")
        if holds_key(value):
            raise ValueError(f"the header {header} would give Sayso's key to the MCP server")
        if not (value.isascii() and value.isprintable()):
            raise ValueError(f"the header {header} must be printable ASCII")
    with needs_extra("mcp"):
        from sayso.mcp._upstream.http import HttpUpstream
    has_own = "authorization" in map(str.lower, headers)
    connect = partial(HttpUpstream, url, headers, SignIn(url, None if has_own else oauth))
    settings = {**headers, "oauth client": oauth.client_id} if oauth.client_id else headers
    return Server(name or host, connect, [url], settings, cwd)


def check_url(url: str) -> httpx.URL:
    parsed = httpx.URL(url)
    if parsed.scheme not in ("http", "https") or not parsed.host:
        raise ValueError("the MCP server's URL must start with http:// or https://")
    return parsed
