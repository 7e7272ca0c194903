"""The commands that prepare for the gateway: `wrap`, `unwrap`, `login` and `logout`."""

import argparse
import asyncio
import io
import os
import sys
from pathlib import Path
from typing import cast

from sayso import _protocol as protocol
from sayso._extras import needs_extra
from sayso._transport.connection import Connection
from sayso.mcp._folder import own_folder
from sayso.mcp._setup import wrapping
from sayso.mcp._setup.servers import check_url
from sayso.mcp._upstream.oauth import OAuthSettings, SignIn

COMMANDS = {
    "wrap": "Puts each server in a client's settings behind a gateway. It reads SAYSO_URL and SAYSO_KEY.",
    "unwrap": "Takes the gateways that wrap added out of a client's settings.",
    "login": "Signs in to an MCP server in the browser, and keeps the tokens for the gateway.",
    "logout": "Revokes and deletes an MCP server's tokens.",
}


def add_oauth_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("OAuth", "Most servers need none of these.").add_argument
    add("--oauth-client-id", metavar="ID", help="a registered client; SAYSO_OAUTH_SECRET has any secret")
    add("--oauth-issuer", metavar="URL", help="the authorization server that the client is registered with")
    add("--oauth-redirect-uri", metavar="URL", help="the client's redirect URI, on a loopback port")
    add("--oauth-scope", action="append", default=[], metavar="SCOPE", help="in place of the server's choice")
    add("--oauth-client-credentials", action="store_true", help="signs in as the client, without a person")


def oauth_settings(given: argparse.Namespace) -> OAuthSettings:
    return OAuthSettings(
        given.oauth_issuer,
        given.oauth_client_id,
        os.environ.get("SAYSO_OAUTH_SECRET") or None,
        given.oauth_scope,
        given.oauth_redirect_uri,
        given.oauth_client_credentials,
    )


def parser_of(command: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        f"sayso-mcp {command}", description=COMMANDS[command], allow_abbrev=False
    )
    if command in ("login", "logout"):
        parser.add_argument("url", metavar="URL", help="the server's address, exactly as the gateway has it")
        add_oauth_flags(parser)
        return parser
    parser.add_argument("file", type=Path, metavar="FILE", help="such as .mcp.json")
    if command == "wrap":
        parser.add_argument("--hold", type=seconds_to_hold, metavar="SECONDS", help="for each gateway")
        parser.add_argument("--framework", help="the agent product's name in the log")
        parser.add_argument("--on-behalf-of", metavar="PERSON", help="whom the agent acts for")
        parser.add_argument("--resources", action="store_true", help="gates reads of resources too")
    return parser


def seconds_to_hold(text: str) -> float:
    try:
        if 0 <= (seconds := float(text)) <= 86_400:
            return seconds
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("--hold must be 0 to 86400 seconds")


def run(command: str, given: argparse.Namespace) -> int:
    """Returns the exit status. Raises ValueError or OSError with the cause."""
    # A server's name may have a character that the terminal lacks.
    cast("io.TextIOWrapper", sys.stdout).reconfigure(errors="backslashreplace")
    if command in ("login", "logout"):
        return asyncio.run(_sign(command, given))
    return _wrap(given) if command == "wrap" else _unwrap(given.file)


def _wrap(given: argparse.Namespace) -> int:
    if not (key := protocol.key()):
        raise ValueError("set SAYSO_KEY to the agent's key")
    values = {"hold": given.hold, "framework": given.framework, "on-behalf-of": given.on_behalf_of}
    flags = [f"--{flag}={value}" for flag, value in values.items() if value is not None]
    flags += ["--resources"] if given.resources else []
    # A client that is started from a desktop has another PATH than this shell.
    script = Path(sys.argv[0]).absolute()
    gateway = [str(script)] if script.stem == "sayso-mcp" else [sys.executable, "-m", "sayso.mcp.command"]
    report = wrapping.wrap(given.file, gateway, flags, Connection(None, key, 1, None).url, key)
    for name in report.changed:
        print(f"Gated: {name!r}")
    for name, cause in report.left:
        print(f"NOT gated: {name!r}: {cause}.", file=sys.stderr)
    if report.changed:
        print(f"The key is in {own_folder()}, and the old file is {wrapping.backup_of(given.file)}.")
        print(f"Restart the client. To go back: sayso-mcp unwrap {given.file}")
    elif not report.left:
        print("Every server already goes through a gateway.")
    return 1 if report.left else 0


def _unwrap(path: Path) -> int:
    report = wrapping.unwrap(path)
    for name in report.changed:
        print(f"No longer gated: {name!r}")
    for name, cause in report.left:
        print(f"Still gated: {name!r}: {cause}.")
    if wrapping.backup_of(path).exists():
        print(f"Later changes to the file were kept, and so was {wrapping.backup_of(path)}.")
    return 0


async def _sign(command: str, given: argparse.Namespace) -> int:
    check_url(given.url)
    with needs_extra("mcp"):
        from mcp.client.oauth import OAuthError
    if given.oauth_client_credentials:
        raise ValueError("client credentials need no sign-in. Give the flags to the gateway itself")
    auth = SignIn(given.url, oauth_settings(given)).auth
    try:
        if command == "login":
            await auth.authorize()
            print(f"Signed in. The tokens are in {own_folder()}.")
        else:
            revoked = await auth.delete_tokens()
            print("Signed out." if revoked else "No tokens are left here. The server revoked none.")
    except OAuthError as error:
        raise ValueError(str(error)) from error
    return 0
