"""Rewrites a client's settings so that each server is started through a gateway, and back again.

Each server keeps its entry and its name, so the client's own names for tools, and its rules, stay valid.
"""

import json
import os
import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path

from sayso._gate.call_ids import fingerprint_of
from sayso.mcp._folder import own_folder
from sayso.mcp._messages import Message, object_at
from sayso.mcp._setup.client_file import URL_KEYS, Entry, is_gateway, parse, server_lists

HEADER = "SAYSO_HEADER_"
OF_A_URL = (*URL_KEYS, "headers", "type", "transport")


@dataclass
class Report:
    """`left` has the servers that are not gated, each with the cause."""

    changed: list[str] = field(default_factory=list)
    left: list[tuple[str, str]] = field(default_factory=list)


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.before-sayso")


def wrap(path: Path, gateway: Sequence[str], flags: Sequence[str], url: str, key: str) -> Report:
    """`gateway` is the command that starts sayso-mcp. The key is put in a file of the user's own."""
    data, report = path.read_bytes(), Report()
    document, key_file = parse(data, path), own_folder() / f"key-{fingerprint_of(key)[:12]}"
    # The backup is always the file without any gateway that this function added.
    plain = deepcopy(document)
    before = _encoded(plain, data) if backup_of(path).exists() and _unwrap(plain, path) else data
    for _, servers, name in _entries(document):
        try:
            if not is_gateway(servers[name]):
                command = [*gateway, f"--name={name}", f"--key-file={key_file}", *flags]
                servers[name] = _wrapped(servers[name], command, url)
                report.changed.append(name)
        except ValueError as error:
            report.left.append((name, str(error)))
    if report.changed:
        own_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        _replace(key_file, key.encode(), 0o600)
        _replace(backup_of(path), before, path.stat().st_mode)
        _replace(path, _encoded(document, data), path.stat().st_mode)
    return report


def unwrap(path: Path) -> Report:
    """Takes the gateways out, and keeps whatever else was changed since."""
    if not (backup := backup_of(path)).exists():
        raise ValueError(f"{path} was not wrapped here: there is no {backup.name} beside it")
    data, saved = path.read_bytes(), backup.read_bytes()
    changed = _unwrap(document := parse(data, path), path)
    if changed:
        is_as_before = document == parse(saved, backup)
        _replace(path, saved if is_as_before else _encoded(document, data), path.stat().st_mode)
    if path.read_bytes() == saved:
        backup.unlink()
    still = [name for _, servers, name in _entries(document) if is_gateway(servers[name])]
    return Report(changed, [(name, "the backup does not say how it was before") for name in still])


def _entries(document: Message) -> Iterator[tuple[tuple[str, ...], Message, str]]:
    return ((place, servers, name) for place, servers in server_lists(document) for name in servers)


def _wrapped(given: Message, command: list[str], url: str) -> Message:
    entry = Entry.of(given)
    env = {**object_at(given, "env"), "SAYSO_URL": url}
    if (
        " " in entry.command
        and not entry.args
        and "${" not in entry.command
        and not shutil.which(entry.command)
    ):
        raise ValueError("its command seems to hold arguments. Put those under args")
    if entry.command:
        pins = [f"--pin-env={name}" for name in entry.env]
        arguments = [*command[1:], *pins, "--", entry.command, *entry.args]
        return {**given, "command": command[0], "args": arguments, "env": env}
    if entry.oauth:
        raise ValueError("it has OAuth settings. Give the gateway its --oauth flags by hand")
    arguments = [*command[1:], "--url", entry.url]
    # In a variable a secret stays off the command line, and the client still fills in its own placeholders.
    for number, (header, value) in enumerate(entry.headers.items(), 1):
        env[f"{HEADER}{number}"] = value
        arguments += ["--header", f"{header}: ${HEADER}{number}"]
    kind: Message = {key: "stdio" for key in ("type", "transport") if key in given}
    rest = {key: value for key, value in given.items() if key not in OF_A_URL}
    return {**kind, **rest, "command": command[0], "args": arguments, "env": env}


def _unwrap(document: Message, path: Path) -> list[str]:
    backup, changed = parse(backup_of(path).read_bytes(), backup_of(path)), []
    for place, servers, name in _entries(document):
        original = object_at(backup, *place, name)
        if original and is_gateway(servers[name]) and not is_gateway(original):
            servers[name] = _unwrapped(name, servers[name], original)
            changed.append(name)
    return changed


def _unwrapped(name: str, given: Message, original: Message) -> Message:
    entry, before = Entry.of(given), Entry.of(original)
    env = {key: value for key, value in object_at(given, "env").items() if not _is_ours(key)}
    env |= {key: value for key, value in object_at(original, "env").items() if _is_ours(key)}
    if before.command and "--" in entry.args[:-1]:
        command, *arguments = entry.args[entry.args.index("--") + 1 :]
        same = arguments == before.args
        now = {**given, "command": command, "args": original.get("args") if same else arguments, "env": env}
    elif before.url and "--url" in entry.args[:-1]:
        pairs = list(zip(entry.args, entry.args[1:], strict=False))
        sent = [value.partition(": ") for flag, value in pairs if flag == "--header"]
        headers = {header: entry.env.get(value.removeprefix("$"), value) for header, _, value in sent}
        now = {key: value for key, value in given.items() if key not in ("command", "args")}
        now |= {key: original[key] for key in OF_A_URL if key in original}
        now |= {next(key for key in URL_KEYS if original.get(key)): dict(pairs)["--url"]}
        now |= {"headers": headers, "env": env}
    else:
        raise ValueError(f"the server {name!r} has changed too much. Put it back by hand, from the backup")
    for key in ("args", "env", "headers"):
        if not now.get(key):
            now.pop(key, None)
            now |= {key: original[key]} if key in original and not original[key] else {}
    return now


def _is_ours(variable: str) -> bool:
    return variable == "SAYSO_URL" or variable.startswith(HEADER)


def _encoded(document: Message, like: bytes) -> bytes:
    """Returns the document with the indentation and the line ends of the file that it came from."""
    indented = re.search(rb'\n([ \t]+)"', like)
    text = json.dumps(document, indent=indented[1].decode() if indented else 2, ensure_ascii=False) + "\n"
    return text.replace("\n", "\r\n" if b"\r\n" in like else "\n").encode("utf-8", "backslashreplace")


def _replace(path: Path, data: bytes, mode: int) -> None:
    """Writes a file whole or not at all. A link stays a link."""
    path = path.resolve()
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        with (new := Path(folder, path.name)).open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        new.chmod(mode)
        new.replace(path)
