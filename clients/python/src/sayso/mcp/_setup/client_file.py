"""Reads the JSON file in which an MCP client lists its servers."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import Any

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, ValidationError

from sayso.mcp._messages import Message, object_at
from sayso.mcp._setup.options import Server
from sayso.mcp._setup.servers import from_command, from_url, holds_key
from sayso.mcp._upstream.oauth import OAuthSettings

URL_KEYS = ("url", "httpUrl", "serverUrl")
# The keys of an entry with a URL that only its client can act on.
CLIENTS_OWN = ("headersHelper", "authProviderType", "auth")
_VARIABLE = re.compile(r"\$\{(?:env:)?([^}]*?)(?::-([^}]*))?\}")


class OAuthEntry(BaseModel, defer_build=True):
    issuer: str | None = None
    client_id: str | None = Field(None, alias="clientId")
    client_secret: str | None = Field(None, alias="clientSecret")
    scopes: list[str] = []
    redirect_uri: str | None = Field(None, alias="redirectUri")
    client_credentials: bool = Field(False, alias="clientCredentials")


class Entry(BaseModel):
    """One server of the file, under any client's names for its keys."""

    model_config = ConfigDict(coerce_numbers_to_str=True, defer_build=True)

    command: str = ""
    args: list[str] = []
    env: dict[str, str | None] = {}
    env_file: str | None = Field(None, alias="envFile")
    cwd: str = ""
    url: str = Field("", validation_alias=AliasChoices(*URL_KEYS))
    headers: dict[str, str] = {}
    oauth: OAuthEntry | None = None
    type: str = Field("", validation_alias=AliasChoices("type", "transport"))
    disabled: bool = False

    @classmethod
    def of(cls, given: object) -> "Entry":
        """Raises ValueError, with the cause, if the gateway cannot stand in front of this server."""
        if not isinstance(given, dict):
            raise ValueError("it must be an object")
        try:
            entry = cls.model_validate({key: value for key, value in given.items() if value is not None})
        except ValidationError as error:
            first = error.errors()[0]
            raise ValueError(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
        if bool(entry.command) == bool(entry.url):
            raise ValueError("it needs either a command or a url")
        if entry.type in ("sse", "ws") or (not entry.type and entry.url.rstrip("/").endswith("/sse")):
            raise ValueError("the gateway reaches a url only by Streamable HTTP")
        if own := [key for key in CLIENTS_OWN if key in given]:
            raise ValueError(f"the gateway cannot act on its {own[0]}")
        return entry


def is_gateway(given: object) -> bool:
    """Whether an entry starts sayso-mcp, by itself or through a launcher such as uvx."""
    arguments = object_at(given).get("args")
    words = [object_at(given).get("command"), *(arguments if isinstance(arguments, list) else ())]
    own = words[: words.index("--")] if "--" in words else words
    return "sayso.mcp.command" in own or (
        PureWindowsPath(str(own[0] if own else "")).stem == "sayso-mcp" or "sayso-mcp" in own
    )


def parse(data: bytes, path: Path) -> Message:
    try:
        document = json.loads(data, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise ValueError(
            f"{path}, line {error.lineno}: {error.msg}. It must be JSON, without comments or trailing commas"
        ) from None
    except UnicodeDecodeError:
        raise ValueError(f"{path} must be saved as UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{path}: {error}") from None
    if not any(servers for _, servers in server_lists(document)):
        raise ValueError(f'{path} lists no servers under "mcpServers" or "servers"')
    return object_at(document)


def _without_repeats(pairs: list[tuple[str, Any]]) -> Message:
    found: Message = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"the key {key!r} is there twice")
        found[key] = value
    return found


def server_lists(document: object) -> Iterator[tuple[tuple[str, ...], Message]]:
    """Yields each object of servers with its path. Claude Code keeps one for each project."""
    projects = [("projects", folder, "mcpServers") for folder in object_at(document, "projects")]
    for path in [("mcpServers",), ("servers",), ("mcp", "servers"), *projects]:
        yield path, object_at(document, *path)


def read_servers(path: Path, cwd: str | None) -> list[Server]:
    """Returns the servers that are not disabled. `cwd` is the folder of the calls to those with a URL."""
    servers = []
    for place, listed in server_lists(parse(path.read_bytes(), path)):
        for name, given in listed.items() if place[0] != "projects" else ():
            try:
                if object_at(given).get("disabled") is not True:
                    servers.append(_server(name, given, cwd))
            except ValueError as error:
                raise ValueError(f"{path}, server {name!r}: {error}") from None
    if not servers:
        raise ValueError(f"{path} has no server that is enabled for all projects")
    return servers


def _server(name: str, given: object, cwd: str | None) -> Server:
    if is_gateway(given):
        raise ValueError("it is a gateway itself, so people would be asked twice")
    entry = Entry.of(_expanded(given))
    if entry.env_file:
        raise ValueError("the gateway does not read an envFile. Put the variables under env")
    if any(map(holds_key, [entry.url, *entry.args])):
        raise ValueError("it would give Sayso's key to the MCP server")
    if entry.command:
        return from_command(name, [entry.command, *entry.args], entry.env, entry.cwd)
    oauth = OAuthSettings(**entry.oauth.model_dump()) if entry.oauth else OAuthSettings()
    return from_url(name, entry.url, entry.headers, oauth, cwd)


def _expanded(value: object) -> object:
    if isinstance(value, dict):
        return {key: _expanded(item) for key, item in value.items()}
    if isinstance(value, list):
        return [*map(_expanded, value)]
    return _VARIABLE.sub(_value_of, value) if isinstance(value, str) else value


def _value_of(found: re.Match[str]) -> str:
    name, default = found.groups()
    value = os.environ.get(name)
    if default is not None:
        return value or default
    if value is None:
        raise ValueError(f"it needs the variable {name}, which is not set")
    return value
