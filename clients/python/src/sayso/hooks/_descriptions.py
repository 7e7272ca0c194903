"""Describes a call in `context` in the same terms for every product, so that one policy can govern all."""

import os
import re
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from sayso.hooks._events import ToolEvent

_IN_PATCH = r"(?m)^\s*\*\*\* (?:(?:Add|Update|Delete) File|Move to):(.*)$"
_URL = r"(?i)[a-z][a-z0-9+.-]{0,30}://\S+"


class Tool(NamedTuple):
    """One of a product's built-in tools."""

    kind: Literal["shell", "read", "write", "search", "fetch"]
    argument: str
    """The argument that has the command, the path or the address."""
    folder: tuple[str, ...] = ()
    """The names of the argument that moves it to another working folder."""
    holds: Literal["value", "patch", "prose"] = "value"


def context_of(event: ToolEvent, tools: Mapping[str, tuple[Tool, ...]]) -> dict[str, Any]:
    """A tool whose input is not as its product documents it is of the kind `other`."""
    context: dict[str, Any] = {"cwd": event.cwd, "kind": "other"}
    for tool in tools.get(event.tool_name, ()):
        if described := _described(tool, event.tool_input, event.cwd):
            context |= described
            break
    more = {"subagent": event.subagent, "permission_mode": event.data.get("permission_mode")}
    return context | {name: value for name, value in more.items() if isinstance(value, str)}


def _described(tool: Tool, given: dict[str, Any], cwd: str) -> dict[str, Any] | None:
    value, folder = given.get(tool.argument), next(filter(None, map(given.get, tool.folder)), "")
    if tool.kind == "search":
        places = value if isinstance(value, list) else [value]
        if not all(place is None or isinstance(place, str) for place in places):
            return None
        return {"kind": "search", "paths": _paths([place or "." for place in places] or ["."], cwd)}
    if not (isinstance(value, str) and isinstance(folder, str)):
        return None
    # The command itself is not repeated here, since a reviewer's edit changes only the arguments.
    described = {"kind": tool.kind, "argument": tool.argument}
    if tool.kind == "shell":
        return described | {"cwd": _paths([folder], cwd)[-1] if folder else cwd}
    if tool.kind == "fetch":
        urls = re.findall(_URL, value) if tool.holds == "prose" else [value]
        return {**described, "urls": urls} if urls else None
    paths = [path.strip() for path in re.findall(_IN_PATCH, value)] if tool.holds == "patch" else [value]
    return {**described, "paths": _paths(paths, cwd)} if paths else None


def _paths(given: list[str], cwd: str) -> list[str]:
    """Returns each path made absolute, and after it any other place to which links take it."""
    found = []
    for path in given:
        joined = os.path.join(cwd, os.path.expanduser(path))
        # Some products drop `link/..` from the text, and others leave it to the system.
        plain = os.path.abspath(joined)
        found += [plain, os.path.realpath(joined), os.path.realpath(plain)]
    return list(dict.fromkeys(found))
