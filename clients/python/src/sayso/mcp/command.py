"""The `sayso-mcp` command."""

import argparse
import asyncio
import logging
import os
import socket
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from string import Template

import httpx

from sayso import _protocol as protocol
from sayso._extras import needs_extra
from sayso.mcp._calls.agent import AgentContext
from sayso.mcp._calls.patience import USUAL_HOLD
from sayso.mcp._serving import stdio
from sayso.mcp._serving.hub import prefixes
from sayso.mcp._setup import commands
from sayso.mcp._setup.client_file import read_servers
from sayso.mcp._setup.options import GatewayOptions, Server
from sayso.mcp._setup.servers import from_command, from_url

USAGE = """%(prog)s [OPTIONS] -- SERVER COMMAND...
       %(prog)s [OPTIONS] --url URL
       %(prog)s [OPTIONS] --servers FILE
       %(prog)s wrap FILE | unwrap FILE | login URL | logout URL"""
BAD_INPUT = (ValueError, ImportError, OSError, httpx.InvalidURL)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sayso-mcp",
        usage=USAGE,
        description="Stands in front of MCP servers, and puts their tool calls behind Sayso.",
        epilog="SAYSO_URL names the Sayso server. SAYSO_KEY is the agent's key; with --listen each caller "
        "sends its own.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("command", nargs="*", metavar="COMMAND", help="starts the MCP server")
    add("--url", help="an MCP server's Streamable HTTP address, in place of a command")
    add("--servers", type=Path, metavar="FILE", help="a JSON file with mcpServers, to serve as one server")
    add("--header", action="append", default=[], metavar="'NAME: VALUE'", help="for --url; expands $VARIABLE")
    add("--pin-env", action="append", default=[], metavar="NAME", help="an approval holds only for its value")
    add("--listen", metavar="[HOST:]PORT", help="serves /mcp over HTTP, not standard input and output")
    add("--key-file", type=Path, metavar="FILE", help="holds the agent's key, in place of SAYSO_KEY")
    add(
        "--hold",
        type=commands.seconds_to_hold,
        default=USUAL_HOLD,
        metavar="SECONDS",
        help=f"how long a request waits for a person and its tool ({USUAL_HOLD}, or what fits the client)",
    )
    add("--timeout", type=float, default=20, metavar="SECONDS", help="how long Sayso may take to answer (20)")
    add("--resources", action="store_true", help="gates and logs reads too, as the tool resources/read")
    add("--name", help="the server's name in the log and the policy (its program or host)")
    add("--framework", default="mcp", help="the agent product's name in the log (mcp)")
    add("--run-id", help="the run that the calls belong to (one for each session)")
    add("--thread-id", help="the conversation whose look-ups are facts for the calls (one for each session)")
    add("--on-behalf-of", metavar="PERSON", help="whom the agent acts for; that person cannot approve")
    commands.add_oauth_flags(parser)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    logging.basicConfig(format="sayso-mcp: %(message)s")
    command = words.pop(0) if words and words[0] in commands.COMMANDS else None
    parser = commands.parser_of(command) if command else _parser()
    given = parser.parse_args(words)
    try:
        try:
            if command:
                return commands.run(command, given)
            options = _options(given)
            serve = _over_http(options, given.listen) if given.listen else _over_stdio(options)
        except BAD_INPUT as error:
            parser.error(str(error))
        serve()
    except KeyboardInterrupt:
        return 130
    return 0


def _options(given: argparse.Namespace) -> GatewayOptions:
    if not 0 < given.timeout <= 3600:
        raise ValueError("--timeout must be above 0, and 3600 seconds at most")
    if given.key_file:
        # It is read before the servers are, so that they are kept from this key too.
        os.environ["SAYSO_KEY"] = given.key_file.expanduser().read_text("utf-8-sig").strip()
    flags = ("timeout", "framework", "run_id", "thread_id", "on_behalf_of", "resources")
    # A --hold that was given is a float, and so never this very object.
    hold = None if given.hold is USUAL_HOLD else given.hold
    return GatewayOptions(
        _servers(given), bool(given.servers), hold, **{flag: getattr(given, flag) for flag in flags}
    )


def _servers(given: argparse.Namespace) -> list[Server]:
    if sum(map(bool, (given.command, given.url, given.servers))) != 1:
        raise ValueError("give the MCP server's command after --, or its --url, or a file of --servers")
    if not given.url and (given.header or given.oauth_issuer or given.oauth_client_id or given.oauth_scope):
        raise ValueError("--header and the --oauth flags go only with --url")
    if given.pin_env and not given.command:
        raise ValueError("--pin-env goes only with a command")
    # A gateway that a client starts is in that client's folder. One that listens is in nobody's.
    cwd = None if given.listen else str(Path.cwd())
    if given.url:
        headers = dict(map(_header, given.header))
        return [from_url(given.name, given.url, headers, commands.oauth_settings(given), cwd)]
    if given.command:
        return [from_command(given.name, given.command, {name: os.getenv(name) for name in given.pin_env})]
    if given.name:
        raise ValueError("--name does not go with --servers, whose file names each server")
    prefixes(servers := read_servers(given.servers, cwd))
    return servers


def _header(given: str) -> tuple[str, str]:
    name, colon, template = given.partition(":")
    if not colon:
        raise ValueError("--header must look like 'Name: value'")
    try:
        return name, Template(template).substitute(os.environ).strip()
    except KeyError as error:
        raise ValueError(f"--header {name} needs the variable {error}, which is not set") from None


def _over_stdio(options: GatewayOptions) -> Callable[[], None]:
    if not protocol.key():
        raise ValueError(
            "set SAYSO_KEY to the agent's key, or give --key-file. Most clients do not pass on the shell's "
            "variables, so put it under env in the client's settings"
        )
    agent = AgentContext(options, None)
    return lambda: asyncio.run(stdio.serve(agent))


def _over_http(options: GatewayOptions, listen: str) -> Callable[[], None]:
    host, _, port = listen.rpartition(":")
    if not port.isdecimal() or not 0 < int(port) < 2**16:
        raise ValueError("--listen must be a port, or HOST:PORT")
    with needs_extra("mcp"):
        from sayso.mcp._serving import http
    # Checks SAYSO_URL now, not at the first request.
    AgentContext(options, "")
    host = host.strip("[]") or "127.0.0.1"
    listener = socket.create_server(
        (host, int(port)), family=socket.AF_INET6 if ":" in host else socket.AF_INET
    )
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return lambda: http.serve(options, listener)


if __name__ == "__main__":
    sys.exit(main())
